// `train` and `predict`, beside the faster of ConvNetJS and TensorFlow.js. Each library is given its rows already
// in its own format, and is timed from a new model to the last step, shuffling every epoch.
import { time } from "../measure.mjs";
import { CHAPTER, fasterPeer, fasterTrainer, ROWS, rowsFor } from "../peers/race.mjs";
import { startTensorFlow } from "../peers/tensorflow.mjs";

const WIDE = [64, 64];

/** How each job differs from the chapter's network. With no classes, the response is a number. */
const TRAINING = [
  { epochs: 80, rate: 0.1, target: 30 },
  { epochs: 20, batch: 10, target: 10 },
  { epochs: 20, batch: 32, activation: "tanh", target: 10 },
  { epochs: 20, batch: 10, hidden: [4, 2], activation: "tanh", target: 10 },
  { epochs: 20, batch: 25, hidden: [13, 7], activation: "sigmoid", classes: 5, optimizer: "adam", target: 10 },
  { epochs: 10, batch: 50, hidden: [31], activation: "tanh", classes: 0, target: 10 },
  { epochs: 10, batch: 64, hidden: [33, 17, 9], classes: 3, target: 10 },
  { epochs: 5, hidden: WIDE, target: 10 },
  { epochs: 5, hidden: WIDE, activation: "tanh", optimizer: "adam", target: 10 },
  { epochs: 3, hidden: WIDE, batch: 10, target: 10 },
  { epochs: 3, hidden: WIDE, batch: 10, activation: "tanh", optimizer: "adam", target: 10 },
  { epochs: 5, batch: 1, target: 3 },
  { epochs: 1, batch: 1, hidden: WIDE, target: 3 },
  { epochs: 80, batch: ROWS, target: 3 },
  { epochs: 10, batch: ROWS, hidden: WIDE, target: 3 },
  { epochs: 80, hidden: [], target: 10 },
  { epochs: 80, hidden: [], classes: 0, target: 10 },
  { epochs: 10, hidden: [], batch: 1, target: 3 },
];
const PREDICTION = [{}, { activation: "tanh" }, { hidden: WIDE }];

function describe({ hidden, activation, classes }) {
  if (hidden.length === 0) return classes ? "logistic" : "linear";
  return `${[2, ...hidden, classes > 2 ? classes : 1].join("-")} ${activation}`;
}

function settingsFor({ readTable }, job, { x, y }) {
  const { hidden, activation, classes, optimizer, rate, batch, epochs } = job;
  const data = readTable(["a,b,y", ...x.map((row, i) => [...row, y[i]].join(","))].join("\n"));
  const network = { model: "network", hiddenLayers: hidden, activation, response: classes ? "class" : "number" };
  const model = hidden.length ? network : { model: describe(job) };
  return { ...model, data, x: ["a", "b"], y: "y", standardize: false, optimizer, rate, batch, epochs };
}

async function timeTraining(library, job) {
  const rows = rowsFor(job);
  const settings = settingsFor(library, job, rows);
  const ours = await time(() => {
    const run = library.train(settings);
    run.advance(run.steps);
    if (run.stop !== "finished") throw new Error(`${describe(job)} stopped early: ${run.stop}`);
  });
  return { ours, ...(await fasterTrainer(job, rows)) };
}

async function timePrediction(library, job) {
  const point = (_, i) => [(i % 500) / 125 - 2, Math.floor(i / 500) / 125 - 2];
  const grid = Float64Array.from(Array.from({ length: 500 * 500 }, point).flat());
  const run = library.train(settingsFor(library, job, rowsFor(job)));
  const ours = await time(() => run.predict(grid));
  const on = (points) => (peer) => peer.predictor(job, points);
  return { ours, ...(await fasterPeer(on(grid.slice(0, 20_000)), on(grid))) };
}

export default async function ({ report, only = "" }) {
  const library = await globalThis.Surprisal.load();
  await startTensorFlow();
  for (const job of TRAINING.map((change) => ({ ...CHAPTER, ...change }))) {
    const work = `train ${describe(job)}, ${job.optimizer}, k = ${job.batch}, N = ${job.epochs}`;
    if (work.includes(only)) report({ work, target: job.target, ...(await timeTraining(library, job)) });
  }
  for (const job of PREDICTION.map((change) => ({ ...CHAPTER, epochs: 1, ...change }))) {
    const work = `predict ${describe(job)}, 500 × 500 grid`;
    if (work.includes(only)) report({ work, target: 3, ...(await timePrediction(library, job)) });
  }
}
