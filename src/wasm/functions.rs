//! `fit`, `train` and `posterior`, as www/functions.ts drives them.

use js_sys::Float64Array;
use nalgebra::DMatrix;
use wasm_bindgen::prelude::*;

use super::bridge::Bridge;
use super::convert::{self, OrNull, assign, list, names, numbers, object};
use super::table::ScriptTable;
use crate::Result;
use crate::api::{self, Assessment, Coefficient, Fit, Fitting, Learned, Posterior, Training};
use crate::data::{Design, Input, InputKind};
use crate::decimal::decimal;
use crate::linalg::symmetric_eigen;
use crate::model::exact::Belief;
use crate::model::metrics::{Confusion, Curve};

/// Holds the result of one call at a time. It is used again, since JavaScript is slow to adopt a new object.
#[wasm_bindgen]
#[derive(Default)]
pub struct Learner {
    outcome: Outcome,
}

#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Call {
    Fit,
    Train,
    Posterior,
}

#[derive(Default)]
enum Outcome {
    #[default]
    Empty,
    Fit(Fit),
    Training(Box<Training>),
    Posterior(Posterior),
}

#[wasm_bindgen]
impl Learner {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Learner {
        Learner::default()
    }

    pub fn clear(&mut self) {
        self.outcome = Outcome::Empty;
    }

    /// Makes the call. Gives roughly the most wasm memory that its result will hold.
    ///
    /// A refusal goes by the bridge, since browsers take a slow path for a function that returns a `Result`.
    pub fn learn(&mut self, bridge: &Bridge, call: Call, given: &JsValue) -> f64 {
        match outcome(bridge, call, given) {
            Ok(outcome) => self.outcome = outcome,
            Err(error) => {
                bridge.refuse(error.into());
                return 0.0;
            }
        }
        let design = self.design();
        let rows = design.rows_used() * (design.encoder.features.len() + 2);
        let run = self.training().map_or(0.0, |training| {
            let (steps, size) = (training.run.steps() as f64, training.run.parameters().len() as f64);
            steps + (steps * (3.0 * size + 4.0)).min(1e6) + 64.0 * size
        });
        8.0 * (1000.0 + rows as f64 + run)
    }

    /// Fills the result with what never changes: `About` in www/api/types.ts, and a fit's or a posterior's answers.
    pub fn about(&self, bridge: &Bridge) {
        let Design { encoder, data, test, notes, .. } = self.design();
        let add = |properties: &[(&str, JsValue)]| drop(assign(bridge.result(), properties));
        let class = |class: &String| match decimal(class) {
            Some(number) if encoder.response.kind == InputKind::Number => JsValue::from(number),
            _ => class.into(),
        };
        bridge.used(data.rows(), test.rows());
        notes.iter().for_each(|note| bridge.note(note));
        encoder.inputs.iter().for_each(|input| bridge.input(input.place));
        if !encoder.classes.is_empty() {
            add(&[("classes", list(&mut encoder.classes.iter().map(class)))]);
        }
        match &self.outcome {
            Outcome::Fit(fit) => {
                let errors = fit.standard_errors.as_deref().unwrap_or_default();
                bridge.solution(&fit.parameters, errors, fit.objective, fit.log_likelihood, fit.test_objective());
                add_coefficients(bridge, &fit.coefficients, &encoder.inputs);
            }
            Outcome::Empty => {}
            Outcome::Training(training) => add(&[("steps", training.run.steps().into())]),
            Outcome::Posterior(Posterior::Linear(linear)) => {
                add(&[("mean", numbers(&linear.gaussian.mean())), ("covariance", rows(&linear.gaussian.covariance()))]);
            }
            Outcome::Posterior(Posterior::Conjugate(belief, _)) => {
                let (family, parameters) = match *belief {
                    Belief::Beta { alpha, beta } => ("beta", [alpha, beta]),
                    Belief::Gamma { shape, rate } => ("gamma", [shape, rate]),
                    Belief::Normal { mean, deviation } => ("normal", [mean, deviation]),
                };
                add(&[
                    ("family", family.into()),
                    ("parameters", numbers(&parameters)),
                    ("map", belief.mode().or_null()),
                    ("mean", belief.mean().into()),
                    ("deviation", belief.deviation().into()),
                ]);
            }
        }
    }

    /// The kind of each column of `x`.
    pub fn kinds(&self) -> JsValue {
        let kind = |input: &Input| match input.kind {
            InputKind::Number => "number",
            InputKind::Date => "date",
            InputKind::Levels(_) => "text",
        };
        names(&mut self.design().encoder.inputs.iter().map(kind))
    }

    /// A cell of text, as the number that `predict` takes.
    pub fn read(&self, input: usize, text: &str) -> Result<f64> {
        self.design().encoder.inputs[input].read(text)
    }

    /// The values and the answers both go row by row.
    pub fn predict(&self, values: &[f64], rows: usize) -> Result<Float64Array> {
        let width = self.design().encoder.inputs.len();
        let column = |input: usize| values.chunks_exact(width).map(|row| row[input]).collect();
        let outputs = self.learned().predict_columns((0..width).map(column).collect(), rows)?;
        Ok(match &outputs[..] {
            [only] => only[..].into(),
            _ => (0..rows).flat_map(|row| outputs.iter().map(move |column| column[row])).collect::<Vec<_>>()[..].into(),
        })
    }

    /// `Metrics` in www/api/types.ts, or null for a model that does not classify.
    pub fn metrics(&self, test: bool) -> JsValue {
        let data = if test { &self.design().test } else { &self.design().data };
        let Some(Assessment { confusion, roc, precision_recall }) = self.learned().assess(data) else {
            return JsValue::NULL;
        };
        let by_class = |ratio: fn(&Confusion, usize) -> Option<f64>| {
            list(&mut (0..confusion.counts.len()).map(|class| ratio(&confusion, class).or_null()))
        };
        let curve = |Curve { points, thresholds, area }| {
            let points = list(&mut points.into_iter().map(|(x, y)| numbers(&[x, y])));
            object(&[("points", points), ("thresholds", numbers(&thresholds)), ("area", JsValue::from(area))])
        };
        object(&[
            ("confusion", list(&mut confusion.counts.iter().map(|row| list(&mut row.iter().map(|&n| n.into()))))),
            ("accuracy", confusion.accuracy().or_null()),
            ("precision", by_class(Confusion::precision)),
            ("recall", by_class(Confusion::recall)),
            ("roc", roc.map(curve).or_null()),
            ("precisionRecall", precision_recall.map(curve).or_null()),
        ])
    }
}

/// A training run. Asked of a fit, these give nothing.
#[wasm_bindgen]
impl Learner {
    /// Returns the step that it reached.
    pub fn seek(&mut self, step: f64) -> Option<usize> {
        let Outcome::Training(training) = &mut self.outcome else { return None };
        training.run.seek(step as usize);
        Some(training.run.step())
    }

    /// Adds those of the present step to the bridge's result.
    pub fn coefficients(&self, bridge: &Bridge) {
        let coefficients = self.training().map_or(Vec::new(), Training::coefficients);
        add_coefficients(bridge, &coefficients, &self.design().encoder.inputs);
    }

    pub fn objective(&self, test: bool) -> Option<f64> {
        if test { self.training()?.test_objective() } else { Some(self.training()?.objective()) }
    }

    /// The loss of the batch that led to this step.
    pub fn loss(&self) -> Option<f64> {
        let run = &self.training()?.run;
        run.losses().get(run.step().checked_sub(1)?).copied()
    }

    pub fn stop(&self) -> Option<String> {
        Some(self.training()?.run.stop()?.name().into())
    }

    /// A list of numbers, as far as the present step.
    pub fn series(&self, name: &str) -> Option<Vec<f64>> {
        let Training { run, problem, .. } = self.training()?;
        let epochs = run.step() / run.steps_per_epoch();
        Some(match name {
            "parameters" => run.parameters().to_vec(),
            "gradient" => problem.gradient(run.parameters()),
            "losses" => run.losses()[..run.step()].to_vec(),
            "epochLosses" => run.epoch_losses()[..epochs].to_vec(),
            _ => run.watched().get(..=epochs)?.to_vec(),
        })
    }

    /// The Hessian's rows, or its eigenvalues.
    pub fn curvature(&self, eigenvalues: bool) -> Result<JsValue> {
        let Some(Training { run, problem, .. }) = self.training() else { return Ok(JsValue::NULL) };
        let hessian = problem.hessian(run.parameters())?;
        Ok(if eigenvalues {
            symmetric_eigen(hessian).map(|eigen| numbers(&eigen.values)).or_null()
        } else {
            rows(&hessian)
        })
    }
}

/// A conjugate posterior.
#[wasm_bindgen]
impl Learner {
    pub fn density(&self, x: f64) -> Option<f64> {
        Some(self.belief()?.density(x))
    }

    pub fn quantile(&self, probability: f64) -> Option<f64> {
        Some(self.belief()?.quantile(probability))
    }
}

impl Learner {
    fn design(&self) -> &Design {
        if let Outcome::Posterior(Posterior::Conjugate(_, design)) = &self.outcome {
            design
        } else {
            self.learned().design()
        }
    }

    fn learned(&self) -> &dyn Learned {
        match &self.outcome {
            Outcome::Fit(fit) => fit,
            Outcome::Training(training) => &**training,
            Outcome::Posterior(Posterior::Linear(linear)) => linear,
            _ => unreachable!("a conjugate posterior has no predict, and nothing is asked of an empty learner"),
        }
    }

    fn training(&self) -> Option<&Training> {
        if let Outcome::Training(training) = &self.outcome { Some(training) } else { None }
    }

    fn belief(&self) -> Option<Belief> {
        if let Outcome::Posterior(Posterior::Conjugate(belief, _)) = self.outcome { Some(belief) } else { None }
    }
}

fn outcome(bridge: &Bridge, call: Call, given: &JsValue) -> Result<Outcome> {
    let mut settings = match call {
        Call::Fit => api::fit_settings(),
        Call::Train => api::train_settings(),
        Call::Posterior => api::posterior_settings(),
    };
    convert::apply(&mut settings, given)?;
    let table = ScriptTable::new(bridge)?;
    Ok(match call {
        Call::Fit => Outcome::Fit(Fitting::new(table, &settings)?.finish()?),
        Call::Train => Outcome::Training(Training::new(table, &settings)?.into()),
        Call::Posterior => Outcome::Posterior(api::posterior(table, &settings)?),
    })
}

/// Most coefficients are named after the next of the `inputs`, and JavaScript has those names already.
#[cfg_attr(bundle, optimize(speed))]
fn add_coefficients(bridge: &Bridge, coefficients: &[Coefficient], mut inputs: &[Input]) {
    for Coefficient { name, class, value, standard_error } in coefficients {
        let (name, place) = match inputs {
            [input, rest @ ..] if input.name == *name => {
                inputs = rest;
                (None, input.place)
            }
            _ => (Some(&**name), 0),
        };
        bridge.coefficient(class.as_deref(), name, place, *value, *standard_error);
    }
}

/// Of a symmetric matrix, whose columns are its rows.
fn rows(matrix: &DMatrix<f64>) -> JsValue {
    list(&mut matrix.as_slice().chunks(matrix.nrows()).map(numbers))
}
