// The first pass over a page: its title, and a number and an address for each section, figure and statement.
import { markdown } from "./syntax.mjs";

/** @typedef {import("markdown-it").Token} Token */

/**
 * A part of a page that can be linked to.
 * @typedef {object} Part
 * @property {string} kind "section", "subsection", or the kind of a block
 * @property {string} id
 * @property {number} line
 * @property {string} title in Markdown
 * @property {string} number ours for sections and figures, the textbook's for statements
 * @property {string} name of a figure or an exercise
 * @property {Record<string, string>} attributes
 * @property {string} covers the textbook's section
 */

/** @typedef {ReturnType<typeof outline>} Page */

export const STATEMENTS = ["definition", "theorem", "corollary"];

/** @param {string} title */
function slugOf(title) {
  const letters = title
    .toLowerCase()
    .normalize("NFKD")
    .replace(/['’\p{M}]/gu, "");
  return letters.match(/[\p{L}\d]+/gu)?.join("-") ?? "";
}

/** Takes `{§12.1}` off a heading. @param {Token} inline */
function readHeading(inline) {
  const mark = /\s*\{(§[^}]*)\}$/;
  const last = inline.children?.at(-1);
  if (last) last.content = last.content.replace(mark, "");
  return { title: inline.content.replace(mark, ""), covers: mark.exec(inline.content)?.[1] ?? "" };
}

/** @param {string} kind @param {string} words what follows the kind @returns {Partial<Part>} */
function readBlock(kind, words) {
  if (kind === "figure" || kind === "exercise") {
    const [[, name] = ["", ""], ...pairs] = words.matchAll(/([\w-]+)(?:=(?:"([^"]*)"|'([^']*)'|(\S+)))?/g);
    const attributes = Object.fromEntries(pairs.map(([, key, ...values]) => [key, values.join("")]));
    return { name, attributes, id: kind === "figure" ? name : `exercise-${name}` };
  }
  if (!STATEMENTS.includes(kind)) return { title: words };
  const [, number = "", title] = /^(?:(\d+\.\d+)\s*)?(.*)$/.exec(words) ?? [];
  return { number, title, id: slugOf(`${kind} ${number || title}`) };
}

/** @param {string} slug the file's name, less ".md" @param {string} source */
export function outline(slug, source) {
  const chapter = Number(/^(\d+)-/.exec(slug)?.[1] ?? 0);
  const tokens = markdown.parse(source, {});
  const heading = tokens[0]?.tag === "h1" ? readHeading(tokens.splice(0, 3)[1]) : { title: "", covers: "" };
  const lede = tokens[0]?.type === "paragraph_open" ? tokens.splice(0, 3)[1].content : "";

  /** @type {Part[]} */
  const parts = [];
  tokens.forEach((token, index) => {
    if (token.type !== "heading_open" && token.type !== "block_open") return;
    const line = (token.map?.[0] ?? 0) + 1;
    /** @type {Part} */
    const part = { kind: "", id: "", line, title: "", number: "", name: "", attributes: {}, covers: "" };
    if (token.type === "heading_open") {
      Object.assign(part, { kind: token.tag === "h2" ? "section" : "subsection" }, readHeading(tokens[index + 1]));
      part.id = slugOf(part.title);
      token.meta = tokens[index + 2].meta = {};
    } else {
      const { kind, words } = /** @type {{ kind: string, words: string }} */ (token.meta);
      Object.assign(part, { kind }, readBlock(kind, words));
    }
    if (chapter && ["section", "figure"].includes(part.kind)) {
      part.number = `${chapter}.${parts.filter(({ kind }) => kind === part.kind).length + 1}`;
    }
    Object.assign(token.meta ?? {}, { part });
    parts.push(part);
  });

  // Figures choose first, so that a figure's address is always its name.
  const taken = new Set(["main"]);
  for (const part of [...parts].sort((a, b) => Number(b.kind === "figure") - Number(a.kind === "figure"))) {
    const stem = part.id;
    for (let copy = 2; stem && taken.has(part.id); copy++) part.id = `${stem}-${copy}`;
    taken.add(part.id);
  }
  return { slug, file: `${slug}.html`, chapter, ...heading, lede, tokens, parts };
}

/** The figure that a formula on `line` speaks of: in its own section, the last before it, or else the next. @param {Page} page @param {number} line */
export function figureNear({ parts }, line, name = "") {
  /** @param {number} at */
  const sectionAt = (at) => parts.findLast((part) => part.kind === "section" && part.line <= at);
  const figures = parts.filter((part) => part.kind === "figure" && (!name || part.name === name));
  const close = figures.filter((part) => sectionAt(part.line) === sectionAt(line));
  const candidates = close.length ? close : figures;
  return candidates.findLast((part) => part.line <= line) ?? candidates.at(0);
}
