// The second pass over a page: its Markdown → HTML.
import { elementTag, escapeHtml } from "../html.mjs";
import { INKS, typeset } from "./maths.mjs";
import { figureNear, STATEMENTS } from "./outline.mjs";
import { markdown } from "./syntax.mjs";

/** @typedef {import("./outline.mjs").Page} Page */
/** @typedef {import("./outline.mjs").Part} Part */
/** @typedef {import("./outline.mjs").Token} Token */
/** @typedef {{ name: string, title: string, chapter: number, summary: string }} FigureInfo */

/**
 * @typedef {object} Book
 * @property {Page[]} pages in reading order
 * @property {FigureInfo[]} figures
 * @property {Record<string, (book: Book) => string>} generated blocks that are made from the whole book
 * @property {Set<string>} problems
 */

/** @typedef {{ book: Book, page: Page, line: number, closeLink?: string }} Place where the renderer is */

/** @param {Place} place @param {string} message */
export function complain({ book, page, line }, message) {
  book.problems.add(`www/book/${page.slug}.md:${line}: ${message}`);
}

/** "Theorem 12.1", or "Figure 3.2". @param {Part} part */
export function labelOf({ kind, number }) {
  return `${kind[0].toUpperCase()}${kind.slice(1)} ${number}`.trim();
}

/** Where a figure (by name) or a statement (by number) is: in a chapter, for choice. @param {Book} book @param {string} kind @param {string} key */
export function locate({ pages, figures }, kind, key) {
  const found = pages.flatMap((page) =>
    page.parts
      .filter((part) => part.kind === kind && (part.name || part.number) === key)
      .map((part) => ({ page, part, href: `${page.file}#${part.id}` })),
  );
  const chapter = figures.find(({ name }) => name === key)?.chapter;
  return found.find(({ page }) => page.chapter === chapter) ?? found.find(({ page }) => page.slug !== "index");
}

/** @param {string} text @param {Book} book @param {Page} page */
export function renderInline(text, book, page, line = 1) {
  return markdown.renderInline(text, { book, page, line });
}

/** @param {Book} book @param {Page} page */
export function renderBody(book, page) {
  return markdown.renderer.render(page.tokens, markdown.options, { book, page, line: 1 });
}

/** What goes before and after a block's body. @param {Part} part @param {Place} place @returns {[string, string]} */
function wrapping(part, place) {
  const { kind, id, name, attributes } = part;
  const title = renderInline(part.title, place.book, place.page, part.line);
  const label = `<a class="label" href="#${id}">${labelOf(part)}</a>`;
  if (STATEMENTS.includes(kind)) {
    return [`<div class="statement ${kind}" id="${id}"><p class="heading">${label} ${title}</p>`, "</div>"];
  }
  switch (kind) {
    case "figure": {
      if (!place.book.figures.some((figure) => figure.name === name)) complain(place, `there is no figure "${name}"`);
      const element = elementTag("surprisal-figure", { name, ...attributes });
      return [`<figure id="${id}">${element}<figcaption>${part.number && label}`, "</figcaption></figure>"];
    }
    case "exercise":
      return [
        `<div class="exercise" id="${id}">${elementTag("surprisal-exercise", { name, ...attributes })}`,
        "</div>",
      ];
    case "derivation":
      return [
        `<details class="derivation"><summary><span class="label">Derivation</span> ${title}</summary>`,
        "</details>",
      ];
    case "try":
      return [`<div class="try"><p class="heading"><span class="label">Try this</span> ${title}</p>`, "</div>"];
    case "note":
      return [
        `<div class="note" role="note"><p class="heading"><span class="label">Note</span> ${title}</p>`,
        "</div>",
      ];
    default:
      if (!place.book.generated[kind]) complain(place, `there is no block "${kind}"`);
      return [place.book.generated[kind]?.(place.book) ?? "", ""];
  }
}

/** @param {Token} token @param {Place} place */
function maths(token, place) {
  try {
    return typeset(token.content, token.block, (name) => {
      const figure = figureNear(place.page, place.line, name);
      if (!figure) throw new Error(`\\live finds no figure ${name ?? ""} on this page`);
      return figure.id;
    });
  } catch (error) {
    complain(place, /** @type {Error} */ (error).message.replace(/\s+/g, " "));
    return `<code>${escapeHtml(token.content)}</code>`;
  }
}

/** @param {Token} token @param {Token} next @param {Place} place */
function openLink(token, next, place) {
  const href = String(token.attrGet("href"));
  const [kind, key] = href.split(":");
  place.closeLink = kind === "ink" ? "</span>" : "</a>";
  if (kind === "ink") {
    if (!INKS.includes(key)) complain(place, `there is no ink "${key}": use ${INKS.join(", ")}`);
    return `<span class="ink-${escapeHtml(key)}">`;
  }
  if (kind !== "figure" && !STATEMENTS.includes(kind)) {
    return `<a href="${escapeHtml(href.replace(/^([\w-]+)\.md\b/, "$1.html"))}">`;
  }
  const target = locate(place.book, kind, key);
  if (!target) complain(place, `no page has ${kind} ${key}`);
  const label = target?.part.number ? labelOf(target.part) : `the ${key}`;
  const address = target?.page === place.page ? `#${target.part.id}` : target?.href;
  return `<a href="${address ?? ""}">${next.type === "link_close" ? label.replace(" ", "&nbsp;") : ""}`;
}

/** @type {Record<string, (token: Token & { meta: any }, place: Place, next: Token) => string>} */
const RULES = {
  block_open({ meta }, place) {
    if (!meta.isClosed) complain(place, `this ${meta.kind} is never closed with :::`);
    meta.wrapping = wrapping(meta.part, place);
    return meta.wrapping[0];
  },
  block_close: ({ meta }) => `${meta.wrapping[1]}\n`,
  heading_open({ tag, meta: { part } }) {
    const number = part.number && `<span class="number">${part.number}</span> `;
    return `<${tag} id="${part.id}"><a href="#${part.id}">${number}`;
  },
  heading_close: ({ tag }) => `</a></${tag}>\n`,
  formula: (token, place) => `<div class="formula scrolls">${maths(token, place)}</div>\n`,
  maths(token, place) {
    const { before, after } = token.meta;
    return before || after
      ? `<span class="unbroken">${before}${maths(token, place)}${after}</span>`
      : maths(token, place);
  },
  link_open: (token, place, next) => openLink(token, next, place),
  link_close: (_, place) => place.closeLink ?? "",
  paragraph_open: ({ hidden }) => (hidden ? "" : "<p>"),
  table_open: () => '<div class="table scrolls"><table>',
  table_close: () => "</table></div>\n",
  fence: ({ content }) => `<pre class="scrolls"><code>${escapeHtml(content)}</code></pre>\n`,
  text({ content }, place) {
    if (content.includes(":::")) complain(place, "this ::: closes no block");
    return escapeHtml(content);
  },
};

for (const [type, rule] of Object.entries(RULES)) {
  markdown.renderer.rules[type] = (tokens, index, _options, env) => {
    const place = /** @type {Place} */ (env);
    const { map } = tokens[index];
    if (map) place.line = map[0] + 1;
    return rule(tokens[index], place, tokens[index + 1]);
  };
}
