//! Whether a model can be set on some rows at all.

use super::{Model, Penalty};
use crate::data::Dataset;
use crate::linalg::all_finite;
use crate::{Code, Result, format};

pub const MAX_PARAMETERS: usize = 200_000;
pub const MAX_CLASSES: usize = 1_000;
/// Hidden units, in all layers together.
pub const MAX_UNITS: usize = 4_096;

impl Model {
    /// Refuses a shape that is empty or absurdly large, before any memory is set aside for it.
    pub fn check_size(&self, features: usize) -> Result<()> {
        let hidden: &[usize] = if let Model::Network { hidden, .. } = self { hidden } else { &[] };
        if hidden.contains(&0) {
            let message = "A layer in hiddenLayers has no units. Give it at least one, or remove it.";
            return Err(Code::BadSetting.because(message).blaming("hiddenLayers"));
        }
        let classes = self.classes().unwrap_or(2);
        if classes < 2 {
            return Err(Code::OneClass.because("There is only one class to predict. Add rows of another class."));
        }
        let units = hidden.iter().fold(0, |units: usize, &width| units.saturating_add(width));
        for (count, most, things, cure) in [
            (classes, MAX_CLASSES, "classes", "Merge some classes, or predict a number"),
            (units, MAX_UNITS, "hidden units", "Make hiddenLayers smaller"),
            (self.dimension(features), MAX_PARAMETERS, "parameters", "Use fewer features or smaller hiddenLayers"),
        ] {
            if count > most {
                let (count, most) = (format::count(count), format::count(most));
                return Err(
                    Code::TooLarge.because(format!("The model has {count} {things}, and the limit is {most}. {cure}."))
                );
            }
        }
        Ok(())
    }

    /// Refuses the first value to which the model can give no probability.
    pub fn check_support(&self, data: &Dataset) -> Result<()> {
        if data.rows() == 0 {
            return Err(Code::BadData.because("There are no rows to learn from. Add some."));
        }
        let whole_to = |most: usize| format!("whole numbers from 0 to {}", format::count(most));
        let any = f64::MAX;
        let (least, most, whole, allowed, cure) = match (self, self.classes()) {
            (_, Some(classes)) => (0.0, (classes - 1) as f64, true, whole_to(classes - 1), "number the classes from 0"),
            (Model::Bernoulli, _) => (0.0, 1.0, true, "0 and 1".into(), "use the binomial model for counts"),
            (&Model::Binomial { trials }, _) => (0.0, trials as f64, true, whole_to(trials), "change trials"),
            (Model::Poisson, _) => (0.0, any, true, "whole numbers from 0 up".into(), "use the normal model"),
            (Model::Exponential, _) => (0.0, any, false, "numbers from 0 up".into(), "use the normal model"),
            _ => (-any, any, false, "finite numbers".into(), "leave its row out"),
        };
        let refuse = |role: &str, value: f64, allowed: &str, cure: &str| {
            let (name, value) = (self.name(), format::significant(value, 15));
            Err(Code::BadData.because(format!(
                "{role} holds {value}, but the {name} model allows only {allowed}. Correct that value, or {cure}."
            )))
        };
        if let Some(&y) = data.response.iter().find(|&&y| !(y >= least && y <= most) || whole && y != y.trunc()) {
            return refuse("The response", y, &allowed, cure);
        }
        let is_suspect = |column: &&Vec<f64>| matches!(self, Model::NaiveBayes) || !all_finite(column);
        for &x in data.features.iter().filter(is_suspect).flatten() {
            if !x.is_finite() {
                return refuse("A feature", x, "finite numbers", "leave its row out");
            }
            if matches!(self, Model::NaiveBayes) && x != 0.0 && x != 1.0 {
                return refuse("A feature", x, "0 and 1", "use the logistic model");
            }
        }
        Ok(())
    }
}

impl Penalty {
    pub(super) fn check(self) -> Result<()> {
        for (name, value) in [("l1", self.l1), ("l2", self.l2)] {
            if !(value >= 0.0 && value.is_finite()) {
                let message = format!("{name} is {}. Give a number from 0 up.", format::number(value));
                return Err(Code::BadSetting.because(message).blaming(name));
            }
        }
        Ok(())
    }
}
