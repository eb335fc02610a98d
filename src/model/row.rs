//! Models that are simplest to write one row at a time. Each is a function that gives a row's loss, and reports
//! its derivatives on the way.

use super::{Model, distributions, naive_bayes, ordinal, perceptron};

/// One row of some feature columns.
#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub columns: &'a [Vec<f64>],
    pub index: usize,
}

impl Row<'_> {
    pub fn values(self) -> impl Iterator<Item = f64> {
        self.columns.iter().map(move |column| column[self.index])
    }

    pub fn dot(self, weights: &[f64]) -> f64 {
        self.values().zip(weights).map(|(x, weight)| x * weight).sum()
    }
}

/// Running totals of derivatives. An empty slice is one that nobody asked for.
#[derive(Default)]
pub(super) struct Totals<'a> {
    pub gradient: &'a mut [f64],
    pub hessian: &'a mut [f64],
    pub parameters: usize,
}

impl Totals<'_> {
    pub fn slope(&mut self, index: usize, value: f64) {
        if let Some(total) = self.gradient.get_mut(index) {
            *total += value;
        }
    }

    /// For a ≤ b: the other half is filled in by symmetry.
    pub fn curvature(&mut self, a: usize, b: usize, value: f64) {
        if let Some(total) = self.hessian.get_mut(a * self.parameters + b) {
            *total += value;
        }
    }
}

pub(super) fn loss(model: &Model, theta: &[f64], x: Row, y: f64, totals: &mut Totals) -> f64 {
    match *model {
        Model::Bernoulli => distributions::coin(theta, 0, y, 1.0 - y, totals),
        Model::Binomial { trials } => distributions::binomial(theta, trials as f64, y, totals),
        Model::Poisson => distributions::poisson(theta[0], y, totals),
        Model::Exponential => distributions::exponential(theta[0], y, totals),
        Model::Normal => distributions::normal(theta[0], theta[1], y, totals),
        Model::NaiveBayes => naive_bayes::loss(theta, x, y, totals),
        Model::Ordinal { .. } => ordinal::loss(theta, x, y as usize, totals),
        Model::Perceptron => perceptron::loss(theta, x, y, totals),
        Model::Linear | Model::Logistic | Model::Softmax { .. } | Model::Network { .. } => {
            unreachable!("the kernel evaluates dense layers")
        }
    }
}
