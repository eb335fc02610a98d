// The extremes: a run of a million steps, each function on 10 and on 100,000 rows, and every export.
import { loadWithMemory, showFigure, time } from "../measure.mjs";

const MODELS = {
  linear: { y: "amount" },
  logistic: { y: "sign", l2: 0.01 },
  softmax: { y: "kind", l2: 0.01 },
  ordinal: { y: "kind", l2: 0.01 },
  network: { y: "kind", hiddenLayers: [11, 5], activation: "tanh", optimizer: "adam" },
};

function table(rows) {
  const line = (_, row) => {
    const [a, b, noise] = [1.3, 2.9, 7.1].map((rate) => Math.sin(rate * row));
    return [a, b, a - b + noise, Number(a + noise > 0), row % 3].join();
  };
  return ["a,b,amount,sign,kind", ...Array.from({ length: rows }, line)].join("\n");
}

async function millionSteps(report, megabytes) {
  const began = performance.now();
  const figure = await showFigure("network", { batch: 1, epochs: 326, rate: 0.005 });
  const { steps } = figure.state;
  const work = `network, ${steps.toLocaleString("en")} steps`;
  report({ work: `${work}: the whole run`, ours: performance.now() - began });
  report({ work: `${work}: seek back`, ours: await time((run) => figure.seek(steps - 77_777 * (run + 1))) });
  report({ work: `${work}: peak wasm memory`, ours: megabytes(), unit: "MB", limit: 100 });
}

async function functions(report, { readTable, fit, train }, rows) {
  const data = readTable(table(rows));
  const points = Array.from({ length: rows }, (_, row) => [row / rows, 1 - row / rows]);
  for (const [model, own] of Object.entries(MODELS)) {
    const [settings, work] = [{ model, data, x: ["a", "b"], epochs: 5, ...own }, `${model}, ${rows.toLocaleString("en")} rows`];
    if (model !== "network") report({ work: `fit ${work}`, ours: await time(() => fit(settings)) });
    report({ work: `train ${work}, 5 epochs`, ours: await time(() => train(settings).advance(1e9)) });
    const run = train(settings);
    report({ work: `predict ${work}`, ours: await time(() => run.predict(points)) });
  }
}

async function exports(report, name) {
  const { shadowRoot } = await showFigure(name);
  const button = (label) => [...shadowRoot.querySelectorAll("button")].find((it) => it.textContent.trim() === label);
  button("Share").click();
  for (const label of ["SVG", "PNG", "Single-file page", "Data (CSV)", "Trace (CSV)", "Python script"]) {
    // A download ends with a click on a link, which here only stops the clock.
    const save = () => new Promise((resolve) => ((HTMLAnchorElement.prototype.click = resolve), button(label).click()));
    if (button(label)) report({ work: `${name}: export ${label}`, ours: await time(save, { warmUps: 1, runs: 3 }) });
  }
}

export default async function ({ report }) {
  const library = await loadWithMemory(globalThis.Surprisal.load);
  await millionSteps(report, library.megabytes);
  for (const rows of [10, 100_000]) await functions(report, library, rows);
  for (const name of ["linear-sgd", "network"]) await exports(report, name);
}
