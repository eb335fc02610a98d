//! `posterior`: all that the rows and a prior together say about the parameters.

use super::controls::{BUMPS, CLASSES, DEGREE, MODEL, TRIALS, X, Y};
use super::fit::named;
use super::learned::Learned;
use super::setup::{self, fit_settings};
use crate::data::{Design, Scale, Source};
use crate::model::exact::{Belief, GaussianPosterior};
use crate::model::{Model, Penalty};
use crate::settings::{Control, Settings};
use crate::{Error, Result};

const CONTROLS: &[Control] = &[
    MODEL,
    X,
    Y,
    CLASSES,
    TRIALS.optional(),
    DEGREE,
    BUMPS,
    Control::numbers("prior", "Prior", &[]).range(-1e9, 1e9).items(1, 2, 1).optional(),
    Control::number("sigma", "Noise σ", 1.0).range(1e-100, 1e100).optional(),
];

/// The settings of `posterior`, at their defaults.
pub fn posterior_settings() -> Settings {
    Settings::new(CONTROLS)
}

pub enum Posterior {
    /// Over a distribution's one parameter.
    Conjugate(Belief, Design),
    Linear(LinearPosterior),
}

pub struct LinearPosterior {
    pub gaussian: GaussianPosterior,
    pub design: Design,
}

/// `prior` is a beta's α and β, a gamma's shape and rate, or a normal's mean and standard deviation. For `linear` it
/// is the standard deviation of the weights and, unless its prior is flat, of the intercept.
pub fn posterior(table: impl Source, settings: &Settings) -> Result<Posterior> {
    let complete = setup::completed(settings, fit_settings)?;
    let (name, prior) = (complete.text("model"), settings.numbers("prior"));
    let (wanted, is_valid) = match (name, prior) {
        ("bernoulli" | "binomial", _) => ("a beta's α and β, both above 0", prior.len() == 2),
        ("poisson" | "exponential", _) => ("a gamma's shape and rate, both above 0", prior.len() == 2),
        ("normal", _) => ("a mean, and a standard deviation above 0", prior.len() == 2),
        ("linear", _) => ("the weights' standard deviation, above 0", !prior.is_empty()),
        _ => return Err(Error::in_setting("model", "has no posterior in closed form. Use a distribution, or linear")),
    };
    if !is_valid || prior.iter().skip(usize::from(name == "normal")).any(|&value| value < 1e-100) {
        return Err(Error::in_setting("prior", &format!("must hold {wanted}")));
    }
    let noise = || match settings.given("sigma") {
        true => Ok(settings.number("sigma")),
        false => Err(Error::in_setting("sigma", "is missing. Give it the known standard deviation of y")),
    };
    let design = setup::design(&table, &complete)?;
    let model = setup::model(&complete, &design)?;
    setup::problems(&model, &design, Penalty::NONE)?;
    let (a, b) = (prior[0], prior.get(1).copied().unwrap_or(f64::INFINITY));
    let (rows, total) = (design.data.rows() as f64, design.data.response.iter().sum::<f64>());
    let belief = match model {
        Model::Bernoulli => Belief::after_trials(a, b, total, rows - total),
        Model::Binomial { trials } => Belief::after_trials(a, b, total, rows * trials as f64 - total),
        Model::Poisson => Belief::after_events(a, b, total, rows),
        Model::Exponential => Belief::after_events(a, b, rows, total),
        Model::Normal => Belief::after_measurements(a, b, rows, Scale::of(&design.data.response).mean, noise()?),
        _ => {
            let gaussian = GaussianPosterior::new(&design.data, noise()?, a, b).map_err(named(&design.encoder))?;
            return Ok(Posterior::Linear(LinearPosterior { gaussian, design }));
        }
    };
    Ok(Posterior::Conjugate(belief, design))
}

/// Its predictions are the mean of a new y, that y's standard deviation, and the line's own.
impl Learned for LinearPosterior {
    fn design(&self) -> &Design {
        &self.design
    }

    fn model(&self) -> Option<&Model> {
        Some(&Model::Linear)
    }

    fn outputs(&self, features: &[Vec<f64>], rows: usize) -> Vec<Vec<f64>> {
        let mut outputs = vec![Vec::new(); 3];
        for row in 0..rows {
            let band = self.gaussian.predictive(&features.iter().map(|column| column[row]).collect::<Vec<_>>());
            outputs.iter_mut().zip([band.mean, band.deviation, band.line_deviation]).for_each(|(out, x)| out.push(x));
        }
        outputs
    }
}
