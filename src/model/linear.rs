//! Linear regression, and the last layer of a network that predicts a number.
//!
//! The mean μ is the score itself. Under normal noise the surprisal is the squared error, up to constants
//! (Theorem 12.6), so the loss is (y − μ)².

use wide::f64x2;

use super::kernel::Losses;
use super::kernel::tile::{Tile, ZERO};

/// Each row's loss, and its slope 2(μ − y) with respect to the score.
pub(super) fn loss(scores: &Tile, response: &[f64x2], losses: &mut Losses, deltas: &mut Tile) {
    for (v, &y) in response.iter().enumerate() {
        let error = scores[v] - y;
        (losses.plain[v], losses.excess[v]) = (error * error, ZERO);
        deltas[v] = error + error;
    }
}

/// How the slope answers a change of score. The factor is always 2, so the Hessian is (2/m) XᵀX.
pub(super) fn curvature(changes: &[f64x2], answers: &mut Tile) {
    for (answer, &change) in answers.iter_mut().zip(changes) {
        *answer = change + change;
    }
}
