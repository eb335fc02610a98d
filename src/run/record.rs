//! What a run can tell about the steps that it has taken.

use super::Run;

/// The effort spent so far, for comparing optimizers fairly. Both are whole numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Work {
    /// Gradients worked out, each on one batch. A Hessian counts as one for each parameter.
    pub evaluations: f64,
    /// The rows in all those batches.
    pub rows: f64,
}

/// A point on the path of the parameters.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Waypoint<'a> {
    pub step: usize,
    pub theta: &'a [f64],
    pub work: Work,
}

/// One update, written out.
#[derive(Clone, Debug, PartialEq)]
pub struct Update {
    pub step: usize,
    pub rows: Vec<usize>,
    /// The batch's loss and gradient at `before`.
    pub loss: f64,
    pub gradient: Vec<f64>,
    /// The scheduled rate, or the length that a search chose along its direction.
    pub rate: f64,
    pub before: Vec<f64>,
    pub after: Vec<f64>,
}

/// A measurement of θ, taken at the start and after each epoch.
pub type Watcher = Box<dyn Fn(&[f64]) -> f64>;

impl Run {
    /// Entry t is the loss at step t's θ on the batch of update t + 1, for t from 0 to [`furthest`](Self::furthest).
    pub fn losses(&self) -> &[f64] {
        &self.losses
    }

    /// The mean batch loss of each whole epoch computed so far, weighted by rows.
    pub fn epoch_losses(&self) -> Vec<f64> {
        let (batches, rows) = (&self.descent.batches, self.objective().rows() as f64);
        let mean = |epoch: &[f64]| (0..).zip(epoch).map(|(t, loss)| loss * (batches.size_after(t) as f64 / rows)).sum();
        self.losses[..self.furthest()].chunks_exact(batches.per_epoch).map(mean).collect()
    }

    /// Has `watcher` measure θ at the start and after each epoch, as for a curve of test loss. Call it before the
    /// first step.
    pub fn watch(&mut self, watcher: Watcher) {
        assert!(self.furthest() == 0, "a run is watched from its start");
        self.watched = vec![watcher(self.parameters())];
        self.watcher = Some(watcher);
    }

    /// Entry e is the watcher's measurement after e epochs.
    pub fn watched(&self) -> &[f64] {
        &self.watched
    }

    /// The path from the start to the present step. It has every step for a model of up to 32 parameters, until
    /// the checkpoints are thinned after some thousands. Otherwise its steps are evenly spaced.
    pub fn path(&self) -> Vec<Waypoint<'_>> {
        let waypoint = |step: usize| {
            let (work, theta) = self.descent.read(self.history.latest(step).1);
            Waypoint { step, theta, work }
        };
        let present = Waypoint { step: self.step(), theta: self.parameters(), work: self.work() };
        (0..self.step()).step_by(self.history.spacing).map(waypoint).chain([present]).collect()
    }

    pub fn work(&self) -> Work {
        self.descent.work
    }

    /// The update that led to the present step. There is none at the start.
    pub fn last_update(&self) -> Option<Update> {
        let (descent, previous) = (&self.descent, self.step().checked_sub(1)?);
        let mut batches = descent.batches.clone();
        let batch = batches.after(previous);
        Some(Update {
            step: self.step(),
            rows: (0..batch.len(self.objective().rows())).map(|position| batch.row(position)).collect(),
            loss: descent.before.loss,
            gradient: descent.before.gradient.clone(),
            rate: descent.last_rate,
            before: descent.before.theta.clone(),
            after: descent.here.theta.clone(),
        })
    }
}
