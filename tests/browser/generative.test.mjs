// Chapter 2's figures, under a real pointer.
import assert from "node:assert/strict";
import { test } from "node:test";
import { button, dragBy, until } from "./gestures.mjs";
import { openFigure } from "./harness.mjs";

test("model-map: pressing a model picks it, and its figure can be opened", async (t) => {
  const { page, figure } = await openFigure(t, "model-map");
  await button(figure, "Naive Bayes").click();
  await until(page, 'state.settings.model === "naive-bayes"');
  await button(figure, "Open its figure").click();
  await until(page, "state?.readouts.bayesVerdict > 0");
  assert.equal(await figure.getAttribute("name"), "naive-bayes");
});

test("naive-bayes: ticking a word changes both verdicts", async (t) => {
  const { page, figure, state } = await openFigure(t, "naive-bayes");
  const before = (await state()).readouts;
  await button(figure, "Tick meeting").click();
  await until(page, "state.settings.query[3] === 1");
  const after = (await state()).readouts;
  assert.ok(after.bayesVerdict < before.bayesVerdict && after.logisticVerdict < before.logisticVerdict);
});

test("gaussian-noise: raising the line's end lowers both objectives", async (t) => {
  const { figure, state } = await openFigure(t, "gaussian-noise");
  const before = (await state()).readouts;
  await dragBy(button(figure, "right end"), 0, -25);
  const after = (await state()).readouts;
  assert.ok(after.slope > before.slope && after.mse < before.mse && after.surprisal < before.surprisal);
});
