import assert from "node:assert/strict";
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { figureTag, openHtml, openPage, serve, server, showFigures } from "./harness.mjs";
import * as hosting from "./hosting.mjs";

const { assertAlive, assertPasted, bySystem, copyExample, library, publish, snippetFor } = hosting;
const everyFigure = library
  .figures()
  .map(({ name }) => figureTag(name))
  .join("");

/** The example's page, with this text replaced by the book's origin. */
function pointAtBook(folder, text, replacement) {
  const file = join(folder, "index.html");
  writeFileSync(file, readFileSync(file, "utf8").replace(text, `${server.origin}/${replacement}`));
}

test("plain HTML from disk, with the dialog's snippet pasted in", async (t) => {
  const [file, shared] = [join(copyExample(t, "html"), "index.html"), await snippetFor(t, "Plain HTML")];
  appendFileSync(file, shared.snippet);
  const { page } = await openPage(t, pathToFileURL(file).href);
  await assertPasted(page.locator("surprisal-figure").last(), shared);
  await assertAlive(page.locator("surprisal-figure").first(), bySystem(page));
});

test("plain HTML, with the script on another origin", async (t) => {
  const folder = copyExample(t, "html", "unused");
  pointAtBook(folder, "surprisal.js", "surprisal.js");
  const { page } = await openPage(t, await publish(t, folder));
  await assertAlive(page.locator("surprisal-figure"), bySystem(page));
});

test("a sandboxed iframe on another origin is fitted to its figure, as that grows and shrinks", async (t) => {
  const [folder, shared] = [copyExample(t, "iframe"), await snippetFor(t, "Iframe (Canvas, Moodle)")];
  pointAtBook(folder, "surprisal/", "");
  appendFileSync(join(folder, "index.html"), shared.snippet);
  const { page } = await openPage(t, await publish(t, folder));
  const [figure, pasted] = [0, 1].map((index) =>
    page.locator("iframe").nth(index).contentFrame().locator("surprisal-figure"),
  );
  await assertAlive(figure, bySystem(page));
  const heights = [];
  for (let press = 0; press < 2; press++) {
    await figure.locator(".disclosure").click();
    await figure.locator(".more").waitFor({ state: press ? "detached" : "visible" });
    heights.push(await figure.evaluate((element) => Math.ceil(element.getBoundingClientRect().height)));
    await page.locator(`iframe[sandbox][height="${heights.at(-1)}"]`).waitFor();
  }
  assert.ok(heights[0] > heights[1] && heights[1] > 300);
  await assertPasted(pasted, shared);
});

test("every figure and the dialog work under a strict content policy, and fetch nothing", async (t) => {
  const strict = await serve({
    headers: {
      "content-security-policy":
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; require-trusted-types-for 'script'",
    },
  });
  t.after(strict.close);
  const requests = [];
  const address = strict.add(`<!doctype html><script src="/surprisal.js"></script>${everyFigure}`);
  const { page } = await openPage(t, address, {
    before: (page) => page.on("request", (request) => requests.push(request.url())),
  });
  await showFigures(page);
  assert.equal(await page.locator("canvas").count(), library.figures().length);
  const dialog = await hosting.openShare(page.locator('[name="linear-sgd"]'));
  await hosting.drawn(dialog.locator("surprisal-figure"));
  assert.ok((await hosting.saved(dialog, "PNG", hosting.scratch(t))).bytes.length > 10_000);
  assert.deepEqual(requests, [address, `${strict.origin}/surprisal.js`]);
});

/** Counts callbacks of every kind, and keeps hold of each wasm memory. */
function instrument() {
  Object.assign(window, { calls: 0, memories: [] });
  for (const [owner, name] of [
    [window, "requestAnimationFrame"],
    [window, "setTimeout"],
    [window, "setInterval"],
    [MessagePort.prototype, "postMessage"],
  ]) {
    const original = owner[name];
    owner[name] = function (...words) {
      window.calls++;
      return original.apply(this, words);
    };
  }
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...words) => {
    const made = await instantiate(...words);
    const { memory, unpack } = (made.instance ?? made).exports;
    if (!unpack) window.memories.push(memory);
    return made;
  };
}

test("a page with every figure, and the script twice", async (t) => {
  const before = (page) => page.addInitScript(instrument);
  const { page } = await openHtml(t, `<script src="/surprisal.js"></script>${everyFigure}`, { before });
  await showFigures(page);
  assert.equal(await page.locator("canvas").count(), library.figures().length);
  assert.equal(await page.evaluate(() => window.memories.length), 1);
  const tools = await page.context().newCDPSession(page);
  await tools.send("Performance.enable");
  async function measure() {
    await page.waitForTimeout(1000);
    for (let sweep = 0; sweep < 2; sweep++) await tools.send("HeapProfiler.collectGarbage");
    const { metrics } = await tools.send("Performance.getMetrics");
    const own = await page.evaluate(() => ({ calls: window.calls, wasm: window.memories[0].buffer.byteLength }));
    return { ...Object.fromEntries(metrics.map(({ name, value }) => [name, value])), ...own };
  }
  const cycle = (times) =>
    page.evaluate(async (times) => {
      const [main, figures] = [document.querySelector("main"), document.querySelectorAll("surprisal-figure")];
      for (let turn = 0; turn < times; turn++) {
        main.replaceChildren();
        await new Promise(requestAnimationFrame);
        main.append(...figures);
        figures[turn % figures.length].scrollIntoView();
        for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      }
    }, times);

  await t.test("does nothing at rest", async () => {
    const [earlier, later] = [await measure(), await measure()];
    for (const count of ["calls", "LayoutCount", "RecalcStyleCount"]) assert.equal(later[count], earlier[count], count);
  });

  await t.test("does not grow over 200 removals and re-insertions", async () => {
    const states = () => page.locator("surprisal-figure").evaluateAll((all) => all.map(({ state }) => state));
    const opening = await states();
    // The first turns draw each figure in view, and compile the code that does so.
    await cycle(60);
    const earlier = await measure();
    await cycle(200);
    const later = await measure();
    t.diagnostic(`heap ${earlier.JSHeapUsedSize} → ${later.JSHeapUsedSize}, wasm ${earlier.wasm} → ${later.wasm}`);
    for (const count of ["wasm", "Nodes", "JSEventListeners"])
      assert.ok(later[count] <= earlier[count], `${count}: ${earlier[count]} → ${later[count]}`);
    assert.ok(later.JSHeapUsedSize < earlier.JSHeapUsedSize + 500_000);
    assert.deepEqual(await states(), opening);
  });
});
