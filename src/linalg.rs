//! The project's calls into nalgebra. Each factorization is large, so it is compiled once, here.

use nalgebra::{DMatrix, SymmetricEigen};

use crate::sort;

pub struct Eigen {
    /// From lowest to highest.
    pub values: Vec<f64>,
    /// The unit vector of each value.
    pub vectors: Vec<Vec<f64>>,
}

/// The eigenvalues and eigenvectors of a symmetric matrix, unless it is empty or not finite.
pub fn symmetric_eigen(matrix: DMatrix<f64>) -> Option<Eigen> {
    if matrix.is_empty() || !matrix.as_slice().iter().all(|entry| entry.is_finite()) {
        return None;
    }
    let size = matrix.nrows();
    let eigen = SymmetricEigen::try_new(matrix, f64::EPSILON, 100 * size)?;
    let (values, vectors) = (eigen.eigenvalues.as_slice(), eigen.eigenvectors.as_slice());
    let order = sort::order(values);
    Some(Eigen {
        values: order.iter().map(|&i| values[i]).collect(),
        vectors: order.iter().map(|&i| vectors[i * size..][..size].to_vec()).collect(),
    })
}
