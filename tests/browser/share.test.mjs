import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import Papa from "papaparse";
import {
  accessibilityViolations,
  dist,
  figureTag,
  inFirefox,
  inWebKit,
  openFigure,
  openHtml,
  openPage,
  server,
  withoutWebKit,
} from "./harness.mjs";
import { AWKWARD, drawn, library, openShare, saved, scratch } from "./hosting.mjs";

const first = (page) => page.locator("surprisal-figure").first();
const linkIn = (dialog) => dialog.getByLabel("The link", { exact: true }).inputValue();
const cells = ({ text }) => Papa.parse(text.replace("\ufeff", ""), { skipEmptyLines: true }).data;
const SECRET = "=secret()<b>,yield\n0.1,1710\n0,3.5\n2.7,0.003\n4,9\n";

async function openOwn(t, csv) {
  const { page } = await openHtml(
    t,
    `<surprisal-figure name="linear-sgd" x="=secret()<b>"><script type="text/csv">${csv}</script></surprisal-figure>`,
  );
  const state = await drawn(first(page));
  return { state, dialog: await openShare(first(page)) };
}

test("the choices show in the preview, and reach embed.html through the copied link", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const { page, figure, state } = await openFigure(t, "linear-sgd", { rate: 0.05, step: 9 }, { permissions });
  await page.evaluate(() => addEventListener("surprisal-change", () => console.error("the page heard the preview")));
  const dialog = await openShare(figure);
  await dialog.getByRole("checkbox", { name: /epochs/i }).uncheck();
  await dialog.getByRole("checkbox", { name: "path" }).uncheck();
  await dialog.getByLabel("Caption").fill(AWKWARD);
  await dialog.getByLabel("Theme").selectOption("dark");
  await dialog.getByRole("button", { name: "Copy link" }).click();
  await dialog.getByText("The link is copied.").waitFor();
  const opened = await openPage(t, await page.evaluate(() => navigator.clipboard.readText()));

  for (const shown of [dialog.locator("surprisal-figure"), first(opened.page)]) {
    assert.deepEqual(await drawn(shown), await state());
    await shown.locator('.body[data-theme="dark"]').waitFor();
    assert.equal(await shown.locator(".caption").textContent(), AWKWARD);
    assert.doesNotMatch(await shown.locator(".controls").textContent(), /epochs/i);
    assert.doesNotMatch(await shown.getAttribute("panels"), /path/);
  }
});

test("the book restores a link with its presentation, and drops that for the next link", async (t) => {
  const { page } = await openPage(t, "index.html#v=1&figure=linear-sgd&rate=0.05&controls=rate&caption=Look&step=9");
  const figure = page.locator('#linear-sgd > surprisal-figure[caption="Look"]');
  assert.equal((await drawn(figure)).step, 9);
  assert.equal(await figure.locator(".control").count(), 1);
  assert.match(await linkIn(await openShare(figure)), /3-linear-regression\.html#v=1.*caption=Look.*step=9$/);
  await page.keyboard.press("Escape");
  await page.evaluate(() => (location.hash = "v=1&figure=linear-sgd&step=3"));
  assert.equal((await drawn(page.locator("#linear-sgd > surprisal-figure:not([caption], [controls])"))).step, 3);
});

test("the dialog is accessible, fits a phone, and gives focus back", async (t) => {
  for (const colorScheme of ["light", "dark"]) {
    const options = { colorScheme, viewport: { width: 360, height: 700 }, hasTouch: true };
    const { page, figure } = await openFigure(t, "logistic-sgd", {}, options);
    const dialog = await openShare(figure);
    assert.deepEqual(
      (await accessibilityViolations(page)).filter((line) => !line.startsWith("page-has-heading")),
      [],
    );
    assert.ok(await dialog.evaluate((box) => box.scrollWidth <= box.clientWidth && box.offsetWidth <= 360));
    await page.keyboard.press("Escape");
    await figure.locator("dialog").waitFor({ state: "detached" });
    assert.equal(await figure.locator(":focus").textContent(), "Share");
  }
});

test("a reader's file enters a link only on request, and a link without it says so", async (t) => {
  const { state, dialog } = await openOwn(t, SECRET);
  const bare = await linkIn(dialog);
  assert.doesNotMatch(bare + (await dialog.getByRole("textbox", { name: "The snippet" }).inputValue()), /1710/);
  const { page } = await openPage(t, bare);
  assert.match(await page.getByRole("alert").textContent(), /does not hold it/);
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer: Buffer.from(SECRET) });
  await page.locator("canvas").waitFor();
  assert.deepEqual(await drawn(first(page)), state);

  await dialog.getByRole("checkbox", { name: /my file/ }).check();
  assert.deepEqual(await drawn(first((await openPage(t, await linkIn(dialog))).page)), state);
});

test("a file too large for a link goes into the single-file page, which works from disk and saves itself again", async (t) => {
  const rows = Array.from({ length: 3000 }, (_, row) => `${row},${(row * 7) % 101}\n`);
  const { state, ...own } = await openOwn(t, SECRET + rows.join(""));
  let { dialog } = own;
  await dialog.getByText(/too large for a link/).waitFor();
  await dialog.getByLabel("Caption").fill(AWKWARD);
  for (let generation = 0; generation < 2; generation++) {
    const { url } = await saved(dialog, "Single-file page", scratch(t));
    const before = (page) => page.on("request", (request) => assert.equal(request.url(), url));
    const { page } = await openPage(t, url, { before });
    assert.deepEqual(await drawn(first(page)), state);
    assert.equal(await page.locator(".caption").textContent(), AWKWARD);
    dialog = await openShare(first(page));
  }
});

test("the module saves a single-file page too, and a true copy of surprisal.js", async (t) => {
  const { page } = await openPage(
    t,
    server.add(`<script type="module" src="/surprisal.mjs"></script>${figureTag("entropy")}`),
  );
  const state = await drawn(first(page));
  const dialog = await openShare(first(page));
  const { url } = await saved(dialog, "Single-file page", scratch(t));
  assert.deepEqual(await drawn(first((await openPage(t, url)).page)), state);
  assert.ok(
    (await saved(dialog, "Save surprisal.js", scratch(t))).bytes.equals(readFileSync(join(dist, "surprisal.js"))),
  );
});

test("data comes out in the file's own units, and no cell is a formula", async (t) => {
  const { dialog } = await openOwn(t, SECRET);
  const exported = cells(await saved(dialog, "Data (CSV)", scratch(t)));
  assert.deepEqual(exported, cells({ text: `'${SECRET}` }));
});

test("the trace has every step, and leaves the figure where it was", async (t) => {
  const { figure, state } = await openFigure(t, "linear-sgd", { step: 9 });
  const before = await state();
  const [head, ...rows] = cells(await saved(await openShare(figure), "Trace (CSV)", scratch(t)));
  assert.deepEqual(head, ["run", "optimizer", "step", "loss", "theta0", "theta1"]);
  assert.equal(rows.length, before.steps + 1);
  assert.deepEqual(rows[9].slice(4).map(Number), before.parameters);
  assert.ok(Number(rows.at(-1)[3]) < Number(rows[0][3]) / 10);
  await figure.evaluate((element) => element.set({}));
  assert.deepEqual(await state(), before);
});

test("pictures are wide and light, even from a dark phone", async (t) => {
  const { page, figure } = await openFigure(
    t,
    "linear-sgd",
    {},
    { colorScheme: "dark", viewport: { width: 360, height: 700 } },
  );
  const dialog = await openShare(figure);
  for (const [label, type, width] of [
    ["SVG", "svg+xml", 976],
    ["PNG", "png", 2928],
  ]) {
    const { bytes } = await saved(dialog, label, scratch(t));
    const seen = await page.evaluate(
      async (src) => {
        const image = Object.assign(new Image(), { src });
        await image.decode();
        const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
        context.drawImage(image, 0, 0);
        const { data } = context.getImageData(0, 0, image.width, image.height);
        return { width: image.width, corner: [...data.slice(0, 4)], isInked: data.some((value) => value < 80) };
      },
      `data:image/${type};base64,${bytes.toString("base64")}`,
    );
    assert.deepEqual(seen, { width, corner: [255, 255, 255, 255], isInked: true });
  }
});

test("every figure previews as itself, and saves the tables that it offers", async (t) => {
  const [{ page }, folder] = [await openHtml(t, ""), scratch(t)];
  for (const { name } of library.figures()) {
    await page.locator("main").evaluate((main, tag) => (main.innerHTML = tag), figureTag(name));
    const state = await drawn(first(page));
    const dialog = await openShare(first(page));
    assert.deepEqual(await drawn(dialog.locator("surprisal-figure")), state, name);
    for (const label of await dialog.getByRole("button", { name: "(CSV)" }).allTextContents()) {
      const [head, ...rows] = cells(await saved(dialog, label, folder));
      assert.ok(rows.length > 0 && rows[0].length === head.length, `${name}: ${label}`);
    }
  }
});

async function useDialog() {
  const figure = document.querySelector("surprisal-figure");
  await figure.ready;
  const press = (label) =>
    [...figure.shadowRoot.querySelectorAll("button")].find((it) => it.textContent.trim() === label).click();
  const blobOf = (label) =>
    new Promise((resolve) => {
      URL.createObjectURL = (blob) => (resolve(blob), "");
      HTMLAnchorElement.prototype.click = () => {};
      press(label);
    });
  press("Share");
  const preview = figure.shadowRoot.querySelector("dialog[open] surprisal-figure");
  await preview.ready;
  return {
    isSame: preview.link === figure.link,
    isCopy: (await (await blobOf("Save surprisal.js")).text()) === (await (await fetch("/surprisal.js")).text()),
    width: (await createImageBitmap(await blobOf("PNG"))).width,
  };
}

for (const [name, inBrowser, skip] of [
  ["Firefox", inFirefox],
  ["WebKit", inWebKit, withoutWebKit],
]) {
  test(`the dialog works in ${name}`, { skip }, async () => {
    assert.deepEqual(await inBrowser(useDialog, null, figureTag("linear-sgd")), {
      isSame: true,
      isCopy: true,
      width: 2928,
    });
  });
}
