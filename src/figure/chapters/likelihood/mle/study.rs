//! One distribution and one set of values: everything that a drag leaves unchanged.

use crate::data::{Response, Scale};
use crate::figure::panels::histogram::Histogram;
use crate::figure::panels::sample::Sample;
use crate::figure::prelude::*;
use crate::model::exact::{Flaw, closed_form, log_density};
use crate::model::{Model, Penalty, Problem};
use crate::random::{Random, Stream};

pub struct Parameter {
    pub setting: &'static str,
    pub symbol: &'static str,
    name: &'static str,
    /// Its MLE.
    pub formula: &'static str,
}

const fn parameter(
    setting: &'static str,
    symbol: &'static str,
    name: &'static str,
    formula: &'static str,
) -> Parameter {
    Parameter { setting, symbol, name, formula }
}

const BINOMIAL: &[Parameter] = &[parameter("theta", "θ", "chance of success θ", "⟦mean/n⟧")];
const POISSON: &[Parameter] = &[parameter("poissonRate", "λ", "rate λ", "the mean")];
const EXPONENTIAL: &[Parameter] = &[parameter("exponentialRate", "λ", "rate λ", "⟦1/mean⟧")];
const NORMAL: &[Parameter] =
    &[parameter("mean", "μ", "mean μ", "the mean"), parameter("deviation", "σ", "deviation σ", "the s.d.")];

pub struct Study {
    pub model: Model,
    pub parameters: &'static [Parameter],
    pub sample: Sample,
    pub histogram: Histogram,
    /// The range of each parameter.
    pub axes: Vec<Axis>,
    /// The MLE, where there is one.
    pub best: Option<Vec<f64>>,
    /// The highest place within the axes.
    pub summit: Vec<f64>,
    /// For two parameters, the outlines of ever higher ground.
    pub contours: Vec<Vec<Vec<Point>>>,
    /// Two values, and the number of rows that each stands for. These models see the data only through its mean and
    /// spread, so two values that share those give the same log-likelihood, less `constant`, however long the table.
    stand_ins: [(f64, f64); 2],
    constant: f64,
}

impl Study {
    pub fn new(inputs: &Inputs) -> Result<Study> {
        let (model, parameters) = match inputs.text("model") {
            "binomial" => (Model::Binomial { trials: inputs.count("trials") }, BINOMIAL),
            "poisson" => (Model::Poisson, POISSON),
            "exponential" => (Model::Exponential, EXPONENTIAL),
            _ => (Model::Normal, NORMAL),
        };
        let own = || Sample::made(inputs, 0, 0, &|| draw(&model, inputs.count("rows"), inputs.seed("seed")));
        let sample = Sample::supplied(inputs, 0, Response::Number, false)?.unwrap_or_else(own);
        let problem = Problem::new(model.clone(), sample.data.clone(), Penalty::NONE)?;
        let best = match closed_form(&problem) {
            Some(Ok(estimate)) => Some(estimate.parameters),
            Some(Err(Flaw::NoSpread)) | None => None,
            Some(Err(flaw)) => return Err(flaw.into()),
        };

        let (rows, Scale { mean, deviation }) = (sample.data.rows() as f64, Scale::of(&sample.data.response));
        let stand_ins = match model {
            Model::Normal => [(mean - deviation, rows / 2.0), (mean + deviation, rows / 2.0)],
            Model::Exponential => [(mean, rows), (mean, 0.0)],
            _ => [(mean.floor(), rows * (1.0 - mean.fract())), (mean.ceil(), rows * mean.fract())],
        };
        // Powers of two keep the axes still when the data change a little, and do not give the answer away.
        let round_up = |size: f64| if size > 0.0 { 2_f64.powf(libm::log2(size).ceil()) } else { 1.0 };
        let name = parameters[0].name;
        let near_mean = |unit: f64| {
            let low = unit * ((mean / unit).floor() - 1.0);
            Axis::new(name, low, low + 3.0 * unit)
        };
        let (axes, highest) = match (&model, &best) {
            (Model::Normal, _) => {
                let unit = round_up(deviation);
                (vec![near_mean(unit), Axis::new(NORMAL[1].name, unit / 4.0, 2.25 * unit)], vec![mean, unit / 4.0])
            }
            // Large counts stray only about √λ from λ, so most rates from 0 up would miss them altogether.
            (Model::Poisson, _) if mean > 30.0 => (vec![near_mean(round_up(mean.sqrt()))], Vec::new()),
            (Model::Binomial { .. }, _) | (_, None) => (vec![Axis::new(name, 0.0, 1.0)], vec![1.0]),
            (_, Some(best)) => (vec![Axis::new(name, 0.0, round_up(1.5 * best[0]))], Vec::new()),
        };
        let summit = best.clone().unwrap_or(highest);
        let histogram = Histogram::of(&model, &sample.data.response);
        let (contours, constant) = (Vec::new(), 0.0);
        let mut study =
            Study { model, parameters, sample, histogram, axes, best, summit, contours, stand_ins, constant };
        let peak = -rows * problem.mean_loss(&study.summit);
        study.constant = peak - study.log_likelihood(&study.summit);
        if let [x, y] = &study.axes[..] {
            let grid = Grid { xs: x.clone().padded(0.02).samples(72), ys: y.clone().padded(0.02).samples(72) };
            let shortfall = grid.sample(&|mean, deviation| (study.log_likelihood(&[mean, deviation]) - peak) / rows);
            study.contours =
                [-1.6, -0.8, -0.4, -0.2, -0.08, -0.02].iter().map(|&level| shortfall.above(level)).collect();
        }
        Ok(study)
    }

    pub fn log_likelihood(&self, theta: &[f64]) -> f64 {
        let present = self.stand_ins.iter().filter(|(_, rows)| *rows > 0.0);
        present.fold(self.constant, |sum, &(value, rows)| sum + rows * log_density(&self.model, theta, value))
    }

    /// A fifth of each axis away from the summit, so that there is something to climb.
    pub fn opening(&self) -> Vec<f64> {
        let away = |(axis, &best): (&Axis, &f64)| {
            let share = (axis.share(best) * 20.0).round() / 20.0;
            axis.value_at(if share > 0.5 { share - 0.2 } else { share + 0.2 })
        };
        self.axes.iter().zip(&self.summit).map(away).collect()
    }

    pub fn guess(&self, settings: &Settings) -> Vec<f64> {
        let chosen = |(parameter, usual): (&Parameter, f64)| match settings.given(parameter.setting) {
            true => settings.number(parameter.setting),
            false => usual,
        };
        self.parameters.iter().zip(self.opening()).map(chosen).collect()
    }
}

/// Values made as each distribution's story goes: successes in n trials, waits, or arrivals in a unit of time.
fn draw(model: &Model, rows: usize, seed: u32) -> Dataset {
    let mut random = Random::new(seed, Stream::Data);
    let wait = |random: &mut Random, rate: f64| -libm::log1p(-random.uniform(0.0, 1.0)) / rate;
    let value = |_| match *model {
        Model::Binomial { trials } => (0..trials).filter(|_| random.chance(0.32)).count() as f64,
        Model::Exponential => wait(&mut random, 0.9),
        Model::Poisson => {
            let times = std::iter::successors(Some(0.0), |time| Some(time + wait(&mut random, 3.5)));
            times.skip(1).take_while(|&time| time < 1.0).count() as f64
        }
        _ => random.normal(5.0, 1.5),
    };
    Dataset { features: Vec::new(), response: (0..rows).map(value).collect() }
}
