//! Many features from one, so that a linear model can bend.

use super::{Scale, Units};
use crate::data::Dataset;
use crate::linalg::extent;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Basis {
    /// z, z², … up to `degree`, where z is x on the given scale.
    Powers { degree: usize, scale: Scale },
    /// The same curves, from the top down: term k is close to zᵏ, but is made of a constant and the k highest powers
    /// of x. It is the integral of k zᵏ⁻¹ (x / mean)^(degree − k) from z = 0.
    HighestFirst { degree: usize, scale: Scale },
    /// Gaussian bumps, evenly spaced from `low` to `high`. Each one's standard deviation is the spacing.
    Bumps { count: usize, low: f64, high: f64 },
}

impl Basis {
    /// x, x², … up to `degree`.
    pub fn powers(degree: usize) -> Basis {
        Basis::Powers { degree, scale: Scale::SAME }
    }

    /// Bumps that span these values.
    pub fn bumps(count: usize, x: &[f64]) -> Basis {
        let (low, high) = extent(x, f64::NEG_INFINITY);
        Basis::Bumps { count, low, high }
    }

    /// A column for each term.
    pub fn columns(self, x: &[f64]) -> Vec<Vec<f64>> {
        let (Basis::Powers { degree: terms, .. }
        | Basis::HighestFirst { degree: terms, .. }
        | Basis::Bumps { count: terms, .. }) = self;
        (0..terms).map(|term| x.iter().map(|&x| self.term(term, x)).collect()).collect()
    }

    /// The dataset with its first feature expanded, and no others.
    pub fn expand(self, data: &Dataset) -> Dataset {
        Dataset { features: self.columns(&data.features[0]), response: data.response.clone() }
    }

    /// One term, counted from 0, at x.
    pub fn term(self, term: usize, x: f64) -> f64 {
        match self {
            Basis::Powers { scale, .. } => power(scale.apply(x), term + 1),
            Basis::HighestFirst { degree, scale } => {
                let (k, offset) = (term + 1, (x - scale.mean) / scale.mean);
                let horner =
                    |sum: f64, m: usize| 1.0 / (k + m) as f64 + sum * offset * (degree - k - m) as f64 / (m + 1) as f64;
                k as f64 * power(scale.apply(x), k) * (0..degree - term).rev().fold(0.0, horner)
            }
            Basis::Bumps { count, low, high } => {
                let spacing = if high > low { (high - low) / (count - 1).max(1) as f64 } else { 1.0 };
                let centre = if count == 1 { low.midpoint(high) } else { low + term as f64 * spacing };
                libm::exp(-power((x - centre) / spacing, 2) / 2.0)
            }
        }
    }
}

impl Units {
    /// From powers of x on this scale to powers of x itself, by the binomial theorem.
    pub fn of_powers(degree: usize, scale: Scale) -> Units {
        let zero = scale.apply(0.0);
        Units::new((1..=degree).map(|n| power(zero, n)).collect(), &|i, j| {
            if i <= j { choose(j + 1, i + 1) * power(zero, j - i) / power(scale.deviation, i + 1) } else { 0.0 }
        })
    }

    /// Likewise, from the terms of [`Basis::HighestFirst`].
    pub fn of_highest_first(degree: usize, scale: Scale) -> Units {
        let zero = scale.apply(0.0);
        Units::new((1..=degree).map(|k| power(zero, k) / choose(degree, k)).collect(), &|i, j| {
            let Some(m) = (i + j + 1).checked_sub(degree) else { return 0.0 };
            let in_slope = choose(j, m) * power(zero, j - m) / power(scale.deviation, m + 1) / power(scale.mean, i - m);
            in_slope * (j + 1) as f64 / (i + 1) as f64
        })
    }
}

fn choose(n: usize, k: usize) -> f64 {
    (0..k).fold(1.0, |ways, i| ways * (n - i) as f64 / (i + 1) as f64)
}

/// `powi` may round differently from one platform to the next.
fn power(base: f64, exponent: usize) -> f64 {
    (0..exponent).fold(1.0, |product, _| product * base)
}
