//! The surprisal −ln p(y; θ) of one observation, constants included, with its first and second derivatives.

use libm::{lgamma, log, log1p};

use super::row::Totals;

/// Heads and tails from a coin whose chance of heads is `theta[index]`. An outcome that never came costs nothing,
/// even where it is impossible.
pub(super) fn coin(theta: &[f64], index: usize, heads: f64, tails: f64, totals: &mut Totals) -> f64 {
    let (p, q) = (theta[index], 1.0 - theta[index]);
    let mut loss = 0.0;
    if heads > 0.0 {
        loss -= heads * log(p);
        totals.slope(index, -heads / p);
        totals.curvature(index, index, heads / (p * p));
    }
    if tails > 0.0 {
        loss -= tails * log1p(-p);
        totals.slope(index, tails / q);
        totals.curvature(index, index, tails / (q * q));
    }
    loss
}

pub(super) fn binomial(theta: &[f64], trials: f64, y: f64, totals: &mut Totals) -> f64 {
    let log_orderings = lgamma(trials + 1.0) - lgamma(y + 1.0) - lgamma(trials - y + 1.0);
    coin(theta, 0, y, trials - y, totals) - log_orderings
}

pub(super) fn poisson(rate: f64, y: f64, totals: &mut Totals) -> f64 {
    if y == 0.0 {
        totals.slope(0, 1.0);
        return rate;
    }
    totals.slope(0, 1.0 - y / rate);
    totals.curvature(0, 0, y / (rate * rate));
    rate - y * log(rate) + lgamma(y + 1.0)
}

pub(super) fn exponential(rate: f64, y: f64, totals: &mut Totals) -> f64 {
    totals.slope(0, y - 1.0 / rate);
    totals.curvature(0, 0, 1.0 / (rate * rate));
    rate * y - log(rate)
}

pub(super) fn normal(mean: f64, deviation: f64, y: f64, totals: &mut Totals) -> f64 {
    let (z, variance) = ((y - mean) / deviation, deviation * deviation);
    totals.slope(0, -z / deviation);
    totals.slope(1, (1.0 - z * z) / deviation);
    totals.curvature(0, 0, 1.0 / variance);
    totals.curvature(0, 1, 2.0 * z / variance);
    totals.curvature(1, 1, (3.0 * z * z - 1.0) / variance);
    0.5 * (z * z + log(std::f64::consts::TAU)) + log(deviation)
}
