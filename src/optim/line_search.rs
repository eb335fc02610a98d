//! Steepest descent that goes to the lowest point along its line, and the search that Newton and BFGS share.

use super::{Point, Rule, Situation, dot};

const MOST_TRIALS: usize = 50;
/// Values of J that differ by less than this share may differ only by rounding.
const ROUNDING: f64 = 1e-14;

pub struct LineSearch;

impl Rule for LineSearch {
    fn memory(&self, _: usize) -> usize {
        1
    }

    fn step(&self, situation: &mut Situation, next: &mut Point) -> Option<f64> {
        let last_length = situation.memory[0];
        situation.memory[0] = downhill(situation, (last_length > 0.0).then_some(last_length), 0.01, next)?;
        Some(situation.memory[0])
    }
}

/// Searches against the gradient. With nothing better to go on, the first trial moves θ by a distance of 1.
pub fn downhill(situation: &mut Situation, first: Option<f64>, flatness: f64, next: &mut Point) -> Option<f64> {
    let direction: Vec<f64> = situation.here.gradient.iter().map(|slope| -slope).collect();
    let first = first.unwrap_or(1.0 / dot(&direction, &direction).sqrt());
    search(situation, &direction, first, flatness, next)
}

/// Finds a length at which J is lower, and its slope along the line is at most `flatness` times what it was.
pub fn search(
    situation: &mut Situation,
    direction: &[f64],
    first: f64,
    flatness: f64,
    next: &mut Point,
) -> Option<f64> {
    let here = situation.here;
    let start_slope = dot(&here.gradient, direction);
    if start_slope >= 0.0 || !start_slope.is_finite() {
        return None;
    }
    // The lowest point lies between a length that is too short and one that is too long.
    let (mut short, mut short_slope, mut short_loss) = (0.0, start_slope, here.loss);
    let (mut long, mut long_slope) = (f64::INFINITY, 0.0);
    let (mut length, mut best) = (first, (0.0, here.loss));
    for _ in 0..MOST_TRIALS {
        situation.try_step(direction, length, next);
        let slope = if next.loss.is_finite() { dot(&next.gradient, direction) } else { f64::NAN };
        // Near a minimum J stops changing long before its gradient vanishes, so there the slope is the judge.
        let noise = ROUNDING * here.loss.abs();
        let is_lower = next.loss < here.loss || next.loss <= here.loss + noise && slope.abs() < -0.9 * start_slope;
        if is_lower && slope.abs() <= -flatness * start_slope {
            return Some(length);
        }
        if next.loss < best.1 {
            best = (length, next.loss);
        }
        if slope < 0.0 && next.loss <= short_loss + noise {
            (short, short_slope, short_loss) = (length, slope, next.loss);
        } else {
            (long, long_slope) = (length, slope);
        }
        // Aim for where the slope would cross zero if it changed evenly, but keep clear of both ends.
        let share = if long_slope > 0.0 { (short_slope / (short_slope - long_slope)).clamp(0.1, 0.9) } else { 0.3 };
        length = if long.is_finite() { short + share * (long - short) } else { 4.0 * length };
        if short > 0.999_999 * long {
            break;
        }
    }
    // At a corner, or at the edge of the domain, the slope never flattens.
    situation.try_step(direction, best.0, next);
    (best.0 > 0.0).then_some(best.0)
}
