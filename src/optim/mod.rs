//! Update rules: how to get from one θ to the next. Each works on any [`Objective`].

mod adam;
mod bfgs;
mod line_search;
mod momentum;
mod newton;
mod sgd;

use crate::model::{Batch, Objective};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Optimizer {
    #[default]
    Sgd,
    Momentum,
    Adam,
    LineSearch,
    Newton,
    Bfgs,
}

impl Optimizer {
    pub const ALL: [Optimizer; 6] = [Self::Sgd, Self::Momentum, Self::Adam, Self::LineSearch, Self::Newton, Self::Bfgs];

    pub fn name(self) -> &'static str {
        ["sgd", "momentum", "adam", "line-search", "newton", "bfgs"][self as usize]
    }

    pub fn from_name(name: &str) -> Option<Optimizer> {
        Optimizer::ALL.into_iter().find(|optimizer| optimizer.name() == name)
    }

    /// These choose the length of their own steps, so the rate and the batch size do not apply.
    pub fn uses_all_rows(self) -> bool {
        matches!(self, Optimizer::LineSearch | Optimizer::Newton | Optimizer::Bfgs)
    }

    pub(crate) fn rule(self, momentum: f64) -> Box<dyn Rule> {
        match self {
            Optimizer::Sgd => Box::new(sgd::Sgd),
            Optimizer::Momentum => Box::new(momentum::Momentum { kept: momentum }),
            Optimizer::Adam => Box::new(adam::Adam),
            Optimizer::LineSearch => Box::new(line_search::LineSearch),
            Optimizer::Newton => Box::new(newton::Newton),
            Optimizer::Bfgs => Box::new(bfgs::Bfgs),
        }
    }
}

/// Parameters, with the loss and its gradient there.
#[derive(Clone)]
pub(crate) struct Point {
    pub theta: Vec<f64>,
    pub loss: f64,
    pub gradient: Vec<f64>,
}

/// What a rule has to work with.
pub(crate) struct Situation<'a> {
    pub objective: &'a dyn Objective,
    pub here: &'a Point,
    pub rate: f64,
    /// All that the rule remembers, zero at the start. Being plain numbers, it is easy to save and restore.
    pub memory: &'a mut [f64],
    /// How many gradients on all rows the rule has worked out for itself.
    pub evaluations: usize,
}

impl Situation<'_> {
    /// Goes `length` along `direction`, and measures J there. Outside the domain it is infinite.
    fn try_step(&mut self, direction: &[f64], length: f64, next: &mut Point) {
        for ((next, theta), direction) in next.theta.iter_mut().zip(&self.here.theta).zip(direction) {
            *next = theta + length * direction;
        }
        next.loss = f64::INFINITY;
        if self.objective.violation(&next.theta).is_none() {
            next.loss = self.objective.evaluate(&next.theta, Batch::All, &mut next.gradient);
            self.evaluations += 1;
        }
    }
}

pub(crate) trait Rule {
    /// How many numbers the rule remembers.
    fn memory(&self, _parameters: usize) -> usize {
        0
    }

    /// Writes the next θ, and gives the rate that it used, or `None` if it found no way down.
    /// A rule that uses all rows also leaves the loss and gradient in `next`.
    fn step(&self, situation: &mut Situation, next: &mut Point) -> Option<f64>;
}

/// Summed in order, unlike `linalg::dot`. The last digits of what saved links show depend on it.
fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}
