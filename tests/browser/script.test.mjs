import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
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

test("the wasm holds no path of the machine that built it", async (t) => {
  const before = (page) =>
    page.addInitScript(() => {
      const { instantiate } = WebAssembly;
      window.modules = [];
      WebAssembly.instantiate = (bytes, imports) => {
        window.modules.push(new TextDecoder("latin1").decode(bytes));
        return instantiate(bytes, imports);
      };
    });
  const { page } = await openHtml(t, "", { before });
  const modules = await page.evaluate(() => Surprisal.load().then(() => window.modules));
  assert.ok(modules.some((text) => text.includes("bill_length_mm")));
  for (const path of [`${root}/`, `${homedir()}/`, "registry/src"]) assert.ok(!modules.join().includes(path), path);
});

test("the script is at most 350 KB gzipped", () => {
  const { length } = gzipSync(readFileSync(join(dist, "surprisal.js")));
  assert.ok(length <= 350_000, `${length} bytes`);
});
