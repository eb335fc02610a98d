//! What a hidden unit does to its weighted sum z. Each derivative is written in terms of the unit's value a = f(z).

use wide::f64x2;

use super::kernel::tile::{self, ONE, Tile, ZERO};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Activation {
    #[default]
    Relu,
    Tanh,
    Sigmoid,
    Linear,
}

impl Activation {
    pub const ALL: [Activation; 4] = [Activation::Relu, Activation::Tanh, Activation::Sigmoid, Activation::Linear];

    pub fn name(self) -> &'static str {
        ["relu", "tanh", "sigmoid", "linear"][self as usize]
    }

    pub fn from_name(name: &str) -> Option<Activation> {
        Activation::ALL.into_iter().find(|activation| activation.name() == name)
    }

    /// Turns each z into f(z).
    #[cfg_attr(bundle, optimize(speed))]
    pub(super) fn apply(self, units: &mut [Tile], vectors: usize) {
        for unit in units {
            let sums = unit[..vectors].iter_mut();
            match self {
                Activation::Relu => sums.for_each(|z| *z = z.fast_max(ZERO)),
                Activation::Tanh => sums.for_each(|z| *z = tile::tanh(*z)),
                Activation::Sigmoid => sums.for_each(|z| *z = tile::sigmoid(*z)),
                Activation::Linear => {}
            }
        }
    }

    /// Multiplies each delta by f′(z). ReLU's slope at its corner is 0, as in PyTorch.
    #[cfg_attr(bundle, optimize(speed))]
    pub(super) fn scale_by_slope(self, values: &[Tile], deltas: &mut [Tile], vectors: usize) {
        for (values, deltas) in values.iter().zip(deltas) {
            let pairs = values[..vectors].iter().zip(deltas);
            match self {
                Activation::Relu => pairs.for_each(|(&a, delta)| *delta &= a.simd_gt(ZERO)),
                Activation::Tanh => pairs.for_each(|(&a, delta)| *delta *= ONE - a * a),
                Activation::Sigmoid => pairs.for_each(|(&a, delta)| *delta *= a * (ONE - a)),
                Activation::Linear => {}
            }
        }
    }

    /// f″(z) / f′(z).
    #[inline(always)]
    pub(super) fn bend(self, a: f64x2) -> f64x2 {
        match self {
            Activation::Relu | Activation::Linear => ZERO,
            Activation::Tanh => -(a + a),
            Activation::Sigmoid => ONE - (a + a),
        }
    }
}
