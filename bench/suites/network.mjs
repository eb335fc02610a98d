// The figures that train the chapter's network, through the element: all the training, and the picture.
import { showFigure, time } from "../measure.mjs";
import { convnet } from "../peers/convnet.mjs";
import { CHAPTER, fasterTrainer, rowsFor, shuffled } from "../peers/race.mjs";
import { startTensorFlow } from "../peers/tensorflow.mjs";

const JOB = { ...CHAPTER, epochs: 80, rate: 0.1 };

/** A canvas puts off its drawing until someone looks, so reading a pixel counts that too. */
async function setAndDraw(figure, settings) {
  await figure.set(settings);
  const copy = new OffscreenCanvas(1, 1).getContext("2d");
  copy.drawImage(figure.shadowRoot.querySelector("canvas"), 0, 0);
  copy.getImageData(0, 0, 1, 1);
}

export default async function ({ report }) {
  await startTensorFlow();
  const rows = rowsFor(JOB);
  const network = await showFigure("network");
  const drag = await time((run) => setAndDraw(network, { rate: 0.05 + run / 200 }), { runs: 21 });
  report({ work: "network: set({ rate })", ours: drag, ...(await fasterTrainer(JOB, rows)), target: 10 });

  const seeds = await showFigure("initialization");
  const all = await time((run) => setAndDraw(seeds, { rate: 0.09 + run / 500 }), { warmUps: 1, runs: 5 });
  const one = await time(convnet.trainer(JOB, rows, shuffled), { warmUps: 1, runs: 5 });
  report({ work: "initialization: 64 runs, against one", ours: all, peer: one, peerName: convnet.name, target: 0.25 });
}
