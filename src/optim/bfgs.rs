//! BFGS: Newton's step, with an estimate B of the inverse Hessian that is learnt from how the gradient changes.

use super::line_search::{downhill, search};
use super::{Point, Rule, Situation, dot};

pub struct Bfgs;

impl Rule for Bfgs {
    fn memory(&self, parameters: usize) -> usize {
        parameters * parameters
    }

    fn step(&self, situation: &mut Situation, next: &mut Point) -> Option<f64> {
        let here = situation.here;
        let direction: Vec<f64> = times(situation.memory, &here.gradient).iter().map(|entry| -entry).collect();
        // At the start B is zero and leads nowhere. Then, or if it has gone stale, begin afresh from the gradient.
        let length = search(situation, &direction, 1.0, 0.9, next).or_else(|| {
            situation.memory.fill(0.0);
            downhill(situation, None, 0.1, next)
        })?;
        learn(situation.memory, &difference(&next.theta, &here.theta), &difference(&next.gradient, &here.gradient));
        Some(length)
    }
}

/// The least change to B after which it maps the change of gradient y to the move s.
fn learn(estimate: &mut [f64], s: &[f64], y: &[f64]) {
    let (size, curvature) = (s.len(), dot(s, y));
    // Only upward curvature keeps B positive definite.
    if !(curvature.is_normal() && curvature > 0.0) {
        return;
    }
    if estimate[0] == 0.0 {
        let scale = curvature / dot(y, y);
        (0..size).for_each(|i| estimate[i * size + i] = scale);
    }
    let by = times(estimate, y);
    let stretch = 1.0 + dot(y, &by) / curvature;
    for (i, row) in estimate.chunks_mut(size).enumerate() {
        for (j, entry) in row.iter_mut().enumerate() {
            *entry += (stretch * (s[i] * s[j]) - (by[i] * s[j] + s[i] * by[j])) / curvature;
        }
    }
}

fn times(matrix: &[f64], vector: &[f64]) -> Vec<f64> {
    matrix.chunks(vector.len()).map(|row| dot(row, vector)).collect()
}

fn difference(a: &[f64], b: &[f64]) -> Vec<f64> {
    a.iter().zip(b).map(|(a, b)| a - b).collect()
}
