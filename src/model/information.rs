//! Surprisal and the quantities built on it (§12.1).
//!
//! A distribution is a slice of probabilities. A joint distribution p(x, y) is one too, with a run of `outcomes`
//! values of y for each x, so [`Unit::entropy`] and the others give the joint quantities as they stand.

use std::f64::consts::LN_2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Bits,
    Nats,
}

impl Unit {
    /// `bits`, or else nats.
    pub fn named(name: &str) -> Unit {
        if name == "bits" { Unit::Bits } else { Unit::Nats }
    }

    pub fn name(self) -> &'static str {
        if self == Unit::Bits { "bits" } else { "nats" }
    }

    /// An amount in nats, in this unit.
    pub fn convert(self, nats: f64) -> f64 {
        if self == Unit::Bits { nats / LN_2 } else { nats }
    }

    /// 𝓘(p) = −log p: zero for a certainty, and infinite for the impossible.
    pub fn surprisal(self, probability: f64) -> f64 {
        // Subtracting from zero, unlike negating, never gives −0.
        0.0 - if self == Unit::Bits { libm::log2(probability) } else { libm::log(probability) }
    }

    /// H(p): the mean surprisal.
    pub fn entropy(self, p: &[f64]) -> f64 {
        self.cross_entropy(p, p)
    }

    /// The mean surprisal of someone who believes q, when outcomes follow p.
    pub fn cross_entropy(self, p: &[f64], q: &[f64]) -> f64 {
        expectation(p, &|i| self.surprisal(q[i]))
    }

    /// D(p ‖ q): the cross entropy's excess over the entropy.
    pub fn kl(self, p: &[f64], q: &[f64]) -> f64 {
        expectation(p, &|i| self.surprisal(q[i]) - self.surprisal(p[i])).max(0.0)
    }

    /// H(y | x), from the joint distribution.
    pub fn conditional_entropy(self, p: &[f64], outcomes: usize) -> f64 {
        self.conditional_cross_entropy(p, p, outcomes)
    }

    /// The mean of −log q(y | x) under p(x, y). `q` may be joint, or already conditional.
    pub fn conditional_cross_entropy(self, p: &[f64], q: &[f64], outcomes: usize) -> f64 {
        self.cross_entropy(p, &conditional(q, outcomes))
    }

    /// The mean over x of D(p(y | x) ‖ q(y | x)).
    pub fn conditional_kl(self, p: &[f64], q: &[f64], outcomes: usize) -> f64 {
        (self.conditional_cross_entropy(p, q, outcomes) - self.conditional_entropy(p, outcomes)).max(0.0)
    }
}

/// p(y | x) from p(x, y). Where x is impossible, so is every y.
pub fn conditional(joint: &[f64], outcomes: usize) -> Vec<f64> {
    joint.chunks(outcomes).flat_map(normalized).collect()
}

/// Weights or counts as probabilities.
pub fn normalized(weights: &[f64]) -> Vec<f64> {
    let total: f64 = weights.iter().sum();
    weights.iter().map(|&weight| if weight > 0.0 { weight / total } else { 0.0 }).collect()
}

/// An outcome that never happens adds nothing, even where its value is infinite.
fn expectation(p: &[f64], value: &dyn Fn(usize) -> f64) -> f64 {
    (0..p.len()).filter(|&i| p[i] > 0.0).fold(0.0, |sum, i| sum + p[i] * value(i))
}
