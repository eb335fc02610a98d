//! The price of large weights: l1 · Σ|w| + (l2 / 2) · Σw². Biases and cut points go free.

use wide::f64x2;

use super::simd::{elementwise, signed, splat};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Penalty {
    pub l1: f64,
    pub l2: f64,
}

impl Penalty {
    pub const NONE: Penalty = Penalty { l1: 0.0, l2: 0.0 };

    pub fn ridge(l2: f64) -> Penalty {
        Penalty { l1: 0.0, l2 }
    }

    pub(super) fn value(self, weights: &[f64]) -> f64 {
        let cost = |w: f64x2| splat(self.l1) * w.abs() + splat(0.5 * self.l2) * w * w;
        let (pairs, spare) = weights.as_chunks();
        let first = cost(f64x2::from_array([spare.first().copied().unwrap_or(0.0), 0.0]));
        let [even, odd] = pairs.iter().fold(first, |total, &pair| total + cost(f64x2::from_array(pair))).to_array();
        even + odd
    }

    /// The slope of |w| at its corner is 0, as in PyTorch.
    pub(super) fn add_gradient(self, weights: &[f64], gradient: &mut [f64]) {
        let (l1, l2) = (splat(self.l1), splat(self.l2));
        elementwise([weights], [gradient], |[w], [slope]| [slope + l2 * w + (signed(l1, w) & w.simd_ne(f64x2::ZERO))]);
    }
}
