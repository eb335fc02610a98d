// The lab on a large file: how long until its whole run is drawn, and whether that run then plays smoothly.
import { frameRateVersusIdle, showFigure } from "../measure.mjs";

const ROWS = 100_000;
const FEATURES = ["a", "b", "c", "d", "e", "f", "g", "h"];

/** Ten columns: the features, a quantity and a class. */
function table() {
  let state = 1;
  const random = () => (state = (48271 * state) % 2147483647) / 2147483647 - 0.5;
  const row = () => {
    const x = FEATURES.map(random);
    const amount = x.reduce((sum, value, index) => sum + value / (index + 1), random());
    return `${[...x, amount].map((value) => value.toFixed(4))},${amount > 0 ? "yes" : "no"}`;
  };
  return `${FEATURES},amount,answer\n${Array.from({ length: ROWS }, row).join("\n")}`;
}

/** @param {{ report: (row: import("../table.mjs").Row) => void, only: string }} suite */
export default async function ({ report, only }) {
  const src = URL.createObjectURL(new Blob([table()]));
  for (const [model, y, count] of /** @type {const} */ ([
    ["linear", "amount", 8],
    ["logistic", "answer", 2],
    ["logistic", "answer", 8],
    ["network", "answer", 8],
  ])) {
    const work = `lab, ${model}, 100,000 rows × ${count} features`;
    if (!work.includes(only)) continue;
    const start = performance.now();
    const figure = await showFigure("lab", { src, model, y, x: FEATURES.slice(0, count).join(" "), "test-share": 0.2 });
    report({ work: `${work}: read, fit, train and draw`, ours: performance.now() - start });
    const call = (/** @type {string} */ method) => () => Reflect.get(figure, method).call(figure);
    report({ work: `${work}: playing`, ...(await frameRateVersusIdle({ start: call("play"), stop: call("pause") })) });
  }
}
