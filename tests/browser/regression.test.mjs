// Chapter 3's figures, under a real pointer.
import assert from "node:assert/strict";
import { test } from "node:test";
import { button, dragBy, panel, until } from "./gestures.mjs";
import { openFigure } from "./harness.mjs";

test("least-squares: the line is dragged, and points are moved, added and deleted", async (t) => {
  const { page, figure, state } = await openFigure(t, "least-squares");
  const before = (await state()).readouts;
  await dragBy(button(figure, "right end"), 0, -80);
  assert.ok((await state()).readouts.ownSse < before.ownSse);
  await dragBy(button(figure, "Point 6"), 0, 120);
  assert.ok((await state()).readouts.slope < before.slope);
  await panel(figure, "best").click({ position: { x: 40, y: 20 } });
  await until(page, "state.readouts.rows === 7");
  await button(figure, "Point 7").press("Delete");
  await until(page, "state.readouts.rows === 6");
});

test("basis: dragging the knob to a lower degree trades training error for test error", async (t) => {
  const { figure, state } = await openFigure(t, "basis");
  const before = await state();
  await dragBy(button(figure, "The number of features"), -160, 0);
  const after = await state();
  assert.ok(after.settings.degree < before.settings.degree);
  assert.ok(after.readouts.trainingError > before.readouts.trainingError);
  assert.ok(after.readouts.testError < before.readouts.testError);
});
