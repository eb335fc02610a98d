// Chapter 1's figures, under a real pointer.
import assert from "node:assert/strict";
import { test } from "node:test";
import { button, dragBy, until } from "./gestures.mjs";
import { openFigure } from "./harness.mjs";

test("entropy: dragging a bar of the model to the floor makes KL infinite, and says why", async (t) => {
  const { page, figure } = await openFigure(t, "entropy");
  await dragBy(button(figure, "A under the model"), 0, 60);
  await until(page, 'state.settings.q[0] === 0 && state.display.kl === "∞"');
  await figure.getByText("calls A impossible").first().waitFor();
});

test("four-objectives: one drag improves all four, and a pressed coin moves the optimum", async (t) => {
  const { page, figure, state } = await openFigure(t, "four-objectives");
  const before = (await state()).readouts;
  await dragBy(button(figure, "θ on the Cross entropy"), 120, 0);
  const after = (await state()).readouts;
  for (const name of ["kl", "crossEntropy", "surprisal"]) assert.ok(after[name] < before[name], name);
  assert.ok(after.likelihood > before.likelihood);
  await button(figure, "Coin 2: tails").click();
  await until(page, "state.readouts.mle === 0.8");
});

test("four-objectives: on a phone, every one of many coins is in the picture", async (t) => {
  const { figure } = await openFigure(t, "four-objectives", { rows: 128 }, { viewport: { width: 320, height: 900 } });
  const [first, twentieth] = await Promise.all(["Coin 1:", "Coin 20:"].map((name) => button(figure, name).boundingBox()));
  const knob = await button(figure, "θ on the Likelihood").boundingBox();
  assert.ok(knob.y < first.y && first.y + 20 < twentieth.y);
});

test("bernoulli-sgd: dragging the start moves the whole run, which still finds the MLE", async (t) => {
  const { page, figure, state } = await openFigure(t, "bernoulli-sgd");
  const before = (await state()).readouts;
  await dragBy(button(figure, "The start"), 340, 0);
  await until(page, `state.settings.init > 0.8 && state.step === 160 && state.readouts.theta !== ${before.theta}`);
  assert.ok(Math.abs((await state()).readouts.theta - 87 / 128) < 0.02);
});

test("mle: dragging the model towards the data raises the log-likelihood", async (t) => {
  const { figure, state } = await openFigure(t, "mle");
  const before = (await state()).readouts;
  await dragBy(button(figure, "The model’s mean"), -50, 0);
  const after = (await state()).readouts;
  assert.ok(after.logLikelihood > before.logLikelihood && after.logLikelihood <= after.bestLogLikelihood);
});

test("underflow: dragging m to the end leaves only the sum of logs", async (t) => {
  const { figure, state } = await openFigure(t, "underflow");
  assert.ok((await state()).readouts.f64 > 0);
  await dragBy(button(figure, "The number of flips"), 450, 0);
  const { f32, f64, logLikelihood } = (await state()).readouts;
  assert.deepEqual([f32, f64], [0, 0]);
  assert.ok(Math.abs(logLikelihood - (1020 * Math.log(0.68) + 480 * Math.log(0.32))) < 1e-9);
});
