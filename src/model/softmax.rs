//! Softmax regression, and the last layer of a network with several classes.
//!
//! Class c has the probability exp(z_c) / Σ exp(z), so the surprisal of y is ln Σ exp(z) − z_y.

use wide::f64x2;

use super::kernel::Losses;
use super::kernel::tile::{self, ONE, Tile, ZERO};

/// Turns scores into probabilities.
pub(super) fn probabilities(scores: &mut [Tile], vectors: usize) {
    for v in 0..vectors {
        normalize(scores, v);
    }
}

/// Each row's surprisal, and its slope with respect to each score: the probability, less 1 for the true class.
pub(super) fn loss(scores: &[Tile], response: &[f64x2], losses: &mut Losses, deltas: &mut [Tile]) {
    for (v, &y) in response.iter().enumerate() {
        deltas.iter_mut().zip(scores).for_each(|(delta, score)| delta[v] = score[v]);
        let (highest, total) = normalize(deltas, v);
        let (mut class, mut true_score) = (ZERO, ZERO);
        for (delta, score) in deltas.iter_mut().zip(scores) {
            let is_true = y.simd_eq(class);
            delta[v] -= is_true & ONE;
            true_score += is_true & score[v];
            class += ONE;
        }
        (losses.plain[v], losses.excess[v]) = (highest - true_score, total - ONE);
    }
}

/// How the slopes answer a change of scores: by the matrix diag(p) − ppᵀ.
pub(super) fn curvature(scores: &[Tile], changes: &[Tile], answers: &mut [Tile], vectors: usize) {
    answers.copy_from_slice(scores);
    probabilities(answers, vectors);
    for v in 0..vectors {
        let mean = answers.iter().zip(changes).fold(ZERO, |mean, (p, change)| mean + p[v] * change[v]);
        answers.iter_mut().zip(changes).for_each(|(p, change)| p[v] *= change[v] - mean);
    }
}

/// Softmax on one vector of rows. Gives the highest score, which is taken off first so that nothing overflows,
/// and the sum that was divided by.
#[inline(never)]
fn normalize(scores: &mut [Tile], v: usize) -> (f64x2, f64x2) {
    let highest = scores.iter().fold(scores[0][v], |highest, score| highest.fast_max(score[v]));
    let mut total = ZERO;
    for score in scores.iter_mut() {
        score[v] = tile::exp(score[v] - highest);
        total += score[v];
    }
    let share = ONE / total;
    scores.iter_mut().for_each(|score| score[v] *= share);
    (highest, total)
}
