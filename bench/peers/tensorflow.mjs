// A job of suites/training.mjs, done by TensorFlow.js on its wasm backend. It uses the core API, which is quicker
// than the layers API, and one thread, which is all that an ordinary course page gets.
import { setWasmPaths } from "@tensorflow/tfjs-backend-wasm";
import * as tf from "@tensorflow/tfjs-core";
import "@tensorflow/tfjs-core/dist/public/chained_ops/register_all_chained_ops";
import "@tensorflow/tfjs-core/dist/register_all_gradients";

export async function startTensorFlow() {
  tf.enableProdMode();
  tf.env().set("WASM_HAS_MULTITHREAD_SUPPORT", false);
  setWasmPaths("/node_modules/@tensorflow/tfjs-backend-wasm/dist/");
  if (!(await tf.setBackend("wasm"))) throw new Error("TensorFlow.js could not start its wasm backend.");
}

/** The scores, as a function of the features. */
function build({ hidden, activation, classes }) {
  const widths = [2, ...hidden, classes > 2 ? classes : 1];
  const layers = widths.slice(1).map((outputs, depth) => {
    const draw = (shape) => tf.variable(tf.randomUniform(shape, -(widths[depth] ** -0.5), widths[depth] ** -0.5));
    return { b: draw([widths[depth], outputs]), bias: draw([outputs]), f: depth < hidden.length && activation };
  });
  return (x) =>
    layers.reduce((a, { b, bias, f }) => {
      if (f === "relu") return tf.fused.matMul({ a, b, bias, activation: f });
      const sums = tf.fused.matMul({ a, b, bias });
      return f ? tf[f](sums) : sums;
    }, x);
}

/** The slope of the mean loss with respect to the scores. Written out, it saves differentiating the loss's many ops. */
function slope(classes, scores, y) {
  const mean = classes > 2 ? tf.softmax(scores) : classes ? tf.sigmoid(scores) : scores;
  return tf.mul(tf.sub(mean, y), (classes ? 1 : 2) / y.shape[0]);
}

export const tensorflow = {
  name: "TensorFlow.js",

  /** Converts the rows, and gives a function that trains a new model on them. */
  trainer(job, { x, y }, shuffled) {
    const { classes, batch } = job;
    const inputs = tf.tensor2d(x);
    const targets = classes > 2 ? tf.cast(tf.oneHot(y, classes), "float32") : tf.tensor2d(y, [y.length, 1]);
    return () => {
      const scores = tf.tidy(() => build(job));
      const optimizer = tf.train[job.optimizer](job.rate);
      const step = (rows) => {
        const [features, response] = [inputs, targets].map((all) => (batch < y.length ? tf.gather(all, rows) : all));
        const loss = tf.customGrad((z, save) => {
          save([z]);
          return { value: tf.scalar(0), gradFunc: (_, [saved]) => slope(classes, saved, response) };
        });
        optimizer.minimize(() => loss(scores(features)));
      };
      for (let epoch = 0; epoch < job.epochs; epoch++) {
        const order = shuffled(y.length);
        for (let first = 0; first < y.length; first += batch) tf.tidy(() => step(order.slice(first, first + batch)));
      }
      optimizer.dispose();
      tf.disposeVariables();
    };
  },

  predictor(job, points) {
    const [scores, flat] = [build(job), Float32Array.from(points)];
    return () => tf.tidy(() => tf.sigmoid(scores(tf.tensor2d(flat, [flat.length / 2, 2]))).dataSync());
  },
};
