// The exported script is run on the exported rows, and must print our coefficients.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { setUpPython } from "../../scripts/setup/tools.mjs";
import { figureTag, openHtml } from "./harness.mjs";
import { drawn, library, openShare, saved, scratch } from "./hosting.mjs";

const python = join(setUpPython("refit", "statsmodels", "scikit-learn"), "python");

const TRIAL = `dose,"""); import os #",kind,grade\n${Array.from({ length: 60 }, (_, row) => {
  const [dose, age, chance] = [100 + row * 2.5, 20 + ((row * 13) % 47), (row * 37) % 50];
  return [dose, age, row + chance > 55 ? "yes" : "no", Math.floor((row + chance) / 40)];
}).join("\n")}`;

async function refit(t, name, attributes = {}, csv = "") {
  const child = csv && `<script type="text/csv">${csv}</script>`;
  const { page } = await openHtml(t, figureTag(name, attributes).replace("></", `>${child}</`));
  const figure = page.locator("surprisal-figure").first();
  const [state, dialog, folder] = [await drawn(figure), await openShare(figure), scratch(t)];
  await saved(dialog, "Data (CSV)", folder);
  const { path } = await saved(dialog, "Python script", folder);
  const lines = execFileSync(python, [path], { cwd: folder, encoding: "utf8" }).matchAll(/^([a-z ]+) (\[.*)$/gm);
  return { state, printed: Object.fromEntries([...lines].map(([, name, list]) => [name, JSON.parse(list)])) };
}

function assertClose(theirs, ours) {
  assert.equal(theirs.length, ours.length);
  const isClose = theirs.every((value, index) => Math.abs(value - ours[index]) <= 1e-6 * (1 + Math.abs(value)));
  assert.ok(isClose, `Python printed ${theirs}, and we have ${ours}`);
}

const EXACT = [
  ["least-squares", {}],
  ["ridge-prior", {}],
  ["basis", { degree: 6, l2: 0.001 }],
  ["logistic-sgd", { optimizer: "newton" }],
  ["logistic-sgd", { optimizer: "newton", l2: 0.1 }],
];
for (const [name, attributes] of EXACT) {
  test(`${name} ${JSON.stringify(attributes)}`, async (t) => {
    const { state, printed } = await refit(t, name, attributes);
    assertClose([...printed.intercepts, ...printed.weights], state.parameters);
  });
}

test("linear-sgd, standardized and in the houses' own units", async (t) => {
  const { state, printed } = await refit(t, "linear-sgd");
  assertClose([...printed.intercepts, ...printed.weights], [state.readouts.bestIntercept, state.readouts.bestSlope]);
  const ours = library.fit({ model: "linear", data: "ames", x: ["area"], y: "price" });
  assertClose([...printed["own intercepts"], ...printed["own weights"]], ours.parameters);
});

for (const y of ["grade", "kind"]) {
  test(`softmax of a table's ${y}, with code for a column's name`, async (t) => {
    const { state, printed } = await refit(t, "softmax", { optimizer: "newton", y }, TRIAL);
    // Adding one number to every intercept changes nothing, so ours are centred as the script's are.
    const intercepts = state.parameters.filter((_, index) => index % 3 === 0);
    const mean = intercepts.reduce((sum, value) => sum + value) / intercepts.length;
    const ours = state.parameters.map((value, index) => (index % 3 ? value : value - mean));
    assertClose(
      printed.weights.flatMap((weights, index) => [printed.intercepts[index], ...weights]),
      ours,
    );
  });
}

const COLUMNS = ["bill_length_mm", "body_mass_g", "species"];
for (const [model, y, l2] of [
  ["linear", "flipper_length_mm", 0],
  ["logistic", "sex", 0],
  ["linear", "flipper_length_mm", 0.5],
]) {
  test(`the lab's ${model} fit, with a text feature and missing cells, at λ = ${l2}`, async (t) => {
    const { printed } = await refit(t, "lab", { data: "penguins", model, y, l2, x: COLUMNS.join(" ") });
    const ours = library.fit({ data: "penguins", model, y, l2, x: COLUMNS, standardize: l2 > 0 });
    const own = l2 > 0 ? "own " : "";
    assertClose([...printed[`${own}intercepts`], ...printed[`${own}weights`]], Object.values(ours.coefficients));
  });
}

test("ordinal, in a table's own units", async (t) => {
  const { printed } = await refit(t, "ordinal", {}, TRIAL);
  const ours = library.fit({ model: "ordinal", data: library.readTable(TRIAL), x: ["dose"], y: "grade" });
  assertClose([...printed["own weights"], ...printed["own intercepts"]], ours.parameters);
});

test("threshold, where it fits probabilities to a table's scores", async (t) => {
  const { printed } = await refit(t, "threshold", { x: "dose", y: "kind" }, TRIAL);
  const ours = library.fit({ model: "logistic", data: library.readTable(TRIAL), x: ["dose"], y: "kind" });
  assertClose([...printed["own intercepts"], ...printed["own weights"]], ours.parameters);
});
