//! A few hundred rows at a time: few enough to stay in the cache while every pair of columns is multiplied.

use nalgebra::DMatrix;
use wide::f64x2;

use crate::model::simd::{splat, unroll};

/// Rows in a block.
pub const ROWS: usize = 256;

/// Three columns side by side, two rows at a time.
type Triple = [[f64x2; 3]; ROWS / 2];
/// A number for each column of one triple with each column of another.
type Tile = [[f64x2; 3]; 3];

/// Rows of Q = AR⁻¹, where A is a column of ones and then the data's columns, less their centres.
pub struct Block {
    /// Padded with zeros to a whole triple of columns, and to a whole pair of rows.
    triples: Vec<Triple>,
    /// Each triple's products with itself, while they are still those that loading found.
    own: Vec<Tile>,
    start: usize,
    rows: usize,
}

impl Block {
    pub fn new(width: usize) -> Block {
        Block { triples: bytemuck::zeroed_vec(width.div_ceil(3)), own: Vec::new(), start: 0, rows: 0 }
    }

    /// Takes the rows from `start` on, of `total`, as if `r` were diagonal.
    #[cfg_attr(bundle, optimize(speed))]
    pub fn load(&mut self, data: &[&[f64]], centres: &[f64], r: &DMatrix<f64>, start: usize, total: usize) {
        (self.start, self.rows) = (start, ROWS.min(total - start));
        let (width, r) = (r.nrows(), r.as_slice());
        self.own.resize(self.triples.len(), const { [[f64x2::ZERO; 3]; 3] });
        for (index, (triple, own)) in self.triples.iter_mut().zip(&mut self.own).enumerate() {
            let mut sources = [Scaled { values: &[1.0; ROWS][..self.rows], centre: 0.0, scale: 0.0 }; 3];
            for (j, source) in (3 * index..width).zip(&mut sources) {
                source.scale = 1.0 / r[j * width + j];
                if j > 0 {
                    (source.values, source.centre) = (&data[j - 1][start..][..self.rows], centres[j - 1]);
                }
            }
            *own = fill(triple, &sources);
        }
    }

    /// Allows for the rest of `r`. Forward substitution keeps the result backward stable.
    #[cfg_attr(bundle, optimize(speed))]
    pub fn substitute(&mut self, r: &DMatrix<f64>) {
        self.own.clear();
        let pairs = self.pairs();
        for i in 0..self.triples.len() {
            let (earlier, [triple, ..]) = self.triples.split_at_mut(i) else { unreachable!() };
            for (j, other) in earlier.iter().enumerate() {
                let shares = shares(r, j, i);
                for (q, known) in triple[..pairs].iter_mut().zip(other) {
                    unroll!(b < 3 => unroll!(a < 3 => q[b] -= shares[b][a] * known[a]));
                }
            }
            let shares = shares(r, i, i);
            for q in &mut triple[..pairs] {
                unroll!(b < 3 => unroll!(a < b => q[b] -= shares[b][a] * q[a]));
            }
        }
    }

    /// Writes these rows of column `j` to their place in `column`.
    #[cfg_attr(bundle, optimize(speed))]
    pub fn copy_column(&self, j: usize, column: &mut [f64]) {
        let (triple, (pairs, odd)) = (&self.triples[j / 3], column[self.start..][..self.rows].as_chunks_mut());
        for (pair, row) in pairs.iter_mut().zip(triple) {
            *pair = row[j % 3].to_array();
        }
        if let [last] = odd {
            *last = triple[pairs.len()][j % 3].to_array()[0];
        }
    }

    /// Adds QᵀQ to `gram`, of which only the lower triangle counts.
    #[cfg_attr(bundle, optimize(speed))]
    pub fn add_products(&self, gram: &mut DMatrix<f64>) {
        let (width, gram) = (gram.nrows(), gram.as_mut_slice());
        for (i, left) in self.triples.iter().enumerate() {
            for (j, right) in self.triples.iter().enumerate().take(i + 1) {
                let tile = match self.own.get(i) {
                    Some(own) if i == j => own,
                    _ => &products(&left[..self.pairs()], right),
                };
                for (column, sums) in (3 * j..width).zip(tile) {
                    unroll!(a < 3 => if 3 * i + a < width {
                        let [even, odd] = sums[a].to_array();
                        gram[column * width + 3 * i + a] += even + odd;
                    });
                }
            }
        }
    }

    fn pairs(&self) -> usize {
        self.rows.div_ceil(2)
    }
}

/// Stands for (values − centre) × scale.
#[derive(Clone, Copy)]
struct Scaled<'a> {
    values: &'a [f64],
    centre: f64,
    scale: f64,
}

/// Writes three columns. Their products with each other come almost free, while the processor waits on the writes.
#[inline(always)]
fn fill(triple: &mut Triple, sources: &[Scaled; 3]) -> Tile {
    let rows = sources[0].values.len();
    unroll!(a < 3 => assert!(sources[a].values.len() == rows && rows <= ROWS));
    let mut sums = const { [[f64x2::ZERO; 3]; 3] };
    macro_rules! write_pair {
        ($q:expr, $source:ident => $pair:expr) => {
            unroll!(a < 3 => {
                let $source = &sources[a];
                $q[a] = (f64x2::from_array($pair) - splat($source.centre)) * splat($source.scale);
                unroll!(b < a + 1 => sums[b][a] += $q[a] * $q[b]);
            })
        };
    }
    let (whole, rest) = triple.split_at_mut(rows / 2);
    for (index, q) in whole.iter_mut().enumerate() {
        write_pair!(q, source => source.values.as_chunks().0[index]);
    }
    if rows % 2 == 1 {
        write_pair!(rest[0], source => [source.values[rows - 1], source.centre]);
    }
    sums
}

/// How much of each column of triple `from` is in each column of triple `to`.
fn shares(r: &DMatrix<f64>, from: usize, to: usize) -> Tile {
    let mut tile = const { [[f64x2::ZERO; 3]; 3] };
    for (j, shares) in (3 * to..r.nrows()).zip(&mut tile) {
        let column = &r.as_slice()[j * r.nrows()..];
        (3 * from..j).zip(shares).for_each(|(k, share)| *share = splat(column[k] * (1.0 / column[j])));
    }
    tile
}

/// Nine dot products for the price of six loads, which is as many as the registers hold.
#[inline(always)]
fn products(left: &[[f64x2; 3]], right: &Triple) -> Tile {
    let mut sums = const { [[f64x2::ZERO; 3]; 3] };
    for (left, right) in left.iter().zip(right) {
        unroll!(a < 3 => unroll!(b < 3 => sums[b][a] += left[a] * right[b]));
    }
    sums
}
