//! The same linear model, written for other features: shifted, rescaled or mixed.

use nalgebra::DMatrix;

use crate::linalg::norm;

/// Turns the parameters for one set of features into those for another.
#[derive(Clone, Debug)]
pub struct Units {
    /// It multiplies (β₀, β₁, …).
    pub(super) matrix: DMatrix<f64>,
}

impl Units {
    /// `origin` is what the old features are where the new ones are all zero, and `weight(i, j)` is how much old weight
    /// j adds to new weight i.
    pub fn new(origin: Vec<f64>, weight: &dyn Fn(usize, usize) -> f64) -> Units {
        let size = origin.len() + 1;
        let mut matrix = DMatrix::identity(size, size);
        for (j, value) in origin.into_iter().enumerate() {
            matrix[(0, j + 1)] = value;
            (1..size).for_each(|i| matrix[(i, j + 1)] = weight(i - 1, j));
        }
        Units { matrix }
    }

    pub fn same(features: usize) -> Units {
        Units::shift(&vec![0.0; features])
    }

    /// From features less their `centres` to the features themselves.
    pub fn shift(centres: &[f64]) -> Units {
        Units::new(centres.iter().map(|centre| -centre).collect(), &|i, j| f64::from(i == j))
    }

    /// This change, and after it `next`.
    pub fn then(&self, next: &Units) -> Units {
        Units { matrix: &next.matrix * &self.matrix }
    }

    /// Parameters are β₀, β₁, … for each class in turn or, if the classes are `ordered`, β and then the cut points.
    pub fn convert(&self, parameters: &[f64], ordered: bool) -> Vec<f64> {
        let size = self.matrix.nrows();
        let times = |parameters: &[f64], i: usize, first: usize| -> f64 {
            (first..size).map(|j| self.matrix[(i, j)] * parameters[j - first]).sum()
        };
        if ordered {
            let cuts = parameters[size - 1..].iter().map(|cut| cut - times(parameters, 0, 1));
            return (1..size).map(|i| times(parameters, i, 1)).chain(cuts).collect();
        }
        (0..parameters.len()).map(|k| times(&parameters[k - k % size..], k % size, 0)).collect()
    }

    /// [`convert`](Self::convert), on each column.
    pub fn convert_columns(&self, columns: &DMatrix<f64>, ordered: bool) -> DMatrix<f64> {
        let mut converted = columns.clone();
        for column in converted.as_mut_slice().chunks_mut(columns.nrows()) {
            column.copy_from_slice(&self.convert(column, ordered));
        }
        converted
    }

    /// Of the new parameters, where the covariance of the old ones is `root` times its transpose.
    pub fn standard_errors(&self, root: &DMatrix<f64>, ordered: bool) -> Vec<f64> {
        let rows = self.convert_columns(root, ordered).transpose();
        rows.as_slice().chunks(rows.nrows()).map(norm).collect()
    }

    /// A row for each new weight, which gives `strength` times that weight from the old parameters.
    pub fn prior(&self, strength: f64) -> DMatrix<f64> {
        let size = self.matrix.nrows();
        DMatrix::from_fn(size - 1, size, |i, j| strength * self.matrix[(i + 1, j)])
    }
}
