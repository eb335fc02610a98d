//! The best parameters, and how sure they are.

use nalgebra::DMatrix;

use crate::data::{Dataset, Units};
use crate::model::{Model, Penalty, Problem};

#[derive(Clone, Debug, Default)]
pub struct Estimate {
    pub parameters: Vec<f64>,
    /// `None` under a penalty, on the edge of the domain, or with no rows to spare.
    pub standard_errors: Option<Vec<f64>>,
    /// J(θ).
    pub objective: f64,
    /// Summed over rows, constants included. Infinite for a line through every point.
    pub log_likelihood: f64,
    /// A typical value of each feature, and the parameters for features less those. With timestamps as x, predictions
    /// from `parameters` would be the small difference of two huge numbers.
    pub(crate) centres: Vec<f64>,
    pub(crate) centred: Vec<f64>,
    /// The covariance of `centred` is this times its transpose.
    pub(crate) root: Option<DMatrix<f64>>,
}

impl Estimate {
    /// [`Model::predict_rows`] at these parameters.
    pub fn predict(&self, model: &Model, features: &[Vec<f64>], rows: usize) -> Vec<Vec<f64>> {
        if self.centres.is_empty() {
            return model.predict_rows(&self.centred, features, rows);
        }
        model.predict_rows(&self.centred, &centred(features, &self.centres, 0..rows), rows)
    }

    /// The mean loss on other rows, if there are any.
    pub fn mean_loss(&self, model: &Model, data: &Dataset) -> Option<f64> {
        let mut data = (data.rows() > 0).then(|| data.clone())?;
        if !self.centres.is_empty() {
            data.features = centred(&data.features, &self.centres, 0..data.rows());
        }
        Some(Problem::new(model.clone(), data.into(), Penalty::NONE).ok()?.mean_loss(&self.centred))
    }

    /// For a linear model: the same estimate, with its parameters and standard errors in other units than the data's.
    pub fn reported_in(self, units: &Units, ordered: bool) -> Estimate {
        let (parameters, standard_errors) = self.report(units, ordered);
        Estimate { parameters, standard_errors, ..self }
    }

    /// Those parameters and standard errors alone.
    pub fn report(&self, units: &Units, ordered: bool) -> (Vec<f64>, Option<Vec<f64>>) {
        let units = Units::shift(&self.centres).then(units);
        (units.convert(&self.centred, ordered), self.root.as_ref().map(|root| units.standard_errors(root, ordered)))
    }
}

/// Some rows of each column, less its centre.
pub(super) fn centred(features: &[Vec<f64>], centres: &[f64], rows: std::ops::Range<usize>) -> Vec<Vec<f64>> {
    let less = |(column, centre): (&Vec<f64>, &f64)| column[rows.clone()].iter().map(|x| x - centre).collect();
    features.iter().zip(centres).map(less).collect()
}
