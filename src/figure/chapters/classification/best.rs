//! The best fit, which each figure of the chapter measures itself against.

use crate::Code;
use crate::api::maximum;
use crate::figure::prelude::*;
use crate::model::exact::{Estimate, Flaw, separation};
use crate::model::{Model, Problem};

/// Too faint a prior to show in any readout.
const FAINT: f64 = 1e-12;

/// The minimum of J, or the reason why there is none.
pub struct Best(Result<Estimate>);

impl Best {
    /// It is found again only after a setting that may change the rows or λ.
    pub fn of(inputs: &Inputs, problem: &Problem) -> Result<Rc<Best>> {
        let mut causes = vec!["points", "l2", "x", "y", "classes", "source", "classCount", "seed"];
        causes.retain(|name| inputs.has(name));
        inputs.remember("best", &causes, || Ok(Best(search(problem))))
    }

    pub fn fit(&self) -> Option<&Estimate> {
        self.0.as_ref().ok()
    }

    /// Adds the readout `least`, which is NaN where there is no minimum.
    pub fn report(&self, view: &mut View) {
        let least = self.fit().map_or(f64::NAN, |fit| fit.objective);
        let readout = view.readout("least", "least possible", least);
        _ = if least.is_nan() { readout.printed("none".into()) } else { readout.unit("nats") };
    }

    /// Rules the least loss across a panel of the loss by step.
    pub fn rule(&self, panel: &mut Panel) {
        let Some(fit) = self.fit() else { return };
        panel.horizontal(fit.objective, Ink::Text).dashed();
        let is_low = panel.y().share(fit.objective) * panel.scale.frame.height < 20.0;
        let label = panel.text([0.0, fit.objective], "least possible", Ink::Text).right();
        _ = if is_low { label.nudged(30.0, -18.0) } else { label.below() };
    }

    pub fn is_separable(&self) -> bool {
        self.0.as_ref().is_err_and(|error| error.code == Code::Separable)
    }

    /// Says why there is no minimum, unless the run's own ending has a notice already.
    pub fn explain(&self, view: &mut View) {
        let (Err(error), true) = (&self.0, view.notices.is_empty()) else { return };
        match error.code {
            Code::OneClass => view.notice(
                "A class has no points, so the loss has no minimum: the intercept grows for ever, with a prior or \
                 without. Add a point of that class.",
            ),
            Code::Separable => view
                .notice("The classes can be separated, so the loss has no minimum: larger weights always lower it.")
                .cure("Add a prior", |settings| settings.put("l2", 0.01)),
            _ => view.notice(&error.message),
        };
    }
}

fn search(problem: &Problem) -> Result<Estimate> {
    let (model, data) = (problem.model(), problem.data());
    match maximum(model, data, problem.penalty().l2) {
        // Where the points lie on one line, many weights share the least loss. A faint prior picks one of them.
        Err(error) if error.code == Code::Collinear => {
            match separation(data, model.classes().unwrap_or(2), matches!(model, Model::Ordinal { .. })) {
                Some(features) => Err(Flaw::Separable(features).into()),
                None => maximum(model, data, FAINT),
            }
        }
        found => found,
    }
}
