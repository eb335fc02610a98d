//! Adam: each parameter moves by its mean slope, over the root of its mean squared slope.

use super::{Point, Rule, Situation};
use crate::model::simd::{elementwise, splat};

const MEAN_KEPT: f64 = 0.9;
const SQUARE_KEPT: f64 = 0.999;
const EPSILON: f64 = 1e-8;
/// A dead unit's mean would decay into subnormal numbers, on which processors crawl.
const NEGLIGIBLE: f64 = 1e-200;

pub struct Adam;

impl Rule for Adam {
    fn memory(&self, parameters: usize) -> usize {
        2 + 2 * parameters
    }

    #[cfg_attr(bundle, optimize(speed))]
    fn step(&self, situation: &mut Situation, next: &mut Point) -> Option<f64> {
        let (here, rate) = (situation.here, situation.rate);
        let ([mean_weight, square_weight], averages) = situation.memory.split_first_chunk_mut()?;
        // The averages start at zero, so they fall short by the factor 1 − keptᵗ: the same average, taken of 1.
        *mean_weight = MEAN_KEPT * *mean_weight + (1.0 - MEAN_KEPT);
        *square_weight = SQUARE_KEPT * *square_weight + (1.0 - SQUARE_KEPT);
        let (stride, correction) = (splat(rate / *mean_weight), splat(1.0 / *square_weight));
        let (means, squares) = averages.split_at_mut(here.theta.len());
        let outputs = [&mut next.theta[..], means, squares];
        elementwise(
            [&here.theta, &here.gradient],
            outputs,
            #[inline(always)]
            |[theta, slope], [_, mean, square]| {
                let mean = splat(MEAN_KEPT) * mean + splat(1.0 - MEAN_KEPT) * slope;
                let mean = mean & mean.abs().simd_gt(splat(NEGLIGIBLE));
                let square = splat(SQUARE_KEPT) * square + splat(1.0 - SQUARE_KEPT) * slope * slope;
                [theta - stride * mean / ((square * correction).sqrt() + splat(EPSILON)), mean, square]
            },
        );
        Some(rate)
    }
}
