// The functions as a script meets them, from the built module in Node.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { dist } from "./harness.mjs";

let memory;
const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (...parts) => {
  const made = await instantiate(...parts);
  // Node 20 starts a wasm module of its own here too, which comes without this wrapper.
  memory = made.instance?.exports.memory ?? memory;
  return made;
};
const { load } = await import(pathToFileURL(join(dist, "surprisal.mjs")));
const { readTable, fit, train, posterior, information } = await load();

const sales = readTable("day,shop,y\n2024-03-01,b,3\n2024-03-02,a,2\n2024-03-03,c,\n2024-03-04,b,6\n2024-03-05,a,5\n");
const bands = { model: "logistic", data: "logistic", x: ["x1", "x2"], y: "y" };

function assertNear(got, want, tolerance = 1e-9) {
  const [gots, wants] = [[got].flat(2), [want].flat(2)];
  assert.ok(gots.length === wants.length && wants.every((w, i) => Math.abs(gots[i] - w) <= tolerance), `${got} ≠ ${want}`);
}

test("a table is plain data, and works after being cloned", () => {
  assert.equal(sales.rows, 5);
  assert.deepEqual(sales.columns.map(({ kind }) => kind), ["date", "text", "number"]);
  const best = fit({ model: "linear", data: structuredClone(sales), x: ["day", "shop"], y: "y" });
  assert.deepEqual(Object.keys(best.coefficients), ["intercept", "day", "shop = b"]);
  assert.deepEqual(JSON.parse(JSON.stringify(best)).parameters, best.parameters);
  assert.equal(best.rowsUsed, 4);
});

test("predict takes rows in every usual form", () => {
  const { predict } = fit({ model: "linear", data: sales, x: ["day", "shop"], y: "y" });
  assertNear(predict([["2024-03-10", "b"], [new Date("2024-03-10"), "B"], { shop: "a", day: "2024-03-10" }]), [12, 12, 10]);
  assert.deepEqual(predict([]), []);
  const species = fit({ model: "softmax", data: "penguins", x: "body_mass_g", y: "species" });
  const chances = species.predict([[3000], 5500]);
  assert.deepEqual([...species.predict(Float64Array.of(3000, 5500))], chances.flat());
  assert.equal(species.classes[chances[1].indexOf(Math.max(...chances[1]))], "Gentoo");
  assert.deepEqual(Object.keys(species.coefficients), species.classes);
});

test("a column is found with spaces in its name, in any case, and with its accents typed apart", () => {
  const data = readTable("Durée totale,y\n1,2\n2,4\n3,6");
  assertNear(fit({ model: "linear", data, x: "dure\u0301e totale", y: "Y" }).parameters, [0, 2]);
});

test("a name with a line break or a null in it does not shift the columns after it", () => {
  const data = readTable('"dose\nin mg",a\0b,y\n1,1,3\n2,0,4\n3,5,11\n4,2,10');
  const { x, coefficients } = fit({ model: "linear", data, x: ["a\0b", "dose in mg"], y: "y" });
  assert.deepEqual([x, Object.keys(coefficients)], [["a\0b", "dose in mg"], ["intercept", "a\0b", "dose in mg"]]);
  assertNear(Object.values(coefficients), [0, 1, 2]);
});

test("coefficients keep their names where columns of numbers and of text alternate", () => {
  const data = readTable("a,kind,b,y\n1,oak,0,3\n2,elm,1,5\n3,oak,5,20\n4,elm,2,10\n5,elm,7,26\n0,oak,1,5");
  const settings = { model: "linear", data, x: ["B", "kind", "a"], y: "y" };
  const { coefficients } = fit(settings);
  assert.deepEqual(Object.keys(coefficients), ["intercept", "b", "kind = oak", "a"]);
  assertNear(Object.values(coefficients), [0, 3, 2, 1]);
  assert.deepEqual(Object.keys(train(settings).coefficients), Object.keys(coefficients));
});

test("a row that is left out is named by its line in the file", () => {
  const data = readTable("# a comment\nx,y\n1,2\n\n2,\n3,5\n4,9");
  assert.match(fit({ model: "linear", data, x: "x", y: "y" }).notes[0], /line 5/);
});

test("any name can be a coefficient's, or a class's", () => {
  const data = readTable("__proto__,y\n1,constructor\n2,__proto__\n3,constructor\n4,__proto__");
  const { coefficients, parameters } = fit({ model: "softmax", data, x: ["__proto__"], y: "y" });
  assert.deepEqual(Object.keys(coefficients), ["__proto__", "constructor"]);
  assert.deepEqual(Object.values(coefficients).flatMap(Object.values), parameters);
});

test("a run iterates, advances and seeks to the same parameters", () => {
  const [stepped, sought] = [train(bands), train(bands)];
  const steps = [...stepped];
  assert.deepEqual([steps.length, steps[0].step, stepped.stop], [240, 1, "finished"]);
  assert.deepEqual(stepped.losses(), steps.map(({ loss }) => loss));
  assert.deepEqual([sought.advance(Infinity), sought.advance()], [240, 0]);
  sought.seek(10);
  assert.deepEqual([sought.step, sought.stop, sought.epochLosses().length], [10, null, 1]);
  sought.seek(1e9);
  assert.deepEqual(sought.parameters, stepped.parameters);
});

test("a run reports its test loss, curvature and metrics", () => {
  const run = train({ ...bands, model: "network", hiddenLayers: [3], testShare: 0.25, scheme: "he", l1: 1e-3, epochs: 4 });
  run.advance(run.steps);
  assert.deepEqual([run.rowsUsed, run.rowsTested, run.coefficients], [768, 256, null]);
  assert.deepEqual([run.testLosses().length, run.testLosses()[4]], [5, run.testObjective()]);
  const sum = (values) => values.reduce((total, value) => total + value);
  assertNear(sum(run.eigenvalues()), sum(run.hessian().map((row, index) => row[index])));
  const { confusion, accuracy, roc } = run.metrics("test");
  assert.equal(accuracy, (confusion[0][0] + confusion[1][1]) / 256);
  assert.deepEqual(roc.points.at(-1), [1, 1]);
});

test("posteriors and information", () => {
  const coin = posterior({ model: "bernoulli", data: readTable("y\nheads\nheads\n"), y: "y", prior: [1, 1] });
  assert.deepEqual([coin.family, coin.parameters, coin.map, coin.mean], ["beta", [3, 1], 1, 0.75]);
  assertNear([coin.interval(0.9), coin.density(0.5)], [Math.cbrt(0.05), Math.cbrt(0.95), 0.75]);
  const line = { model: "linear", data: "ames", x: "area", y: "price" };
  const belief = posterior({ ...line, sigma: 50, prior: 0.01 });
  const ridge = fit({ ...line, l2: (2 * 50 ** 2) / (2930 * 0.01 ** 2) });
  assertNear([belief.mean, belief.predict([1500])[0][0]], [ridge.parameters, ridge.predict([1500])]);
  const { entropy, kl, conditionalEntropy } = information({ p: [[0.25, 0.25], [0.5, 0]], q: [[0.25, 0.25], [0.25, 0.25]], unit: "bits" });
  assert.deepEqual([entropy, kl, conditionalEntropy], [1.5, 0.5, 0.5]);
});

test("every mistake is an Error with a code, and the library goes on working", () => {
  const before = fit(bands);
  for (const [code, words, call] of [
    ["bad-setting", /object/, () => fit()],
    ["bad-setting", /model is missing/, () => fit({ ...bands, model: undefined })],
    ["bad-setting", /data/, () => fit({ ...bands, data: [[1, 2]] })],
    ["bad-setting", /data/, () => fit({ ...bands, data: undefined })],
    ["bad-setting", /data/, () => fit({ ...bands, data: JSON.parse(JSON.stringify(sales)) })],
    ["bad-setting", /data/, () => fit({ model: "linear", data: { ...sales, cells: [] }, x: "shop", y: "y" })],
    ["bad-setting", /rate/, () => train({ ...bands, rate: NaN })],
    ["bad-setting", /rate/, () => train({ ...bands, rate: () => 1 })],
    ["bad-setting", /init/, () => train({ ...bands, init: [0, undefined, 0] })],
    ["bad-setting", /Use fit/, () => train({ ...bands, model: "svm" })],
    ["bad-setting", /seek/, () => train(bands).seek(-1)],
    ["bad-setting", /prior/, () => posterior({ model: "poisson", data: sales, y: "y", prior: [0, 1] })],
    ["bad-setting", /sums to 0.9/, () => information({ p: [0.4, 0.5] })],
    ["too-large", /epochs/, () => train({ ...bands, epochs: 1e12 })],
    ["too-large", /units/, () => train({ ...bands, model: "network", hiddenLayers: [1e6] })],
    ["bad-data", /text/, () => readTable(new Uint8Array(3))],
    ["bad-data", /x1, x2/, () => before.predict([1, 2])],
    ["bad-data", /x2.*row 2/, () => before.predict([[1, 2], [1, null]])],
    ["bad-data", /0 and 1/, () => fit({ model: "naive-bayes", data: readTable("a,y\n0,0\n1,1"), x: "a", y: "y" }).predict([2])],
    ["ambiguous", /dateOrder/, () => fit({ ...bands, data: readTable("x1,x2,y\n03/04/2024,1,0\n05/04/2024,2,1") })],
  ]) {
    assert.throws(call, { name: "Error", code, message: words }, String(call));
  }
  assert.deepEqual(fit(bands).parameters, before.parameters);
});

test("thousands of calls leak nothing, and old results still work", () => {
  const data = readTable(["x,y", ...Array.from({ length: 2000 }, (_, row) => `${row % 97},${row % 89}`)].join("\n"));
  const x = ["x"];
  const settings = { model: "linear", data, x, y: "y" };
  const [best, run, wild] = [fit(settings), train(settings), train({ ...settings, rate: 50 })];
  run.advance(100);
  wild.advance(Infinity);
  const state = () => [best.predict([5]), run.step, run.parameters, wild.step, wild.stop];
  const before = state();
  x[0] = "changed by the caller";
  const churn = (calls) => {
    for (let call = 0; call < calls; call++) {
      (call % 2 ? fit : train)({ ...settings, x: "x" }).predict([1]);
      assert.throws(() => fit({ ...settings, model: "logistic", x: "x" }));
    }
    return memory.buffer.byteLength;
  };
  const settled = churn(500);
  assert.ok(churn(3000) - settled < 1e6);
  assert.deepEqual(state(), before);
  assert.equal(wild.stop, "diverged");
});

test("predict finds a row's values by name in any letter case, and says which is missing", () => {
  const { predict } = fit({ model: "linear", data: sales, x: ["DAY", "Shop"], y: "y" });
  assertNear(predict([{ DAY: "2024-03-10", " Shop": "a" }]), [10]);
  assert.throws(() => predict([{ day: "2024-03-10" }]), { code: "bad-data", message: /shop” is missing in row 1/ });
});

test("a label is found as the file spells it, with its accents apart", () => {
  const summer = "e\u0301te\u0301";
  const data = readTable(`x,y\n1,${summer}\n2,hiver\n3,${summer}\n4,hiver`);
  assert.deepEqual(fit({ model: "logistic", data, x: "x", y: "y", classes: [summer, "hiver"] }).classes, ["été", "hiver"]);
  assertNear(fit({ model: "linear", data, x: "y", y: "x" }).predict([summer]), [2]);
});

test("a feature that always gives one answer fits as a column of zeros or ones does", () => {
  const solve = (text) => fit({ model: "naive-bayes", data: readTable(text), x: ["a", "b"], y: "y" }).parameters;
  assert.deepEqual(solve("a,b,y\nNo,TRUE,1\nNo,TRUE,0\nNo,TRUE,0"), solve("a,b,y\n0,1,1\n0,1,0\n0,1,0"));
});

test("a network without features learns the base rate", () => {
  const run = train({ model: "network", data: readTable("y\n0\n1\n1"), x: [], y: "y", optimizer: "newton" });
  run.advance(Infinity);
  assertNear(run.predict([[]]), [2 / 3], 1e-6);
});

test("a refusal names the class without rows, and never a number that was not given", () => {
  assert.throws(() => fit({ ...bands, classes: [0, 1, 2] }), { code: "bad-setting", message: /names “2”/ });
  assert.throws(() => train({ ...bands, epochs: 1e12 }), { code: "too-large", message: /over 4 billion/ });
});

test("a typed value is read with its file's decimal mark", () => {
  const predict = (text, cells) => fit({ model: "linear", data: readTable(text), x: ["x"], y: "y" }).predict(cells);
  const rounded = (values) => values.map((value) => Number(value.toPrecision(9)));
  const typed = ["1.000", "39,125", "2.5", "1,5e-1"].map((cell) => [cell]);
  assert.deepEqual(rounded(predict("x;y\n1,5;1,5\n2,5;2,5\n4;4\n", typed)), [1000, 39.125, 2.5, 0.15]);
  assert.deepEqual(rounded(predict("x,y\n1.5,1.5\n2.5,2.5\n4,4\n", [["1.000"]])), [1]);
});
