//! Work that is done in slices, and then played, stepped and scrubbed.

use crate::run::Run;

/// Rows × parameters that the kernel gets through in about a millisecond.
const SLICE: usize = 2_000_000;

pub trait Playback {
    /// Does about a millisecond of the work, and gives the share that is done: 1 when all of it is.
    fn work(&mut self) -> f64;

    /// The last step that can be shown so far.
    fn steps(&self) -> usize;

    /// 0 where there is nothing to play, and so no transport.
    fn steps_per_epoch(&self) -> usize;

    /// `step` is at most [`steps`](Self::steps).
    fn seek(&mut self, step: usize);

    /// For a step that costs more than a frame to show: does a slice of that, and says whether it is all done.
    /// Until then, the figure shows the last step that it finished studying.
    fn study(&mut self) -> bool {
        true
    }

    /// The runs behind the picture, for export.
    fn runs(&self) -> &[Run] {
        &[]
    }
}

impl Playback for Run {
    fn work(&mut self) -> f64 {
        let (plan, parameters) = (self.plan(), self.parameters().len());
        let passes = if plan.optimizer.uses_all_rows() { 4 + parameters } else { 1 };
        let step_cost = ((plan.batch + 8) as f64 * (parameters + 24) as f64 * passes as f64) as usize;
        Run::seek(self, self.furthest() + (SLICE / step_cost).max(1));
        if self.ending().is_some() { 1.0 } else { self.furthest() as f64 / (Run::steps(self) + 1) as f64 }
    }

    fn steps(&self) -> usize {
        self.furthest()
    }

    fn steps_per_epoch(&self) -> usize {
        Run::steps_per_epoch(self)
    }

    fn seek(&mut self, step: usize) {
        Run::seek(self, step);
    }

    fn runs(&self) -> &[Run] {
        std::slice::from_ref(self)
    }
}

/// A race. A run that stops early waits there while the others go on.
impl Playback for Vec<Run> {
    fn work(&mut self) -> f64 {
        let Some(index) = self.iter().position(|run| run.ending().is_none()) else { return 1.0 };
        (index as f64 + Playback::work(&mut self[index])) / self.len() as f64
    }

    fn steps(&self) -> usize {
        self.iter().map(Run::furthest).max().unwrap_or(0)
    }

    fn steps_per_epoch(&self) -> usize {
        1
    }

    fn seek(&mut self, step: usize) {
        self.iter_mut().for_each(|run| run.seek(step.min(run.furthest())));
    }

    fn runs(&self) -> &[Run] {
        self
    }
}
