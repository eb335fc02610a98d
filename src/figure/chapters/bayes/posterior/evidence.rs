//! A conjugate prior acts like rows that were seen before. So prior and data are two tallies, and Bayes' rule adds them.

use crate::Code;
use crate::data::{Response, Scale};
use crate::figure::panels::sample::Sample;
use crate::figure::prelude::*;
use crate::model::Model;
use crate::model::exact::Belief;

/// So many rows, real or imagined, and their sum.
#[derive(Clone, Copy)]
pub struct Tally {
    pub rows: f64,
    pub total: f64,
}

impl Tally {
    pub fn of(rows: f64, average: f64) -> Tally {
        Tally { rows, total: rows * average }
    }

    pub fn and(self, other: Tally) -> Tally {
        Tally { rows: self.rows + other.rows, total: self.total + other.total }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Family {
    Coin,
    Counts,
    Measurements { noise: f64 },
}

impl Family {
    /// What these rows make of a flat prior. With none, only a coin's θ has a distribution.
    pub fn belief(self, Tally { rows, total }: Tally) -> Option<Belief> {
        match self {
            Family::Coin => Some(Belief::after_trials(1.0, 1.0, total, rows - total)),
            _ if rows == 0.0 => None,
            Family::Counts => Some(Belief::after_events(1.0, 0.0, total, rows)),
            Family::Measurements { noise } => {
                Some(Belief::after_measurements(0.0, f64::INFINITY, rows, total / rows, noise))
            }
        }
    }

    /// The rows that would give a prior with these two parameters.
    fn tally(self, first: f64, second: f64) -> Result<Tally> {
        match self {
            _ if second < 1e-6 => None,
            Family::Measurements { noise } => Some(Tally::of((noise / second).powi(2), first)),
            _ if first < 1e-6 => None,
            Family::Coin => Some(Tally { rows: first + second - 2.0, total: first - 1.0 }),
            Family::Counts => Some(Tally { rows: second, total: first - 1.0 }),
        }
        .ok_or_else(|| {
            let message = "prior holds a number below 0.000001, which only a normal’s mean may be. Raise it.";
            Code::BadSetting.because(message).blaming("prior")
        })
    }

    fn nearest_possible(self, theta: f64) -> f64 {
        match self {
            Family::Coin => theta.clamp(0.0, 1.0),
            Family::Counts => theta.max(0.0),
            Family::Measurements { .. } => theta,
        }
    }
}

pub struct Evidence {
    pub family: Family,
    pub axis: Axis,
    pub prior: Tally,
    /// Where the prior is highest.
    pub guess: f64,
    pub data: Tally,
    /// The mean of the rows, which is the MLE. With none, it is the mean of those to come.
    pub average: f64,
}

impl Evidence {
    pub fn new(inputs: &Inputs, view: &mut View) -> Result<Evidence> {
        let or = |name: &str, usual: f64| if inputs.given(name) { inputs.number(name) } else { usual };
        let (model, response) = match inputs.text("model") {
            "bernoulli" => (Model::Bernoulli, Response::Coin),
            "poisson" => (Model::Poisson, Response::Number),
            _ => (Model::Normal, Response::Number),
        };
        // The remembered sample does not know which kind of response it was read as.
        let table = inputs.table().map(|table| {
            inputs.remember("rows", &["model", "y"], || {
                let sample = Sample::of_table(table, &[], inputs.text("y"), 0, response, false)?;
                model.check_support(&sample.data)?;
                Ok((Scale::of(&sample.data.response), sample))
            })
        });
        let table = table.transpose()?;
        let Scale { mean, deviation } = table.as_ref().map_or(Scale { mean: 5.0, deviation: 2.5 }, |table| table.0);
        let noise = or("sigma", if deviation > 0.0 { deviation } else { 1.0 });
        let reach = 2.0 * if table.is_some() { noise } else { deviation };
        let (family, usual) = match model {
            Model::Bernoulli => (Family::Coin, Axis::new("chance of heads θ", 0.0, 1.0)),
            Model::Poisson => (Family::Counts, Axis::new("mean count θ", 0.0, 3.0 * mean.max(1.0))),
            _ => (Family::Measurements { noise }, Axis::new("true value θ", mean - reach, mean + reach)),
        };

        let mut guess = family.nearest_possible(or("guess", usual.value_at(0.3)));
        let mut prior = Tally::of(inputs.number("strength"), guess);
        if let &[first, second] = inputs.numbers("prior") {
            prior = family.tally(first, second)?;
            guess = family.belief(prior).map_or(guess, |belief| belief.mode().unwrap_or(belief.mean()));
        }
        let mut average = family.nearest_possible(or("average", usual.value_at(0.8)));
        let mut data = Tally::of(inputs.number("rows"), average);
        if let Some((_, sample)) = table.as_deref() {
            data = Tally::of(sample.data.rows() as f64, mean);
            sample.report(view);
        }
        if model != Model::Normal {
            data.total = data.total.round();
        }
        if data.rows > 0.0 {
            average = data.total / data.rows;
        }
        view.only_if(table.is_none(), &["rows", "average"]);
        view.only_if(model == Model::Normal, &["sigma"]);
        view.only_if(!inputs.given("prior"), &["guess", "strength"]);
        let axis = Axis::new(&usual.label, usual.min.min(guess).min(average), usual.max.max(guess).max(average));
        Ok(Evidence { family, axis, prior, guess, data, average })
    }

    pub fn posterior(&self, data: Tally) -> Option<Belief> {
        self.family.belief(self.prior.and(data))
    }
}
