//! Standardizing: to mean 0 and population standard deviation 1.

use super::Units;
use crate::data::Dataset;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scale {
    pub mean: f64,
    pub deviation: f64,
}

impl Scale {
    /// Changes nothing.
    pub const SAME: Scale = Scale { mean: 0.0, deviation: 1.0 };

    /// The mean and the population standard deviation. Equal values give that value, and exactly 0.
    pub fn of(values: &[f64]) -> Scale {
        let Some(&first) = values.first() else { return Scale::SAME };
        let count = values.len() as f64;
        // Working from one of the values keeps the digits of data that is far from zero.
        let (sum, reach) = values.iter().fold((0.0, f64::MIN_POSITIVE), |(sum, reach), x| {
            (sum + (x - first), if (x - first).abs() > reach { (x - first).abs() } else { reach })
        });
        let (offset, per_reach) = (sum / count, 1.0 / reach);
        let squares: f64 = values.iter().map(|x| (x - first - offset) * per_reach).map(|z| z * z).sum();
        Scale { mean: first + offset, deviation: reach * f64::sqrt(squares / count) }
    }

    /// Standardizes values in place. Values with no spread are only centred.
    pub fn standardize(values: &mut [f64]) -> Scale {
        let scale = Scale::of(values);
        let scale = if scale.deviation > 0.0 { scale } else { Scale { deviation: 1.0, ..scale } };
        scale.apply_to(values);
        scale
    }

    pub fn apply(self, value: f64) -> f64 {
        (value - self.mean) / self.deviation
    }

    pub fn apply_to(self, values: &mut [f64]) {
        if self != Scale::SAME {
            values.iter_mut().for_each(|value| *value = self.apply(*value));
        }
    }

    pub fn undo(self, score: f64) -> f64 {
        self.mean + score * self.deviation
    }
}

/// How a dataset was standardized.
#[derive(Clone, Debug, PartialEq)]
pub struct Scaling {
    pub features: Vec<Scale>,
    pub response: Scale,
}

impl Scaling {
    /// Standardizes every feature in place, and the response too if it is `continuous`.
    pub fn standardize(data: &mut Dataset, continuous: bool) -> Scaling {
        Scaling {
            features: data.features.iter_mut().map(|column| Scale::standardize(column)).collect(),
            response: if continuous { Scale::standardize(&mut data.response) } else { Scale::SAME },
        }
    }

    /// Treats other rows in the same way.
    pub fn apply_to(&self, data: &mut Dataset) {
        self.features.iter().zip(&mut data.features).for_each(|(scale, column)| scale.apply_to(column));
        self.response.apply_to(&mut data.response);
    }

    /// A linear model's parameters, in the units that the data had before.
    pub fn coefficients(&self, parameters: &[f64], ordered: bool) -> Vec<f64> {
        self.in_response_units(self.units().convert(parameters, ordered))
    }

    /// From standardized features to the features as they were.
    pub fn units(&self) -> Units {
        if self.features.iter().all(|&scale| scale == Scale::SAME) {
            return Units::same(self.features.len());
        }
        let origin: Vec<f64> = self.features.iter().map(|scale| scale.apply(0.0)).collect();
        Units::new(origin, &|i, j| if i == j { 1.0 / self.features[i].deviation } else { 0.0 })
    }

    pub(crate) fn in_response_units(&self, mut parameters: Vec<f64>) -> Vec<f64> {
        parameters.iter_mut().for_each(|parameter| *parameter *= self.response.deviation);
        parameters[0] += self.response.mean;
        parameters
    }
}
