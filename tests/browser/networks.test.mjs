// The main gestures of chapter 7's figures, with a real pointer. The two networks have a file of their own.
import assert from "node:assert/strict";
import { test } from "node:test";
import { button, dragBy, panel, until } from "./gestures.mjs";
import { openFigure } from "./harness.mjs";

test("perceptron: dragging a point deep into the other class leaves no line to find", async (t) => {
  const { page, figure, state } = await openFigure(t, "perceptron");
  assert.equal((await state()).readouts.accuracy, 1);
  await dragBy(button(figure, "Point 1"), 70, -90);
  await until(page, "state.readouts.accuracy < 1");
  await figure.getByText("No line parts these classes").first().waitFor();
});

test("kernels: the knob lowers the points, and leaves the machine as it was", async (t) => {
  const { figure, state } = await openFigure(t, "kernels");
  const before = await state();
  await dragBy(button(figure, "The lift"), 0, 150);
  const after = await state();
  assert.ok(after.settings.lift < 0.6);
  assert.deepEqual(after.parameters, before.parameters);
});

test("saddles: a start to one side slips past, and pressing an eigenvalue slices along it", async (t) => {
  const { page, figure, state } = await openFigure(t, "saddles");
  assert.equal((await state()).readouts.saddle, 1);
  await dragBy(button(figure, "The start"), 60, 0);
  await until(page, "state.readouts.saddle === 0 && state.readouts.objective < 0.1");
  await figure.evaluate((element) => element.set({ network: "chapter" }));
  assert.ok((await state()).readouts.curvature < 0);
  const { width } = await panel(figure, "curvature").boundingBox();
  await panel(figure, "curvature").click({ position: { x: 0.95 * width, y: 100 } });
  await until(page, "state.settings.eigenvector > 120 && state.readouts.curvature > 0");
});

test("initialization: pressing a small picture opens that run", async (t) => {
  const { page, figure } = await openFigure(t, "initialization");
  await button(figure, "Seed 10:").click();
  await until(page, "state.readouts.seed === 10 && state.readouts.accuracy > 0.98");
  await button(figure, "Show all 64").click();
  await button(figure, "Seed 63:").waitFor();
});
