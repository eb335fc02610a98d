//! Which rows each step sees. An epoch's order depends only on the seed and the epoch, so a run can resume anywhere.

use super::Plan;
use crate::model::{Batch, shuffle};
use crate::random::Stream;

#[derive(Clone)]
pub struct Batches {
    pub per_epoch: usize,
    rows: usize,
    size: usize,
    /// The seed to shuffle by, if any.
    seed: Option<u32>,
    order: Vec<u32>,
    /// The epoch that `order` is shuffled for.
    epoch: Option<usize>,
}

impl Batches {
    pub fn new(rows: usize, plan: &Plan) -> Batches {
        let per_epoch = rows.div_ceil(plan.batch);
        let order = if per_epoch > 1 { (0..rows as u32).collect() } else { Vec::new() };
        Batches { per_epoch, rows, size: plan.batch, seed: plan.shuffle.then_some(plan.seed), order, epoch: None }
    }

    /// How many rows the update that follows `step` has. An epoch's last batch may be short.
    pub fn size_after(&self, step: usize) -> usize {
        self.size.min(self.rows - step % self.per_epoch * self.size)
    }

    /// The rows of the update that follows `step`.
    pub fn after(&mut self, step: usize) -> Batch<'_> {
        if self.per_epoch == 1 {
            return Batch::All;
        }
        let epoch = step / self.per_epoch;
        if let Some(seed) = self.seed.filter(|_| self.epoch != Some(epoch)) {
            shuffle(&mut self.order, seed, Stream::Shuffle, epoch);
            self.epoch = Some(epoch);
        }
        Batch::Rows(&self.order[step % self.per_epoch * self.size..][..self.size_after(step)])
    }
}
