//! The crate's one sort. Each further `sort_by` closure would add a copy of the algorithm to the bundle.

use std::cmp::Ordering;

/// The indices `0..count`, arranged by `compare`. Equal items keep their order.
pub fn order_by(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut indices: Vec<usize> = (0..count).collect();
    indices.sort_unstable_by(|&a, &b| compare(a, b).then(a.cmp(&b)));
    indices
}

/// The indices of `values`, from the smallest value to the largest.
pub fn order(values: &[f64]) -> Vec<usize> {
    order_by(values.len(), &|a, b| values[a].total_cmp(&values[b]))
}

pub fn sorted(values: &[f64]) -> Vec<f64> {
    order(values).into_iter().map(|index| values[index]).collect()
}
