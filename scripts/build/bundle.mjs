// www/ and pkg/ → the classic script, the module and its types.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build, transform } from "esbuild";
import { dist, root } from "../shell.mjs";

export const BROWSERS = ["safari16.4", "chrome111", "firefox113"];
const entry = join(root, "www", "index.ts");

/** The elements adopt their styles, so they import them as text. @type {import("esbuild").Plugin} */
const stylesAsText = {
  name: "styles-as-text",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(readFileSync(path), { loader: "css", minify: true, target: BROWSERS });
      return { contents: code, loader: "text" };
    });
  },
};

/** @param {{ quick: boolean }} options */
export async function buildScripts({ quick }) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: !quick,
    target: BROWSERS,
    loader: { ".gz": "binary", ".packed": "binary" },
    plugins: [stylesAsText],
    format: "iife",
    globalName: "exported",
    write: false,
  });
  // One named function, whose source a figure can write into a single-file page: a page on disk cannot fetch it.
  const library = `(function surprisalLibrary(){${outputFiles[0].text}return exported})()`;
  mkdirSync(dist, { recursive: true });
  // A page that loads the script twice keeps the first copy, and its one wasm instance.
  writeFileSync(
    join(dist, "surprisal.js"),
    `"use strict";globalThis.Surprisal?.load||(globalThis.Surprisal=${library});\n`,
  );
  writeFileSync(join(dist, "surprisal.mjs"), `export const{load,widget}=${library};export default widget;\n`);
}

export async function buildTypes() {
  const { generateDtsBundle } = await import("dts-bundle-generator");
  const [types] = generateDtsBundle([{ filePath: entry, output: { noBanner: true, inlineDeclareGlobals: true } }], {
    preferredConfigPath: join(root, "scripts", "build", "tsconfig.types.json"),
  });
  writeFileSync(join(dist, "surprisal.d.mts"), types);
}

/** The classic script's size on the wire, in KB of 1,000 bytes. */
export function gzippedSize() {
  return gzipSync(readFileSync(join(dist, "surprisal.js"))).length / 1000;
}
