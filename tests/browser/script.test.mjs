import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { dist, inFirefox, inWebKit, openHtml, root, withoutWebKit } from "./harness.mjs";

const functionNames = async () => Object.keys(await Surprisal.load()).sort();

test("the module loads in Node, with the functions that the script has in a page", async (t) => {
  const source = `import { load } from "./surprisal.mjs"; console.log(JSON.stringify(Object.keys(await load()).sort()))`;
  const inNode = JSON.parse(execFileSync(process.execPath, ["--input-type=module", "-e", source], { cwd: dist }));
  const { page } = await openHtml(t, "");
  assert.ok(inNode.length > 0);
  assert.deepEqual(await page.evaluate(functionNames), inNode);
});

test("the script loads in Firefox", async () => assert.ok((await inFirefox(functionNames)).length > 0));

test("the script loads in WebKit", { skip: withoutWebKit }, async () => {
  assert.ok((await inWebKit(functionNames)).length > 0);
});

test("a second copy of the script leaves the first in place", async (t) => {
  const { page } = await openHtml(t, `<script>const first = Surprisal</script><script src="/surprisal.js"></script>`);
  assert.ok(await page.evaluate("first === Surprisal"));
});

test("a browser without SIMD gets a sentence", async (t) => {
  const { page } = await openHtml(t, "", {
    before: (page) => page.addInitScript("WebAssembly.validate = () => false"),
  });
  assert.match(
    await page.evaluate(() => Surprisal.load().catch((error) => error.message)),
    /needs WebAssembly with SIMD/,
  );
});

test("the wasm holds no path of the machine that built it", () => {
  const [base64] = /H4sI[\w+/]{1000,}/.exec(readFileSync(join(dist, "surprisal.js"), "utf8"));
  const wasm = gunzipSync(Buffer.from(base64 + "==", "base64"));
  for (const path of [`${root}/`, `${homedir()}/`, "registry/src"]) assert.ok(!wasm.includes(path), path);
});
