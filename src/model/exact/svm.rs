//! The soft-margin support vector machine.
//!
//! With a signed weight wᵢ = yᵢαᵢ for each row, and y = ±1, the dual problem is to minimize ½wᵀKw − yᵀw, where Σw = 0
//! and each αᵢ lies in [0, C].

use nalgebra::{Cholesky, DMatrix};

use super::estimate::centred;
use super::{Flaw, Kernel};
use crate::data::{Dataset, Scale};
use crate::linalg::{add_scaled, dot};

/// The kernel's matrix grows with the square of the rows. At this many it can take 128 MB.
pub const MAX_SVM_ROWS: usize = 4_000;
/// How far a score may be from where the optimum needs it.
const TOLERANCE: f64 = 1e-9;
/// Rounds, of a few hundred pair updates each.
const MOST_ROUNDS: usize = 2_000;

#[derive(Clone, Debug)]
pub struct Svm {
    pub intercept: f64,
    /// Each row's signed weight. It is 0 except for the support vectors, and ±C for those inside the margin.
    pub weights: Vec<f64>,
    /// ½‖w‖² + C Σ hinge, where w is the weight vector in the kernel's own space.
    pub objective: f64,
    /// The width of the street between scores −1 and 1, in the kernel's own space.
    pub margin: f64,
    /// False where the work ran out or rounding swamped the scores, as can happen with very large features.
    pub converged: bool,
    kernel: Kernel,
    /// The support vectors less `centres`, with their weights as the response.
    support: Dataset,
    centres: Vec<f64>,
    centred_intercept: f64,
}

impl Svm {
    /// The response is 0 or 1.
    pub fn fit(data: &Dataset, kernel: Kernel, cost: f64) -> Result<Svm, Flaw> {
        let mut solver = SvmSolver::new(data, kernel, cost)?;
        while !solver.work() {}
        Ok(solver.finish())
    }

    /// The intercept, then each row's signed weight.
    pub fn parameters(&self) -> Vec<f64> {
        [&[self.intercept], &self.weights[..]].concat()
    }

    /// The score of each of many rows, given a column for each feature.
    pub fn scores(&self, features: &[Vec<f64>]) -> Vec<f64> {
        const TILE: usize = 512;
        let mut scores = vec![self.centred_intercept; features.first().map_or(0, Vec::len)];
        let support: Vec<Vec<f64>> = (0..self.support.rows()).map(|row| self.support.row(row)).collect();
        let mut similarity = [0.0; TILE];
        for (index, scores) in scores.chunks_mut(TILE).enumerate() {
            let tile = centred(features, &self.centres, index * TILE..index * TILE + scores.len());
            for (point, &weight) in support.iter().zip(&self.support.response) {
                self.kernel.against(point, &tile, &mut similarity[..scores.len()]);
                add_scaled(scores, weight, &similarity[..scores.len()]);
            }
        }
        scores
    }
}

/// [`Svm::fit`], a little at a time.
pub struct SvmSolver {
    kernel: Kernel,
    cost: f64,
    centres: Vec<f64>,
    /// The response is ±1.
    data: Dataset,
    weights: Vec<f64>,
    /// y − Kw: for each row, the intercept that would put it exactly on its margin.
    wanted: Vec<f64>,
    diagonal: Vec<f64>,
    /// Rows of K, each empty until it is needed.
    similarities: Vec<Vec<f64>>,
    rounds: usize,
    converged: bool,
}

impl SvmSolver {
    pub fn new(data: &Dataset, kernel: Kernel, cost: f64) -> Result<SvmSolver, Flaw> {
        let rows = data.rows();
        if rows > MAX_SVM_ROWS {
            return Err(Flaw::TooManyRows { rows, most: MAX_SVM_ROWS });
        }
        if !(data.response.contains(&0.0) && data.response.contains(&1.0)) {
            return Err(Flaw::OneClass);
        }
        // As Σw = 0, moving the origin changes only the linear kernel's intercept, and it saves digits.
        let centre = |column: &Vec<f64>| if kernel == Kernel::Linear { Scale::of(column).mean } else { 0.0 };
        let centres: Vec<f64> = data.features.iter().map(centre).collect();
        let signs: Vec<f64> = data.response.iter().map(|class| 2.0 * class - 1.0).collect();
        let data = Dataset { features: centred(&data.features, &centres, 0..rows), response: signs.clone() };
        let diagonal: Vec<f64> = (0..rows).map(|row| kernel.with_itself(&data.row(row))).collect();
        if !dot(&diagonal, &diagonal).is_finite() {
            return Err(Flaw::Overflow);
        }
        let (weights, similarities) = (vec![0.0; rows], vec![Vec::new(); rows]);
        Ok(SvmSolver {
            kernel,
            cost,
            centres,
            data,
            weights,
            wanted: signs,
            diagonal,
            similarities,
            rounds: 0,
            converged: false,
        })
    }

    /// Does some milliseconds of work. Returns whether the solver has finished.
    pub fn work(&mut self) -> bool {
        self.converged = self.converged || !(0..200).all(|_| self.move_pair());
        self.rounds += 1;
        let free = self.free_rows();
        // Pairs settle which rows lie on the margin, but are slow to place them. One solve places them all, and it is
        // tried as often as keeps its cost level with theirs.
        if !self.converged && self.rounds.is_multiple_of(1 + free.len().pow(2) / 3_000 * free.len() / self.data.rows())
        {
            self.move_together(free);
        }
        self.converged || self.rounds >= MOST_ROUNDS
    }

    pub fn finish(self) -> Svm {
        let (rising, falling) = self.extremes();
        let intercept = self.wanted[rising].midpoint(falling);
        let (mut length, mut hinge) = (0.0, 0.0);
        for ((weight, y), wanted) in self.weights.iter().zip(&self.data.response).zip(&self.wanted) {
            length += weight * (y - wanted);
            hinge += (y * (wanted - intercept)).max(0.0);
        }
        let terms = self.weights.iter().zip(&self.diagonal).map(|(weight, size)| weight.abs() * size);
        let rounding = f64::EPSILON * terms.fold(0.0, f64::max);
        let rows: Vec<usize> = (0..self.weights.len()).filter(|&row| self.weights[row] != 0.0).collect();
        let mut support = Dataset { response: self.weights.clone(), ..self.data }.select(&rows);
        let mut shift = 0.0;
        if self.kernel == Kernel::Linear {
            // All the support vectors add up to one.
            let normal: Vec<f64> = support.features.iter().map(|column| dot(column, &support.response)).collect();
            shift = dot(&normal, &self.centres);
            support = Dataset { features: normal.into_iter().map(|value| vec![value]).collect(), response: vec![1.0] };
        }
        Svm {
            intercept: intercept - shift,
            weights: self.weights,
            objective: length / 2.0 + self.cost * hinge,
            margin: 2.0 / f64::sqrt(length.max(0.0)),
            converged: self.converged && rounding < 1e-4,
            kernel: self.kernel,
            support,
            centres: self.centres,
            centred_intercept: intercept,
        }
    }

    /// The least and the most that a row's weight may be.
    #[inline(always)]
    fn bounds(&self, row: usize) -> (f64, f64) {
        let middle = self.data.response[row] * self.cost / 2.0;
        (middle - self.cost / 2.0, middle + self.cost / 2.0)
    }

    fn free_rows(&self) -> Vec<usize> {
        let is_free = |&row: &usize| self.bounds(row).0 < self.weights[row] && self.weights[row] < self.bounds(row).1;
        (0..self.weights.len()).filter(is_free).collect()
    }

    /// Of the weights that can rise, the row that wants the highest intercept. Of those that can fall, the lowest
    /// intercept wanted. At the optimum, the first is no higher than the second.
    #[cfg_attr(bundle, optimize(speed))]
    fn extremes(&self) -> (usize, f64) {
        let (mut rising, mut highest, mut lowest) = (0, f64::NEG_INFINITY, f64::INFINITY);
        for (row, (&wanted, &weight)) in self.wanted.iter().zip(&self.weights).enumerate() {
            if wanted > highest && weight < self.bounds(row).1 {
                (rising, highest) = (row, wanted);
            }
            if wanted < lowest && weight > self.bounds(row).0 {
                lowest = wanted;
            }
        }
        (rising, lowest)
    }

    /// Passes weight between the two rows that promise most. Returns false at the optimum.
    #[cfg_attr(bundle, optimize(speed))]
    fn move_pair(&mut self) -> bool {
        let (i, lowest) = self.extremes();
        let rounding = f64::EPSILON * self.diagonal[i] * self.cost;
        if self.wanted[i] - lowest <= TOLERANCE + rounding.min(1e-4) {
            return false;
        }
        self.need(i);
        let (mut j, mut best_gain, mut best_move) = (i, 0.0, 0.0);
        for (row, similarity) in self.similarities[i].iter().enumerate() {
            let gap = self.wanted[i] - self.wanted[row];
            let curvature = self.diagonal[i] + self.diagonal[row] - 2.0 * similarity;
            let curvature = if curvature > 1e-30 { curvature } else { 1e-30 };
            if gap * gap.abs() > best_gain * curvature && self.weights[row] > self.bounds(row).0 {
                (j, best_gain, best_move) = (row, gap * gap / curvature, gap / curvature);
            }
        }
        self.step(&[i, j], &[1.0, -1.0], best_move);
        true
    }

    /// Newton's step for the free rows, stopping at each bound that it meets, and going on without that row.
    fn move_together(&mut self, mut free: Vec<usize>) {
        let mut budget = 2e7;
        while free.len() > 2 && budget > 0.0 {
            budget -= (free.len() as f64).powi(3);
            // The last row takes up whatever keeps Σw at 0.
            let (last, count) = (free[free.len() - 1], free.len() - 1);
            let k = |a: usize, b: usize| self.similarities[a][b];
            let ridge = 1e-13 * free.iter().map(|&row| self.diagonal[row]).sum::<f64>();
            let curvature = DMatrix::from_fn(count, count, |a, b| {
                k(free[a], free[b]) - k(free[a], last) - k(free[b], last) + k(last, last) + ridge * f64::from(a == b)
            });
            let Some(cholesky) = Cholesky::new(curvature) else { return };
            let mut direction = DMatrix::from_fn(count, 1, |a, _| self.wanted[free[a]] - self.wanted[last]);
            cholesky.solve_mut(&mut direction);
            let mut direction = direction.as_slice().to_vec();
            direction.push(-direction.iter().sum::<f64>());
            let Some(blocked) = self.step(&free, &direction, 1.0) else { return };
            free.remove(blocked);
        }
    }

    /// Moves some rows' weights along a direction, by `length` or to the first bound. Returns which of them met it.
    #[cfg_attr(bundle, optimize(speed))]
    fn step(&mut self, rows: &[usize], direction: &[f64], mut length: f64) -> Option<usize> {
        let bound = |solver: &Self, k: usize| {
            if direction[k] > 0.0 { solver.bounds(rows[k]).1 } else { solver.bounds(rows[k]).0 }
        };
        let room = |solver: &Self, k: usize| ((bound(solver, k) - solver.weights[rows[k]]) / direction[k]).abs();
        let mut blocked = None;
        for k in 0..rows.len() {
            if room(self, k) <= length {
                (length, blocked) = (room(self, k), Some(k));
            }
        }
        for (k, &row) in rows.iter().enumerate() {
            let arrives = room(self, k) <= length * (1.0 + 1e-12);
            let weight = if arrives { bound(self, k) } else { self.weights[row] + length * direction[k] };
            self.need(row);
            add_scaled(&mut self.wanted, self.weights[row] - weight, &self.similarities[row]);
            self.weights[row] = weight;
        }
        blocked
    }

    fn need(&mut self, row: usize) {
        if self.similarities[row].is_empty() {
            self.similarities[row] = vec![0.0; self.data.rows()];
            self.kernel.against(&self.data.row(row), &self.data.features, &mut self.similarities[row]);
        }
    }
}
