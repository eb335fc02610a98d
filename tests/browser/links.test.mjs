import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { makeLinks, openLinks } from "../links/states.mjs";
import { inFirefox, inWebKit, openFigure, openHtml, openPage, withoutWebKit } from "./harness.mjs";
import { library } from "./hosting.mjs";

const names = library.figures().map(({ name }) => name);
const lines = readFileSync(new URL("../links/format-1.jsonl", import.meta.url), "utf8").split("\n");
const kept = lines.filter(Boolean).map((line) => JSON.parse(line));

/** By way of JSON, as from the other browsers. */
async function inChrome(t, script, argument) {
  const { page } = await openHtml(t, "");
  return JSON.parse(JSON.stringify(await page.evaluate(script, argument)));
}

test("every figure's link gives identical readouts", async (t) => {
  const made = await inChrome(t, makeLinks, names);
  assert.equal(made.length, names.length);
  assert.deepEqual(await inChrome(t, openLinks, made), made);
  await t.test("in Firefox, which makes the same links", async () => {
    assert.deepEqual(await inFirefox(openLinks, made), made);
    assert.deepEqual(await inFirefox(makeLinks, names), made);
  });
  await t.test("in WebKit", { skip: withoutWebKit }, async () =>
    assert.deepEqual(await inWebKit(openLinks, made), made),
  );
});

test("the kept links of format 1 still give their readouts", async (t) => {
  assert.deepEqual(
    names.filter((name) => !kept.some((entry) => entry.name === name)),
    [],
    "run node tests/links/add.mjs",
  );
  const shown = await inChrome(t, openLinks, kept);
  kept.forEach(({ name, step, readouts }, index) => {
    const same = Object.fromEntries(Object.keys(readouts).map((key) => [key, shown[index].readouts[key]]));
    assert.deepEqual({ name, step: shown[index].step, readouts: same }, { name, step, readouts });
  });
});

test("edited points and weights come back", async (t) => {
  const attributes = { points: "-1 -1 0 1 1 1 0.3 -2 1", "hidden-layers": "1", init: "0.1 -0.2 0.3 0.4 0.5", step: 0 };
  const { figure, state } = await openFigure(t, "network", attributes);
  const { page } = await openPage(t, `embed.html${await figure.evaluate((element) => element.link)}`);
  const restored = await page
    .locator("surprisal-figure")
    .evaluate((element) => element.ready.then(() => element.state));
  assert.deepEqual(restored, await state());
  assert.deepEqual(restored.parameters, [0.1, -0.2, 0.3, 0.4, 0.5]);
});

test("a damaged link gives a message that names the damage", async (t) => {
  const { page } = await openPage(t, "embed.html");
  for (const [fragment, message] of [
    ["v=2&figure=network&step=1", /format is “2”/],
    ["v=1&figure=network&rate=0.0", /rate/],
    ["v=1&figure=network&rate=0.1", /cut short/],
    ["v=1&figure=network&epochs=1e99&step=1", /epochs/],
    ["v=1&figure=network&hiddenLayers=9999+9999&step=1", /hiddenLayers/],
    ["v=1&figure=network&step=-1", /whole number/],
    ["v=1&figure=network&__proto__=1&step=1", /no setting/],
    ["v=1&figure=entropy&csv=a&step=1", /takes no data/],
    ["v=1&figure=entropy&controls=%3Cb%3E&step=1", /cannot hold “<b>”/],
    ["v=1&figure=%3Cimg+src%3Dx%3E%FF&step=1", /<img src=x>/],
    [`v=1&figure=network&points=${"1+".repeat(300_000)}&step=1`, /points/],
  ]) {
    await page.evaluate((fragment) => (location.hash = fragment), fragment);
    await page.getByRole("alert").filter({ hasText: message }).waitFor();
  }
});

test("a link that asks for huge work stops, and goes on only when the reader says so", async (t) => {
  const link = "#v=1&figure=network&epochs=1000&hiddenLayers=64+64+64+64&batch=1&rate=0.001&step=last";
  const { page } = await openPage(t, `embed.html${link}`);
  await page.getByRole("button", { name: "Run it anyway" }).click();
  await page.waitForTimeout(2500);
  await page.getByRole("button", { name: "Cancel" }).click();
  assert.ok(
    await page.locator("surprisal-figure").evaluate((element) => element.ready.then(() => element.state.steps > 0)),
  );
});

test("attributes beside a link override its settings and its step", async (t) => {
  const link = "#v=1&figure=logistic-sgd&rate=0.5&seed=3&step=30";
  const { settings, step } = await (await openFigure(t, "logistic-sgd", { link, rate: 0.2, step: 10 })).state();
  assert.deepEqual([settings.rate, settings.seed, step], [0.2, 3, 10]);
});
