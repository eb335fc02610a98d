//! Kernels: inner products in a larger space, worked out without going there.

use wide::f64x2;

use crate::model::simd::splat;

use crate::linalg::{add_scaled, dot};
use crate::model::kernel::tile;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kernel {
    /// a·b
    Linear,
    /// (γ a·b + 1)²
    Quadratic { gamma: f64 },
    /// exp(−γ‖a − b‖²)
    Rbf { gamma: f64 },
}

impl Kernel {
    /// `linear`, `quadratic`, or else `rbf`.
    pub fn named(name: &str, gamma: f64) -> Kernel {
        match name {
            "linear" => Kernel::Linear,
            "quadratic" => Kernel::Quadratic { gamma },
            _ => Kernel::Rbf { gamma },
        }
    }

    /// Writes k(point, row) for each row of `features`.
    #[cfg_attr(bundle, optimize(speed))]
    pub fn against(self, point: &[f64], features: &[Vec<f64>], similarity: &mut [f64]) {
        if let Kernel::Rbf { gamma } = self {
            return gaussian(gamma, point, features, similarity);
        }
        similarity.fill(0.0);
        point.iter().zip(features).for_each(|(&value, column)| add_scaled(similarity, value, column));
        similarity.iter_mut().for_each(|product| *product = self.of_product(*product));
    }

    pub fn with_itself(self, point: &[f64]) -> f64 {
        if let Kernel::Rbf { .. } = self { 1.0 } else { self.of_product(dot(point, point)) }
    }

    fn of_product(self, product: f64) -> f64 {
        if let Kernel::Quadratic { gamma } = self { (gamma * product + 1.0) * (gamma * product + 1.0) } else { product }
    }
}

#[cfg_attr(bundle, optimize(speed))]
fn gaussian(gamma: f64, point: &[f64], features: &[Vec<f64>], similarity: &mut [f64]) {
    let rows = similarity.len();
    for row in (0..rows).step_by(2) {
        // An odd last row pairs with itself.
        let next = (row + 1).min(rows - 1);
        let mut square = f64x2::ZERO;
        for (&value, column) in point.iter().zip(features) {
            let gap = f64x2::from_array([column[row], column[next]]) - splat(value);
            square += gap * gap;
        }
        [similarity[row], similarity[next]] = tile::exp(square * splat(-gamma)).to_array();
    }
}
