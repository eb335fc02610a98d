// Chapter 4, with a real pointer.
import assert from "node:assert/strict";
import { test } from "node:test";
import { button, dragBy, until } from "./gestures.mjs";
import { openFigure } from "./harness.mjs";

test("pressing the prior's peak down to the axis makes the MAP the MLE", async (t) => {
  const { page, figure, state } = await openFigure(t, "posterior");
  assert.ok((await state()).readouts.map < 0.6);
  await dragBy(button(figure, "The prior’s peak"), 0, 115);
  await until(page, "state.settings.strength === 0 && state.readouts.map === state.readouts.mle");
});

test("widening the prior lets the slope grow, and ridge keeps up", async (t) => {
  const { page, figure, state } = await openFigure(t, "ridge-prior");
  await dragBy(button(figure, "The prior’s width"), 0, -80);
  await until(page, "state.settings.tau > 1");
  const { slope, ridgeSlope, mleSlope } = (await state()).readouts;
  assert.ok(slope > 1.25 && slope < mleSlope);
  assert.ok(Math.abs(slope - ridgeSlope) < 1e-12);
});
