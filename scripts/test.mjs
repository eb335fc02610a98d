// npm test [-- STEP...]: every check and test, or only the steps named. A step's arguments follow "=":
//   npm test -- clippy native=read browser=book
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { build } from "./build/index.mjs";
import { buildWasm } from "./build/wasm.mjs";
import { setUpBrowsers } from "./setup/browsers.mjs";
import { setUpPackages } from "./setup/packages.mjs";
import { setUpComponent, setUpCrate, setUpRust, TARGET } from "./setup/rust.mjs";
import { Failure, main, output, root, run } from "./shell.mjs";

/** @param {string} program */
const fromNpm = (program) => join(root, "node_modules", ".bin", program);

/** @param {string} browser */
function numericsIn(browser) {
  setUpCrate("wasm-pack");
  run(["wasm-pack", "test", "--mode", "no-install", "--headless", `--${browser}`, "--test", "numerics"]);
}

/** @type {Record<string, (filter: string[]) => unknown>} */
const STEPS = {
  rustfmt() {
    setUpComponent("rustfmt");
    // File by file, because `cargo fmt` misses the modules that a macro declares.
    const files = output(["git", "ls-files", "--cached", "--others", "--exclude-standard", "*.rs"]);
    if (!files) throw new Failure("This step needs a git checkout.");
    run(["rustfmt", "--check", "--edition", "2024", ...files.split("\n")]);
  },
  clippy() {
    setUpComponent("clippy");
    const forWasm = ["--target", TARGET];
    for (const scope of [
      ["--workspace", "--all-targets"],
      ["--all-targets", ...forWasm],
      ["--package=pack", "--lib", ...forWasm],
    ]) {
      run(["cargo", "clippy", "--locked", ...scope, "--", "--deny", "warnings"]);
    }
  },
  doc: () => run(["cargo", "doc", "--no-deps"], { env: { ...process.env, RUSTDOCFLAGS: "--deny warnings" } }),
  eslint: () => run([fromNpm("eslint"), "--max-warnings", "0", "."]),
  async build() {
    const problems = await build();
    if (problems.length) throw new Failure(`The book has ${problems.length} mistakes, listed above.`);
  },
  async tsc() {
    // The source imports the declarations that a build writes.
    if (!existsSync(join(root, "pkg"))) await buildWasm({ quick: true });
    for (const project of [".", "scripts"]) run([fromNpm("tsc"), "--project", project]);
  },
  native: (filter) => run(["cargo", "test", "--workspace", "--no-fail-fast", "--", "--quiet", ...filter]),
  chrome() {
    setUpBrowsers("chromium", "chromedriver");
    numericsIn("chrome");
  },
  firefox() {
    setUpBrowsers("firefox");
    numericsIn("firefox");
  },
  browser([name = ""]) {
    setUpBrowsers("chromium", "firefox");
    const files = readdirSync(join(root, "tests", "browser")).filter((file) => file.endsWith(".test.mjs"));
    const chosen = files.filter((file) => file.includes(name)).map((file) => join("tests", "browser", file));
    if (chosen.length === 0) throw new Failure(`No test file has "${name}" in its name.`);
    // One file at a time: each starts browsers, and may install one.
    run([process.execPath, "--test", "--test-reporter=spec", "--test-concurrency=1", ...chosen]);
  },
};

await main(async () => {
  const asked = process.argv.slice(2).map((word) => word.split("="));
  const unknown = asked.find(([name]) => !Object.hasOwn(STEPS, name));
  if (unknown) throw new Failure(`There is no step "${unknown[0]}". The steps are ${Object.keys(STEPS).join(", ")}.`);
  setUpPackages();
  setUpRust();

  // A failed step does not stop the rest, so that one run shows all that is wrong.
  const results = [];
  for (const [name, ...filter] of asked.length ? asked : Object.keys(STEPS).map((name) => [name])) {
    console.log(`\n── ${name} ──`);
    const start = Date.now();
    let passed = true;
    try {
      await STEPS[name](filter);
    } catch (error) {
      console.error(error instanceof Failure ? error.message : error);
      passed = false;
    }
    results.push({ name, passed, seconds: Math.round((Date.now() - start) / 1000) });
  }
  console.log();
  for (const { name, passed, seconds } of results)
    console.log(`${passed ? "ok    " : "FAILED"} ${name} (${seconds} s)`);
  const failed = results.filter(({ passed }) => !passed).length;
  console.log(`steps: ${results.length - failed} passed, ${failed} failed`);
  process.exitCode = failed ? 1 : 0;
});
