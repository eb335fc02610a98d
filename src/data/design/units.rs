//! The same linear model, written for other features: shifted, rescaled or mixed.

use nalgebra::DMatrix;

use crate::linalg::{norm, product, times};

/// Turns the parameters for one set of features into those for another.
#[derive(Clone, Debug, PartialEq)]
pub struct Units {
    /// What the old features are where the new ones are all zero.
    origin: Vec<f64>,
    /// It multiplies (β₁, β₂, …). A mere shift has none.
    mixing: Option<DMatrix<f64>>,
}

impl Units {
    /// `weight(i, j)` is how much old weight j adds to new weight i.
    pub fn new(origin: Vec<f64>, weight: &dyn Fn(usize, usize) -> f64) -> Units {
        Units { mixing: Some(DMatrix::from_fn(origin.len(), origin.len(), weight)), origin }
    }

    pub fn same(features: usize) -> Units {
        Units { origin: vec![0.0; features], mixing: None }
    }

    /// From features less their `centres` to the features themselves.
    pub fn shift(centres: &[f64]) -> Units {
        Units { origin: centres.iter().map(|centre| -centre).collect(), mixing: None }
    }

    /// How much old weight j adds to new weight i.
    pub fn weight(&self, i: usize, j: usize) -> f64 {
        self.mixing.as_ref().map_or(f64::from(i == j), |mixing| mixing[(i, j)])
    }

    /// This change, and after it `next`.
    pub fn then(&self, next: &Units) -> Units {
        let origin = self.origin.iter().enumerate().map(|(j, &own)| match &self.mixing {
            Some(mixing) => next.at_origin(own, &mixing.as_slice()[j * self.origin.len()..]),
            None => own + next.origin[j],
        });
        let mixing = match (&next.mixing, &self.mixing) {
            (Some(second), Some(first)) => Some(product(second, first)),
            (either, other) => either.as_ref().or(other.as_ref()).cloned(),
        };
        Units { origin: origin.collect(), mixing }
    }

    /// Parameters are β₀, β₁, … for each class in turn or, if the classes are `ordered`, β and then the cut points.
    pub fn convert(&self, parameters: &[f64], ordered: bool) -> Vec<f64> {
        let mut converted = parameters.to_vec();
        self.rewrite(&mut converted, ordered);
        converted
    }

    /// [`convert`](Self::convert), on each column.
    pub fn convert_columns(&self, columns: &DMatrix<f64>, ordered: bool) -> DMatrix<f64> {
        let mut converted = columns.clone();
        converted.as_mut_slice().chunks_mut(columns.nrows()).for_each(|column| self.rewrite(column, ordered));
        converted
    }

    /// Of the new parameters, where the covariance of the old ones is `root` times its transpose.
    pub fn standard_errors(&self, root: &DMatrix<f64>, ordered: bool) -> Vec<f64> {
        let rows = self.convert_columns(root, ordered).transpose();
        rows.as_slice().chunks(rows.nrows()).map(norm).collect()
    }

    /// A row for each new weight, which gives `strength` times that weight from the old parameters.
    pub fn prior(&self, strength: f64) -> DMatrix<f64> {
        let count = self.origin.len();
        DMatrix::from_fn(count, count + 1, |i, j| if j == 0 { 0.0 } else { strength * self.weight(i, j - 1) })
    }

    fn rewrite(&self, parameters: &mut [f64], ordered: bool) {
        let count = self.origin.len();
        let mix = |weights: &mut [f64]| {
            if let Some(mixing) = &self.mixing {
                weights.copy_from_slice(&times(mixing, weights));
            }
        };
        if ordered {
            let (weights, cuts) = parameters.split_at_mut(count);
            cuts.iter_mut().for_each(|cut| *cut -= self.at_origin(0.0, weights));
            return mix(weights);
        }
        for class in parameters.chunks_mut(count + 1) {
            class[0] = self.at_origin(class[0], &class[1..]);
            mix(&mut class[1..]);
        }
    }

    /// The score where the new features are all zero.
    fn at_origin(&self, intercept: f64, weights: &[f64]) -> f64 {
        self.origin.iter().zip(weights).fold(intercept, |score, (x, weight)| score + x * weight)
    }
}
