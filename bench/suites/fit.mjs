// fit beside the npm packages that reach the same answer, and how its time grows with the rows.
//
// Each side starts from the data in its own form. Two slower packages are left out: ml-logistic-regression, which takes
// the same steps as js-regression, and glm, whose matrix of rows × rows cannot hold 100,000 rows.
import jsRegression from "js-regression";
import MultivariateLinear from "ml-regression-multivariate-linear";
import smr from "smr";
import { time } from "../measure.mjs";

const FEATURES = Array.from({ length: 10 }, (_, index) => `x${index}`);

/** @param {number} rows */
function sample(rows) {
  let state = 1;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const rounded = (/** @type {number} */ value) => Math.round(value * 1000) / 1000;
  const x = Array.from({ length: rows }, () => FEATURES.map(() => rounded(4 * random() - 2)));
  const scores = x.map((row) => row.reduce((sum, value, index) => sum + (value * (index - 4)) / 8, 0.3));
  const linear = scores.map((score) => rounded(score + random()));
  const logistic = scores.map((score) => Number(random() < 1 / (1 + Math.exp(-score))));
  return { x, linear, logistic };
}

/** @typedef {(x: number[][], y: number[], slope: number) => () => number} Peer gives the first slope */

/** @type {Record<"linear" | "logistic", Record<string, Peer>>} */
const PEERS = {
  linear: {
    smr(x, y) {
      const observations = x.map((row, index) => ({ x: [1, ...row], y: [y[index]] }));
      return () => {
        const regression = new smr.Regression({ numX: FEATURES.length + 1, numY: 1 });
        for (const observation of observations) regression.push(observation);
        return regression.calculateCoefficients()[1][0];
      };
    },
    "ml-regression-multivariate-linear"(x, y) {
      const column = y.map((value) => [value]);
      return () => new MultivariateLinear(x, column, { statistics: false }).weights[0][0];
    },
  },
  logistic: {
    // Gradient descent, with a rate tuned to this data, and no more steps than it needs.
    "js-regression"(x, y, slope) {
      const rows = x.map((row, index) => [...row, y[index]]);
      const descend = (/** @type {number} */ iterations) =>
        new jsRegression.LogisticRegression({ alpha: 6, iterations }).fit(rows).theta[1];
      const enough = [10, 15, 20, 25, 30, 40, 60].find((iterations) => agree(descend(iterations), slope));
      return () => descend(enough ?? 100);
    },
  },
};

/** @param {number} theirs @param {number} ours */
const agree = (theirs, ours) => Math.abs(theirs - ours) < 1e-6;

/** Quick calls are timed in bunches, which the clock can resolve. @param {() => unknown} work */
async function timeEach(work) {
  const once = await time(work, { warmUps: 1, runs: 3 });
  if (once > 50) return once;
  const calls = Math.ceil(20 / Math.max(once, 0.05));
  return (await time(() => Array.from({ length: calls }, work), { warmUps: 10 })) / calls;
}

/** @param {{ report: (row: import("../table.mjs").Row) => void, only: string }} suite */
export default async function ({ report, only }) {
  const { fit, readTable } = await Reflect.get(window, "Surprisal").load();
  for (const rows of [1000, 10_000, 100_000, 1_000_000]) {
    const { x, ...responses } = sample(rows);
    const lines = x.map((row, index) => `${row},${responses.linear[index]},${responses.logistic[index]}`);
    const data = readTable(`${FEATURES},linear,logistic\n${lines.join("\n")}`);
    for (const model of /** @type {const} */ (["linear", "logistic"])) {
      const work = `fit, ${model}, ${rows.toLocaleString("en")} × 10`;
      if (!work.includes(only)) continue;
      const solve = () => fit({ model, data, x: FEATURES, y: model }).parameters[1];
      const [slope, ours] = [solve(), await timeEach(solve)];
      report({ work: `${work}, for each row`, ours: (1e6 * ours) / rows, unit: "ns" });
      if (rows !== 1000 && rows !== 100_000) continue;
      for (const [peerName, prepare] of Object.entries(PEERS[model])) {
        const theirs = prepare(x, responses[model], slope);
        if (!agree(theirs(), slope)) throw new Error(`${peerName} gives ${theirs()}, not ${slope}`);
        report({ work, ours, peer: await timeEach(theirs), peerName, target: 10 });
      }
    }
  }
}
