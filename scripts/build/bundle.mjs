// www/ and pkg/ → the classic script, the module and its types.
import { readFileSync, writeFileSync } from "node:fs";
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
  /** @type {import("esbuild").BuildOptions} */
  const shared = {
    entryPoints: [entry],
    bundle: true,
    minify: !quick,
    target: BROWSERS,
    loader: { ".gz": "binary" },
    plugins: [stylesAsText],
  };
  await Promise.all([
    build({ ...shared, format: "esm", outfile: join(dist, "surprisal.mjs") }),
    build({
      ...shared,
      format: "iife",
      globalName: "Surprisal",
      // A page that loads the script twice keeps the first copy, and its one wasm instance.
      banner: { js: '"use strict";if(!globalThis.Surprisal?.load){' },
      footer: { js: "}" },
      outfile: join(dist, "surprisal.js"),
    }),
  ]);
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
