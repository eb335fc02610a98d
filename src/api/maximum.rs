//! The best logistic, softmax or ordinal fit, by Newton's method, one iteration at a time.
//!
//! It works on whitened features, so no scale, offset or correlation of the columns can slow it or cost it digits.

use std::cell::Cell;
use std::rc::Rc;

use nalgebra::{Cholesky, DMatrix};

use crate::data::{Dataset, Units};
use crate::linalg::{add_scaled, dot};
use crate::model::exact::{Estimate, Factor, Flaw, separation};
use crate::model::{Batch, Model, Objective, Penalty, Problem, check_hessian_size};
use crate::optim::Optimizer;
use crate::run::{MAX_WORK, Plan, Run};
use crate::{Error, Result};

/// Newton's method is done by this step unless the classes are separable, or nearly so.
const SUSPICIOUS_STEP: usize = 12;
/// Where the gradient vanishes and H⁻¹ has a trace below this, no direction is flat, so the maximum is real.
const WELL_CURVED: f64 = 1e6;

/// The MLE of a logistic, softmax or ordinal model, or the MAP where `l2` is above 0.
pub fn maximum(model: &Model, data: &Rc<Dataset>, l2: f64) -> Result<Estimate> {
    let mut search = Maximum::new(model, data, l2, Units::same(data.features.len()), Box::new(Error::from))?;
    loop {
        if let Some(estimate) = search.work()? {
            return Ok(estimate);
        }
    }
}

pub(super) struct Maximum {
    problem: Problem,
    run: Run,
    data: Rc<Dataset>,
    centres: Vec<f64>,
    unwhitening: Units,
    /// The units in which the weights are penalized and reported.
    units: Units,
    penalized: bool,
    known_to_exist: bool,
    explain: Box<dyn Fn(Flaw) -> Error>,
}

impl Maximum {
    pub fn new(
        model: &Model,
        data: &Rc<Dataset>,
        l2: f64,
        units: Units,
        explain: Box<dyn Fn(Flaw) -> Error>,
    ) -> Result<Maximum> {
        let (rows, size) = (data.rows(), model.dimension(data.features.len()));
        check_hessian_size(rows.max(1), size)?;
        let start = base_rates(model, data).map_err(&explain)?;
        let prior = (l2 > 0.0).then(|| units.prior(libm::sqrt(rows as f64 * l2)));
        let features = data.features.iter().map(Vec::as_slice).collect();
        let factor = Factor::new(features, None, rows, prior.as_ref()).map_err(&explain)?;
        let whitened = Dataset { features: factor.whitened(), response: data.response.clone() };
        let problem = Problem::new(model.clone(), Rc::new(whitened), Penalty::NONE)?;
        let unwhitening = factor.unwhitening();
        let springs = springs(&problem, &unwhitening.then(&Units::shift(&factor.centres)).then(&units), l2);
        let affordable = MAX_WORK / ((rows + 10 * size) as f64 * (size * size) as f64);
        let plan = Plan { optimizer: Optimizer::Newton, epochs: affordable.min(200.0) as usize, ..Plan::default() };
        let run =
            Run::new(Box::new(Tethered { problem: problem.clone(), springs, loss: Cell::new(1.0) }), start, plan)?;
        let (data, centres, penalized) = (data.clone(), factor.centres, l2 > 0.0);
        Ok(Maximum { problem, run, data, centres, unwhitening, units, penalized, known_to_exist: penalized, explain })
    }

    /// Takes one step, and gives the estimate once there are no more to take.
    pub fn work(&mut self) -> Result<Option<Estimate>> {
        if self.run.step() == SUSPICIOUS_STEP {
            self.check_existence()?;
        }
        if self.run.next().is_some() {
            return Ok(None);
        }
        let theta = self.run.parameters().to_vec();
        let root = if self.penalized { None } else { self.covariance_root(&theta)? };
        if !root.as_ref().is_some_and(|root| dot(root.as_slice(), root.as_slice()) < WELL_CURVED) {
            self.check_existence()?;
        }
        let (objective, ordered) = (self.run.losses()[self.run.step()], is_ordered(&self.problem));
        let mean_loss = if self.penalized { self.problem.mean_loss(&theta) } else { objective };
        let rows = self.data.rows() as f64;
        let estimate = Estimate {
            objective,
            log_likelihood: -rows * mean_loss,
            centres: self.centres.clone(),
            centred: self.unwhitening.convert(&theta, ordered),
            root: root.map(|root| self.unwhitening.convert_columns(&root.scale(1.0 / libm::sqrt(rows)), ordered)),
            ..Estimate::default()
        };
        Ok(Some(estimate.reported_in(&self.units, ordered)))
    }

    fn check_existence(&mut self) -> Result<()> {
        if !std::mem::replace(&mut self.known_to_exist, true) {
            let classes = self.problem.model().classes().unwrap_or(2);
            if let Some(features) = separation(&self.data, classes, is_ordered(&self.problem)) {
                return Err((self.explain)(Flaw::Separable(features)));
            }
        }
        Ok(())
    }

    /// A matrix that gives H⁻¹ when multiplied by its transpose.
    fn covariance_root(&self, theta: &[f64]) -> Result<Option<DMatrix<f64>>> {
        let Some(cholesky) = Cholesky::new(self.run.objective().hessian(theta)?) else { return Ok(None) };
        let size = theta.len();
        let mut root = DMatrix::identity(size, size);
        cholesky.unpack().transpose().solve_upper_triangular_mut(&mut root);
        if let Model::Softmax { classes } = *self.problem.model() {
            // The sum over classes is held at zero, so it has no variance.
            for column in root.as_mut_slice().chunks_mut(size) {
                let mut sum = vec![0.0; size / classes];
                column.chunks(size / classes).for_each(|class| add_scaled(&mut sum, 1.0, class));
                column.chunks_mut(size / classes).for_each(|class| add_scaled(class, -1.0 / classes as f64, &sum));
            }
        }
        Ok(Some(root))
    }
}

fn is_ordered(problem: &Problem) -> bool {
    matches!(problem.model(), Model::Ordinal { .. })
}

/// The best parameters that ignore the features.
fn base_rates(model: &Model, data: &Dataset) -> std::result::Result<Vec<f64>, Flaw> {
    let (features, classes) = (data.features.len(), model.classes().unwrap_or(2));
    let mut counts = vec![0.0; classes];
    data.response.iter().for_each(|&class| counts[(class as usize).min(classes - 1)] += 1.0);
    if counts.contains(&0.0) {
        return Err(Flaw::OneClass);
    }
    let log_odds = |first: usize| libm::log(counts[..first].iter().sum::<f64>() / counts[first..].iter().sum::<f64>());
    let mut theta = vec![0.0; model.dimension(features)];
    match model {
        Model::Softmax { .. } => {
            let mean = counts.iter().map(|&count| libm::log(count)).sum::<f64>() / classes as f64;
            (0..classes).for_each(|class| theta[class * (features + 1)] = libm::log(counts[class]) - mean);
        }
        Model::Ordinal { .. } => (1..classes).for_each(|class| theta[features + class - 1] = log_odds(class)),
        _ => theta[0] = -log_odds(1),
    }
    Ok(theta)
}

/// A vector s for each term ½(sᵀθ)² to add to J.
fn springs(problem: &Problem, units: &Units, l2: f64) -> Vec<Vec<f64>> {
    let (size, features) = (problem.dimension(), problem.data().features.len());
    let mut springs: Vec<Vec<f64>> = Vec::new();
    if l2 > 0.0 {
        let reported = units.convert_columns(&DMatrix::identity(size, size).scale(libm::sqrt(l2)), is_ordered(problem));
        let weights = problem.model().penalized(features).into_iter().flatten();
        springs.extend(weights.map(|weight| (0..size).map(|k| reported[(weight, k)]).collect()));
    }
    if let Model::Softmax { .. } = problem.model() {
        // Adding one vector to every class changes no probability. These choose the solution that sums to zero, as a
        // penalty does by itself for the weights.
        springs.extend((0..=features).map(|j| (0..size).map(|k| f64::from(k % (features + 1) == j)).collect()));
    }
    springs
}

/// The mean loss on whitened features, where the penalty is no longer a plain sum of squares.
struct Tethered {
    problem: Problem,
    springs: Vec<Vec<f64>>,
    /// The last J measured.
    loss: Cell<f64>,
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
        gradient.iter().fold(0.0, |largest, slope| slope.abs().max(largest)) / (10.0 * self.loss.get())
    }
}
