//! Where each weight and bias sits in the flat vector θ.

use std::ops::Range;

/// A matrix inside a flat vector: its first entry, and how far on the next input and the next output are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Strides {
    pub first: usize,
    pub from: usize,
    pub to: usize,
}

impl Strides {
    #[inline(always)]
    pub fn index(self, from: usize, to: usize) -> usize {
        self.first + from * self.from + to * self.to
    }

    pub fn transposed(self) -> Strides {
        Strides { first: self.first, from: self.to, to: self.from }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Layer {
    pub inputs: usize,
    pub outputs: usize,
    pub(super) weights: Strides,
    pub(super) biases: usize,
    /// Where the kernel keeps this layer's first input.
    place: usize,
}

impl Layer {
    pub fn weight(&self, from: usize, to: usize) -> usize {
        self.weights.index(from, to)
    }

    pub fn bias(&self, to: usize) -> usize {
        self.biases + to * self.weights.to
    }

    #[inline(always)]
    pub(super) fn sources(&self) -> Range<usize> {
        self.place..self.place + self.inputs
    }

    #[inline(always)]
    pub(super) fn targets(&self) -> Range<usize> {
        let first = self.sources().end + 1;
        first..first + self.outputs
    }

    /// This layer's inputs and outputs, out of one entry for each of the kernel's places.
    #[inline(always)]
    pub(super) fn split<'a, T>(&self, units: &'a mut [T]) -> (&'a mut [T], &'a mut [T]) {
        let (below, above) = units.split_at_mut(self.targets().start);
        (&mut below[self.sources()], &mut above[..self.outputs])
    }

    /// The inputs and the matrix, with the biases as the weights of one more input that is always 1.
    #[inline(always)]
    pub(super) fn with_bias(&self) -> (Range<usize>, Strides) {
        let start = self.place - usize::from(self.biases < self.weights.first);
        (start..start + self.inputs + 1, Strides { first: self.biases.min(self.weights.first), ..self.weights })
    }
}

/// Layer 0 takes the features, and the last layer gives the scores.
#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    pub layers: Vec<Layer>,
}

impl Layout {
    /// β₀, β₁, … for each output in turn.
    pub(super) fn regression(inputs: usize, outputs: usize) -> Layout {
        let weights = Strides { first: 1, from: 1, to: inputs + 1 };
        Layout { layers: vec![Layer { inputs, outputs, weights, biases: 0, place: 1 }] }
    }

    /// Layer by layer: W (inputs × outputs, row by row), then b.
    pub(super) fn network(features: usize, hidden: &[usize], scores: usize) -> Layout {
        let (mut inputs, mut first, mut place) = (features, 0, 1);
        let mut layers = Vec::new();
        for &outputs in hidden.iter().chain([&scores]) {
            let biases = first + inputs * outputs;
            layers.push(Layer { inputs, outputs, weights: Strides { first, from: outputs, to: 1 }, biases, place });
            (inputs, first, place) = (outputs, biases + outputs, place + inputs + 1);
        }
        Layout { layers }
    }

    pub fn weight(&self, layer: usize, from: usize, to: usize) -> usize {
        self.layers[layer].weight(from, to)
    }

    pub fn bias(&self, layer: usize, to: usize) -> usize {
        self.layers[layer].bias(to)
    }

    #[inline(always)]
    pub fn last(&self) -> &Layer {
        &self.layers[self.layers.len() - 1]
    }

    /// The stretches of θ that hold weights and no biases.
    pub(super) fn weight_ranges(&self) -> Vec<Range<usize>> {
        let mut ranges = Vec::new();
        for layer in &self.layers {
            if layer.biases < layer.weights.first {
                ranges.extend((0..layer.outputs).map(|to| layer.weight(0, to)..layer.weight(layer.inputs, to)));
            } else {
                ranges.push(layer.weights.first..layer.biases);
            }
        }
        ranges
    }
}
