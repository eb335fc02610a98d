// The crate → pkg/: JavaScript bindings, their types, and the wasm, gzipped.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { setUpRust, setUpWasmOpt, TARGET } from "../setup/rust.mjs";
import { root, run } from "../shell.mjs";
import { unlessFresh } from "./stamp.mjs";

const pkg = join(root, "pkg");
const wasm = join(pkg, "surprisal_bg.wasm");

// No more than Safari 16.4 has.
const FEATURES = ["simd", "bulk-memory", "nontrapping-float-to-int", "sign-ext", "reference-types", "multivalue"];
const WASM_OPT = [
  "-Os",
  "--converge",
  "--low-memory-unused",
  "--zero-filled-memory",
  "--strip-producers",
  ...FEATURES.map((name) => `--enable-${name}`),
];

// A panic traps at once, so its message and its path stay out of the bundle.
const PANICS = ["-Zunstable-options", "-Cpanic=immediate-abort", "-Zfmt-debug=none", "-Zlocation-detail=none"];
const RELEASE = [
  "--release",
  "-Zbuild-std=std,panic_abort",
  "-Zbuild-std-features=optimize_for_size",
  `--config=target.${TARGET}.rustflags=${JSON.stringify(["--cfg=bundle", "-Cno-vectorize-slp", ...PANICS])}`,
];

/** @param {Buffer} bytes */
async function gzipHard(bytes) {
  const { gzipAsync } = await import("@gfx/zopfli");
  return gzipAsync(bytes, { numiterations: 15 });
}

/** @param {{ quick: boolean, named?: boolean }} options `named` keeps the functions' names, for a profile */
export async function buildWasm({ quick, named }) {
  setUpRust();
  const target = process.env.CARGO_TARGET_DIR ?? join(root, "target");
  // As a cdylib alone: cargo skips link-time optimization where it also makes an rlib.
  const compile = ["cargo", "rustc", "--lib", "--crate-type=cdylib", "--target", TARGET, "--target-dir", target];
  if (quick) run(compile);
  else run([...compile, ...RELEASE], { env: { ...process.env, RUSTC_BOOTSTRAP: "1" } });

  const compiled = join(target, TARGET, quick ? "debug" : "release", "surprisal.wasm");
  const options = [...WASM_OPT, ...(named ? ["--debuginfo", "-ocimfs=0"] : ["--strip-debug"])];
  await unlessFresh(`${wasm}.gz`, [readFileSync(compiled), ...options], async () => {
    run(["wasm-bindgen", compiled, "--target", "web", "--omit-default-module-path", "--out-dir", pkg]);
    if (!quick) {
      setUpWasmOpt();
      run(["wasm-opt", wasm, ...options, "-o", wasm]);
    }
    const bytes = readFileSync(wasm);
    writeFileSync(`${wasm}.gz`, quick || named ? gzipSync(bytes, { level: 1 }) : await gzipHard(bytes));
  });
}
