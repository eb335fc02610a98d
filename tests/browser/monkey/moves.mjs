// What a reader, an author or a host page may do to an element. Each move says what it did. One that gives a `path` or
// `keys` leaves those to the browser's own pointer and keyboard.
import { Chance } from "./chance.mjs";

const KEYS = "ArrowLeft ArrowRight ArrowUp Shift+ArrowDown Enter Space Delete Escape PageDown Home End Control+z Tab";
const WEIGHTS = {
  widget: 8,
  button: 5,
  drag: 5,
  keys: 4,
  set: 3,
  attribute: 2,
  presentation: 1,
  seek: 1,
  play: 1,
  resize: 1,
  reinsert: 1,
  theme: 1,
  link: 1,
  print: 1,
  paste: 1,
};
const MOVES = Object.entries(WEIGHTS).flatMap(([name, weight]) => Array(weight).fill(name));

const main = document.querySelector("main");
const kebabCase = (name) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

/** Bad input may be refused, with a code. Any other rejection stays unhandled, and so reaches the console. */
function mayRefuse(promise) {
  promise.catch((error) => {
    if (!error.code && !/replaced meanwhile/.test(error.message)) throw error;
  });
}

export class Monkey {
  constructor(info, seed) {
    this.info = info;
    this.chance = new Chance(seed);
    main.style.cssText = "width: 900px";
    this.renew();
  }

  renew() {
    const { info, chance } = this;
    // Without a name, the last element cannot work on, or announce anything, behind this one.
    document.querySelector("surprisal-figure")?.removeAttribute("name");
    this.table = info.takesData && chance.share() < 0.25 ? chance.table() : undefined;
    this.element = this.create();
    this.element.setAttribute("name", info.name);
    this.element.addEventListener("surprisal-change", ({ detail }) => (this.announced = detail));
    this.element.addEventListener("surprisal-open", (event) => event.preventDefault());
    const onClick = ({ target }) => (this.hasCancelled ||= target.matches(".progress button"));
    this.element.shadowRoot.addEventListener("click", onClick, true);
    main.replaceChildren(this.element);
    this.element.scrollIntoView();
    [this.isFresh, this.hasCancelled] = [true, false];
  }

  /** An element that holds the table in use. */
  create() {
    const element = document.createElement("surprisal-figure");
    if (this.table) element.innerHTML = `<script type="text/csv">${this.table}</script>`;
    return element;
  }

  async move() {
    // A first picture is enough to start on, even if its work is not done.
    while (this.isFresh && !this.element.shadowRoot.querySelector("canvas, .failure")) await new Promise(requestAnimationFrame);
    this.isFresh = false;
    const name = this.chance.pick(MOVES);
    return { move: name, ...this[name]() };
  }

  /** One of the things on show that a selector matches. An open dialog keeps the reader to itself. */
  find(selector) {
    const { shadowRoot } = this.element;
    const found = (shadowRoot.querySelector("dialog") ?? shadowRoot).querySelectorAll(selector);
    return this.chance.pick([...found].filter((it) => it.checkVisibility() && !it.disabled));
  }

  widget() {
    const { chance } = this;
    const widget = this.find("input:not([type=file]), select");
    if (!widget) return;
    const name = widget.name || widget.id || widget.ariaLabel;
    if (widget.type === "checkbox" || widget.type === "radio") widget.click();
    else {
      const control = this.info.controls.find((it) => it.name === name) ?? { kind: "number", min: 0, max: 99 };
      if (widget.type === "range") widget.value = chance.pick([0, 1, chance.share(), chance.share()]) * widget.max;
      else if (widget.type === "text") widget.value = [chance.valueFor(control)].flat().join(" ");
      else widget.selectedIndex = chance.below(widget.length);
      for (const type of ["input", "change"]) widget.dispatchEvent(new Event(type, { bubbles: true }));
    }
    return { name, value: widget.value };
  }

  button() {
    const button = this.find(this.chance.share() < 0.2 ? ".handle" : "button:not(.handle, .choose), summary");
    button?.click();
    return { name: button?.ariaLabel ?? button?.textContent.trim() };
  }

  drag() {
    const { chance } = this;
    const target = this.find(chance.pick([".handle, .surface", ".surface, canvas", "input[type=range]"]));
    if (!target) return;
    target.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = target.getBoundingClientRect();
    const from = [x + width * chance.share(), y + height * chance.share()].map(Math.round);
    const reach = chance.pick([2, 60, 60, 900]);
    const further = () => from.map((at) => at + chance.below(2 * reach) - reach);
    return { path: [from, further()], holds: chance.share() < 0.1 };
  }

  keys() {
    const { chance } = this;
    const target = this.find(chance.pick([".handle, .surface[tabindex]", ".handle, [tabindex], input[type=range]"]));
    target?.focus();
    return { name: target?.ariaLabel, keys: [0, 1, 2].map(() => chance.pick(KEYS.split(" "))) };
  }

  set() {
    const controls = [0, 1].slice(this.chance.below(2)).map(() => this.chance.pick(this.info.controls));
    const settings = Object.fromEntries(controls.filter(Boolean).map((it) => [it.name, this.chance.valueFor(it)]));
    mayRefuse(this.element.set(settings));
    return { settings };
  }

  attribute() {
    const control = this.chance.pick([...this.info.controls, { name: "step", kind: "number", min: 0, whole: true }]);
    const value = this.chance.valueFor(control);
    return this.write(kebabCase(control.name), Array.isArray(value) ? value.join(" ") : value);
  }

  presentation() {
    const { chance } = this;
    const some = this.info.controls.filter(() => chance.share() < 0.5).map(({ name }) => kebabCase(name));
    const panel = this.find(".surface")?.dataset.panel;
    const [name, ...values] = chance.pick([
      ["controls", "none", some.join(" ")],
      ["panels", panel ? `${panel} transport` : null],
      ["theme", "light", "dark"],
      ["caption", chance.junk()],
      ["autoplay", ""],
    ]);
    return this.write(name, chance.pick([...values, null]));
  }

  write(name, value) {
    if (value === null) this.element.removeAttribute(name);
    else this.element.setAttribute(name, value);
    return { name, value };
  }

  seek() {
    const step = this.chance.pick([0, 1.5, -1, 1e30, this.chance.below(this.element.state.steps)]);
    mayRefuse(this.element.seek(step));
    return { step };
  }

  play() {
    const action = this.chance.pick(["play", "play", "pause"]);
    this.element[action]();
    return { action };
  }

  resize() {
    main.style.width = this.chance.pick(["0", "200px", "360px", `${300 + 950 * this.chance.share()}px`]);
    return { width: main.style.width };
  }

  /** It is put back at once, or else by the next check. */
  reinsert() {
    const stays = this.chance.share() < 0.5;
    main.replaceChildren(...(stays ? [this.element] : []));
    return { stays };
  }

  theme() {
    main.style.color = main.style.color ? "" : "white";
  }

  link() {
    const link = this.chance.damaged(this.element.link);
    this.element.link = link;
    return { link: link.slice(0, 400) };
  }

  print() {
    for (const type of ["beforeprint", "afterprint"]) dispatchEvent(new Event(type));
  }

  paste() {
    const box = this.find(".intake textarea");
    if (!box) return;
    const clipboardData = new DataTransfer();
    this.table = this.chance.table();
    this.element.innerHTML = `<script type="text/csv">${this.table}</script>`;
    clipboardData.setData("text/plain", this.table);
    box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    return { table: this.table.slice(0, 200) };
  }

  hasAnnounced() {
    return JSON.stringify(this.announced?.settings) === JSON.stringify(this.element.state.settings);
  }
}
