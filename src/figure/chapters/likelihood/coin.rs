//! The coin that most of this chapter flips, and its objectives.

use crate::data::Response;
use crate::figure::panels::sample::Sample;
use crate::figure::prelude::*;
use crate::format::from_log;
use crate::model::information::Unit;

/// The instructor's flips, or else the figure's own.
pub fn sample(inputs: &Inputs, flip: &dyn Fn() -> Dataset) -> Result<Sample> {
    Ok(Sample::supplied(inputs, 0, Response::Coin, false)?.unwrap_or_else(|| Sample::made(inputs, 0, 2, flip)))
}

/// The chance of tails, and of heads.
pub fn bernoulli(theta: f64) -> [f64; 2] {
    [1.0 - theta, theta]
}

/// All that the objectives need to know of the flips. Everything is in nats.
#[derive(Clone, Copy)]
pub struct Tally {
    /// m.
    pub rows: f64,
    /// Σx.
    pub heads: f64,
}

impl Tally {
    pub fn of(flips: &[f64]) -> Tally {
        Tally { rows: flips.len() as f64, heads: flips.iter().sum() }
    }

    pub fn mle(self) -> f64 {
        self.heads / self.rows
    }

    pub fn entropy(self) -> f64 {
        Unit::Nats.entropy(&bernoulli(self.mle()))
    }

    pub fn kl(self, theta: f64) -> f64 {
        Unit::Nats.kl(&bernoulli(self.mle()), &bernoulli(theta))
    }

    pub fn cross_entropy(self, theta: f64) -> f64 {
        self.kl(theta) + self.entropy()
    }

    pub fn surprisal(self, theta: f64) -> f64 {
        self.rows * self.cross_entropy(theta)
    }

    pub fn log_likelihood(self, theta: f64) -> f64 {
        -Unit::Nats.cross_entropy(&[self.rows - self.heads, self.heads], &bernoulli(theta))
    }

    /// As text, since a long table's likelihood is too small to be a number.
    pub fn likelihood(self, theta: f64, digits: usize) -> String {
        from_log(-self.surprisal(theta), digits)
    }
}
