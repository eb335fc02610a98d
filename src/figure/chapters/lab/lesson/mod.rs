//! The lab at work: first the exact fit, then descent towards it.

mod show;

use std::cell::RefCell;

use super::choice::Choice;
use super::controls::CONTROLS;
use super::study::{Exact, Moment, Rows, Surprise, surprises};
use crate::api;
use crate::data::{READ_OPTIONS, Table, builtin};
use crate::figure::panels::training::LiveTraining;
use crate::figure::prelude::*;
use crate::model::Problem;
use crate::run::Run;
use crate::{Code, Error};

pub const FIGURE: Figure = Figure {
    name: "lab",
    title: "The lab",
    summary: "Any of the book’s models on a table of your own: the exact fit, and descent towards it.",
    controls: &[CONTROLS, READ_OPTIONS],
    body: Body::Live(open),
};

/// What the exact fit depends on. The choice depends on the first four, and the rows on the first ten.
const SOURCES: &[&str] = &[
    "data",
    "x",
    "y",
    "model",
    "classes",
    "trials",
    "degree",
    "testShare",
    "standardize",
    "seed",
    "l2",
    "kernel",
    "gamma",
    "cost",
];

struct Lab {
    table: Rc<Table>,
    /// The value of the setting `data`.
    source: String,
    choice: Rc<Choice>,
    settings: Settings,
    rows: Option<Rc<Rows>>,
    exact: Rc<RefCell<Exact>>,
    descent: Option<Descent>,
    /// Why there are no rows, or no descent.
    obstacle: Option<Error>,
}

struct Descent {
    training: LiveTraining,
    test: Option<Problem>,
    /// At the end of the run, where there is no exact fit to ask.
    surprises: Vec<Surprise>,
}

fn open(inputs: &Inputs) -> Result<Box<dyn Lesson>> {
    let source = match inputs.text("data") {
        "" if inputs.table().is_none() => "penguins",
        "" => "own",
        name => name,
    };
    let table = match inputs.table() {
        Some(table) if source == "own" => table.clone(),
        None if source == "own" => {
            let message = "The setting data is own, but no table was given. Give one, or choose ames or penguins.";
            return Err(Code::BadSetting.because(message).blaming("data"));
        }
        _ => inputs.remember("table", &["data"], || builtin(source))?,
    };
    let choice = inputs.remember("choice", &SOURCES[..4], || Choice::of(&table, inputs, source == "penguins"))?;
    let settings = choice.complete(inputs);
    let rows = inputs.remember("rows", &SOURCES[..10], || Rows::new(&table, &settings));
    let is_solvable = rows.is_ok() && !choice.is("network perceptron");
    let exact = inputs
        .remember("fit", SOURCES, || Ok(RefCell::new(if is_solvable { Exact::Waiting } else { Exact::Absent })))?;
    let descent = rows.clone().and_then(|rows| {
        if choice.is("svm") {
            return Ok(None);
        }
        let api::Training { run, problem, test, .. } = api::Training::on(rows.design.clone(), &settings)?;
        Ok(Some(Descent { training: LiveTraining::of(problem, run), test, surprises: Vec::new() }))
    });
    let obstacle = descent.as_ref().err().cloned();
    let (rows, descent) = (rows.ok(), descent.ok().flatten());
    Ok(Box::new(Lab { table, source: source.into(), choice, settings, rows, exact, descent, obstacle }))
}

impl Descent {
    fn moment<'a>(&'a self, rows: &'a Rows) -> Moment<'a> {
        Moment { design: &rows.design, model: self.training.problem.model(), theta: self.training.theta() }
    }
}

impl Playback for Lab {
    fn work(&mut self) -> f64 {
        let (Some(rows), mut exact) = (&self.rows, self.exact.borrow_mut()) else { return 1.0 };
        if let Some(done) = exact.work(&rows.design, &self.settings) {
            return done / 2.0;
        }
        let Some(descent) = &mut self.descent else { return 1.0 };
        let done = descent.training.work();
        if done == 1.0 && exact.fit().is_none() {
            descent.surprises = surprises(&descent.moment(rows), descent.training.theta());
        }
        (1.0 + done) / 2.0
    }

    fn steps(&self) -> usize {
        self.runs().first().map_or(0, Run::furthest)
    }

    fn steps_per_epoch(&self) -> usize {
        self.runs().first().map_or(0, Run::steps_per_epoch)
    }

    fn seek(&mut self, step: usize) {
        self.descent.iter_mut().for_each(|descent| descent.training.seek(step));
    }

    fn runs(&self) -> &[Run] {
        self.descent.as_ref().map_or(&[], |descent| descent.training.runs())
    }
}
