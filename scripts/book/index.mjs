// www/book/*.md and www/site/ → the pages of dist/.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { BROWSERS } from "../build/bundle.mjs";
import { dist, root } from "../shell.mjs";
import { writeFonts } from "./fonts.mjs";
import { concordance, gallery, THEMES, thumbnailFile } from "./front.mjs";
import { layOut, LOGO } from "./layout.mjs";
import { licences } from "./licences.mjs";
import { outline } from "./outline.mjs";
import { reference } from "./reference.mjs";
import { complain, locate } from "./render.mjs";

/** @typedef {import("./render.mjs").Book} Book */

const sources = join(root, "www", "book");
const site = join(root, "www", "site");
const assets = join(dist, "assets");

/** The front page, the chapters, the lab, the notation, and then the rest. */
function readPages() {
  /** @param {import("./outline.mjs").Page} page */
  const rank = ({ slug, chapter }) => chapter || ({ index: 0, lab: 100, notation: 101 }[slug] ?? 102);
  return readdirSync(sources)
    .filter((file) => file.endsWith(".md"))
    .map((file) => outline(file.slice(0, -3), readFileSync(join(sources, file), "utf8")))
    .sort((a, b) => rank(a) - rank(b));
}

/** Bundles the pages' own script and styles, and writes embed.html. @param {Record<string, string>} homes */
async function writeShell(homes) {
  const shared = { bundle: true, minify: true, target: BROWSERS };
  const define = { FIGURE_PAGES: JSON.stringify(homes) };
  await build({ ...shared, entryPoints: [join(site, "book.ts")], outdir: assets, define });
  await build({ ...shared, entryPoints: [join(site, "book.css")], outdir: assets, plugins: [withoutTemmlFont] });
  const { outputFiles } = await build({ ...shared, entryPoints: [join(site, "embed.ts")], write: false });
  // The script goes inside, so that embed.html needs only surprisal.js beside it.
  const embed = readFileSync(join(site, "embed.html"), "utf8");
  writeFileSync(
    join(dist, "embed.html"),
    embed.replace('<script src="embed.ts">', () => `<script>${outputFiles[0].text}`),
  );
  writeFileSync(join(assets, "icon.svg"), LOGO);
  writeFileSync(join(assets, "licences.txt"), licences());
}

/** Temml's styles point at a copy of the maths font that it does not ship. @type {import("esbuild").Plugin} */
const withoutTemmlFont = {
  name: "without-temml-font",
  setup(bundler) {
    bundler.onLoad({ filter: /Temml-STIX2\.css$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(/@font-face\s*\{[^}]*\}/, ""),
      loader: "css",
    }));
  },
};

/** A quick build draws only those that are missing. @param {Book} book @param {Function} draw @param {boolean} quick */
function writeThumbnails({ figures, problems }, draw, quick) {
  mkdirSync(join(dist, "thumbnails"), { recursive: true });
  for (const { name } of figures) {
    try {
      for (const theme of THEMES) {
        const file = join(dist, thumbnailFile(name, theme));
        if (!quick || !existsSync(file)) writeFileSync(file, draw(name, theme));
      }
    } catch (error) {
      problems.add(`The thumbnail of ${name} failed: ${error}`);
    }
  }
}

/** Writes the book, and gives what is wrong with it. @param {{ quick: boolean }} options */
export async function buildBook({ quick }) {
  const library = await (await import(pathToFileURL(join(dist, "surprisal.mjs")).href)).load();
  /** @type {Book} */
  const book = {
    pages: readPages(),
    figures: library.figures(),
    generated: { gallery, concordance, reference: (book) => reference(book, library.panels) },
    problems: new Set(),
  };
  mkdirSync(assets, { recursive: true });

  let text = "";
  for (const page of book.pages) {
    if (!page.title) complain({ book, page, line: 1 }, "a page starts with its # title");
    const html = layOut(book, page);
    writeFileSync(join(dist, page.file), html);
    text += html;
  }

  /** @type {Record<string, string>} */
  const homes = {};
  for (const { name } of book.figures) {
    const home = locate(book, "figure", name);
    if (home) homes[name] = home.page.file;
    else book.problems.add(`No page of www/book/ shows the figure ${name}.`);
  }
  await Promise.all([writeShell(homes), writeFonts(assets, text, quick)]);
  writeThumbnails(book, library.thumbnail, quick);
  return [...book.problems];
}
