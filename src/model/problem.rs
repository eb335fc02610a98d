//! A model, its rows and a penalty. Together they make J(θ) = mean loss + penalty.

use std::cell::{OnceCell, RefCell, RefMut};
use std::ops::Range;
use std::rc::Rc;

use nalgebra::DMatrix;

use super::exact::separation;
use super::kernel::DenseKernel;
use super::row::{self, Row, Totals};
use super::simd::{elementwise, splat};
use super::steepness::Yardstick;
use super::{Batch, Model, Objective, Penalty, check_hessian_size};
use crate::Result;
use crate::data::Dataset;

/// Rows that are summed together, before their sum joins the total.
const PART: usize = 256;

/// Cheap to clone: copies share their rows and working memory.
#[derive(Clone)]
pub struct Problem(Rc<Parts>);

struct Parts {
    model: Model,
    data: Rc<Dataset>,
    penalty: Penalty,
    /// Empty where there is no penalty.
    penalized: Vec<Range<usize>>,
    kernel: Option<RefCell<DenseKernel>>,
    yardstick: OnceCell<Yardstick>,
}

impl Problem {
    pub fn new(model: Model, data: Rc<Dataset>, penalty: Penalty) -> Result<Problem> {
        let features = data.features.len();
        model.check_size(features)?;
        model.check_support(&data)?;
        penalty.check()?;
        let penalized = if penalty == Penalty::NONE { Vec::new() } else { model.penalized(features) };
        let kernel = model.kernel(features).map(RefCell::new);
        Ok(Problem(Rc::new(Parts { model, data, penalty, penalized, kernel, yardstick: OnceCell::new() })))
    }

    pub fn model(&self) -> &Model {
        &self.0.model
    }

    pub fn data(&self) -> &Rc<Dataset> {
        &self.0.data
    }

    pub fn penalty(&self) -> Penalty {
        self.0.penalty
    }

    /// J(θ). It is infinite where the data are impossible.
    pub fn objective(&self, theta: &[f64]) -> f64 {
        self.mean_loss(theta) + self.penalty_at(theta)
    }

    /// J(θ) without the penalty.
    pub fn mean_loss(&self, theta: &[f64]) -> f64 {
        self.mean(self.total(theta, Batch::All, None))
    }

    pub(super) fn mean(&self, total: f64) -> f64 {
        if total.is_nan() { f64::INFINITY } else { total / self.rows() as f64 }
    }

    pub fn gradient(&self, theta: &[f64]) -> Vec<f64> {
        let mut gradient = vec![0.0; theta.len()];
        self.evaluate(theta, Batch::All, &mut gradient);
        gradient
    }

    pub fn hessian(&self, theta: &[f64]) -> Result<DMatrix<f64>> {
        let size = theta.len();
        check_hessian_size(self.rows(), size)?;
        let mut hessian = vec![0.0; size * size];
        match &self.0.kernel {
            Some(kernel) => kernel.borrow_mut().hessian(theta, self.data(), &mut hessian),
            None => {
                let mut totals = Totals { gradient: &mut [], hessian: &mut hessian, parameters: size };
                (0..self.rows()).for_each(|index| _ = self.row_loss(theta, index, &mut totals));
            }
        }
        for a in 0..size {
            for b in a..size {
                hessian[a * size + b] /= self.rows() as f64;
                hessian[b * size + a] = hessian[a * size + b];
            }
        }
        for weight in self.0.penalized.iter().cloned().flatten() {
            hessian[weight * size + weight] += self.penalty().l2;
        }
        Ok(DMatrix::from_vec(size, size, hessian))
    }

    /// Each row's own loss.
    pub fn losses(&self, theta: &[f64]) -> Vec<f64> {
        match &self.0.kernel {
            Some(kernel) => kernel.borrow_mut().losses(theta, self.data()),
            None => (0..self.rows()).map(|index| self.row_loss(theta, index, &mut Totals::default())).collect(),
        }
    }

    /// The share of rows whose likeliest class is their own, for a classifier.
    pub fn accuracy(&self, theta: &[f64]) -> Option<f64> {
        self.model().classes()?;
        Some(self.share_right(&self.model().classify(theta, &self.data().features, self.rows())))
    }

    pub(super) fn share_right(&self, guesses: &[usize]) -> f64 {
        let right = guesses.iter().zip(&self.data().response).filter(|&(&guess, &y)| guess as f64 == y).count();
        right as f64 / self.rows() as f64
    }

    pub(super) fn kernel(&self) -> Option<RefMut<'_, DenseKernel>> {
        self.0.kernel.as_ref().map(RefCell::borrow_mut)
    }

    fn row_loss(&self, theta: &[f64], index: usize, totals: &mut Totals) -> f64 {
        let data = self.data();
        row::loss(self.model(), theta, Row { columns: &data.features, index }, data.response[index], totals)
    }

    fn total(&self, theta: &[f64], batch: Batch, gradient: Option<&mut [f64]>) -> f64 {
        if let Some(kernel) = &self.0.kernel {
            return kernel.borrow_mut().total(theta, self.data(), batch, gradient);
        }
        let mut totals = Totals { gradient: gradient.unwrap_or_default(), ..Totals::default() };
        // One long sum would round away the small gains that a line search has to see.
        let rows = batch.len(self.rows());
        let mut part = |start: usize| -> f64 {
            (start..rows.min(start + PART)).map(|position| self.row_loss(theta, batch.row(position), &mut totals)).sum()
        };
        (0..rows).step_by(PART).map(&mut part).sum()
    }

    pub(super) fn penalty_at(&self, theta: &[f64]) -> f64 {
        self.0.penalized.iter().map(|weights| self.penalty().value(&theta[weights.clone()])).sum()
    }
}

impl Objective for Problem {
    fn rows(&self) -> usize {
        self.data().rows()
    }

    fn dimension(&self) -> usize {
        self.model().dimension(self.data().features.len())
    }

    #[cfg_attr(bundle, optimize(speed))]
    fn evaluate(&self, theta: &[f64], batch: Batch, gradient: &mut [f64]) -> f64 {
        gradient.fill(0.0);
        let rows = batch.len(self.rows()) as f64;
        let total = self.total(theta, batch, Some(gradient));
        if rows > 1.0 {
            let share = splat(1.0 / rows);
            elementwise([], [gradient], |[], [slope]| [slope * share]);
        }
        for weights in &self.0.penalized {
            self.penalty().add_gradient(&theta[weights.clone()], &mut gradient[weights.clone()]);
        }
        total / rows + self.penalty_at(theta)
    }

    fn value(&self, theta: &[f64]) -> f64 {
        self.objective(theta)
    }

    fn hessian(&self, theta: &[f64]) -> Result<DMatrix<f64>> {
        Problem::hessian(self, theta)
    }

    fn violation(&self, theta: &[f64]) -> Option<&'static str> {
        self.model().violation(theta)
    }

    fn steepness(&self, theta: &[f64], gradient: &[f64]) -> f64 {
        self.0.yardstick.get_or_init(|| Yardstick::new(self.model(), self.data())).steepness(
            self.model(),
            theta,
            gradient,
        )
    }

    fn is_separable(&self, theta: &[f64]) -> bool {
        let (model, Some(classes), true) = (self.model(), self.model().classes(), self.0.penalized.is_empty()) else {
            return false;
        };
        match model {
            // With the hidden layers held still, a network is a regression on its last hidden units.
            Model::Network { hidden, .. } if !hidden.is_empty() && !self.data().features.is_empty() => {
                let features = model.activations(theta, &self.data().features).swap_remove(hidden.len() - 1);
                let last_layer = Dataset { features, response: self.data().response.clone() };
                self.accuracy(theta) == Some(1.0) || separation(&last_layer, classes, false).is_some()
            }
            Model::NaiveBayes | Model::Perceptron => false,
            _ => separation(self.data(), classes, matches!(model, Model::Ordinal { .. })).is_some(),
        }
    }

    fn learns_from_mistakes(&self) -> bool {
        matches!(self.model(), Model::Perceptron)
    }
}
