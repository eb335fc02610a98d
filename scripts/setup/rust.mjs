// Rust and its wasm tools. What is missing goes into the tool cache, outside the checkout.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { addToPath, cache, Failure, output, root, run, succeeds, which } from "../shell.mjs";

export const TARGET = "wasm32-unknown-unknown";
const CONDA_PACKAGES = ["rust=1.96.0", `rust-std-${TARGET}=1.96.0`, "wasm-pack", "binaryen", "geckodriver"];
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

function hasTarget() {
  return existsSync(output(["rustc", "--print", "target-libdir", "--target", TARGET]));
}

function setUpTarget() {
  if (!hasTarget() && which("micromamba")) {
    console.log(`Installing ${CONDA_PACKAGES.join(", ")} from conda-forge into ${condaPrefix}`);
    succeeds(["micromamba", "create", "--yes", "--quiet", "-p", condaPrefix, "-c", "conda-forge", ...CONDA_PACKAGES]);
  }
  if (!hasTarget() && which("rustup")) {
    console.log(`Installing the ${TARGET} target with rustup (giving up after ${RUSTUP_LIMIT_MS / 60_000} minutes)`);
    succeeds(["rustup", "target", "add", TARGET], { timeout: RUSTUP_LIMIT_MS });
  }
  if (!hasTarget()) {
    throw new Failure(
      `Surprisal needs Rust with the ${TARGET} target, and could not install it. ` +
        `Install rustup and run \`rustup target add ${TARGET}\`, or put micromamba on PATH. Then try again.`,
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
  setUpTarget();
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
