// Rust and its wasm tools. What is missing goes into the tool cache, outside the checkout.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { addToPath, cache, Failure, output, root, run, succeeds, which } from "../shell.mjs";

export const TARGET = "wasm32-unknown-unknown";
// The release build rebuilds the standard library, with flags that may change from one version to the next.
const RUST = "1.96.0";
const CONDA_PACKAGES = [
  ...["rust", `rust-std-${TARGET}`, "rust-src"].map((name) => `${name}=${RUST}`),
  ...["wasm-pack", "binaryen", "geckodriver"],
];
const BINARYEN = 121;
const RUSTUP_LIMIT_MS = 180_000;

const condaPrefix = join(cache, "tools");
const binaryenPrefix = join(cache, "binaryen");
const cratesPrefix = join(cache, "crates");
const bindgenVersion = /name = "wasm-bindgen"\s+version = "(.+)"/.exec(
  readFileSync(join(root, "Cargo.lock"), "utf8"),
)?.[1];
const bindgenPrefix = join(cache, `wasm-bindgen-${bindgenVersion}`);

for (const prefix of [condaPrefix, cratesPrefix, bindgenPrefix]) addToPath(join(prefix, "bin"));
addToPath(join(binaryenPrefix, "node_modules", ".bin"));

function hasToolchain() {
  const libraries = join(output(["rustc", "--print", "sysroot"]), "lib", "rustlib");
  const hasParts = [TARGET, "src"].every((part) => existsSync(join(libraries, part)));
  return hasParts && output(["rustc", "--version"]).split(" ")[1] === RUST;
}

function setUpToolchain() {
  if (!hasToolchain() && which("micromamba")) {
    console.log(`Installing ${CONDA_PACKAGES.join(", ")} from conda-forge into ${condaPrefix}`);
    succeeds(["micromamba", "create", "--yes", "--quiet", "-p", condaPrefix, "-c", "conda-forge", ...CONDA_PACKAGES]);
  }
  const install = ["rustup", "toolchain", "install", RUST, "--target", TARGET, "--component", "rust-src"];
  if (!hasToolchain() && which("rustup")) {
    if (output(["rustup", "toolchain", "list"]).includes(RUST)) process.env.RUSTUP_TOOLCHAIN = RUST;
    if (hasToolchain()) return;
    console.log(`Installing Rust ${RUST} with rustup (giving up after ${RUSTUP_LIMIT_MS / 60_000} minutes)`);
    if (succeeds(install, { timeout: RUSTUP_LIMIT_MS })) process.env.RUSTUP_TOOLCHAIN = RUST;
  }
  if (!hasToolchain()) {
    throw new Failure(
      `Surprisal needs Rust ${RUST}, with its source and the ${TARGET} target, and could not install them. ` +
        `Install rustup and run \`${install.join(" ")}\`, or put micromamba on PATH. Then try again.`,
    );
  }
}

/** @param {string} crate @param {string} prefix */
function installCrate(crate, prefix) {
  console.log(`Compiling ${crate} into ${prefix} (a few minutes, once)`);
  run(["cargo", "install", "--quiet", "--locked", "--root", prefix, crate]);
}

/** What every build needs. */
export function setUpRust() {
  setUpToolchain();
  // The command must be of exactly the library's version.
  if (output(["wasm-bindgen", "--version"]).split(" ")[1] !== bindgenVersion) {
    installCrate(`wasm-bindgen-cli@${bindgenVersion}`, bindgenPrefix);
  }
}

export function setUpWasmOpt() {
  if (Number(/\d+/.exec(output(["wasm-opt", "--version"]))?.[0]) >= BINARYEN) return;
  console.log(`Installing wasm-opt (binaryen ${BINARYEN}) into ${binaryenPrefix}`);
  run(["npm", "install", "--prefix", binaryenPrefix, "--ignore-scripts", `binaryen@${BINARYEN}`]);
}

/** @param {"wasm-pack" | "geckodriver"} program */
export function setUpCrate(program) {
  if (!which(program)) installCrate(program, cratesPrefix);
}

/** @param {"rustfmt" | "clippy"} component */
export function setUpComponent(component) {
  if (output(["cargo", component.replace("rust", ""), "--version"])) return;
  console.log(`Installing ${component} with rustup`);
  run(["rustup", "component", "add", component], { timeout: RUSTUP_LIMIT_MS });
}
