//! The price of large weights: l1 · Σ|w| + (l2 / 2) · Σw². Biases and cut points go free.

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
        weights.iter().map(|w| self.l1 * w.abs() + 0.5 * self.l2 * w * w).sum()
    }

    /// The slope of |w| at its corner is 0, as in PyTorch.
    pub(super) fn add_gradient(self, weights: &[f64], gradient: &mut [f64]) {
        for (slope, &w) in gradient.iter_mut().zip(weights) {
            *slope += self.l2 * w + if w == 0.0 { 0.0 } else { self.l1.copysign(w) };
        }
    }
}
