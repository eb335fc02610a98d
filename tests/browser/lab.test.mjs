import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { accessibilityViolations, openFigure, root } from "./harness.mjs";

const cases = readFileSync(join(root, "tests/cases/files.jsonl"), "utf8").trim().split("\n").map(JSON.parse);
const named = (name) => cases.find((it) => it.name === name);

function saved(t, contents) {
  const folder = mkdtempSync(join(tmpdir(), "lab-"));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "table.csv"), contents);
  return join(folder, "table.csv");
}

/** Drops a file from disk on the picture, as the desktop would. */
async function drop(page, path) {
  await page.locator("canvas").scrollIntoViewIfNeeded();
  const { x, y } = await page.locator("canvas").boundingBox();
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await browser.send("Input.dispatchDragEvent", { type, x: x + 100, y: y + 30, data });
  }
}

async function assertFits({ page, state }, { expect }) {
  await page.getByText(`${expect.rowsUsed} rows and`).waitFor();
  await page.getByRole("columnheader", { name: "standard error" }).waitFor();
  const { readouts } = await state();
  expect.parameters.forEach((value, index) => assert.ok(Math.abs(readouts[`coefficient${index}`] - value) < 1e-8));
  return readouts;
}

test("a dropped file gives the coefficients of statsmodels, and nothing is sent anywhere", async (t) => {
  const lab = await openFigure(t, "lab");
  const requests = [];
  lab.page.on("request", (request) => requests.push(request.url()));
  const { expect, csv } = named("clean");
  await drop(lab.page, saved(t, csv));
  const readouts = await assertFits(lab, { expect });
  assert.ok(Math.abs(readouts.logLikelihood - expect.logLikelihood) < 1e-8);
  const shown = await lab.page.getByRole("row", { name: /^rooms/ }).getByRole("cell").allTextContents();
  assert.deepEqual(shown.slice(0, 2), [expect.parameters[2], expect.standardErrors[2]].map((it) => it.toPrecision(7)));
  assert.deepEqual(requests, []);

  await lab.page.getByRole("textbox", { name: "area" }).fill("2000");
  await lab.page.getByRole("textbox", { name: "rooms" }).fill("4");
  const [intercept, area, rooms] = expect.parameters;
  await lab.page.getByText(`price = ${(intercept + 2000 * area + 4 * rooms).toPrecision(7)}`).waitFor();
  await lab.figure.evaluate((element) => element.insertAdjacentHTML("beforebegin", "<h1>Lab</h1>"));
  assert.deepEqual(await accessibilityViolations(lab.page), []);
});

test("cells can be pasted, and a file chosen with the button", async (t) => {
  const lab = await openFigure(t, "lab", {}, { permissions: ["clipboard-read", "clipboard-write"] });
  const pasted = named("pasted from a spreadsheet");
  await lab.page.getByLabel("Paste cells here").click();
  await lab.page.evaluate((text) => navigator.clipboard.writeText(text), pasted.csv);
  await lab.page.keyboard.press("ControlOrMeta+v");
  await assertFits(lab, pasted);

  await lab.page.getByRole("button", { name: "Try Ames houses" }).click();
  await lab.page.getByText("2,930 rows and").waitFor();
  const chooser = lab.page.waitForEvent("filechooser");
  await lab.page.getByRole("button", { name: "Choose a CSV file" }).click();
  await (await chooser).setFiles(saved(t, named("semicolons and decimal commas").csv));
  await assertFits(lab, named("semicolons and decimal commas"));
});

test("another response brings its own model, and one undo goes back", async (t) => {
  const { page } = await openFigure(t, "lab", { model: "network" });
  const chosen = (label) => page.locator(`select[name=model] option:checked`).filter({ hasText: label });
  await page.getByLabel("Response").selectOption("sex");
  await chosen("Logistic").waitFor({ state: "attached" });
  await page.getByRole("button", { name: "Undo" }).click();
  await chosen("Neural").waitFor({ state: "attached" });
  await page.locator("select[name=y] option:checked").filter({ hasText: "species" }).waitFor({ state: "attached" });
});

test("a file that fails says why, and leaves the work as it was", async (t) => {
  const { page, figure, state } = await openFigure(t, "lab", { data: "ames", rate: 0.02 });
  await figure.evaluate((element) => element.seek(40));
  const before = await state();
  const huge = saved(t, "");
  truncateSync(huge, 5e9);
  const files = [
    [saved(t, "PK\x03\x04\x14\x00"), /workbook/],
    [huge, /limit of 100 MB/],
    [saved(t, Buffer.from("größe,preis\n1,2\n", "latin1")), /UTF-8/],
    [saved(t, "a,b\n"), /no rows/],
  ];
  for (const [path, words] of files) {
    await drop(page, path);
    await page.locator(".failure").filter({ hasText: words }).waitFor();
    assert.deepEqual(await state(), before);
  }
});

test("markup in a file stays text", async (t) => {
  const { page, figure } = await openFigure(t, "lab");
  const [name, label] = ["<img src=x onerror=window.ran=1>", "</text><script>ran=1</script>"];
  await drop(page, saved(t, `${name},y\n1,${label}\n2,plain\n3,${label}\n4,plain\n`));
  await page.getByRole("checkbox", { name }).waitFor();
  await page.getByRole("cell", { name: label }).first().waitFor();
  const found = await figure.evaluate((element) => {
    const svg = new DOMParser().parseFromString(element.toSVG(), "image/svg+xml");
    const strays = [svg, element.shadowRoot].map((it) => it.querySelectorAll("img, script, parsererror").length);
    return { strays, ran: "ran" in window, words: svg.documentElement.textContent };
  });
  assert.deepEqual([found.strays, found.ran, found.words.includes(name)], [[0, 0], false, true]);
});
