//! The best logistic, softmax or ordinal fit, by Newton's method, one iteration at a time.
//!
//! It works on whitened features, so no scale, offset or correlation of the columns can slow it or cost it digits.

use std::rc::Rc;

use nalgebra::{Cholesky, DMatrix};

use super::tethered::Tethered;
use crate::data::{Dataset, Units};
use crate::linalg::{add_scaled, dot, inverse_of_upper};
use crate::model::exact::{Estimate, Factor, Flaw, separation};
use crate::model::{Model, Objective, Penalty, Problem, check_hessian_size};
use crate::optim::Optimizer;
use crate::run::{MAX_WORK, Plan, Run, Stop};
use crate::{Error, Result};

/// Newton's method is done by this step unless the classes are separable, or nearly so.
const SUSPICIOUS_STEP: usize = 12;
/// Where the gradient vanishes and H⁻¹ has a trace below this, no direction is flat, so the maximum is real.
const WELL_CURVED: f64 = 1e6;

/// Of many rows, one in so many gives a starting point.
const THINNING: usize = 31;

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
    data: Rc<Dataset>,
    l2: f64,
    /// The units in which the weights are penalized and reported.
    units: Units,
    explain: Box<dyn Fn(Flaw) -> Error>,
    attempt: Attempt,
    /// What the first attempt found, if there has been a second.
    first: Option<Estimate>,
    known_to_exist: bool,
}

impl Maximum {
    pub fn new(
        model: &Model,
        data: &Rc<Dataset>,
        l2: f64,
        units: Units,
        explain: Box<dyn Fn(Flaw) -> Error>,
    ) -> Result<Maximum> {
        let attempt = Attempt::new(model, data, data, l2, &units, &explain)?;
        Ok(Maximum { data: data.clone(), l2, units, explain, attempt, first: None, known_to_exist: l2 > 0.0 })
    }

    /// Takes one step, and gives the estimate once there are no more to take.
    pub fn work(&mut self) -> Result<Option<Estimate>> {
        if self.attempt.run.step() == SUSPICIOUS_STEP {
            self.check_existence()?;
        }
        if self.attempt.run.next().is_some() {
            return Ok(None);
        }
        let root = self.attempt.covariance_root()?;
        let is_flat = !root.as_ref().is_some_and(|root| dot(root.as_slice(), root.as_slice()) < WELL_CURVED);
        let estimate = self.attempt.estimate(root, self.l2, &self.units);
        if let Some(first) = self.first.take() {
            return Ok(Some(if estimate.objective <= first.objective * (1.0 + 1e-9) { estimate } else { first }));
        }
        if is_flat {
            self.check_existence()?;
            if let Ok(second) = self.second_attempt() {
                (self.attempt, self.first) = (second, Some(estimate));
                return Ok(None);
            }
        }
        Ok(Some(estimate))
    }

    fn check_existence(&mut self) -> Result<()> {
        let problem = &self.attempt.problem;
        if !std::mem::replace(&mut self.known_to_exist, true)
            && let Some(features) = separation(&self.data, problem.model().classes().unwrap_or(2), is_ordered(problem))
        {
            return Err((self.explain)(Flaw::Separable(features)));
        }
        Ok(())
    }

    /// A row far out on its own side has no say in the fit, yet it set the scale that squeezed the others flat. This
    /// whitens by the rows that do have a say.
    fn second_attempt(&self) -> Result<Attempt> {
        let Attempt { problem, run, .. } = &self.attempt;
        let (losses, least) = (problem.losses(run.parameters()), 1e-6 * run.losses()[run.step()]);
        let telling: Vec<usize> = (0..losses.len()).filter(|&row| losses[row] > least).collect();
        Attempt::new(problem.model(), &self.data, &self.data.select(&telling), self.l2, &self.units, &self.explain)
    }
}

/// Newton's method under one whitening.
struct Attempt {
    problem: Problem,
    run: Run,
    centres: Vec<f64>,
    unwhitening: Units,
}

impl Attempt {
    /// Whitens `data` by the spread of `sample`.
    fn new(
        model: &Model,
        data: &Dataset,
        sample: &Dataset,
        l2: f64,
        units: &Units,
        explain: &dyn Fn(Flaw) -> Error,
    ) -> Result<Attempt> {
        let (rows, size) = (data.rows(), model.dimension(data.features.len()));
        check_hessian_size(rows.max(1), size)?;
        let mut start = base_rates(model, data).map_err(explain)?;
        let prior = (l2 > 0.0).then(|| units.prior(f64::sqrt(rows as f64 * l2)));
        let factor = Factor::new(slices(sample), None, sample.rows(), prior.as_ref()).map_err(explain)?;
        let factor = factor.on(slices(data), rows);
        let whitened = Dataset { features: factor.whitened(), response: data.response.clone() };
        let problem = Problem::new(model.clone(), Rc::new(whitened), Penalty::NONE)?;
        let unwhitening = factor.unwhitening();
        let units = unwhitening.then(&Units::shift(&factor.centres)).then(units);
        let tethered = |problem: Problem| Box::new(Tethered::new(problem, &units, l2));
        let affordable = MAX_WORK / ((rows + 10 * size) as f64 * (size * size) as f64);
        let plan = Plan { optimizer: Optimizer::Newton, epochs: affordable.min(200.0) as usize, ..Plan::default() };
        if rows / THINNING >= 50 * size {
            // A sample's maximum is close to the whole's, and saves the first few steps at a fraction of their cost.
            let sample = problem.data().select(&(0..rows).step_by(THINNING).collect::<Vec<_>>());
            let mut rough =
                Run::new(tethered(Problem::new(model.clone(), sample.into(), Penalty::NONE)?), start.clone(), plan)?;
            rough.seek(SUSPICIOUS_STEP);
            if rough.stop() == Some(Stop::Converged) {
                start = rough.parameters().to_vec();
            }
        }
        let run = Run::new(tethered(problem.clone()), start, plan)?;
        Ok(Attempt { problem, run, centres: factor.centres, unwhitening })
    }

    fn estimate(&self, root: Option<DMatrix<f64>>, l2: f64, units: &Units) -> Estimate {
        let (theta, objective) = (self.run.parameters(), self.run.losses()[self.run.step()]);
        let (rows, ordered) = (self.problem.rows() as f64, is_ordered(&self.problem));
        let unwhitened =
            |root: DMatrix<f64>| self.unwhitening.convert_columns(&root.scale(1.0 / f64::sqrt(rows)), ordered);
        let estimate = Estimate {
            objective,
            log_likelihood: -rows * if l2 > 0.0 { self.problem.mean_loss(theta) } else { objective },
            centres: self.centres.clone(),
            centred: self.unwhitening.convert(theta, ordered),
            root: root.filter(|_| l2 == 0.0).map(unwhitened),
            ..Estimate::default()
        };
        estimate.reported_in(units, ordered)
    }

    /// A matrix that gives H⁻¹ when multiplied by its transpose.
    fn covariance_root(&self) -> Result<Option<DMatrix<f64>>> {
        let theta = self.run.parameters();
        let Some(cholesky) = Cholesky::new(self.run.objective().hessian(theta)?) else { return Ok(None) };
        let size = theta.len();
        let mut root = inverse_of_upper(&cholesky.unpack().transpose());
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

fn slices(data: &Dataset) -> Vec<&[f64]> {
    data.features.iter().map(Vec::as_slice).collect()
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
