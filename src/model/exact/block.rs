//! A few hundred rows at a time: few enough to stay in the cache while every pair of columns is multiplied.

use nalgebra::DMatrix;
use wide::f64x2;

use crate::model::simd::splat;

/// Rows in a block.
pub const ROWS: usize = 256;
/// Rows that move through the registers together.
const GROUP: usize = 8;

type Group = [f64x2; GROUP / 2];
type Column = [Group; ROWS / GROUP];

const ZERO: Group = [f64x2::ZERO; GROUP / 2];

/// Rows of Q = AR⁻¹, where A is a column of ones and then the data's columns, less their centres.
pub struct Block {
    /// Padded with zeros to a multiple of three columns, and to a whole group of rows.
    columns: Vec<Column>,
    rows: usize,
}

impl Block {
    pub fn new(width: usize) -> Block {
        Block { columns: vec![[ZERO; ROWS / GROUP]; width.next_multiple_of(3)], rows: 0 }
    }

    /// Takes the rows from `start` on, of `total`. Forward substitution keeps the result backward stable.
    pub fn load(&mut self, data: &[&[f64]], centres: &[f64], r: &DMatrix<f64>, start: usize, total: usize) {
        self.rows = ROWS.min(total - start);
        for (j, weights) in r.as_slice().chunks(r.nrows()).enumerate() {
            let (earlier, [column, ..]) = self.columns.split_at_mut(j) else { unreachable!() };
            let (values, centre) =
                if j == 0 { (&[1.0; ROWS][..], 0.0) } else { (&data[j - 1][start..], centres[j - 1]) };
            let (whole, rest) = values[..self.rows].as_chunks::<GROUP>();
            let scale = 1.0 / weights[j];
            for (group, values) in column.iter_mut().zip(whole) {
                *group = centred(values, centre, scale);
            }
            if !rest.is_empty() {
                let mut padded = [centre; GROUP];
                padded[..rest.len()].copy_from_slice(rest);
                column[whole.len()] = centred(&padded, centre, scale);
            }
            for (other, &weight) in earlier.iter().zip(weights).filter(|(_, weight)| **weight != 0.0) {
                let weight = splat(weight * scale);
                for (q, [a, b, c, d]) in column[..self.rows.div_ceil(GROUP)].iter_mut().zip(other) {
                    *q = [q[0] - weight * *a, q[1] - weight * *b, q[2] - weight * *c, q[3] - weight * *d];
                }
            }
        }
    }

    pub fn column(&self, index: usize) -> &[f64] {
        &wide::bytemuck::cast_slice(&self.columns[index])[..self.rows]
    }

    /// Adds QᵀQ to the lower triangle of `gram`.
    pub fn add_products(&self, gram: &mut DMatrix<f64>) {
        let (width, groups) = (gram.nrows(), self.rows.div_ceil(GROUP));
        let (triples, _) = self.columns.as_chunks::<3>();
        for (i, left) in triples.iter().enumerate() {
            for (j, right) in triples[..=i].iter().enumerate() {
                for (k, sum) in products(left, right, groups).into_iter().enumerate() {
                    let (row, column) = (3 * i + k / 3, 3 * j + k % 3);
                    if column <= row && row < width {
                        gram.as_mut_slice()[column * width + row] += sum.reduce_add();
                    }
                }
            }
        }
    }
}

#[inline(always)]
fn centred(x: &[f64; GROUP], centre: f64, scale: f64) -> Group {
    let (centre, scale) = (splat(centre), splat(scale));
    [
        (f64x2::from_array([x[0], x[1]]) - centre) * scale,
        (f64x2::from_array([x[2], x[3]]) - centre) * scale,
        (f64x2::from_array([x[4], x[5]]) - centre) * scale,
        (f64x2::from_array([x[6], x[7]]) - centre) * scale,
    ]
}

/// Nine dot products for the price of six loads, which is as many as the registers hold.
#[inline(never)]
fn products(left: &[Column; 3], right: &[Column; 3], groups: usize) -> [f64x2; 9] {
    let mut sums = [f64x2::ZERO; 9];
    for index in 0..groups.min(ROWS / GROUP) * (GROUP / 2) {
        let at = |column: &Column| column.as_flattened()[index];
        let (a, b, c) = (at(&right[0]), at(&right[1]), at(&right[2]));
        let x = at(&left[0]);
        (sums[0], sums[1], sums[2]) = (sums[0] + x * a, sums[1] + x * b, sums[2] + x * c);
        let x = at(&left[1]);
        (sums[3], sums[4], sums[5]) = (sums[3] + x * a, sums[4] + x * b, sums[5] + x * c);
        let x = at(&left[2]);
        (sums[6], sums[7], sums[8]) = (sums[6] + x * a, sums[7] + x * b, sums[8] + x * c);
    }
    sums
}
