//! Adam: each parameter moves by its mean slope, over the root of its mean squared slope.

use super::{Point, Rule, Situation};

const MEAN_KEPT: f64 = 0.9;
const SQUARE_KEPT: f64 = 0.999;
const EPSILON: f64 = 1e-8;

pub struct Adam;

impl Rule for Adam {
    fn memory(&self, parameters: usize) -> usize {
        2 + 2 * parameters
    }

    fn step(&self, situation: &mut Situation, next: &mut Point) -> Option<f64> {
        let (here, rate) = (situation.here, situation.rate);
        let ([mean_weight, square_weight], averages) = situation.memory.split_first_chunk_mut()?;
        // The averages start at zero, so they fall short by the factor 1 − keptᵗ: the same average, taken of 1.
        *mean_weight = MEAN_KEPT * *mean_weight + (1.0 - MEAN_KEPT);
        *square_weight = SQUARE_KEPT * *square_weight + (1.0 - SQUARE_KEPT);
        let (stride, correction) = (rate / *mean_weight, 1.0 / *square_weight);
        let (means, squares) = averages.split_at_mut(here.theta.len());
        for (i, &slope) in here.gradient.iter().enumerate() {
            means[i] = MEAN_KEPT * means[i] + (1.0 - MEAN_KEPT) * slope;
            squares[i] = SQUARE_KEPT * squares[i] + (1.0 - SQUARE_KEPT) * slope * slope;
            next.theta[i] = here.theta[i] - stride * means[i] / ((squares[i] * correction).sqrt() + EPSILON);
        }
        Some(rate)
    }
}
