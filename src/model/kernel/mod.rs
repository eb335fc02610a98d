//! Forward and backward passes through dense layers, a tile of rows at a time.
//!
//! Linear, logistic and softmax regression are the case with no hidden layer.

mod hessian;
mod products;
pub(super) mod tile;
mod wide_layer;

use std::ops::Range;

use wide::f64x2;

use self::products::{Finish, Weights, combine, correlate};
use self::tile::{ONE, ROWS, Tile, VECTORS, ZERO, lanes, lanes_mut};
use self::wide_layer::{WideLayer, is_wide};
use super::layout::{Layer, Layout};
use super::simd::unroll;
use super::{Activation, Batch, Output, linear, logistic, softmax};
use crate::data::Dataset;

/// Each row's loss, as `plain` + ln(1 + `excess`). Kept apart, a whole tile needs only one logarithm.
pub(super) struct Losses {
    pub plain: Tile,
    pub excess: Tile,
}

/// A network's shape and its working memory, so that a step allocates nothing.
pub(super) struct DenseKernel {
    pub layout: Layout,
    activation: Activation,
    output: Output,
    /// The features, the hidden units and the scores, level by level. A tile of ones, which is the input that a
    /// bias multiplies, stands on both sides of each level.
    values: Vec<Tile>,
    /// ∂loss/∂z for each unit, in the same places.
    deltas: Vec<Tile>,
    response: Tile,
    losses: Losses,
    wide: WideLayer,
    /// How many rows the tiles now hold.
    rows: usize,
}

impl DenseKernel {
    pub fn new(layout: Layout, activation: Activation, output: Output) -> DenseKernel {
        let tiles = layout.last().targets().end;
        let blank = [ZERO; VECTORS];
        DenseKernel {
            layout,
            activation,
            output,
            values: vec![[ONE; VECTORS]; tiles],
            deltas: vec![blank; tiles],
            response: blank,
            losses: Losses { plain: blank, excess: blank },
            wide: WideLayer::default(),
            rows: 0,
        }
    }

    /// The total loss of the batch. Adds its gradient to `gradient`, if there is one.
    #[cfg_attr(bundle, optimize(speed))]
    pub fn total(&mut self, theta: &[f64], data: &Dataset, batch: Batch, mut gradient: Option<&mut [f64]>) -> f64 {
        let mut total = 0.0;
        for span in spans(batch.len(data.rows())) {
            self.compare(theta, data, batch, span);
            total += self.total_loss();
            if let Some(gradient) = &mut gradient {
                self.backward(theta, Some(gradient));
            }
        }
        total
    }

    pub fn losses(&mut self, theta: &[f64], data: &Dataset) -> Vec<f64> {
        let mut losses = Vec::with_capacity(data.rows());
        for span in spans(data.rows()) {
            self.compare(theta, data, Batch::All, span);
            let (plain, excess) = (lanes(&self.losses.plain), lanes(&self.losses.excess));
            losses.extend((0..self.rows).map(|row| plain[row] + libm::log1p(excess[row])));
        }
        losses
    }

    /// The total loss, the columns of scores, and for each hidden layer the ReLUs that no row lights.
    pub fn survey(&mut self, theta: &[f64], data: &Dataset) -> (f64, Vec<Vec<f64>>, Vec<Vec<bool>>) {
        let is_relu = self.activation == Activation::Relu;
        let mut dead: Vec<_> = self.layout.layers[1..].iter().map(|layer| vec![is_relu; layer.inputs]).collect();
        let (mut total, mut scores) = (0.0, vec![Vec::new(); self.layout.last().outputs]);
        for span in spans(data.rows()) {
            self.compare(theta, data, Batch::All, span);
            total += self.total_loss();
            let values = |unit: usize| &lanes(&self.values[unit])[..self.rows];
            for (column, unit) in scores.iter_mut().zip(self.layout.last().targets()) {
                column.extend_from_slice(values(unit));
            }
            for (flags, layer) in dead.iter_mut().zip(&self.layout.layers) {
                for (is_dead, unit) in flags.iter_mut().zip(layer.targets()) {
                    *is_dead = *is_dead && values(unit).iter().all(|&value| value == 0.0);
                }
            }
        }
        (total, scores, dead)
    }

    /// One column for each unit of the given layers. With `link`, the scores become means or probabilities.
    pub fn columns(
        &mut self,
        theta: &[f64],
        features: &[Vec<f64>],
        rows: usize,
        layers: Range<usize>,
        link: bool,
    ) -> Vec<Vec<f64>> {
        let units: Vec<usize> = self.layout.layers[layers].iter().flat_map(Layer::targets).collect();
        let mut columns: Vec<Vec<f64>> = units.iter().map(|_| Vec::with_capacity(rows)).collect();
        for span in spans(rows) {
            self.forward(theta, features, Batch::All, span);
            let vectors = self.vectors();
            let scores = &mut self.values[self.layout.last().targets()];
            match self.output {
                Output::Binary if link => Activation::Sigmoid.apply(scores, vectors),
                Output::Classes(_) if link => softmax::probabilities(scores, vectors),
                _ => {}
            }
            for (column, &unit) in columns.iter_mut().zip(&units) {
                column.extend_from_slice(&lanes(&self.values[unit])[..self.rows]);
            }
        }
        columns
    }

    /// Each layer's values and deltas on the first row, after a pass in both directions.
    pub fn first_row(&self, layer: &Layer) -> [Vec<f64>; 2] {
        [&self.values, &self.deltas].map(|tiles| tiles[layer.targets()].iter().map(|tile| lanes(tile)[0]).collect())
    }

    fn vectors(&self) -> usize {
        self.rows.div_ceil(2)
    }

    #[cfg_attr(bundle, optimize(speed))]
    fn forward(&mut self, theta: &[f64], features: &[Vec<f64>], batch: Batch, span: Range<usize>) {
        self.rows = span.len();
        let vectors = self.vectors();
        for (column, tile) in features.iter().zip(&mut self.values[1..]) {
            gather(column, batch, span.clone(), tile);
        }
        for (index, layer) in self.layout.layers.iter().enumerate() {
            let (inputs, outputs) = layer.split(&mut self.values);
            let f = if index + 1 < self.layout.layers.len() { self.activation } else { Activation::Linear };
            let (mut weights, mut inputs) =
                (Weights { theta, strides: layer.weights, biases: Some(layer.biases) }, &*inputs);
            if is_wide(layer) && self.rows == 1 {
                self.wide.forward_alone(layer, theta, inputs, outputs);
                f.apply(outputs, 1);
                continue;
            } else if is_wide(layer) && self.rows == ROWS && index > 0 && self.activation == Activation::Relu {
                (weights, inputs) = self.wide.pack(layer, theta, inputs).unwrap_or((weights, inputs));
            }
            if f == Activation::Relu {
                combine(&weights, inputs, outputs, vectors, &Finish::Relu);
            } else {
                combine(&weights, inputs, outputs, vectors, &Finish::Nothing);
                f.apply(outputs, vectors);
            }
        }
    }

    /// Goes forward, then sets the scores against the response: each row's loss, and the last layer's deltas.
    #[cfg_attr(bundle, optimize(speed))]
    fn compare(&mut self, theta: &[f64], data: &Dataset, batch: Batch, span: Range<usize>) {
        self.forward(theta, &data.features, batch, span.clone());
        gather(&data.response, batch, span, &mut self.response);
        let last = self.layout.last().targets();
        let response = &self.response[..self.vectors()];
        let (scores, deltas) = (&self.values[last.clone()], &mut self.deltas[last]);
        match self.output {
            Output::Number => linear::loss(&scores[0], response, &mut self.losses, &mut deltas[0]),
            Output::Binary => logistic::loss(&scores[0], response, &mut self.losses, &mut deltas[0]),
            Output::Classes(_) => softmax::loss(scores, response, &mut self.losses, deltas),
        }
        silence_spare_lane(deltas, self.rows);
        silence_spare_lane(std::slice::from_mut(&mut self.losses.plain), self.rows);
        silence_spare_lane(std::slice::from_mut(&mut self.losses.excess), self.rows);
    }

    /// Σ ln(1 + e) = ln Π(1 + e). The product is carried less one, so that tiny losses keep their digits.
    fn total_loss(&self) -> f64 {
        let (mut plain, mut excess) = (ZERO, ZERO);
        for (&p, &e) in self.losses.plain.iter().zip(&self.losses.excess).take(self.vectors()) {
            plain += p;
            excess = excess * (ONE + e) + e;
        }
        let ([p, q], [e, f]) = (plain.to_array(), excess.to_array());
        p + q + libm::log1p(e * (1.0 + f) + f)
    }

    /// The chain rule, from the last layer's deltas down to the first's. Adds to `gradient`, if there is one.
    fn backward(&mut self, theta: &[f64], mut gradient: Option<&mut [f64]>) {
        let vectors = self.vectors();
        for (index, layer) in self.layout.layers.iter().enumerate().rev() {
            let below = (index > 0).then_some(self.activation);
            if let Some(gradient) = &mut gradient {
                if is_wide(layer) && self.rows == 1 {
                    self.wide.backward_alone(layer, theta, below, &self.values, &mut self.deltas, gradient);
                    continue;
                }
                let (inputs, strides) = layer.with_bias();
                correlate(&self.values[inputs], &self.deltas[layer.targets()], vectors, gradient, strides);
            }
            if let Some(f) = below {
                pull_back(layer, theta, f, &self.values, &mut self.deltas, vectors);
            }
        }
    }
}

/// δ = f′(z) ⊙ W δ′: the deltas of a layer's inputs, from those of its outputs.
fn pull_back(layer: &Layer, theta: &[f64], f: Activation, values: &[Tile], deltas: &mut [Tile], vectors: usize) {
    let (below, above) = layer.split(deltas);
    let (weights, values) =
        (Weights { theta, strides: layer.weights.transposed(), biases: None }, &values[layer.sources()]);
    if f == Activation::Relu {
        combine(&weights, above, below, vectors, &Finish::ReluSlope(values));
    } else {
        combine(&weights, above, below, vectors, &Finish::Nothing);
        f.scale_by_slope(values, below, vectors);
    }
}

/// Cuts `0..rows` into tiles.
fn spans(rows: usize) -> impl Iterator<Item = Range<usize>> {
    (0..rows.div_ceil(ROWS)).map(move |tile| tile * ROWS..rows.min((tile + 1) * ROWS))
}

#[cfg_attr(bundle, optimize(speed))]
fn gather(column: &[f64], batch: Batch, span: Range<usize>, tile: &mut Tile) {
    let (lanes, rows) = (lanes_mut(tile), span.len());
    match batch {
        // Copying a slice is a call out of wasm, which costs more than so short a copy.
        Batch::All if rows == ROWS => {
            for (to, from) in lanes.as_chunks_mut::<16>().0.iter_mut().zip(column[span].as_chunks::<16>().0) {
                unroll!(v < 8 => to.as_chunks_mut().0[v] = f64x2::from_array(from.as_chunks().0[v]).to_array());
            }
        }
        Batch::All => lanes[..rows].copy_from_slice(&column[span]),
        Batch::Rows(order) => lanes.iter_mut().zip(&order[span]).for_each(|(lane, &row)| *lane = column[row as usize]),
    }
    // An odd number of rows leaves a lane spare. A copy of its neighbour cannot overflow unless a real row does.
    if rows % 2 == 1 {
        lanes[rows] = lanes[rows - 1];
    }
}

#[inline(always)]
fn silence_spare_lane(tiles: &mut [Tile], rows: usize) {
    if rows % 2 == 1 {
        tiles.iter_mut().for_each(|tile| lanes_mut(tile)[rows] = 0.0);
    }
}
