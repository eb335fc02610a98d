//! Sums and sizes of vectors, and the eigenvalues of a matrix. That factorization is large, so it is compiled once.

use nalgebra::{DMatrix, SymmetricEigen};
use wide::{f64x2, f64x4};

use crate::sort;

pub struct Eigen {
    /// From lowest to highest.
    pub values: Vec<f64>,
    /// The unit vector of each value.
    pub vectors: Vec<Vec<f64>>,
}

/// The eigenvalues and eigenvectors of a symmetric matrix, unless it is empty or not finite.
pub fn symmetric_eigen(matrix: DMatrix<f64>) -> Option<Eigen> {
    if matrix.is_empty() || !all_finite(matrix.as_slice()) {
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

/// Σ aᵢbᵢ, in four running sums that the processor can add side by side.
pub fn dot(a: &[f64], b: &[f64]) -> f64 {
    let ((a, a_rest), (b, b_rest)) = (a.as_chunks::<4>(), b[..a.len()].as_chunks::<4>());
    let sums = a
        .iter()
        .zip(b)
        .fold(f64x4::ZERO, |sums, (&a, &b)| sums + f64x4::from_array(a) * f64x4::from_array(b))
        .to_array();
    a_rest.iter().zip(b_rest).fold((sums[0] + sums[1]) + (sums[2] + sums[3]), |sum, (a, b)| sum + a * b)
}

/// sum ← sum + scale · vector.
pub fn add_scaled(sum: &mut [f64], scale: f64, vector: &[f64]) {
    let ((vector, vector_rest), (sum, sum_rest)) = (vector[..sum.len()].as_chunks::<4>(), sum.as_chunks_mut::<4>());
    for (sum, &vector) in sum.iter_mut().zip(vector) {
        *sum = (f64x4::from_array(*sum) + f64x4::from_array([scale, scale, scale, scale]) * f64x4::from_array(vector))
            .to_array();
    }
    sum_rest.iter_mut().zip(vector_rest).for_each(|(sum, value)| *sum += scale * value);
}

/// nalgebra's own fills one entry at a time, in a build that is optimized for size.
pub fn zeros(rows: usize, columns: usize) -> DMatrix<f64> {
    DMatrix::from_vec(rows, columns, vec![0.0; rows * columns])
}

pub fn identity(size: usize) -> DMatrix<f64> {
    let mut identity = zeros(size, size);
    (0..size).for_each(|j| identity[j * size + j] = 1.0);
    identity
}

/// The first `size` rows of the first `size` columns.
pub fn corner(matrix: &DMatrix<f64>, size: usize) -> DMatrix<f64> {
    let mut entries = Vec::with_capacity(size * size);
    (0..size).for_each(|j| entries.extend_from_slice(&matrix.as_slice()[j * matrix.nrows()..][..size]));
    DMatrix::from_vec(size, size, entries)
}

/// A matrix times a vector. The vector's zeros cost nothing.
pub fn times(matrix: &DMatrix<f64>, vector: &[f64]) -> Vec<f64> {
    let mut sum = vec![0.0; matrix.nrows()];
    add_times(&mut sum, matrix, vector);
    sum
}

/// A matrix times a matrix, likewise.
pub fn product(left: &DMatrix<f64>, right: &DMatrix<f64>) -> DMatrix<f64> {
    let (rows, inner) = left.shape();
    let mut sums = vec![0.0; rows * right.ncols()];
    for j in 0..right.ncols() {
        add_times(&mut sums[j * rows..][..rows], left, &right.as_slice()[j * inner..][..inner]);
    }
    DMatrix::from_vec(rows, right.ncols(), sums)
}

/// The inverse of an upper triangular matrix, which is upper triangular too. A zero on the diagonal spoils it.
#[cfg_attr(bundle, optimize(speed))]
pub fn inverse_of_upper(upper: &DMatrix<f64>) -> DMatrix<f64> {
    let size = upper.nrows();
    let mut inverse = vec![0.0; size * size];
    // A row at a time, so that no division waits for the one before it.
    for i in (0..size).rev() {
        let known = &upper.as_slice()[i * size..][..=i];
        inverse[i * size + i] = 1.0;
        for j in i..size {
            let column = &mut inverse[j * size..][..=i];
            let entry = column[i] / known[i];
            add_scaled(&mut column[..i], -entry, known);
            column[i] = entry;
        }
    }
    DMatrix::from_vec(size, size, inverse)
}

fn add_times(sum: &mut [f64], matrix: &DMatrix<f64>, vector: &[f64]) {
    for (k, &scale) in vector.iter().enumerate() {
        if scale != 0.0 {
            add_scaled(sum, scale, &matrix.as_slice()[k * sum.len()..]);
        }
    }
}

/// The length of a vector, even where its squares would overflow or vanish.
pub fn norm(vector: &[f64]) -> f64 {
    let squares = dot(vector, vector);
    if (1e-280..1e280).contains(&squares) { squares.sqrt() } else { vector.iter().copied().fold(0.0, libm::hypot) }
}

/// The largest absolute value, or 0 for none.
pub fn peak(values: &[f64]) -> f64 {
    values.iter().fold(0.0, |largest, value| if value.abs() > largest { value.abs() } else { largest })
}

/// The least and the greatest of the finite values above `floor`.
pub fn extent(values: &[f64], floor: f64) -> (f64, f64) {
    let usable = values.iter().filter(|&&value| value > floor && value.is_finite());
    usable.fold((f64::INFINITY, f64::NEG_INFINITY), |(min, max), &value| (min.min(value), max.max(value)))
}

/// One NaN or infinity spoils a sum, so only a spoilt sum calls for a closer look.
#[cfg_attr(bundle, optimize(speed))]
pub fn all_finite(values: &[f64]) -> bool {
    let (groups, rest) = values.as_chunks::<16>();
    let mut sum = f64x2::ZERO;
    for group in groups {
        let at = |pair: usize| f64x2::from_array(group.as_chunks().0[pair]);
        sum += ((at(0) + at(1)) + (at(2) + at(3))) + ((at(4) + at(5)) + (at(6) + at(7)));
    }
    let [even, odd] = sum.to_array();
    (if (even + odd).is_finite() { rest } else { values }).iter().all(|value| value.is_finite())
}
