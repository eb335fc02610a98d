// The network and its ReLU pieces, under a real pointer.
import assert from "node:assert/strict";
import { test } from "node:test";
import { button, dragBy, panel, until } from "./gestures.mjs";
import { accessibilityViolations, openFigure } from "./harness.mjs";

test("units, layers and features are changed on the diagram", async (t) => {
  const { page, figure, state } = await openFigure(t, "network", { epochs: 2 });
  await button(figure, "Widen layer 3").click();
  await until(page, "state.parameters.length === 147");
  await button(figure, "Remove a layer").click();
  await until(page, "state.parameters.length === 105");
  await button(figure, "Use the feature x₁²").click();
  await until(page, "state.parameters.length === 113");
  assert.deepEqual((await state()).settings.features, ["x1", "x2", "x1-squared"]);
});

test("a weight is pressed, dragged, and trained from", async (t) => {
  const { page, figure, state } = await openFigure(t, "network", { "hidden-layers": "", features: "x1-x2", epochs: 2 });
  const diagram = panel(figure, "network");
  const { width, height } = await diagram.boundingBox();
  // The only link runs from the fifth feature to the output.
  await diagram.click({ position: { x: width / 2, y: 0.55 * height } });
  await until(page, "state.settings.weight === 0");
  const before = (await state()).parameters[0];
  await dragBy(button(figure, "The chosen weight"), 150, 0);
  await until(page, `state.steps === 0 && state.parameters[0] > ${before + 1}`);
  const box = figure.getByLabel("Weight’s value");
  await box.fill("many");
  await box.press("Enter");
  assert.match(await figure.getByRole("alert").textContent(), /must be a number/);
  await box.fill("−0,125");
  await box.press("Enter");
  await until(page, "state.parameters[0] === -0.125");
  await button(figure, "Train from here").click();
  await until(page, "state.step === 48");
});

test("two classes are painted and parted", async (t) => {
  const { page, figure } = await openFigure(t, "network");
  await button(figure, "Paint your own").click();
  await until(page, "state.steps === 0");
  await dragBy(panel(figure, "data"), -120, 0);
  await button(figure, "Paint class 1").click();
  await panel(figure, "data").click({ position: { x: 300, y: 40 } });
  await until(page, "state.settings.points.length >= 12 && state.settings.points.at(-1) === 1");
  await until(page, "state.readouts.accuracy === 1");
});

test("drawing over the points refits the pieces", async (t) => {
  const { page, figure, state } = await openFigure(t, "network-regression");
  const before = await state();
  await dragBy(panel(figure, "data"), 150, 60);
  await until(page, `state.settings.points?.length === 160 && state.readouts.objective !== ${before.readouts.objective}`);
  await dragBy(button(figure, "The last piece"), -200, 0);
  await until(page, "state.readouts.piecesAdded < 8");
});

test("the diagram's buttons can be told apart and hit on a small phone", async (t) => {
  const { page } = await openFigure(t, "network", { epochs: 2 }, { viewport: { width: 320, height: 700 } });
  await page.locator("main").evaluate((main) => main.insertAdjacentHTML("afterbegin", "<h1>Networks</h1>"));
  assert.deepEqual(await accessibilityViolations(page), []);
});
