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

/** @typedef {{ type?: string, attributes: Record<string, string>, children?: MathNode[] }} MathNode */

/** TeX sets operators tight in a subscript or a superscript. Chromium does not, unless told. @param {MathNode} node */
function tightenScripts(node, inScript = false) {
  if (inScript && node.type === "mo") node.attributes = { lspace: "0.04em", rspace: "0.04em", ...node.attributes };
  const hasScripts = /^m(sub|sup|under|over)/.test(node.type ?? "");
  node.children?.forEach((child, index) => tightenScripts(child, inScript || (hasScripts && index > 0)));
}

/** Chromium hangs a subscript from the tail of a letter such as y. TeX sets all of them level. @param {string} mathml */
function levelSubscripts(mathml) {
  const tailed = /(<msub(?:sup)?>)(<mi[^>]*>[fgjpqyβγζημξρφϕχψ𝐲𝜷]<\/mi>)/gu;
  return mathml.replace(tailed, '$1<mpadded depth="0">$2</mpadded>');
}

/** TeX's thin space in "(1 − y) log p", which Temml leaves out after a bracket. @param {string} mathml */
function spaceFunctions(mathml) {
  return mathml.replace(/(\)<\/mo><\/mrow><mrow>)(<mi>(?:log|ln|exp)<)/g, '$1<mspace width="0.1667em"></mspace>$2');
}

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
  const wrap = displayMode ? "none" : "tex";
  /** @type {import("temml").Options} */
  const options = { displayMode, wrap, macros: { ...MACROS }, trust: true, throwOnError: true };
  const tree = temml.__renderToMathMLTree(marked, options);
  tightenScripts(tree);
  const mathml = spaceFunctions(levelSubscripts(tree.toMarkup())).replace(
    /<mtext([^>]*)>LIVE(\d+)<\/mtext>/g,
    (_, attributes, index) => `<mn${attributes} ${bindings[index]}>?</mn>`,
  );
  if (/LIVE\d/.test(mathml)) throw new Error("\\live must stand by itself, outside \\text");
  return mathml;
}
