// Each example, with the Share dialog's snippet pasted in, is built by its real tool.
import assert from "node:assert/strict";
import { appendFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setUpProgram } from "../../scripts/setup/tools.mjs";
import { run } from "../../scripts/shell.mjs";
import { openPage } from "../browser/harness.mjs";
import { assertAlive, assertPasted, copyExample, drawn, publish, snippetFor } from "../browser/hosting.mjs";
import { npmPackages, pythonPrograms } from "./tools.mjs";

const SITES = {
  "Jupyter Book": {
    example: ["jupyter-book", "_static"],
    source: "index.md",
    build: () => [join(pythonPrograms(), "jupyter-book"), "build", "-q", "."],
    built: "_build/html",
    // It reports these on a page without figures too.
    ownErrors: /THEBE_JS_URL|invalid theme mode/,
    async darken(page) {
      // The button goes round light, dark and the system's theme.
      while ((await page.locator("html").getAttribute("data-theme")) !== "dark") {
        await page.locator(".theme-switch-button:visible").click();
      }
    },
  },
  Quarto: {
    example: ["quarto"],
    source: "index.qmd",
    build: () => [...setUpProgram("quarto"), "render", "index.qmd", "--quiet"],
    built: ".",
    darken: (page) => page.locator(".quarto-color-scheme-toggle").click(),
  },
  MkDocs: {
    example: ["mkdocs", "docs"],
    source: "docs/index.md",
    build: () => [join(pythonPrograms(), "mkdocs"), "build", "--quiet"],
    built: "site",
    darken: (page) => page.getByTitle("Switch to dark").click(),
  },
  mdBook: {
    example: ["mdbook"],
    source: "src/index.md",
    build: () => [...setUpProgram("mdbook"), "build"],
    built: "book",
    async darken(page) {
      await page.getByTitle("Change theme").dispatchEvent("click");
      await page.getByRole("menuitem", { name: "Coal" }).click();
    },
  },
};

/** Some hosts' themes ask other sites for fonts or MathJax. They get empty files, so that the test needs no network. */
function before(page) {
  return page.route(
    (url) => url.hostname !== "127.0.0.1",
    (route) => route.fulfill({ body: "" }),
  );
}

for (const [host, { example, source, build, built, ownErrors, darken }] of Object.entries(SITES)) {
  test(host, async (t) => {
    const [folder, shared] = [copyExample(t, ...example), await snippetFor(t, host)];
    appendFileSync(join(folder, source), `\n${shared.snippet}\n`);
    run(build(), { cwd: folder });
    const { page, errors } = await openPage(t, await publish(t, join(folder, built)), { before });
    await assertPasted(page.locator("surprisal-figure").last(), shared);
    await assertAlive(page.locator("surprisal-figure").first(), () => darken(page));
    errors.push(...errors.splice(0).filter((error) => !ownErrors?.test(error)));
  });
}

test("reveal.js", async (t) => {
  const [folder, shared] = [copyExample(t, "reveal"), await snippetFor(t, "reveal.js")];
  cpSync(join(npmPackages(), "reveal.js", "dist"), join(folder, "reveal.js", "dist"), { recursive: true });
  const file = join(folder, "index.html");
  writeFileSync(
    file,
    readFileSync(file, "utf8").replace("<!-- More slides -->", () => shared.snippet),
  );
  const { page } = await openPage(t, await publish(t, folder), { before });
  const figure = page.locator("surprisal-figure").first();
  await page.locator(".reveal.ready").waitFor();
  await page.keyboard.press("ArrowRight");
  await assertAlive(figure, () =>
    page.locator("#theme").evaluate((link) => (link.href = link.href.replace("white", "black"))),
  );
  await figure.getByRole("slider", { name: /epochs/i }).press("ArrowRight");
  assert.equal(await page.evaluate("Reveal.getIndices().h"), 1, "a slider's keys do not turn the page");

  // The deck is scaled, and a press on the loss curve must still find its step.
  assert.notEqual(await page.evaluate("Reveal.getScale()"), 1);
  await figure.evaluate((element) => element.set({ epochs: 30 }));
  await figure.locator(".surface.seek").click();
  await figure.evaluate((element) => element.set({}));
  const { step, steps } = await drawn(figure);
  assert.ok(Math.abs(step / steps - 0.5) < 0.02, `step ${step} of ${steps}`);

  await page.evaluate("Reveal.next()");
  await assertPasted(page.locator("surprisal-figure").last(), shared);
});
