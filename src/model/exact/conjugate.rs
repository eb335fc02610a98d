//! Priors whose posteriors are of the same family, so that learning only moves their parameters.

use std::f64::consts::{SQRT_2, TAU};

use statrs::function::{beta::beta_reg, gamma::gamma_lr};

/// A distribution over one parameter: a prior, or a posterior.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Belief {
    /// Over the θ of a Bernoulli or a binomial.
    Beta { alpha: f64, beta: f64 },
    /// Over the rate of a Poisson or an exponential.
    Gamma { shape: f64, rate: f64 },
    /// Over the μ of a normal whose σ is known.
    Normal { mean: f64, deviation: f64 },
}

impl Belief {
    /// The posterior of a beta prior.
    pub fn after_trials(alpha: f64, beta: f64, successes: f64, failures: f64) -> Belief {
        Belief::Beta { alpha: alpha + successes, beta: beta + failures }
    }

    /// The posterior of a gamma prior. For Poisson counts, `events` is Σy and `time` is m. For exponential waits, it
    /// is the other way round.
    pub fn after_events(shape: f64, rate: f64, events: f64, time: f64) -> Belief {
        Belief::Gamma { shape: shape + events, rate: rate + time }
    }

    /// The posterior of a normal prior, after `count` values with this `average` and a known σ of `noise`.
    pub fn after_measurements(mean: f64, deviation: f64, count: f64, average: f64, noise: f64) -> Belief {
        let evidence = count / (noise * noise);
        let precision = 1.0 / (deviation * deviation) + evidence;
        let pull = if count > 0.0 { evidence / precision * (average - mean) } else { 0.0 };
        Belief::Normal { mean: mean + pull, deviation: 1.0 / f64::sqrt(precision) }
    }

    pub fn density(self, x: f64) -> f64 {
        libm::exp(self.log_density(x))
    }

    pub fn log_density(self, x: f64) -> f64 {
        let log_power = |base: f64, exponent: f64| if exponent == 0.0 { 0.0 } else { exponent * libm::log(base) };
        match self {
            Belief::Beta { alpha, beta } if (0.0..=1.0).contains(&x) => {
                let constant = libm::lgamma(alpha + beta) - libm::lgamma(alpha) - libm::lgamma(beta);
                constant + log_power(x, alpha - 1.0) + log_power(1.0 - x, beta - 1.0)
            }
            Belief::Gamma { shape, rate } if x >= 0.0 => {
                log_power(rate, shape) - libm::lgamma(shape) + log_power(x, shape - 1.0) - rate * x
            }
            Belief::Normal { mean, deviation } => {
                let score = (x - mean) / deviation;
                -(score * score + libm::log(TAU)) / 2.0 - libm::log(deviation)
            }
            _ => f64::NEG_INFINITY,
        }
    }

    /// The MAP. `None` where no one point is highest: a flat or a U-shaped beta.
    pub fn mode(self) -> Option<f64> {
        match self {
            Belief::Beta { alpha, beta } if alpha > 1.0 && beta > 1.0 => Some((alpha - 1.0) / (alpha + beta - 2.0)),
            Belief::Beta { alpha, beta } => {
                (alpha.max(beta) >= 1.0 && alpha != beta).then_some(f64::from(alpha > beta))
            }
            Belief::Gamma { shape, rate } => Some((shape - 1.0).max(0.0) / rate),
            Belief::Normal { mean, .. } => Some(mean),
        }
    }

    pub fn mean(self) -> f64 {
        match self {
            Belief::Beta { alpha, beta } => alpha / (alpha + beta),
            Belief::Gamma { shape, rate } => shape / rate,
            Belief::Normal { mean, .. } => mean,
        }
    }

    pub fn deviation(self) -> f64 {
        match self {
            Belief::Beta { alpha, beta } => f64::sqrt(alpha * beta / (alpha + beta + 1.0)) / (alpha + beta),
            Belief::Gamma { shape, rate } => f64::sqrt(shape) / rate,
            Belief::Normal { deviation, .. } => deviation,
        }
    }

    /// The credible interval that holds this share of the probability, and leaves equal tails.
    pub fn interval(self, level: f64) -> (f64, f64) {
        (self.quantile((1.0 - level) / 2.0), self.quantile((1.0 + level) / 2.0))
    }

    pub fn quantile(self, probability: f64) -> f64 {
        match self {
            Belief::Beta { alpha, beta } => reach(probability, 1.0, &|x| beta_reg(alpha, beta, x)),
            // The series takes √shape terms. By here the cube root is normal to nine digits (Wilson and Hilferty).
            Belief::Gamma { shape, rate } if shape > 1e6 => {
                let variance = 1.0 / (9.0 * shape);
                let root = Belief::Normal { mean: 1.0 - variance, deviation: variance.sqrt() }.quantile(probability);
                root * root * root * shape / rate
            }
            Belief::Gamma { shape, rate } => reach(probability, 2.0 * shape + 50.0, &|x| gamma_lr(shape, x)) / rate,
            Belief::Normal { mean, deviation } => {
                let tail = probability.min(1.0 - probability);
                let score = reach(-tail, 40.0, &|z| -libm::erfc(z / SQRT_2) / 2.0);
                mean + deviation * score.copysign(probability - 0.5)
            }
        }
    }
}

/// Where in (0, `most`] a rising function reaches `level`. Positive numbers are ordered as their bits are, so
/// bisecting the bits finds even 10⁻²⁰⁰ to the last digit, in 64 steps.
fn reach(level: f64, most: f64, rising: &dyn Fn(f64) -> f64) -> f64 {
    let (mut low, mut high) = (0, most.to_bits());
    while high - low > 1 {
        let middle = low.midpoint(high);
        if rising(f64::from_bits(middle)) < level { low = middle } else { high = middle }
    }
    f64::from_bits(high)
}
