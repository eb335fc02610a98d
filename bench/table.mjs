/**
 * One measurement.
 * @typedef {object} Row
 * @property {string} work
 * @property {number} ours
 * @property {number} [peer] the same work, done by `peerName`
 * @property {string} [peerName]
 * @property {string} [unit] "ms" unless given. Only of "fps" is more better.
 * @property {number} [target] the least that the ratio may be
 * @property {number} [limit] the most that `ours` may be
 */

/** How many times better than the peer ours is. @param {Row} row */
function ratio({ ours, peer = NaN, unit }) {
  return unit === "fps" ? ours / peer : peer / ours;
}

/** @param {Row} row */
export function missed(row) {
  return (
    (row.target !== undefined && !(ratio(row) >= row.target)) || (row.limit !== undefined && !(row.ours <= row.limit))
  );
}

/** @param {number} value */
const rounded = (value) => value.toLocaleString("en", { maximumSignificantDigits: 3 });

/** @param {Row} row */
function cells(row) {
  const { work, ours, peer, peerName = "", unit = "ms", target, limit } = row;
  const goal = target ? `≥ ${target}×` : limit ? `≤ ${rounded(limit)} ${unit}` : "";
  const comparison =
    peer === undefined ? ["", ""] : [`${rounded(peer)} ${unit} ${peerName}`, `${rounded(ratio(row))}×`];
  return [work, `${rounded(ours)} ${unit}`, ...comparison, goal && `${goal} ${missed(row) ? "MISSED" : "met"}`];
}

/** The rows as a Markdown table. @param {Row[]} rows */
export function table(rows) {
  const lines = [["work", "ours", "peer", "ratio", "target"], ...rows.map(cells)];
  const widths = lines[0].map((_, column) => Math.max(...lines.map((line) => line[column].length)));
  lines.splice(
    1,
    0,
    widths.map((width) => "-".repeat(width)),
  );
  return lines.map((line) => `| ${line.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`).join("\n");
}
