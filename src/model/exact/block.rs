//! A few hundred rows at a time: few enough to stay in the cache while every pair of columns is multiplied.

use nalgebra::DMatrix;
use wide::f64x2;

use crate::model::simd::{splat, unroll};

/// Rows in a block.
pub const ROWS: usize = 256;
/// Rows that move through the registers together.
const GROUP: usize = 8;

type Group = [f64x2; GROUP / 2];
type Column = [Group; ROWS / GROUP];

/// Rows of Q = AR⁻¹, where A is a column of ones and then the data's columns, less their centres.
pub struct Block {
    /// Padded with zeros to a multiple of three columns, and to a whole group of rows.
    columns: Vec<Column>,
    rows: usize,
}

impl Block {
    pub fn new(width: usize) -> Block {
        Block { columns: bytemuck::zeroed_vec(width.next_multiple_of(3)), rows: 0 }
    }

    /// Takes the rows from `start` on, of `total`. Forward substitution keeps the result backward stable.
    #[cfg_attr(bundle, optimize(speed))]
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
        &bytemuck::cast_slice(&self.columns[index])[..self.rows]
    }

    /// Adds QᵀQ to the lower triangle of `gram`.
    #[cfg_attr(bundle, optimize(speed))]
    pub fn add_products(&self, gram: &mut DMatrix<f64>) {
        let (width, pairs) = (gram.nrows(), self.rows.min(ROWS).div_ceil(2));
        let (triples, gram) = (self.columns.as_chunks::<3>().0, gram.as_mut_slice());
        for (i, left) in triples.iter().enumerate() {
            for (j, right) in triples.iter().enumerate().take(i + 1) {
                let sums =
                    if i == j { products::<true>(left, left, pairs) } else { products::<false>(left, right, pairs) };
                for (column, sums) in (3 * j..width).zip(&sums) {
                    unroll!(a < 3 => if 3 * i + a < width {
                        let [even, odd] = sums[a].to_array();
                        gram[column * width + 3 * i + a] += even + odd;
                    });
                }
            }
        }
    }
}

#[inline(always)]
fn centred(x: &[f64; GROUP], centre: f64, scale: f64) -> Group {
    let at = |pair: usize| (f64x2::from_array(x.as_chunks().0[pair]) - splat(centre)) * splat(scale);
    [at(0), at(1), at(2), at(3)]
}

/// Nine dot products for the price of six loads, which is as many as the registers hold. On the `DIAGONAL` six will do.
#[inline(always)]
fn products<const DIAGONAL: bool>(left: &[Column; 3], right: &[Column; 3], pairs: usize) -> [[f64x2; 3]; 3] {
    let mut sums = const { [[f64x2::ZERO; 3]; 3] };
    for index in 0..pairs {
        let at = |column: &Column| column.as_flattened()[index];
        unroll!(a < 3 => unroll!(b < 3 => if b <= a || !DIAGONAL {
            sums[b][a] += at(&left[a]) * at(&right[b]);
        }));
    }
    sums
}
