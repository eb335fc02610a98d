// The book's shell: its theme, menu, addresses, printing, embed.html, and the checkout's own index.html.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { accessibilityViolations, openFigure, openPage, root, serve, server, showFigures } from "./harness.mjs";

const paper = (page) => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
const [WHITE, DARK] = ["rgb(255, 255, 255)", "rgb(22, 24, 29)"];

async function linkTo(t, name, attributes) {
  const { figure } = await openFigure(t, name, attributes);
  return figure.evaluate((element) => element.link);
}

function waitForRate(frame, selector, rate) {
  return frame.waitForFunction(
    ([selector, rate]) => document.querySelector(selector)?.state?.settings.rate === rate,
    [selector, rate],
  );
}

async function assertAtTop(page, selector) {
  await page.$$eval("surprisal-figure", (figures) => Promise.all(figures.map((figure) => figure.ready)));
  await page.waitForFunction(
    (selector) => Math.abs(document.querySelector(selector).getBoundingClientRect().top) < 40,
    selector,
  );
}

test("the theme follows the system, until the switch is pressed, which the next page remembers", async (t) => {
  const { page } = await openPage(t, "index.html", { colorScheme: "dark" });
  assert.equal(await paper(page), DARK);
  await showFigures(page);
  await page.getByRole("button", { name: "Dark theme", pressed: true }).click();
  assert.equal(await paper(page), WHITE);
  await page.locator("surprisal-figure [data-theme=light]").first().waitFor();
  await page.getByRole("link", { name: "Notation", exact: true }).first().click();
  await page.waitForURL(/notation/);
  assert.equal(await paper(page), WHITE);
});

test("the switch works where storage is refused", async (t) => {
  const refuse = `Object.defineProperty(window, "localStorage", { get() { throw new Error("refused"); } })`;
  const { page } = await openPage(t, "notation.html", { before: (page) => page.addInitScript(refuse) });
  await page.getByRole("button", { name: "Dark theme" }).click();
  assert.equal(await paper(page), DARK);
});

test("the contents open, lead on and close by keyboard", async (t) => {
  const { page } = await openPage(t, "notation.html");
  const menu = page.locator(".menu");
  await menu.locator("summary").press("Enter");
  assert.deepEqual(await accessibilityViolations(page), []);
  await page.keyboard.press("Escape");
  assert.equal(await menu.getAttribute("open"), null);
  for (const key of ["Enter", "Tab", "Enter"]) await page.keyboard.press(key);
  await page.waitForURL(/1-likelihood/);
});

test("the gallery shows every figure, with a picture", async (t) => {
  const { page } = await openPage(t, "index.html");
  const names = await page.evaluate(async () => (await Surprisal.load()).figures().map(({ name }) => name));
  const shown = await page.$$eval(".gallery li a", (cards) =>
    Promise.all(
      cards.map(async (card) => {
        for (const picture of card.querySelectorAll("img")) await Object.assign(picture, { loading: "eager" }).decode();
        return card.hash.slice(1);
      }),
    ),
  );
  assert.deepEqual(shown.sort(), names.sort());
});

test("the front page's table has every section and statement of the textbook's chapter", async (t) => {
  const { page } = await openPage(t, "index.html");
  const listed = await page.locator(".concordance tbody tr > :first-child").allTextContents();
  const counts = { "§": 5, "Definition ": 2, "Theorem ": 11, "Corollary ": 2 };
  const all = Object.entries(counts).flatMap(([kind, length]) =>
    Array.from({ length }, (_, i) => `${kind}12.${i + 1}`),
  );
  assert.deepEqual(
    all.filter((label) => !listed.includes(label)),
    [],
  );
});

test("a figure's link, given to the front page, opens that state in its chapter", async (t) => {
  const { page } = await openPage(t, `index.html${await linkTo(t, "linear-sgd", { rate: 0.05 })}`);
  await page.waitForURL(/3-linear-regression/);
  await waitForRate(page, "#linear-sgd surprisal-figure", 0.05);
  await assertAtTop(page, "#linear-sgd");
  const next = await linkTo(t, "linear-sgd", { rate: 0.02 });
  await page.evaluate((link) => (location.hash = link), next);
  await waitForRate(page, "#linear-sgd surprisal-figure", 0.02);
});

test("a link to a figure that does not exist gives a message", async (t) => {
  const { page } = await openPage(t, "index.html#v=1&figure=constructor");
  assert.match(await page.getByRole("alert").textContent(), /constructor/);
});

test("surprisal-open goes to the figure, which stays in view as the others load", async (t) => {
  const { page } = await openPage(t, "notation.html");
  const open = (detail) =>
    document.body.dispatchEvent(new CustomEvent("surprisal-open", { detail, bubbles: true, cancelable: true }));
  assert.equal(await page.evaluate(open, "no-such-figure"), true);
  assert.equal(await page.evaluate(open, "bernoulli-sgd"), false);
  await page.waitForURL(/1-likelihood.html#bernoulli-sgd$/);
  await assertAtTop(page, "#bernoulli-sgd");
});

test("a live formula follows its figure", async (t) => {
  const { page } = await openPage(t, "1-likelihood.html");
  const figure = page.locator("#four-objectives surprisal-figure");
  const shown = () =>
    page.$$eval("[data-figure=four-objectives]", (all) => all.map((it) => [it.dataset.readout, it.textContent]));
  await figure.evaluate((element) => element.ready);
  const before = await shown();
  const display = await figure.evaluate((element) => element.set({ theta: 0.123 }).then(() => element.state.display));
  assert.notDeepEqual(await shown(), before);
  for (const [readout, text] of await shown()) assert.equal(text, display[readout]);
});

test("a formula that is too wide scrolls by keyboard", async (t) => {
  const { page } = await openPage(t, "index.html", { viewport: { width: 200, height: 640 } });
  await page.locator(".formula[tabindex]").press("ArrowRight");
  await page.waitForFunction(() => document.querySelector(".formula").scrollLeft > 0);
});

test("a chapter prints on white, with its folds open, and closes them again", async (t) => {
  const { page } = await openPage(t, "1-likelihood.html", { colorScheme: "dark" });
  await showFigures(page);
  await page.evaluate(() => {
    addEventListener(
      "beforeprint",
      () => (window.closedFolds = document.querySelectorAll(".derivation:not([open])").length),
    );
  });
  await page.pdf();
  assert.equal(await page.evaluate(() => window.closedFolds), 0);
  assert.ok((await page.locator(".derivation:not([open])").count()) > 0);
  await page.emulateMedia({ media: "print" });
  assert.equal(await paper(page), WHITE);
});

test("embed.html, sandboxed on another origin, shows its fragment and reports its height", async (t) => {
  const host = await serve({ folders: {} });
  t.after(() => host.close());
  const link = await linkTo(t, "bernoulli-sgd", { rate: 0.005 });
  const { page } = await openPage(
    t,
    host.add(`<!doctype html>
    <script>onmessage = ({ data }) => data.subject === "lti.frameResize" && (embedded.height = data.height)</script>
    <iframe id="embedded" width="800" sandbox="allow-scripts" src="${server.origin}/embed.html${link}"></iframe>`),
  );
  const frame = page.frames()[1];
  await waitForRate(frame, "surprisal-figure", 0.005);
  await frame.waitForFunction(
    () => innerHeight > 300 && innerHeight === Math.ceil(document.querySelector("main").getBoundingClientRect().height),
  );
});

test("embed.html explains itself, and follows its fragment", async (t) => {
  const { page } = await openPage(t, "embed.html");
  assert.match(await page.locator("main").textContent(), /figure that its address names/);
  await page.evaluate((link) => (location.hash = link), await linkTo(t, "bernoulli-sgd", { rate: 0.005 }));
  await waitForRate(page, "surprisal-figure", 0.005);
  assert.deepEqual(await accessibilityViolations(page), []);
});

test("the checkout's index.html leads to the book", async (t) => {
  const { page } = await openPage(t, "notation.html");
  await page.goto(pathToFileURL(join(root, "index.html")).href, { waitUntil: "commit" });
  await page.waitForURL(/dist\/index.html$/);
});

test("before a build, the checkout's index.html says how to start", async (t) => {
  const { page, errors } = await openPage(t, server.add(readFileSync(join(root, "index.html")), "/unbuilt/index.html"));
  assert.ok(await page.getByText("npm start").isVisible());
  assert.match(errors.pop(), /404/);
});
