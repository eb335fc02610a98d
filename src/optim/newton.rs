//! Newton's method: θ ← θ − H⁻¹g, the stationary point of the quadratic that fits J here.

use nalgebra::DMatrix;

use super::line_search::{downhill, search};
use super::{Point, Rule, Situation, dot};
use crate::linalg::{Eigen, peak, symmetric_eigen};

pub struct Newton;

impl Rule for Newton {
    fn step(&self, situation: &mut Situation, next: &mut Point) -> Option<f64> {
        curved_step(situation, next).or_else(|| downhill(situation, None, 0.1, next))
    }
}

fn curved_step(situation: &mut Situation, next: &mut Point) -> Option<f64> {
    let here = situation.here;
    let curvature = Curvature::new(situation.objective.hessian(&here.theta).ok()?)?;
    // A Hessian costs about as much as one gradient for each of its columns.
    situation.evaluations += here.theta.len();
    if curvature.eigen.values.iter().any(|&value| value < 0.0) {
        situation.try_step(&curvature.step(&here.gradient, |value| value), 1.0, next);
        if next.loss < here.loss {
            return Some(1.0);
        }
    }
    // Where J curves downwards the plain step climbs. Counting every curvature as upward always leads down.
    search(situation, &curvature.step(&here.gradient, f64::abs), 1.0, f64::INFINITY, next)
}

/// The Hessian, rescaled to a diagonal of ones so that the parameters' units do not matter.
struct Curvature {
    scales: Vec<f64>,
    eigen: Eigen,
}

impl Curvature {
    fn new(mut hessian: DMatrix<f64>) -> Option<Curvature> {
        let size = hessian.nrows();

        let overall = peak(hessian.as_slice());
        let scale = |(i, column): (usize, &[f64])| {
            // The second term matters only where the Hessian is indefinite, and its diagonal can be tiny.
            let diagonal = column[i].abs().max(peak(column) / overall * peak(column));
            if diagonal > 0.0 { 1.0 / diagonal.sqrt() } else { 1.0 }
        };
        let scales: Vec<f64> = hessian.as_slice().chunks(size).enumerate().map(scale).collect();
        for (index, entry) in hessian.as_mut_slice().iter_mut().enumerate() {
            *entry = *entry * scales[index / size] * scales[index % size];
        }
        let mut eigen = symmetric_eigen(hessian)?;
        // Along a direction with no curvature there is nothing to divide by, so take a plain gradient step.
        let steepest = peak(&eigen.values).max(1.0);
        eigen.values.iter_mut().filter(|value| value.abs() < 1e-14 * steepest).for_each(|value| *value = steepest);
        Some(Curvature { scales, eigen })
    }

    /// −H⁻¹g, with each eigenvalue passed through `adjust`.
    fn step(&self, gradient: &[f64], adjust: fn(f64) -> f64) -> Vec<f64> {
        let scaled: Vec<f64> = gradient.iter().zip(&self.scales).map(|(slope, scale)| slope * scale).collect();
        let mut step = vec![0.0; gradient.len()];
        for (&value, vector) in self.eigen.values.iter().zip(&self.eigen.vectors) {
            let distance = dot(vector, &scaled) / adjust(value);
            (0..step.len()).for_each(|i| step[i] -= distance * vector[i] * self.scales[i]);
        }
        step
    }
}
