//! J on whitened features, where the penalty is no longer a plain sum of squared parameters.

use std::cell::Cell;

use nalgebra::DMatrix;

use crate::Result;
use crate::data::Units;
use crate::linalg::{add_scaled, dot, identity, peak};
use crate::model::{Batch, Model, Objective, Problem};

pub struct Tethered {
    problem: Problem,
    /// A vector s for each term ½(sᵀθ)² that is added to the mean loss.
    springs: Vec<Vec<f64>>,
    /// The last J measured.
    loss: Cell<f64>,
}

impl Tethered {
    /// `units` lead from the problem's parameters to those that `l2` penalizes.
    pub fn new(problem: Problem, units: &Units, l2: f64) -> Tethered {
        let (size, features) = (problem.dimension(), problem.data().features.len());
        let ordered = matches!(problem.model(), Model::Ordinal { .. });
        let mut springs: Vec<Vec<f64>> = Vec::new();
        if l2 > 0.0 {
            let reported = units.convert_columns(&identity(size).scale(f64::sqrt(l2)), ordered);
            let weights = problem.model().penalized(features).into_iter().flatten();
            springs.extend(weights.map(|weight| (0..size).map(|k| reported[(weight, k)]).collect()));
        }
        if let Model::Softmax { .. } = problem.model() {
            // Adding one vector to every class changes no probability. These choose the solution that sums to zero, as a
            // penalty does by itself for the weights.
            springs.extend((0..=features).map(|j| (0..size).map(|k| f64::from(k % (features + 1) == j)).collect()));
        }
        Tethered { problem, springs, loss: Cell::new(1.0) }
    }
}

impl Objective for Tethered {
    fn rows(&self) -> usize {
        self.problem.rows()
    }

    fn dimension(&self) -> usize {
        self.problem.dimension()
    }

    fn evaluate(&self, theta: &[f64], batch: Batch, gradient: &mut [f64]) -> f64 {
        let mut loss = self.problem.evaluate(theta, batch, gradient);
        for spring in &self.springs {
            let stretch = dot(spring, theta);
            loss += stretch * stretch / 2.0;
            add_scaled(gradient, stretch, spring);
        }
        self.loss.set(loss);
        loss
    }

    fn value(&self, theta: &[f64]) -> f64 {
        self.evaluate(theta, Batch::All, &mut theta.to_vec())
    }

    fn hessian(&self, theta: &[f64]) -> Result<DMatrix<f64>> {
        let mut hessian = self.problem.hessian(theta)?;
        for spring in &self.springs {
            let columns = hessian.as_mut_slice().chunks_mut(theta.len()).zip(spring);
            columns.filter(|(_, entry)| **entry != 0.0).for_each(|(column, &entry)| add_scaled(column, entry, spring));
        }
        Ok(hessian)
    }

    fn violation(&self, theta: &[f64]) -> Option<&'static str> {
        self.problem.violation(theta)
    }

    /// Beside J, since a faint prior on separable classes makes both tiny. The run then ends at 13 digits.
    fn steepness(&self, _: &[f64], gradient: &[f64]) -> f64 {
        peak(gradient) / (10.0 * self.loss.get())
    }
}
