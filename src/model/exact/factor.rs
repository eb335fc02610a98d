//! A = QR, where A is a column of ones and then the data's columns.
//!
//! The Cholesky factor of AᵀA is R, and takes one quick pass over the rows, but it loses digits where columns are
//! nearly parallel. The pass is then repeated on AR⁻¹, whose columns are less so, until they are square to each other.
//! This is shifted Cholesky QR, and it is as accurate as Householder's.

use nalgebra::{Cholesky, DMatrix};

use super::Flaw;
use super::block::{Block, ROWS};
use crate::data::Units;
use crate::linalg::{all_finite, identity, inverse_of_upper, peak, product, zeros};

/// A column this far from the span of the earlier ones (as a sine) costs at most three digits.
const WELL_APART: f64 = 0.03;
/// Each pass gains about six digits.
const MOST_PASSES: usize = 6;
/// A column that holds no more than this many times its own rounding error holds nothing.
const ROUNDINGS: f64 = 32.0;

pub struct Factor<'a> {
    columns: Vec<&'a [f64]>,
    rows: usize,
    /// A typical value of each column, taken from it first so that timestamps keep their digits.
    pub centres: Vec<f64>,
    /// The largest entry in each column of R.
    sizes: Vec<f64>,
    pub r: DMatrix<f64>,
    pub inverse: DMatrix<f64>,
}

impl<'a> Factor<'a> {
    /// `response` becomes a last column, which may depend on the others.
    ///
    /// Each row of `prior` is a made-up observation of 0, with a value for the ones and for each feature.
    pub fn new(
        mut columns: Vec<&'a [f64]>,
        response: Option<&'a [f64]>,
        rows: usize,
        prior: Option<&DMatrix<f64>>,
    ) -> Result<Factor<'a>, Flaw> {
        let parameters = columns.len() + 1;
        if rows + prior.map_or(0, |prior| prior.nrows()) < parameters {
            return Err(Flaw::TooFewRows { rows, parameters });
        }
        columns.extend(response);
        let width = columns.len() + 1;
        let mut factor = Factor {
            columns,
            rows,
            centres: Vec::with_capacity(width),
            sizes: Vec::new(),
            r: identity(width),
            inverse: identity(width),
        };
        factor.guess_units(prior);
        let prior = prior.map(|prior| factor.centred(prior));
        let mut fits_exactly = false;
        for _ in 0..MOST_PASSES {
            let mut gram = factor.gram(prior.as_ref());
            if fits_exactly {
                gram[(parameters, parameters)] += 1.0;
            }
            let apart = factor.refine(&gram)?;
            let is_empty = |j: usize| gram[(j, j)] == 0.0;
            let is_void = |j: usize| is_empty(j) || factor.rounding(j, prior.is_none()) * ROUNDINGS > 1.0;
            if let Some(column) = (1..parameters).find(|&j| is_void(j)) {
                return Err(factor.collinear(column, is_empty(column)));
            }
            fits_exactly |= width > parameters && is_void(parameters);
            if apart {
                break;
            }
        }
        if fits_exactly {
            factor.r[(parameters, parameters)] = 0.0;
        }
        Ok(factor)
    }

    /// The same R, to apply to other rows.
    pub fn on<'b>(self, columns: Vec<&'b [f64]>, rows: usize) -> Factor<'b> {
        Factor { columns, rows, ..self }
    }

    /// The columns of Q after the first, scaled to a mean square of 1: uncorrelated features, of equal spread.
    pub fn whitened(&self) -> Vec<Vec<f64>> {
        let mut whitened: Vec<Vec<f64>> = self.columns.iter().map(|_| vec![0.0; self.rows]).collect();
        self.each_block(&self.r.scale(1.0 / f64::sqrt(self.rows as f64)), &mut |block| {
            for (j, column) in whitened.iter_mut().enumerate() {
                block.copy_column(j + 1, column);
            }
        });
        whitened
    }

    /// From the parameters for whitened features to those for the features less their centres.
    pub fn unwhitening(&self) -> Units {
        let entry = |i: usize, j: usize| f64::sqrt(self.rows as f64) * self.inverse[(i, j + 1)];
        Units::new((0..self.columns.len()).map(|j| entry(0, j)).collect(), &|i, j| entry(i + 1, j))
    }

    /// The share of column `j` of Q that may be rounding error. The data's own rounding counts if it is `uncentred`.
    pub fn rounding(&self, j: usize, uncentred: bool) -> f64 {
        let (weights, ones) =
            (&self.inverse.as_slice()[j * self.sizes.len()..], if uncentred { self.r[0] } else { 0.0 });
        let share = |k: usize| (self.centres[k - 1].abs() * ones + self.sizes[k]) * weights[k].abs();
        f64::EPSILON * (1..j + 1).fold(self.sizes[0] * weights[0].abs(), |sum, k| sum + share(k))
    }

    /// Starts R as a rough scale for each column, so that no square overflows or vanishes.
    fn guess_units(&mut self, prior: Option<&DMatrix<f64>>) {
        for (j, column) in self.columns.iter().enumerate() {
            let (centre, spread) = glance(column);
            self.centres.push(centre);
            let pulls = prior.and_then(|prior| prior.as_slice().chunks(prior.nrows().max(1)).nth(j + 1));
            let spread = spread.max(pulls.map_or(0.0, peak));
            if (f64::MIN_POSITIVE..f64::INFINITY).contains(&spread) {
                (self.r[(j + 1, j + 1)], self.inverse[(j + 1, j + 1)]) = (spread, 1.0 / spread);
            }
        }
    }

    fn centred(&self, prior: &DMatrix<f64>) -> DMatrix<f64> {
        let mut centred = zeros(prior.nrows(), self.r.ncols());
        for i in 0..prior.nrows() {
            centred[(i, 0)] = prior[(i, 0)];
            for (j, centre) in (1..).zip(&self.centres) {
                centred[(i, j)] = prior.get((i, j)).unwrap_or(&0.0) - prior[(i, 0)] * centre;
            }
        }
        centred
    }

    fn each_block(&self, r: &DMatrix<f64>, visit: &mut dyn FnMut(&Block)) {
        // Until it is first refined, R is diagonal.
        let (mut block, is_refined) = (Block::new(r.nrows()), !self.sizes.is_empty());
        for start in (0..self.rows).step_by(ROWS) {
            block.load(&self.columns, &self.centres, r, start, self.rows);
            if is_refined {
                block.substitute(r);
            }
            visit(&block);
        }
    }

    /// The lower triangle of QᵀQ, for the present R.
    fn gram(&self, prior: Option<&DMatrix<f64>>) -> DMatrix<f64> {
        let mut gram = prior.map_or_else(
            || zeros(self.r.nrows(), self.r.nrows()),
            |prior| {
                let rows = product(prior, &self.inverse);
                product(&rows.transpose(), &rows)
            },
        );
        self.each_block(&self.r, &mut |block| block.add_products(&mut gram));
        gram
    }

    /// Folds the Cholesky factor of `gram` into R. Returns whether Q's columns were already well apart.
    fn refine(&mut self, gram: &DMatrix<f64>) -> Result<bool, Flaw> {
        let width = gram.nrows();
        let factorized = |shift: f64| {
            let mut gram = gram.clone();
            (0..width).for_each(|j| gram[(j, j)] += if gram[(j, j)] == 0.0 { 1.0 } else { shift * gram[(j, j)] });
            Cholesky::new(gram).map(Cholesky::unpack)
        };
        let is_apart = |lower: &DMatrix<f64>| (0..width).all(|j| lower[(j, j)] >= WELL_APART * f64::sqrt(gram[(j, j)]));
        let plain = factorized(0.0).filter(is_apart);
        let apart = plain.is_some();
        let lower = plain.or_else(|| factorized(1e-12 * width as f64)).ok_or(Flaw::Overflow)?;
        self.r = product(&lower.transpose(), &self.r);
        self.sizes = self.r.as_slice().chunks(width).map(peak).collect();
        self.inverse = inverse_of_upper(&self.r);
        if all_finite(self.r.as_slice()) && (0..width).all(|j| self.r[(j, j)] != 0.0) {
            Ok(apart)
        } else {
            Err(Flaw::Overflow)
        }
    }

    /// Column `j` of R⁻¹ is the combination of columns that comes to nothing.
    fn collinear(&self, j: usize, empty: bool) -> Flaw {
        let share = |k: usize| self.sizes[k] * self.inverse[(k, j)].abs();
        let others = (1..j).filter(|&k| !empty && share(k) > 1e-6 * share(j) && share(k) > 1e3);
        Flaw::Collinear { feature: j - 1, others: others.map(|k| k - 1).collect() }
    }
}

/// The median and the range of up to seven evenly spaced values.
#[cfg_attr(bundle, optimize(speed))]
#[inline(never)] // A browser optimizes a small function long before a large one.
fn glance(column: &[f64]) -> (f64, f64) {
    let (mut sorted, mut count) = ([0.0; 7], 0);
    while let Some(mut value) = column.get(count * (column.len() / 7 + 1)).copied() {
        for kept in &mut sorted[..count] {
            if value < *kept {
                std::mem::swap(&mut value, kept);
            }
        }
        sorted[count] = value;
        count += 1;
    }
    (sorted[count / 2], sorted[count.max(1) - 1] - sorted[0])
}
