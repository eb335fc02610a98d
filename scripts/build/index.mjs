import { setUpPackages } from "../setup/packages.mjs";
import { buildWasm } from "./wasm.mjs";

/** Writes dist/. A quick build is for trying a change: it is larger and slower, and has no type declarations. */
export async function build({ quick = false } = {}) {
  setUpPackages();
  await buildWasm({ quick });
  const { buildScripts, buildTypes, gzippedSize } = await import("./bundle.mjs");
  await buildScripts({ quick });
  if (!quick) await buildTypes();
  console.log(quick ? "Built dist/ (quick)." : `Built dist/. surprisal.js is ${gzippedSize().toFixed(1)} KB gzipped.`);
}
