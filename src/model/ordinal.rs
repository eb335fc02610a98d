//! Ordinal regression by proportional odds: P(y ≤ j) = σ(cⱼ − xᵀβ). θ is β, then the rising cut points.

use super::logistic::{sigmoid, softplus};
use super::row::{Row, Totals};

/// The cut points below and above a class. The outer classes reach to infinity.
pub fn bounds(cuts: &[f64], class: usize) -> (f64, f64) {
    let below = class.checked_sub(1).map_or(f64::NEG_INFINITY, |j| cuts[j]);
    (below, cuts.get(class).copied().unwrap_or(f64::INFINITY))
}

/// σ(b) − σ(a) = σ(b) σ(−a) (1 − eᵃ⁻ᵇ). The product loses no digits in the tails, where the difference would.
pub(super) fn probability(cuts: &[f64], score: f64, class: usize) -> f64 {
    let (below, above) = bounds(cuts, class);
    sigmoid(above - score) * sigmoid(score - below) * -libm::expm1(below - above)
}

/// Minus the logarithm of that product: two logistic losses, and a term that keeps the cut points apart.
pub(super) fn loss(theta: &[f64], x: Row, class: usize, totals: &mut Totals) -> f64 {
    let features = x.columns.len();
    let (score, (below, above)) = (x.dot(theta), bounds(&theta[features..], class));
    let (too_low, too_high) = (sigmoid(below - score), sigmoid(score - above));
    let (bend_low, bend_high) = (too_low * (1.0 - too_low), too_high * (1.0 - too_high));
    let repulsion = 1.0 / libm::expm1(above - below);
    let stiffness = repulsion * (1.0 + repulsion);

    let upper = features + class;
    for (i, value) in x.values().enumerate() {
        totals.slope(i, (too_high - too_low) * value);
        // An outer class has no bend at its missing cut point, so the entry that stands in for that one gains nothing.
        if let Some(row) = totals.hessian.get_mut(i * theta.len()..(i + 1) * theta.len()) {
            for (total, other) in row[i..].iter_mut().zip(&x.columns[i..]) {
                *total += (bend_low + bend_high) * value * other[x.index];
            }
            row[upper - 1] -= bend_low * value;
            row[upper.min(theta.len() - 1)] -= bend_high * value;
        }
    }
    if below.is_finite() {
        totals.slope(upper - 1, too_low + repulsion);
        totals.curvature(upper - 1, upper - 1, bend_low + stiffness);
    }
    if above.is_finite() {
        totals.slope(upper, -too_high - repulsion);
        totals.curvature(upper, upper, bend_high + stiffness);
    }
    if below.is_finite() && above.is_finite() {
        totals.curvature(upper - 1, upper, -stiffness);
    }
    softplus(below - score) + softplus(score - above) - libm::log(-libm::expm1(below - above))
}
