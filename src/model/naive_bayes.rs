//! Naive Bayes: one coin picks the class, and then that class's own coins give the features.
//!
//! θ is P(class 1), then class 0's chance of each feature, then class 1's.

use super::distributions::coin;
use super::row::{Row, Totals};

/// The joint surprisal −ln p(x, y).
pub(super) fn loss(theta: &[f64], x: Row, y: f64, totals: &mut Totals) -> f64 {
    let first = 1 + y as usize * x.columns.len();
    let class = coin(theta, 0, y, 1.0 - y, totals);
    x.values().enumerate().fold(class, |loss, (j, x)| loss + coin(theta, first + j, x, 1.0 - x, totals))
}

/// The log-odds of class 1, by Bayes' rule. A row that neither class can produce leaves the prior odds as they were.
pub(super) fn score(theta: &[f64], x: Row) -> f64 {
    let [zero, one] = [0.0, 1.0].map(|y| loss(theta, x, y, &mut Totals::default()));
    if zero.is_infinite() && one.is_infinite() { libm::log(theta[0] / (1.0 - theta[0])) } else { zero - one }
}
