//! `train`: descent, one step at a time.

use super::learned::{Coefficient, Learned, coefficients_at};
use super::pieces;
use super::setup::{self, train_settings};
use crate::Result;
use crate::data::{Design, Source, Table};
use crate::model::{Model, Problem};
use crate::run::{Run, Step};
use crate::settings::Settings;

/// Starts a run, at step 0. Start the settings from [`train_settings`].
pub fn train(table: &Table, settings: &Settings) -> Result<Training> {
    Training::new(table, settings)
}

pub struct Training {
    /// Steps, seeks, and knows the parameters and the losses so far. With test rows, it watches their mean loss.
    pub run: Run,
    /// J on the training rows, with its gradient and Hessian.
    pub problem: Problem,
    /// The same model on the rows held out, if there are any.
    pub test: Option<Problem>,
    pub design: Design,
}

impl Training {
    pub fn new(table: impl Source, settings: &Settings) -> Result<Training> {
        let settings = setup::completed(settings, train_settings)?;
        Training::on(setup::design(&table, &settings)?, &settings)
    }

    /// Another run on the same rows, which saves preparing them again. Only settings of the model and its training
    /// may differ from those that made the design.
    pub fn on(design: Design, settings: &Settings) -> Result<Training> {
        let settings = &setup::completed(settings, train_settings)?;
        let (problem, test) = setup::problems(&setup::model(settings, &design)?, &design, pieces::penalty(settings))?;
        let mut run = Run::new(Box::new(problem.clone()), pieces::start(&problem, settings), pieces::plan(settings))?;
        if let Some(test) = test.clone() {
            run.watch(Box::new(move |theta| test.mean_loss(theta)));
        }
        Ok(Training { run, problem, test, design })
    }

    /// J on all training rows, at the present step.
    pub fn objective(&self) -> f64 {
        self.problem.objective(self.run.parameters())
    }

    /// The mean loss on the rows held out, without any penalty.
    pub fn test_objective(&self) -> Option<f64> {
        Some(self.test.as_ref()?.mean_loss(self.run.parameters()))
    }

    /// Empty unless the model is linear.
    pub fn coefficients(&self) -> Vec<Coefficient> {
        coefficients_at(self.problem.model(), &self.design.encoder, self.run.parameters())
    }
}

impl Iterator for Training {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        self.run.next()
    }
}

impl Learned for Training {
    fn design(&self) -> &Design {
        &self.design
    }

    fn model(&self) -> Option<&Model> {
        Some(self.problem.model())
    }

    fn outputs(&self, features: &[Vec<f64>], rows: usize) -> Vec<Vec<f64>> {
        self.problem.model().predict_rows(self.run.parameters(), features, rows)
    }
}
