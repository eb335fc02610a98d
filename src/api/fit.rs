//! `fit`: the best parameters, to full precision.

use std::borrow::Cow;

use super::learned::{Coefficient, Learned, coefficients, linear_order};
use super::maximum::Maximum;
use super::pieces;
use super::setup::{self, fit_settings};
use crate::data::{Conditioned, Design, Encoder, Source, Table, Units};
use crate::model::exact::{Estimate, Flaw, Kernel, Svm, SvmSolver, closed_form, least_squares_in};
use crate::model::{Model, Penalty};
use crate::settings::Settings;
use crate::{Code, Error, Result};

/// Solves for the best parameters. Start the settings from [`fit_settings`].
pub fn fit(table: &Table, settings: &Settings) -> Result<Fit> {
    Fitting::new(table, settings)?.finish()
}

#[derive(Clone, Debug)]
pub struct Fit {
    /// In standardized units, if `standardize` is on. So are the objective and the standard errors.
    pub parameters: Vec<f64>,
    pub objective: f64,
    /// In the file's own units. A support vector machine has none.
    pub log_likelihood: Option<f64>,
    pub standard_errors: Option<Vec<f64>>,
    /// Empty unless the model is linear.
    pub coefficients: Vec<Coefficient>,
    /// The rows, classes and notes. With `degree`, its features are powers of the standardized x.
    pub design: Design,
    solution: Solution,
}

#[derive(Clone, Debug)]
enum Solution {
    Formula(Model, Estimate),
    Machine(Svm),
}

impl Fit {
    /// The mean loss on the rows held out, without any penalty.
    pub fn test_objective(&self) -> Option<f64> {
        let Solution::Formula(model, estimate) = &self.solution else { return None };
        estimate.mean_loss(model, &self.design.test)
    }
}

impl Learned for Fit {
    fn design(&self) -> &Design {
        &self.design
    }

    fn model(&self) -> Option<&Model> {
        if let Solution::Formula(model, _) = &self.solution { Some(model) } else { None }
    }

    fn outputs(&self, features: &[Vec<f64>], rows: usize) -> Vec<Vec<f64>> {
        match &self.solution {
            Solution::Formula(model, estimate) => estimate.predict(model, features, rows),
            Solution::Machine(svm) => vec![svm.scores(features)],
        }
    }
}

/// [`fit`], a little at a time, so that a page can show progress. Drop it to cancel.
pub struct Fitting {
    design: Design,
    /// `None` where the parameters are already in the file's units.
    to_file: Option<Units>,
    stage: Stage,
    iterations: usize,
}

enum Stage {
    Solved(Model, Estimate),
    Newton(Model, Box<Maximum>),
    Machine(SvmSolver),
}

impl Fitting {
    /// Checks the settings and the rows, and does the first pass over them.
    pub fn new(table: impl Source, settings: &Settings) -> Result<Fitting> {
        let settings = &solvable(settings)?;
        Fitting::begin(setup::design(&table, settings)?, settings)
    }

    /// The same on rows that have been [prepared](super::prepare).
    pub fn on(design: Design, settings: &Settings) -> Result<Fitting> {
        Fitting::begin(design, &*solvable(settings)?)
    }

    fn begin(design: Design, settings: &Settings) -> Result<Fitting> {
        let l2 = pieces::penalty(settings).l2;
        if settings.text("model") == "svm" {
            if design.encoder.inputs.is_empty() {
                return Err(Error::in_setting("x", "is empty. Give it at least one column"));
            }
            let kernel = Kernel::named(settings.text("kernel"), settings.number("gamma"));
            let solver =
                SvmSolver::new(&design.data, kernel, settings.number("cost")).map_err(named(&design.encoder))?;
            return Ok(Fitting { design, to_file: None, stage: Stage::Machine(solver), iterations: 0 });
        }
        let model = setup::model(settings, &design)?;
        let Conditioned { design, to_asked, to_file } = design.conditioned(l2 > 0.0);
        let to_file = (to_file != to_asked).then_some(to_file);
        let explain = |flaw: Flaw| named(&design.encoder)(flaw);
        let stage = match model {
            Model::Linear => Stage::Solved(model, least_squares_in(&to_asked, &design.data, l2).map_err(explain)?),
            Model::Logistic | Model::Softmax { .. } | Model::Ordinal { .. } => {
                let maximum = Maximum::new(&model, &design.data, l2, to_asked, Box::new(named(&design.encoder)))?;
                Stage::Newton(model, Box::new(maximum))
            }
            _ => {
                let (problem, _) = setup::problems(&model, &design, Penalty::NONE)?;
                Stage::Solved(model, closed_form(&problem).expect("the other models have a formula").map_err(explain)?)
            }
        };
        Ok(Fitting { design, to_file, stage, iterations: 0 })
    }

    /// Does one iteration. Returns whether all that is left is to [`finish`](Self::finish).
    pub fn work(&mut self) -> Result<bool> {
        self.iterations += 1;
        match &mut self.stage {
            Stage::Solved(..) => Ok(true),
            Stage::Machine(solver) => Ok(solver.work()),
            Stage::Newton(model, maximum) => {
                let Some(estimate) = maximum.work()? else { return Ok(false) };
                self.stage = Stage::Solved(model.clone(), estimate);
                Ok(true)
            }
        }
    }

    /// From 0 towards 1. How many iterations there will be is not known, so it rises ever more slowly.
    pub fn progress(&self) -> f64 {
        let typical = if let Stage::Machine(_) = self.stage { 30.0 } else { 3.0 };
        self.iterations as f64 / (self.iterations as f64 + typical)
    }

    /// Does whatever work remains.
    pub fn finish(mut self) -> Result<Fit> {
        while !self.work()? {}
        Ok(match self.stage {
            Stage::Solved(model, estimate) => of_formula(self.design, model, estimate, self.to_file),
            Stage::Machine(solver) => of_machine(self.design, solver.finish())?,
            Stage::Newton(..) => unreachable!("its last iteration leaves it solved"),
        })
    }
}

/// The complete settings, if they have a best fit to solve for.
fn solvable(settings: &Settings) -> Result<Cow<'_, Settings>> {
    let settings = setup::completed(settings, fit_settings)?;
    let name = settings.text("model");
    if matches!(name, "perceptron" | "network") {
        return Err(Error::in_setting(
            "model",
            &format!("is {name}, which has no one best fit to solve for. Use train"),
        ));
    }
    if pieces::penalty(&settings).l1 > 0.0 {
        return Err(Error::in_setting("l1", "has no exact solution here. Use train, or l2"));
    }
    Ok(settings)
}

/// Explains a flaw by the names of the file's columns.
pub(super) fn named(encoder: &Encoder) -> impl Fn(Flaw) -> Error + use<> {
    let features: Vec<String> = (0..encoder.features.len()).map(|j| encoder.input_of(j).name.clone()).collect();
    let response = encoder.response.name.clone();
    move |flaw| flaw.explain(&|feature| features[feature].clone(), &response)
}

fn of_formula(mut design: Design, model: Model, estimate: Estimate, to_file: Option<Units>) -> Fit {
    let coefficients = linear_order(&model).map_or(Vec::new(), |ordered| {
        let (parameters, standard_errors) = match to_file {
            Some(units) => estimate.report(&units, ordered),
            None => (estimate.parameters.clone(), estimate.standard_errors.clone()),
        };
        coefficients(&model, &design.encoder, parameters, standard_errors)
    });
    // A density is per unit of y, so undoing the standardizing rescales it.
    let rescaling = design.data.rows() as f64 * libm::log(design.encoder.scaling.response.deviation);
    if estimate.log_likelihood == f64::INFINITY {
        design.notes.push("The fit passes through every point, so σ is 0 and the likelihood is infinite.".into());
    }
    Fit {
        parameters: estimate.parameters.clone(),
        objective: estimate.objective,
        log_likelihood: Some(estimate.log_likelihood - rescaling),
        standard_errors: estimate.standard_errors.clone(),
        coefficients,
        design,
        solution: Solution::Formula(model, estimate),
    }
}

fn of_machine(design: Design, svm: Svm) -> Result<Fit> {
    if !svm.converged {
        let message = "The features' scales and the cost are too large for the machine to be solved to full precision. \
                       Turn standardize on, or lower the cost.";
        return Err(Code::BadSetting.because(message).blaming("standardize").blaming("cost"));
    }
    Ok(Fit {
        parameters: svm.parameters(),
        objective: svm.objective,
        log_likelihood: None,
        standard_errors: None,
        coefficients: Vec::new(),
        design,
        solution: Solution::Machine(svm),
    })
}
