// The reference of every figure and attribute, made from the figures' own controls.
import { escapeHtml } from "../html.mjs";
import { locate } from "./render.mjs";

/** @typedef {import("./render.mjs").Book} Book */
/** @typedef {import("../../pkg/surprisal.js").FigureInfo} FigureInfo */
/** @typedef {import("../../pkg/surprisal.js").ControlInfo} ControlInfo */

/** @param {unknown} text */
const code = (text) => `<code>${escapeHtml(text)}</code>`;

/** As an attribute would hold it. @param {ControlInfo["default"]} value */
function written(value) {
  const items = [value ?? []].flat();
  const text =
    items.some((item) => /\s/.test(String(item))) && Array.isArray(value) ? JSON.stringify(value) : items.join(" ");
  return text ? ` Default: ${code(text)}.` : "";
}

/** @param {ControlInfo} control */
function entry({ name, label, help, allowed, default: value }) {
  const attribute = name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  return `<dt>${code(attribute)}</dt>
    <dd>${escapeHtml(label)}. ${escapeHtml(help)} <span>Takes ${escapeHtml(allowed)}.${written(value)}</span></dd>`;
}

/** @param {Book} book @param {(figure: string) => string[]} panelsOf */
export function reference(book, panelsOf) {
  const figures = /** @type {FigureInfo[]} */ (book.figures);
  const list = (/** @type {ControlInfo[]} */ controls) => `<dl>${controls.map(entry).join("")}</dl>`;
  // The options for reading a table are the same wherever they appear, so they are listed once.
  const [first, ...others] = figures.filter(({ takesData }) => takesData);
  const reading = first.controls.filter((control) =>
    others.every(({ controls }) => controls.some((other) => entry(other) === entry(control))),
  );
  const sections = figures.map(({ name, title, summary, takesData, controls }) => {
    const own = controls.filter((control) => !takesData || !reading.some((option) => option.name === control.name));
    const panels = panelsOf(name).map(code).join(", ");
    return `<h3 id="${name}">${code(name)} ${escapeHtml(title)}</h3>
      <p>${escapeHtml(summary)} <a href="${locate(book, "figure", name)?.href ?? "index.html"}">See it in the book</a>.
      It opens with the panels ${panels}.${takesData ? ' It takes <a href="#tables">a table of your own</a>.' : ""}</p>
      ${list(own)}`;
  });
  const index = figures.map(({ name }) => `<a href="#${name}">${name}</a>`).join(" ");
  return `<div class="reference"><p class="names">${index}</p>${sections.join("")}
    <h3 id="tables">Reading a table</h3><p>Every figure that takes a table has these too.</p>${list(reading)}</div>`;
}
