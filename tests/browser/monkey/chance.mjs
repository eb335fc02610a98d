// Seeded choices, and the values that a monkey gives.

const JUNK = ["", " ", "0", "-1", "1e999", "999999999999", "1,5", "1 2 3", "<b>", "[", "%ff", "&", "=", "nan", "\0"];

export class Chance {
  constructor(seed) {
    this.state = [...seed].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16777619), 1) || 1;
  }

  /** From 0 to 1, by xorshift. */
  share() {
    this.state ^= this.state << 13;
    this.state ^= this.state >>> 17;
    this.state ^= this.state << 5;
    return (this.state >>> 0) / 2 ** 32;
  }

  below(count) {
    return Math.floor(this.share() * count);
  }

  pick(options) {
    return options[this.below(options.length)];
  }

  junk() {
    return this.pick(JUNK);
  }

  /** Mostly one that the control allows, and often an end of its range. */
  valueFor({ kind, options = ["a", "b", "y"], min = -3, max = 3, whole, logarithmic }) {
    if (this.share() < 0.1) return this.pick([null, this.junk()]);
    if (kind === "switch") return this.share() < 0.5;
    if (kind === "names") return options.filter(() => this.share() < 0.5);
    if (kind === "numbers") return Array.from({ length: this.pick([0, 1, 2, 3, 6, 12]) }, () => this.below(4));
    if (kind !== "number") return this.pick(options);
    const inside = min + (max - min) * this.share() ** (logarithmic ? 6 : 1);
    return this.pick([min, max, ...Array(3).fill(whole ? Math.round(inside) : inside)]);
  }

  /** Two features and a response, of assorted kinds. */
  table() {
    const kinds = [
      () => this.below(2),
      () => this.pick(["ash", "oak", "elm"]),
      () => this.share(),
      () => this.pick([1e6 * this.share(), this.share(), "NA"]),
      () => `2024-03-${10 + this.below(19)}`,
      () => 7,
    ];
    const columns = [this.pick(kinds.slice(2)), this.pick(kinds.slice(1, 3)), this.pick(kinds.slice(0, 3))];
    const rows = Array.from({ length: this.pick([2, 5, 60, 60]) }, () => columns.map((cell) => cell()));
    return `a,b,y\n${rows.join("\n")}\n`;
  }

  damaged(text) {
    const place = this.below(text.length);
    return text.slice(0, place) + this.pick(["", text.slice(place + 1), this.junk() + text.slice(place), text.slice(place)]);
  }
}
