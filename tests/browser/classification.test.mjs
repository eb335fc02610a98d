// The main gesture of each figure of chapter 5, with a real pointer.
import assert from "node:assert/strict";
import { test } from "node:test";
import { button, dragBy, frames, panel, until } from "./gestures.mjs";
import { openFigure } from "./harness.mjs";

test("convexity: dragging A off the plateau lets descent on the squared error get away", async (t) => {
  const { page, figure, state } = await openFigure(t, "convexity");
  assert.ok((await state()).readouts.squaredError > 0.7);
  await dragBy(button(figure, "A, on the squared error"), 30, -90);
  await until(page, "state.readouts.squaredError < 0.15 && state.readouts.bulge === 0");
});

test("threshold: dragging it to the left trades precision for recall", async (t) => {
  const { figure, state } = await openFigure(t, "threshold");
  const before = (await state()).readouts;
  await dragBy(button(figure, "The threshold"), -120, 0);
  const after = (await state()).readouts;
  assert.ok(after.recall > before.recall + 0.2 && after.precision < before.precision - 0.1);
});

test("separation: dragging one point across brings back the minimum", async (t) => {
  const { page, figure, state } = await openFigure(t, "separation");
  assert.ok((await state()).readouts.length > 10);
  await dragBy(button(figure, "Point 1"), 140, -80);
  await until(page, "state.readouts.length < 3 && Math.abs(state.readouts.length - state.readouts.bestLength) < 1e-3");
});

test("softmax: the probe moves the readouts, and the pointer only the picture", async (t) => {
  const { page, figure, state } = await openFigure(t, "softmax");
  await dragBy(button(figure, "The probe"), 0, 110);
  await until(page, "state.readouts.probability2 > 0.9");
  const picture = () => figure.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  const [before, drawn] = [await state(), await picture()];
  await panel(figure, "data").hover({ position: { x: 15, y: 15 } });
  await frames(page);
  assert.notEqual(await picture(), drawn);
  assert.deepEqual((await state()).readouts, before.readouts);
});

test("ordinal: dragging a cut point improves the fit, and Fit finishes the job", async (t) => {
  const { page, figure, state } = await openFigure(t, "ordinal");
  const before = (await state()).readouts;
  await dragBy(button(figure, "Cut point 1"), 90, 0);
  const after = (await state()).readouts;
  assert.ok(after.cut1 > before.cut1 && after.objective < before.objective);
  await figure.getByRole("button", { name: "Fit", exact: true }).click();
  await until(page, "state.readouts.objective - state.readouts.least < 1e-9");
});
