// TeX → MathML, with the book's colours and live numbers.
import temml from "temml";
import { escapeHtml } from "../html.mjs";

export const INKS = ["blue", "magenta", "teal", "amber", "violet"];

const MACROS = {
  ...Object.fromEntries(INKS.map((ink) => [`\\${ink}`, `\\class{ink-${ink}}{#1}`])),
  ...Object.fromEntries([..."xywXW"].map((letter) => [`\\b${letter}`, `\\mathbf{${letter}}`])),
  "\\btheta": "\\boldsymbol{\\theta}",
  "\\bbeta": "\\boldsymbol{\\beta}",
  "\\I": "\\mathcal{I}",
  "\\L": "\\mathcal{L}",
  "\\KL": "\\operatorname{KL}",
  "\\T": "{\\mathsf{T}}",
};

/**
 * @param {string} tex @param {boolean} displayMode
 * @param {(name?: string) => string} figureId the address of the figure that a `\live` reads
 */
export function typeset(tex, displayMode, figureId) {
  /** @type {string[]} */
  const bindings = [];
  // Each live number goes through Temml as a numbered stand-in.
  const marked = tex.replace(/\\live(?:\[([^\]]*)\])?\{([^}]*)\}/g, (_, figure, readout) => {
    const count = bindings.push(`data-figure="${figureId(figure)}" data-readout="${escapeHtml(readout)}"`);
    return `{\\class{live}{\\text{LIVE${count - 1}}}}`;
  });
  let filled = 0;
  const mathml = temml
    .renderToString(marked, { displayMode, macros: { ...MACROS }, trust: true, throwOnError: true })
    .replace(/<mtext([^>]*)>LIVE(\d+)<\/mtext>/g, (_, attributes, index) => {
      filled++;
      return `<mn${attributes} ${bindings[index]}>…</mn>`;
    });
  if (filled !== bindings.length) throw new Error("\\live must stand by itself, outside \\text");
  return mathml;
}
