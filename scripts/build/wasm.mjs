// The crate → pkg/: JavaScript bindings, their types, and the wasm, gzipped.
import { readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { setUpRust, setUpWasmOpt, TARGET } from "../setup/rust.mjs";
import { output, root, run } from "../shell.mjs";
import { unlessFresh } from "./stamp.mjs";

const pkg = join(root, "pkg");
const wasm = join(pkg, "surprisal_bg.wasm");

// No more than Safari 16.4 has.
const FEATURES = ["simd", "bulk-memory", "nontrapping-float-to-int", "sign-ext", "reference-types", "multivalue"];
const WASM_OPT = [
  "-Os",
  "--converge",
  "--strip-debug",
  "--strip-producers",
  ...FEATURES.map((name) => `--enable-${name}`),
];

/** Panic messages hold source paths. These flags cut the builder's own folders off them. */
function anonymousPaths() {
  run(["cargo", "fetch", "--quiet", "--target", TARGET]);
  /** @type {{ packages: { source: string | null, manifest_path: string }[] }} */
  const { packages } = JSON.parse(output(["cargo", "metadata", "--format-version=1", "--filter-platform", TARGET]));
  const downloads = packages.filter(({ source }) => source).map((crate) => dirname(dirname(crate.manifest_path)));
  const folders = new Set([homedir(), output(["rustc", "--print", "sysroot"]), ...downloads]);
  const flags = [...folders].map((folder) => `--remap-path-prefix=${folder}=`);
  return ["--config", `target.${TARGET}.rustflags=${JSON.stringify(flags)}`];
}

/** @param {Buffer} bytes */
async function gzipHard(bytes) {
  const { gzipAsync } = await import("@gfx/zopfli");
  return gzipAsync(bytes, { numiterations: 15 });
}

/** @param {{ quick: boolean }} options */
export async function buildWasm({ quick }) {
  setUpRust();
  const target = process.env.CARGO_TARGET_DIR ?? join(root, "target");
  const profile = quick ? [] : ["--release", ...anonymousPaths()];
  // As a cdylib alone: cargo skips link-time optimization where it also makes an rlib.
  run(["cargo", "rustc", "--lib", "--crate-type=cdylib", "--target", TARGET, "--target-dir", target, ...profile]);

  const compiled = join(target, TARGET, quick ? "debug" : "release", "surprisal.wasm");
  await unlessFresh(`${wasm}.gz`, [readFileSync(compiled), ...WASM_OPT], async () => {
    run(["wasm-bindgen", compiled, "--target", "web", "--omit-default-module-path", "--out-dir", pkg]);
    if (!quick) {
      setUpWasmOpt();
      run(["wasm-opt", wasm, ...WASM_OPT, "-o", wasm]);
    }
    const bytes = readFileSync(wasm);
    writeFileSync(`${wasm}.gz`, quick ? gzipSync(bytes, { level: 1 }) : await gzipHard(bytes));
  });
}
