// The same work for ConvNetJS and TensorFlow.js, and the time of whichever does it faster.
import { time } from "../measure.mjs";
import { convnet } from "./convnet.mjs";
import { tensorflow } from "./tensorflow.mjs";

export const ROWS = 3072;
export const CHAPTER = { hidden: [8, 8, 4], activation: "relu", classes: 2, optimizer: "sgd", rate: 0.02, batch: 128 };

let state = 1;
const random = () => (state = (state * 48271) % 2147483647) / 2147483647;

export function shuffled(length) {
  const order = new Int32Array(length);
  for (let row = 0; row < length; row++) {
    const place = Math.floor(Math.random() * (row + 1));
    order[row] = order[place];
    order[place] = row;
  }
  return order;
}

/** Points in a square, with a response that follows x₁x₂. */
export function rowsFor({ classes }) {
  const x = Array.from({ length: ROWS }, () => [4 * random() - 2, 4 * random() - 2]);
  return { x, y: x.map(([a, b]) => (classes ? Math.floor(((a * b + 4) / 8) * classes) : a * b)) };
}

/** Times the peer that wins a short trial, or both where the trial is close. */
export async function fasterPeer(trial, work) {
  const peers = [convnet, tensorflow];
  const trials = [];
  for (const peer of peers) trials.push(await time(trial(peer), { warmUps: 1, runs: 3 }));
  let best = { peer: Infinity };
  for (const peer of peers.filter((_, index) => trials[index] < 2 * Math.min(...trials))) {
    const milliseconds = await time(work(peer), { warmUps: 0, runs: 5, budget: 1000 });
    if (milliseconds < best.peer) best = { peer: milliseconds, peerName: peer.name };
  }
  return best;
}

export function fasterTrainer(job, rows) {
  const few = { x: rows.x.slice(0, 100 * job.batch), y: rows.y.slice(0, 100 * job.batch) };
  const trial = (peer) => peer.trainer({ ...job, epochs: 2 }, few, shuffled);
  return fasterPeer(trial, (peer) => peer.trainer(job, rows, shuffled));
}
