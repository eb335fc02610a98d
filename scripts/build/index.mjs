import { rmSync } from "node:fs";
import { setUpPackages } from "../setup/packages.mjs";
import { dist } from "../shell.mjs";
import { buildWasm } from "./wasm.mjs";

/**
 * Writes dist/, and gives the mistakes that it found in the book's text.
 * A quick build is for trying a change: it is larger and slower, and has no type declarations.
 */
export async function build({ quick = false, named = false } = {}) {
  setUpPackages();
  await buildWasm({ quick, named });
  if (!quick) rmSync(dist, { recursive: true, force: true });
  const { buildScripts, buildTypes, gzippedSize } = await import("./bundle.mjs");
  await buildScripts({ quick });
  if (!quick) await buildTypes();
  const { buildBook } = await import("../book/index.mjs");
  const problems = await buildBook({ quick });
  for (const problem of problems) console.warn(problem);
  console.log(quick ? "Built dist/ (quick)." : `Built dist/. surprisal.js is ${gzippedSize().toFixed(1)} KB gzipped.`);
  return problems;
}
