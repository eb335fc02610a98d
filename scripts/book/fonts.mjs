// The book's fonts, inside one style sheet: text is never set twice, and they load from disk in every browser.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import subsetFont from "subset-font";
import { unlessFresh } from "../build/stamp.mjs";
import { root } from "../shell.mjs";

const TEXT = join(root, "node_modules/@fontsource-variable/source-serif-4");
const MATHS = join(root, "node_modules/@fontsource/stix-two-math");

/** @param {number} first @param {number} last */
const range = (first, last) => String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, i) => first + i));

// Beside what the pages hold: the italics that a browser substitutes for letters, its radical, and live numbers.
const ALWAYS = `${range(0x20, 0x7e)}${range(0x1d434, 0x1d467)}${range(0x1d6e2, 0x1d71b)}ℎ√−×∞⁰¹²³⁴⁵⁶⁷⁸⁹⁻`;

/** @param {string} family @param {Buffer} font @param {string} [descriptors] */
function fontFace(family, font, descriptors = "") {
  const source = `url(data:font/woff2;base64,${font.toString("base64")})`;
  return `@font-face { font-family: "${family}"; font-display: block; ${descriptors} src: ${source}; }\n`;
}

/** @param {string} assets the folder to write to @param {string} text all that the pages say @param {boolean} quick */
export async function writeFonts(assets, text, quick) {
  const characters = quick ? "" : [...new Set(ALWAYS + text)].sort().join("");
  const file = join(assets, "fonts.css");
  await unlessFresh(file, [characters, readFileSync(new URL(import.meta.url))], async () => {
    const whole = readFileSync(join(MATHS, "files/stix-two-math-latin-400-normal.woff2"));
    const maths = quick ? whole : await subsetFont(whole, characters, { targetFormat: "woff2" });
    const faces = ["normal", "italic"].map((style) => {
      const font = readFileSync(join(TEXT, `files/source-serif-4-latin-wght-${style}.woff2`));
      return fontFace("Source Serif 4", font, `font-style: ${style}; font-weight: 200 900;`);
    });
    writeFileSync(file, faces.join("") + fontFace("STIX Two Math", maths));
  });
}
