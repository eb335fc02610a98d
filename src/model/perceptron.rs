//! The perceptron. Its rule, θ ← θ + rate · (y − ŷ)(1, x), is descent on the loss (ŷ − y) · score, which is zero
//! for a row that is right and otherwise how far the score is on the wrong side.

use super::row::{Row, Totals};

pub(super) fn score(theta: &[f64], x: Row) -> f64 {
    theta[0] + x.dot(&theta[1..])
}

pub(super) fn loss(theta: &[f64], x: Row, y: f64, totals: &mut Totals) -> f64 {
    let score = score(theta, x);
    let error = f64::from(score >= 0.0) - y;
    totals.slope(0, error);
    x.values().enumerate().for_each(|(j, x)| totals.slope(1 + j, error * x));
    (error * score).abs()
}
