// The crates → pkg/: JavaScript bindings, their types, the packed wasm, and its unpacker.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { setUpRust, setUpWasmOpt, TARGET } from "../setup/rust.mjs";
import { root, run } from "../shell.mjs";
import { numberImports, quickenDataView } from "./glue.mjs";
import { unlessFresh } from "./stamp.mjs";

const pkg = join(root, "pkg");
const target = process.env.CARGO_TARGET_DIR ?? join(root, "target");

// No more than Safari 16.4 has.
const FEATURES = ["simd", "bulk-memory", "nontrapping-float-to-int", "sign-ext", "reference-types", "multivalue"];
const WASM_OPT = [
  ...["-Os", "--converge", "--low-memory-unused", "--strip-producers", "--strip-target-features"],
  // These two save bytes that would have packed better than what replaces them.
  ...["--skip-pass=memory-packing", "--skip-pass=local-cse"],
  ...FEATURES.map((name) => `--enable-${name}`),
];

// A panic traps at once, so its message and its path stay out of the bundle.
const PANICS = ["-Zunstable-options", "-Cpanic=immediate-abort", "-Zfmt-debug=none", "-Zlocation-detail=none"];
// Both of these optimizations add code, and neither gains speed here.
const LOOPS = ["-Cno-vectorize-slp", "-Cllvm-args=-disable-lsr"];
// Compiled for size, each allocation is a chain of seven calls. These settings inline it once, and nowhere else.
const ALLOCATION = [
  "alloc.opt-level=2",
  'alloc.rustflags=["-Zinline-mir=no","-Zshare-generics=yes"]',
  "dlmalloc.opt-level=2",
];
const RELEASE = [
  "--release",
  // Cargo applies a profile to the standard library's crates, yet warns that it knows none of them.
  "--quiet",
  "-Zprofile-rustflags",
  ...ALLOCATION.map((setting) => `--config=profile.release.package.${setting}`),
  "-Zbuild-std=std,panic_abort",
  "-Zbuild-std-features=optimize_for_size",
  `--config=target.${TARGET}.rustflags=${JSON.stringify(["--cfg=bundle", ...LOOPS, ...PANICS])}`,
];

/** Gives the path of the crate's wasm. @param {string} crate @param {boolean} quick */
function compile(crate, quick) {
  // As a cdylib alone: cargo skips link-time optimization where it also makes an rlib.
  const command = ["cargo", "rustc", "--package", crate, "--lib", "--crate-type=cdylib", "--target", TARGET];
  if (quick) run([...command, "--target-dir", target]);
  else run([...command, "--target-dir", target, ...RELEASE], { env: { ...process.env, RUSTC_BOOTSTRAP: "1" } });
  return join(target, TARGET, quick ? "debug" : "release", `${crate}.wasm`);
}

/** @param {string} from @param {string} to @param {string[]} options */
function optimize(from, to, options) {
  setUpWasmOpt();
  run(["wasm-opt", from, ...WASM_OPT, ...options, "-o", to]);
}

/** @param {{ quick: boolean, named?: boolean }} options `named` keeps the functions' names, for a profile */
export async function buildWasm({ quick, named }) {
  setUpRust();
  if (!quick) console.log("Compiling for release, which takes a minute or two the first time.");
  const [compiled, unpacker] = [compile("surprisal", quick), compile("pack", quick)];
  // Merging a larger function into its one caller saves bytes, but packs worse.
  const options = [named ? "--debuginfo" : "--strip-debug", `--one-caller-inline-max-function-size=${named ? 0 : 40}`];
  const sources = [compiled, unpacker, join(root, "scripts", "build", "glue.mjs")];
  const inputs = [...sources.map((file) => readFileSync(file)), ...WASM_OPT, ...options];
  const [script, wasm, packed] = [".js", "_bg.wasm", ".packed"].map((ending) => join(pkg, `surprisal${ending}`));

  await unlessFresh(packed, inputs, () => {
    run(["wasm-bindgen", compiled, "--target", "web", "--omit-default-module-path", "--out-dir", pkg]);
    quickenDataView(script);
    if (!quick) optimize(wasm, wasm, options);
    if (!quick && !named) numberImports([script, wasm]);
    const pack = ["cargo", "run", "--quiet", "--package=pack", "--target-dir", target, "--", wasm, packed];
    run(quick ? [...pack, "--quick"] : pack);

    // Its functions stay apart, so that a browser can optimize each while the rest run.
    const small = join(pkg, "unpack.wasm");
    if (!quick) optimize(unpacker, small, ["--strip-debug", "--one-caller-inline-max-function-size=0"]);
    writeFileSync(`${small}.gz`, gzipSync(readFileSync(quick ? unpacker : small), { level: 9 }));
  });
}
