// npm run test:hosts [-- PATTERN] [--no-build]: builds each of examples/ with its real tool, and drives it in a browser.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { build } from "./build/index.mjs";
import { main, root, run } from "./shell.mjs";

await main(async () => {
  const { values, positionals } = parseArgs({ allowPositionals: true, options: { "no-build": { type: "boolean" } } });
  if (!values["no-build"]) await build();
  const folder = join(root, "tests", "hosts");
  const tests = readdirSync(folder).filter((file) => file.endsWith(".test.mjs"));
  const files = tests.map((file) => join(folder, file));
  const only = positionals.map((pattern) => `--test-name-pattern=/${pattern}/i`);
  run([process.execPath, "--test", "--test-reporter=spec", "--test-concurrency=1", ...only, ...files]);
});
