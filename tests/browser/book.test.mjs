// What must hold on every page of the book.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { openMore } from "./gestures.mjs";
import { accessibilityViolations, dist, openPage, root, serve, showFigures } from "./harness.mjs";

const pages = readdirSync(join(root, "www", "book")).map((file) => file.replace(/\.md$/, ".html"));
const source = (file) => readFileSync(join(dist, file), "utf8");
const values = (html, attribute) =>
  [...html.matchAll(new RegExp(` (?:${attribute})="([^"]*)"`, "g"))].map(([, v]) => v);
const unfold = (page) => page.$$eval(".derivation", (folds) => folds.forEach((fold) => (fold.open = true)));

test("the licences name each library that is in the script, and no tool that is not", () => {
  const names = source("assets/licences.txt").match(/^# .*/gm).join(" ").split(/[ ,]+/);
  for (const crate of ["nalgebra", "plotters", "csv", "lzma-rust2", "wasm-bindgen"]) assert.ok(names.includes(crate), crate);
  for (const crate of ["proptest", "syn", "wasm-bindgen-test"]) assert.ok(!names.includes(crate), crate);
});

test("every link, anchor and picture in the book resolves", () => {
  const broken = [];
  for (const file of pages) {
    const ids = values(source(file), "id");
    assert.deepEqual(ids, [...new Set(ids)], `${file} repeats an id`);
    for (const address of values(source(file), "href|src").filter((address) => !/^(https|mailto):/.test(address))) {
      const [path, fragment] = decodeURIComponent(address).split("#");
      const target = path || file;
      const exists = address && !path.startsWith("/") && existsSync(join(dist, target));
      const isAnchor = fragment && !fragment.startsWith("v=");
      if (!exists || (isAnchor && !values(source(target), "id").includes(fragment)))
        broken.push(`${file} → ${address}`);
    }
  }
  assert.deepEqual(broken, []);
});

for (const file of pages) {
  test(`${file} works under a sub-path, in the light`, async (t) => {
    const host = await serve({ folders: { "/course/notes/": dist } });
    t.after(() => host.close());
    const base = `${host.origin}/course/notes/`;
    const requests = [];
    const before = (page) => page.on("request", (request) => requests.push(request.url()));
    const { page } = await openPage(t, base + file, { before, reducedMotion: "reduce" });
    await showFigures(page);
    await unfold(page);

    const failures = await page.$$eval("surprisal-figure", (figures) =>
      Promise.all(
        figures.map((figure) =>
          figure.ready.then(
            () => [],
            (error) => [error.message],
          ),
        ),
      ),
    );
    assert.deepEqual(failures.flat(), [], "a figure failed");
    const unfilled = await page.$$eval("[data-readout]", (numbers) =>
      numbers.filter(({ textContent }) => !/[\d∞]/.test(textContent)).map(({ dataset }) => ({ ...dataset })),
    );
    assert.deepEqual(unfilled, [], "a live formula has no number");
    await openMore(page);
    assert.deepEqual(await accessibilityViolations(page), []);
    assert.deepEqual(
      requests.filter((url) => !url.startsWith(base) && !/^(data|blob):/.test(url)),
      [],
    );
  });

  test(`${file} works from disk, in the dark, at 320 px`, async (t) => {
    const options = { viewport: { width: 320, height: 640 }, colorScheme: "dark", reducedMotion: "reduce" };
    const { page } = await openPage(t, pathToFileURL(join(dist, file)).href, options);
    await unfold(page);
    await showFigures(page);
    await openMore(page);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320, "the page scrolls sideways");
    assert.deepEqual(await accessibilityViolations(page), []);
  });

  test(`${file} does not jump as it loads`, async (t) => {
    const { page } = await openPage(t, file, { reducedMotion: "reduce" });
    await page.$$eval("surprisal-figure", (figures) => Promise.allSettled(figures.map((figure) => figure.ready)));
    await showFigures(page);
    const shift = await page.evaluate(() => {
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: "layout-shift", buffered: true });
      return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
    });
    // Web Vitals calls 0.1 good.
    assert.ok(shift < 0.02, `the cumulative layout shift is ${shift}`);
  });
}
