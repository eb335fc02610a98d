// Chapter 6, with a real pointer.
import assert from "node:assert/strict";
import { test } from "node:test";
import { button, dragBy, panel, until } from "./gestures.mjs";
import { openFigure } from "./harness.mjs";

test("the start slides along the curve, and a preset sends descent uphill", async (t) => {
  const { page, figure } = await openFigure(t, "descent");
  await dragBy(button(figure, "The start on the curve"), 150, 0);
  await until(page, "state.settings.init[0] > 0 && state.settings.init[1] === 2.5");
  await button(figure, "Divergent").click();
  await until(page, "state.readouts.factor < -1 && state.readouts.objective > 10");
});

test("dragging the shared start restarts the race, and dragging the solid turns it", async (t) => {
  const { page, figure, state } = await openFigure(t, "optimizers");
  const before = await state();
  await dragBy(button(figure, "The start"), 60, -60);
  await until(page, `state.readouts.startLoss < ${before.readouts.startLoss}`);
  const { init } = (await state()).settings;
  await figure.evaluate((element) => element.set({ view: "3d" }));
  await dragBy(panel(figure, "surface"), 80, 30);
  await until(page, "state.settings.turn > 45 && state.settings.tilt > 55");
  assert.deepEqual((await state()).settings.init, init);
});

test("near the bottom of the valley, a batch's noise outweighs the gradient", async (t) => {
  const { page, figure, state } = await openFigure(t, "batches");
  const { gradient, spread } = (await state()).readouts;
  assert.ok(gradient > 2 * spread);
  const { width, height } = await panel(figure, "path").boundingBox();
  await dragBy(button(figure, "The start"), (width * 2) / 3.6, (height * 1.3) / 3.1);
  await until(page, "state.readouts.gradient < state.readouts.spread");
});
