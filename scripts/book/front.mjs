// The front page's blocks, which are made from the rest of the book.
import { escapeHtml } from "../html.mjs";
import { STATEMENTS } from "./outline.mjs";
import { labelOf, locate, renderInline } from "./render.mjs";

/** @typedef {import("./render.mjs").Book} Book */
/** @typedef {import("./outline.mjs").Page} Page */

export const THEMES = /** @type {const} */ (["light", "dark"]);

/** @param {string} name @param {string} theme */
export const thumbnailFile = (name, theme) => `thumbnails/${name}-${theme}.svg`;

/** Each chapter, with a card for each of its figures. @param {Book} book */
export function gallery(book) {
  const placed = book.figures.flatMap((figure) => {
    const place = locate(book, "figure", figure.name);
    return place ? [{ ...figure, ...place }] : [];
  });
  const rows = book.pages.map((page) => {
    const figures = placed.filter((figure) => figure.page === page).sort((a, b) => a.part.line - b.part.line);
    if (figures.length === 0) return "";
    const cards = figures.map(({ name, title, summary, href }) => {
      const pictures = THEMES.map(
        (theme) => `<img class="${theme}" src="${thumbnailFile(name, theme)}" alt="" loading="lazy">`,
      );
      return `<li><a href="${href}"><span class="picture">${pictures.join("")}</span>
        <strong>${escapeHtml(title)}</strong> <span>${escapeHtml(summary)}</span></a></li>`;
    });
    return `<div class="shelf">
      <div>
        <p class="label">${page.chapter ? `Chapter ${page.chapter}` : "Your own data"}</p>
        <h3><a href="${page.file}">${renderInline(page.title, book, page)}</a></h3>
        <p>${renderInline(page.lede, book, page)}</p>
      </div>
      <ul>${cards.join("")}</ul>
    </div>`;
  });
  return `<div class="gallery">${rows.join("")}</div>`;
}

/** @param {string} a @param {string} b */
const byNumber = (a, b) => a.localeCompare(b, "en", { numeric: true });

/** The table from the textbook's sections and statements to ours. @param {Book} book */
export function concordance(book) {
  /** @param {Page} page @param {string} id @param {string} title */
  const link = (page, id, title) => `<a href="${page.file}${id && `#${id}`}">${renderInline(title, book, page)}</a>`;
  /** @param {string} covers @returns {string[]} */
  const numbersIn = (covers) => covers.match(/\d+\.\d+/g) ?? [];

  /** @type {Map<string, { places: string[], statements: string[] }>} */
  const sections = new Map();
  /** @param {string} number */
  const section = (number) => sections.get(number) ?? sections.set(number, { places: [], statements: [] }).get(number);

  for (const page of book.pages.filter(({ chapter }) => chapter)) {
    const whole = numbersIn(page.covers);
    for (const number of whole) section(number)?.places.push(link(page, "", `Chapter ${page.chapter}, ${page.title}`));
    let current = whole[0];
    for (const part of page.parts) {
      if (part.kind === "section") current = numbersIn(part.covers)[0] ?? whole[0];
      for (const number of numbersIn(part.covers).filter((number) => !whole.includes(number))) {
        section(number)?.places.push(link(page, part.id, `${part.number} ${part.title}`));
      }
      if (!STATEMENTS.includes(part.kind) || !part.number) continue;
      const row = `<tr><td>${labelOf(part)}</td><td>${link(page, part.id, part.title || labelOf(part))}</td></tr>`;
      section(current ?? "")?.statements.push(row);
    }
  }
  const groups = [...sections].sort(([a], [b]) => byNumber(a, b));
  const bodies = groups.map(([number, { places, statements }]) => {
    const heading = number && `<tr class="group"><th scope="row">§${number}</th><td>${places.join("<br>")}</td></tr>`;
    return `<tbody>${heading}${statements.join("")}</tbody>`;
  });
  return `<div class="table concordance"><table>
    <thead><tr><th>In the textbook</th><th>Here</th></tr></thead>${bodies.join("")}
  </table></div>`;
}
