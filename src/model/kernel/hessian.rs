//! Exact second derivatives.
//!
//! A weight from unit i to unit j acts only by nudging j's weighted sum z, by the value of i. So one pass for each
//! *unit* finds how every row's gradient answers a nudge to its z, and a product with the inputs gives the
//! Hessian's rows for all the weights into that unit.

use super::products::{Finish, Weights, combine, correlate};
use super::tile::{ONE, Tile, VECTORS, ZERO};
use super::{DenseKernel, pull_back, silence_spare_lane, spans};
use crate::data::Dataset;
use crate::model::layout::Strides;
use crate::model::simd::unroll;
use crate::model::{Batch, Output, linear, logistic, softmax};

/// Derivatives with respect to one unit's z.
struct Nudged {
    sums: Vec<Tile>,
    values: Vec<Tile>,
    deltas: Vec<Tile>,
    /// One tile a parameter.
    gradient: Vec<Tile>,
}

impl DenseKernel {
    /// Adds the Hessian of the total loss to `totals`, at least at each `a × parameters + b` with a ≤ b.
    pub fn hessian(&mut self, theta: &[f64], data: &Dataset, totals: &mut [f64]) {
        let size = theta.len();
        let blank = |tiles: usize| vec![[ZERO; VECTORS]; tiles];
        let units = self.values.len();
        let mut nudged =
            Nudged { sums: blank(units), values: blank(units), deltas: blank(units), gradient: blank(size) };
        for span in spans(data.rows()) {
            self.compare(theta, data, Batch::All, span);
            self.backward(theta, None);
            for (depth, layer) in self.layout.layers.iter().enumerate() {
                let (inputs, strides) = layer.with_bias();
                for unit in 0..layer.outputs {
                    self.nudge(theta, depth, unit, &mut nudged);
                    // Each few rows start at the diagonal, since the other half is filled in by symmetry.
                    for (index, few) in self.values[inputs.clone()].chunks(3).enumerate() {
                        let first = strides.index(3 * index, unit);
                        let rows = Strides { first: first * size + first, from: strides.from * size, to: 1 };
                        correlate(few, &nudged.gradient[first..], self.vectors(), totals, rows);
                    }
                }
            }
        }
    }

    /// Differentiates both passes, in the layers from `depth` on. Symmetry supplies the rest.
    fn nudge(&self, theta: &[f64], depth: usize, unit: usize, nudged: &mut Nudged) {
        let (layers, vectors) = (&self.layout.layers[depth..], self.vectors());
        let Nudged { sums, values, deltas, gradient } = nudged;

        if depth > 0 {
            // The features are never nudged, so theirs stay zero.
            values[layers[0].sources()].fill([ZERO; VECTORS]);
        }
        sums[layers[0].targets()].fill([ZERO; VECTORS]);
        sums[layers[0].targets()][unit] = [ONE; VECTORS];
        silence_spare_lane(&mut sums[layers[0].targets()], self.rows);
        for layer in &layers[1..] {
            let inputs = &mut values[layer.sources()];
            inputs.copy_from_slice(&sums[layer.sources()]);
            self.activation.scale_by_slope(&self.values[layer.sources()], inputs, vectors);
            let weights = Weights { theta, strides: layer.weights, biases: None };
            combine(&weights, inputs, &mut sums[layer.targets()], vectors, &Finish::Nothing);
        }

        let last = self.layout.last().targets();
        let (scores, changes, answers) = (&self.values[last.clone()], &sums[last.clone()], &mut deltas[last]);
        match self.output {
            Output::Number => linear::curvature(&changes[0][..vectors], &mut answers[0]),
            Output::Binary => logistic::curvature(&scores[0], &changes[0][..vectors], &mut answers[0]),
            Output::Classes(_) => softmax::curvature(scores, changes, answers, vectors),
        }
        for layer in layers[1..].iter().rev() {
            pull_back(layer, theta, self.activation, &self.values, deltas, vectors);
            for i in layer.sources() {
                for v in 0..vectors {
                    deltas[i][v] += self.activation.bend(self.values[i][v]) * self.deltas[i][v] * sums[i][v];
                }
            }
        }

        // A weight's gradient is its input times its output's delta, so the product rule applies.
        for layer in layers {
            let (inputs, strides) = layer.with_bias();
            for (from, i) in inputs.enumerate() {
                for (to, j) in layer.targets().enumerate() {
                    let (value, delta, moved, answer) = (&self.values[i], &self.deltas[j], &values[i], &deltas[j]);
                    let slope = &mut gradient[strides.index(from, to)];
                    for start in (0..vectors.min(VECTORS).div_ceil(4)).map(|block| 4 * block) {
                        unroll!(k < 4 => {
                            let v = start + k;
                            slope[v] = value[v] * answer[v] + moved[v] * delta[v];
                        });
                    }
                }
            }
        }
    }
}
