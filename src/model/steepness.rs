//! How far a gradient is from vanishing, whatever the units and origins of the columns.
//!
//! With timestamps for x, the raw gradient can look negligible beside its own terms far from the minimum. So each
//! weight's slope is restated as it would be if its feature were standardized.

use super::Model;
use crate::data::Dataset;
use crate::linalg::peak;

pub(super) struct Yardstick {
    /// A value from each feature, and the mean distance of its values from that one.
    features: Vec<(f64, f64)>,
    /// The size of a numeric response.
    response: f64,
}

impl Yardstick {
    pub fn new(model: &Model, data: &Dataset) -> Yardstick {
        let spread = |column: &[f64], origin: f64| {
            let mean = column.iter().map(|x| (x - origin).abs()).sum::<f64>() / column.len() as f64;
            if mean > 0.0 { mean } else { origin.abs().max(1.0) }
        };
        Yardstick {
            features: data.features.iter().map(|column| (column[0], spread(column, column[0]))).collect(),
            response: if model.classes().is_some() { 1.0 } else { spread(&data.response, 0.0) },
        }
    }

    pub fn steepness(&self, model: &Model, theta: &[f64], gradient: &[f64]) -> f64 {
        let mut slopes = gradient.to_vec();
        let layout = model.layout(self.features.len());
        for (from, &(origin, spread)) in self.features.iter().enumerate() {
            let mut restate =
                |weight: usize, bias_slope: f64| slopes[weight] = (gradient[weight] - origin * bias_slope) / spread;
            if let Some(layer) = layout.as_ref().map(|layout| &layout.layers[0]) {
                (0..layer.outputs).for_each(|to| restate(layer.weight(from, to), gradient[layer.bias(to)]));
            } else if let Model::Ordinal { .. } = model {
                // Lowering every cut point does what raising an intercept would.
                restate(from, -gradient[self.features.len()..].iter().sum::<f64>());
            }
        }
        let largest = peak(&slopes);
        match model {
            Model::Normal => largest * theta[1],
            Model::Poisson => largest,
            _ => largest / self.response,
        }
    }
}
