//! Short cuts through a wide layer of a network, where the weights from each input lie side by side.

use wide::f64x2;

use super::products::Weights;
use super::tile::{Tile, ZERO, lanes};
use crate::linalg::{add_scaled, dot};
use crate::model::Activation;
use crate::model::layout::{Layer, Strides};
use crate::model::simd::splat;

/// Whether the short cuts apply, and pay.
#[inline(always)]
pub fn is_wide(layer: &Layer) -> bool {
    layer.outputs >= 16 && layer.biases >= layer.weights.first
}

/// Working memory.
#[derive(Default)]
pub struct WideLayer {
    lit: Vec<usize>,
    tiles: Vec<Tile>,
    numbers: Vec<f64>,
}

impl WideLayer {
    /// On neighbouring points of a grid, about half of the ReLUs are zero on the whole tile. This packs the other inputs
    /// together, and their weights too. It gives nothing where few would be left out.
    pub fn pack(&mut self, layer: &Layer, theta: &[f64], inputs: &[Tile]) -> Option<(Weights<'_>, &[Tile])> {
        self.lit.clear();
        self.lit.extend((0..inputs.len()).filter(|&from| inputs[from].iter().any(|pair| pair.simd_ne(ZERO).any())));
        if 8 * self.lit.len() > 7 * inputs.len() {
            return None;
        }
        self.start_from_biases(layer, theta);
        self.tiles.clear();
        for &from in &self.lit {
            self.tiles.extend_from_slice(&inputs[from..=from]);
            self.numbers.extend_from_slice(&theta[layer.weight(from, 0)..][..layer.outputs]);
        }
        let strides = Strides { first: layer.outputs, ..layer.weights };
        Some((Weights { theta: &self.numbers, strides, biases: Some(0) }, &self.tiles))
    }

    /// The weighted sums for a lone row. It would fill only one lane, so here the lanes run across the outputs.
    pub fn forward_alone(&mut self, layer: &Layer, theta: &[f64], inputs: &[Tile], outputs: &mut [Tile]) {
        self.start_from_biases(layer, theta);
        for (from, input) in inputs.iter().enumerate() {
            if lanes(input)[0] != 0.0 {
                add_scaled(&mut self.numbers, lanes(input)[0], &theta[layer.weight(from, 0)..]);
            }
        }
        outputs.iter_mut().zip(&self.numbers).for_each(|(output, &sum)| output[0] = splat(sum));
    }

    /// Likewise, adds a lone row's gradient. If the inputs are hidden units, of the kind `f`, it sets their deltas.
    pub fn backward_alone(
        &mut self,
        layer: &Layer,
        theta: &[f64],
        f: Option<Activation>,
        values: &[Tile],
        deltas: &mut [Tile],
        gradient: &mut [f64],
    ) {
        let (below, above) = layer.split(deltas);
        self.numbers.clear();
        self.numbers.extend(above.iter().map(|delta| lanes(delta)[0]));
        for (from, input) in values[layer.with_bias().0].iter().enumerate() {
            let (value, weights) = (lanes(input)[0], layer.weight(from, 0)..layer.weight(from + 1, 0));
            if value == 0.0 && f == Some(Activation::Relu) {
                continue;
            }
            add_scaled(&mut gradient[weights.clone()], value, &self.numbers);
            if let (Some(delta), Some(_)) = (below.get_mut(from), f) {
                delta[0] = f64x2::from_array([dot(&self.numbers, &theta[weights]), 0.0]);
            }
        }
        if let Some(f) = f {
            f.scale_by_slope(&values[layer.sources()], below, 1);
        }
    }

    fn start_from_biases(&mut self, layer: &Layer, theta: &[f64]) {
        self.numbers.clear();
        self.numbers.extend_from_slice(&theta[layer.biases..][..layer.outputs]);
    }
}
