// A job of suites/training.mjs, done by ConvNetJS.
import convnetjs from "convnetjs";

function build({ hidden, activation, classes }) {
  const net = new convnetjs.Net();
  net.makeLayers([
    { type: "input", out_sx: 1, out_sy: 1, out_depth: 2 },
    ...hidden.map((width) => ({ type: "fc", num_neurons: width, activation })),
    classes ? { type: "softmax", num_classes: classes } : { type: "regression", num_neurons: 1 },
  ]);
  return net;
}

/** The released package has no Adam, so this applies the rule to its gradients. */
function adam(net, { rate, batch }) {
  const blocks = net.getParamsAndGrads().map(({ params, grads }) => {
    return { params, grads, means: new Float64Array(params.length), squares: new Float64Array(params.length) };
  });
  let seen = 0;
  return (x, y) => {
    net.forward(x, true);
    net.backward(y);
    if (++seen % batch) return;
    const [stride, correction] = [rate / (1 - 0.9 ** (seen / batch)), 1 / (1 - 0.999 ** (seen / batch))];
    for (const { params, grads, means, squares } of blocks) {
      for (let i = 0; i < params.length; i++) {
        const slope = grads[i] / batch;
        means[i] = 0.9 * means[i] + 0.1 * slope;
        squares[i] = 0.999 * squares[i] + 0.001 * slope * slope;
        params[i] -= (stride * means[i]) / (Math.sqrt(squares[i] * correction) + 1e-8);
        grads[i] = 0;
      }
    }
  };
}

function sgd(net, { rate, batch }) {
  const trainer = new convnetjs.Trainer(net, { learning_rate: rate, batch_size: batch, momentum: 0 });
  return (x, y) => trainer.train(x, y);
}

export const convnet = {
  name: "ConvNetJS",

  /** Converts the rows, and gives a function that trains a new model on them. */
  trainer(job, { x, y }, shuffled) {
    const inputs = x.map((row) => new convnetjs.Vol(row));
    const targets = job.classes ? y : y.map((value) => [value]);
    return () => {
      const learn = (job.optimizer === "adam" ? adam : sgd)(build(job), job);
      for (let epoch = 0; epoch < job.epochs; epoch++) {
        for (const row of shuffled(y.length)) learn(inputs[row], targets[row]);
      }
    };
  },

  predictor(job, points) {
    const [net, input] = [build(job), new convnetjs.Vol(1, 1, 2)];
    return () => {
      const answers = new Float64Array(points.length / 2);
      for (let row = 0; row < answers.length; row++) {
        input.w[0] = points[2 * row];
        input.w[1] = points[2 * row + 1];
        answers[row] = net.forward(input).w[1];
      }
      return answers;
    };
  },
};
