// What the Share dialog hands out: addresses, snippets, and the single-file page.

/** The function that holds the whole library. The build names it, so that a page can have its source without a fetch. */
declare const surprisalLibrary: () => unknown;

/** Attributes that say how a figure is presented. */
export type Look = Record<string, string>;

/** Known only while a classic script is first run. */
const scriptAddress = (document.currentScript as HTMLScriptElement | null)?.src;

/** A copy of surprisal.js. */
export function library(): string {
  return `"use strict";globalThis.Surprisal?.load||(globalThis.Surprisal=(${surprisalLibrary})());\n`;
}

/** Escapes what HTML, Markdown, templates and TeX would act on. */
function escaped(text: string): string {
  return text.replace(/[&<>"{$`\\\r\n]/g, (letter) => (letter === "&" ? "&amp;" : `&#${letter.charCodeAt(0)};`));
}

function element(link: string, look: Look): string {
  const attributes = Object.entries({ ...look, link }).map(([name, value]) => ` ${name}="${escaped(value)}"`);
  return `<surprisal-figure${attributes.join("")}></surprisal-figure>`;
}

/** The book opens its own links. Any other page's go to the embed.html that stands beside the script. */
export function address(link: string, look: Look, isEmbedded = false): string {
  const isOurs = !isEmbedded && document.querySelector('meta[name="generator"][content="Surprisal"]');
  const beside = scriptAddress?.match(/^(https?|file):.*\//)?.[0] ?? "";
  const keys = String(new URLSearchParams(look));
  // The step stays last, where it shows that the link is whole.
  const fragment = keys ? link.replace("&step=", `&${keys}&step=`) : link;
  return (isOurs ? location.href.split("#")[0] : `${beside}embed.html`) + fragment;
}

export function singlePage(title: string, link: string, look: Look): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="${look.theme ?? "light dark"}">
<title>${escaped(title)}</title>
<link rel="icon" href="data:,">
<main style="max-width:1000px;margin:auto">${element(link, look)}</main>
<script>${library().replace(/<(?=\/?script)/gi, "\\x3C")}</script>
`;
}

export interface Shared {
  title: string;
  link: string;
  look: Look;
  height: number;
}

const plain = ({ link, look }: Shared): string => `<script src="surprisal.js"></script>\n${element(link, look)}`;
/** Markdown leaves the inside of a div alone. */
const block = ({ link, look }: Shared): string => `<div>${element(link, look)}</div>`;
const fenced = (language: string, text: string): string => `\`\`\`${language}\n${text}\n\`\`\``;

/** Each kind of host: its name, what it needs once, and the snippet. */
export const HOSTS: [string, string, (shared: Shared) => string][] = [
  ["Plain HTML", "Put surprisal.js beside the page.", plain],
  [
    "Iframe (Canvas, Moodle)",
    "The book must be on a web server.",
    ({ title, link, look, height }) =>
      `<iframe title="${escaped(title)}" width="100%" height="${height}" style="border:0" allow="clipboard-write" src="${escaped(address(link, look, true))}"></iframe>`,
  ],
  ["Jupyter Book", "Put surprisal.js in _static/.", (shared) => fenced("{raw} html", block(shared))],
  ["Quarto", "Put surprisal.js beside the page.", (shared) => fenced("{=html}", plain(shared))],
  ["MkDocs", "Put surprisal.js in docs/, and list it under extra_javascript.", block],
  ["mdBook", "Put surprisal.js beside book.toml, and list it under additional-js.", block],
  ["reveal.js", "Put surprisal.js beside the slides.", (shared) => `<section>\n${plain(shared)}\n</section>`],
  [
    "Jupyter notebook",
    "Put surprisal.js beside the notebook, and install anywidget.",
    ({ link, look }) => `import anywidget, pathlib, traitlets

class Figure(anywidget.AnyWidget):
    _esm = pathlib.Path("surprisal.js").read_text("utf-8") + "export default Surprisal.widget"
    attributes = traitlets.Dict().tag(sync=True)
    state = traitlets.Dict().tag(sync=True)

figure = Figure(attributes=${JSON.stringify({ ...look, link })})
figure`,
  ],
];
