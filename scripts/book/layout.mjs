// What surrounds a page's text: the head, the masthead, the title and contents, previous and next.
import { withoutTags } from "../html.mjs";
import { renderBody, renderInline } from "./render.mjs";

/** @typedef {import("./render.mjs").Book} Book */
/** @typedef {import("./outline.mjs").Page} Page */

/** The curve of −log p, with one point on it. */
export const LOGO = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" aria-hidden="true">
  <path d="M3.5 2.5C4.5 15 9 19.5 21.5 21" fill="none" stroke="#486AFB" stroke-width="3" stroke-linecap="round"/>
  <circle cx="14.5" cy="9.5" r="4" fill="#FD46FC"/>
</svg>`;

const THEME_SWITCH = `<button class="theme" type="button" aria-label="Dark theme" title="Switch between light and dark">
  <svg viewBox="0 0 20 20" aria-hidden="true">
    <circle cx="10" cy="10" r="7.5" fill="none" stroke="currentColor" stroke-width="1.5"/>
    <path d="M10 2.5a7.5 7.5 0 0 1 0 15z" fill="currentColor"/>
  </svg>
</button>`;

/** A link to `page`, as seen from `here`. @param {Book} book @param {Page} page @param {Page} here */
function pageLink(book, page, here) {
  const number = `<span class="number">${page.chapter || ""}</span>`;
  const current = page === here ? ' aria-current="page"' : "";
  return `<li><a href="${page.file}"${current}>${number} <span>${renderInline(page.title, book, page)}</span></a></li>`;
}

/** @param {Book} book @param {Page} here */
function masthead(book, here) {
  const pages = book.pages.filter(({ slug }) => slug !== "index");
  /** @param {Page[]} some */
  const list = (some) => `<ul>${some.map((page) => pageLink(book, page, here)).join("")}</ul>`;
  const shortcuts = ["Lab", "Notation"]
    .filter((name) => pages.some(({ slug }) => slug === name.toLowerCase()))
    .map((name) => `<a class="shortcut" href="${name.toLowerCase()}.html">${name}</a>`);
  return `<header class="masthead">
    <a class="skip" href="#main">Skip to the text</a>
    <a class="wordmark" href="index.html">${LOGO}Surprisal</a>
    <nav aria-label="The book">
      <details class="menu">
        <summary>Contents</summary>
        <div>${list(pages.filter(({ chapter }) => chapter))}${list(pages.filter(({ chapter }) => !chapter))}</div>
      </details>
      ${shortcuts.join("")}
    </nav>
    ${THEME_SWITCH}
  </header>`;
}

/** @param {Book} book @param {Page} page */
function contents(book, page) {
  const sections = page.parts.filter(({ kind }) => kind === "section");
  if (sections.length < 3 || page.slug === "index") return "";
  const items = sections.map(({ id, number, title }) => {
    const numbering = number && `<span class="number">${number}</span> `;
    return `<li><a href="#${id}">${numbering}<span>${renderInline(title, book, page)}</span></a></li>`;
  });
  return `<nav class="contents" aria-label="On this page"><ol>${items.join("")}</ol></nav>`;
}

/** @param {Book} book @param {Page} page */
function neighbours(book, page) {
  const index = book.pages.indexOf(page);
  const links = Object.entries({ prev: book.pages[index - 1], next: book.pages[index + 1] }).map(([rel, other]) => {
    if (!other) return "";
    const direction = (rel === "prev" ? "Previous" : "Next") + (other.chapter ? ` · Chapter ${other.chapter}` : "");
    const title = other.slug === "index" ? "The front page" : renderInline(other.title, book, other);
    return `<a rel="${rel}" href="${other.file}"><span class="label">${direction}</span> ${title}</a>`;
  });
  return `<nav class="neighbours" aria-label="Previous and next">${links.join("")}</nav>`;
}

/** @param {Book} book @param {Page} page */
export function layOut(book, page) {
  const isFront = page.slug === "index";
  const [title, lede] = [page.title, page.lede].map((text) => renderInline(text, book, page));
  const eyebrow = [page.chapter && `Chapter ${page.chapter}`, page.covers && `Textbook ${page.covers}`].filter(Boolean);
  const body = renderBody(book, page);
  const hasElements = /<surprisal-/.test(body);
  const noScript =
    "<noscript><p class='note'>The figures on this page need JavaScript, which is turned off.</p></noscript>";
  return `<!doctype html>
<html lang="en-GB">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${isFront ? `Surprisal: ${withoutTags(title)}` : `${withoutTags(title)} · Surprisal`}</title>
  <meta name="description" content="${withoutTags(lede)}">
  <meta name="generator" content="Surprisal">
  <link rel="icon" href="assets/icon.svg">
  <link rel="stylesheet" href="assets/fonts.css">
  <link rel="stylesheet" href="assets/book.css">
  <script src="assets/book.js"></script>
  ${hasElements ? '<script async src="surprisal.js"></script>' : ""}
</head>
<body${isFront ? ' class="front"' : ""}>
  ${masthead(book, page)}
  <main id="main">
    <div class="opening">
      ${eyebrow.length ? `<p class="label">${eyebrow.map((words) => `<span>${words}</span>`).join(" ")}</p>` : ""}
      <h1>${title}</h1>
      <p class="lede">${lede}</p>
      ${contents(book, page)}
    </div>
    ${hasElements ? noScript : ""}
    ${body}
    ${neighbours(book, page)}
  </main>
  <footer>
    <p>Surprisal is an independent companion to chapter 12 of John Myers’s
      <cite>Probability Theory with a View Toward Machine Learning</cite>.
      It runs in your browser, and sends nothing anywhere. <a href="index.html#credits">Credits and licences</a></p>
  </footer>
</body>
</html>
`;
}
