//! Logistic regression, and the last layer of a network with two classes.
//!
//! y is Bernoulli with mean μ = σ(z), for the score z = β₀ + xᵀβ. Its surprisal is −y ln μ − (1 − y) ln(1 − μ).
//!
//! **Theorem 12.10.** The mean surprisal has the gradient Xᵀ(μ − y)/m and the Hessian XᵀSX/m, where S is diagonal
//! with entries μ(1 − μ). None of them is negative, so the Hessian is positive semidefinite and the loss is convex.
//!
//! This file supplies μ − y and S. The kernel supplies the products with X.

use wide::f64x2;

use super::kernel::Losses;
use super::kernel::tile::{self, ONE, Tile, ZERO};
use super::simd::splat;

/// σ(z) = 1 / (1 + e⁻ᶻ), for one number.
pub fn sigmoid(score: f64) -> f64 {
    tile::sigmoid(splat(score)).to_array()[0]
}

/// ln(1 + eᶻ), which is −ln σ(−z), without overflow.
pub fn softplus(score: f64) -> f64 {
    score.max(0.0) + libm::log1p(libm::exp(-score.abs()))
}

/// Each row's surprisal, and its slope μ − y with respect to the score.
pub(super) fn loss(scores: &Tile, response: &[f64x2], losses: &mut Losses, deltas: &mut Tile) {
    for (v, &y) in response.iter().enumerate() {
        // Working with the log-odds of the wrong class keeps every digit when μ is close to 0 or 1.
        let sign = ONE - (y + y);
        let wrong = sign * scores[v];
        let odds = tile::exp(-wrong.abs());
        (losses.plain[v], losses.excess[v]) = (wrong.fast_max(ZERO), odds);
        let chance_of_wrong = wrong.simd_lt(ZERO).select(odds, ONE) / (ONE + odds);
        deltas[v] = sign * chance_of_wrong;
    }
}

/// How the slope answers a change of score: by the factor μ(1 − μ).
pub(super) fn curvature(scores: &Tile, changes: &[f64x2], answers: &mut Tile) {
    for (v, &change) in changes.iter().enumerate() {
        let smaller = tile::sigmoid(-scores[v].abs());
        answers[v] = smaller * (ONE - smaller) * change;
    }
}
