//! A training run: an iterator of steps that can also go back.
//!
//! A run is a function of its objective, start and plan alone. To go back, it restores a checkpoint and replays.

mod batches;
mod descent;
mod history;
mod plan;
mod record;
mod stop;

pub use plan::{MAX_STEPS, MAX_WORK, Plan};
pub use record::{Update, Watcher, Waypoint, Work};
pub use stop::{Ending, Stop};

use self::descent::Descent;
use self::history::History;
use crate::model::Objective;
use crate::{Code, Result, format};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Step {
    /// How many updates have been made.
    pub step: usize,
    /// The loss of this update's batch, at the θ that it started from.
    pub loss: f64,
}

pub struct Run {
    descent: Descent,
    history: History,
    start_loss: f64,
    losses: Vec<f64>,
    watcher: Option<Watcher>,
    watched: Vec<f64>,
    ending: Option<Ending>,
}

impl Run {
    pub fn new(objective: Box<dyn Objective>, start: Vec<f64>, plan: Plan) -> Result<Run> {
        let plan = plan.settle(&*objective)?;
        let start_loss = check_start(&*objective, &start)?;
        // Saving a large θ is worth it only once the steps since the last save have cost far more.
        let spacing =
            if start.len() <= 32 || plan.optimizer.uses_all_rows() { 1 } else { (2048 / plan.batch).clamp(1, 64) };
        let descent = Descent::new(objective, start, start_loss, plan);
        let history = History::new(spacing, descent.checkpoint_width());
        let mut run =
            Run { descent, history, start_loss, losses: vec![], watcher: None, watched: vec![], ending: None };
        run.record();
        Ok(run)
    }

    pub fn objective(&self) -> &dyn Objective {
        &*self.descent.objective
    }

    /// The plan as it is followed: `batch` is the number of rows that a full batch really has.
    pub fn plan(&self) -> &Plan {
        &self.descent.plan
    }

    pub fn step(&self) -> usize {
        self.descent.step
    }

    /// The steps that were planned.
    pub fn steps(&self) -> usize {
        self.descent.steps()
    }

    pub fn steps_per_epoch(&self) -> usize {
        self.descent.batches.per_epoch
    }

    /// The furthest step computed so far.
    pub fn furthest(&self) -> usize {
        self.losses.len() - 1
    }

    /// The step at which the run ends, as far as is known.
    pub fn last_step(&self) -> usize {
        self.ending.as_ref().map_or(self.steps(), |ending| ending.step)
    }

    pub fn parameters(&self) -> &[f64] {
        &self.descent.here.theta
    }

    /// J on all rows, at the start.
    pub fn start_loss(&self) -> f64 {
        self.start_loss
    }

    /// Why the run cannot go on from the present step.
    pub fn stop(&self) -> Option<Stop> {
        self.ending.as_ref().filter(|ending| ending.step == self.step()).map(|ending| ending.stop)
    }

    /// How the run ends, once it has been there. Going back does not forget it.
    pub fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    /// Goes forward by up to `steps`, and gives how many were taken.
    pub fn advance(&mut self, steps: usize) -> usize {
        let from = self.step();
        self.seek(from.saturating_add(steps));
        self.step() - from
    }

    /// Goes to `step`, or to the end if that comes first.
    pub fn seek(&mut self, step: usize) {
        let target = step.min(self.last_step());
        // Replaying at least one step brings back the last update too.
        let (saved, checkpoint) = self.history.latest(target.saturating_sub(1));
        if target < self.step() || saved > self.step() {
            self.descent.restore(saved, checkpoint);
        }
        while self.step() < target && self.next().is_some() {}
    }

    /// Notes a step that is reached for the first time.
    fn record(&mut self) {
        self.losses.push(self.descent.here.loss);
        if self.step() == self.history.due() {
            self.descent.save(&mut |pieces| self.history.keep(pieces));
        }
        if let Some(watcher) = self.watcher.as_ref().filter(|_| self.step().is_multiple_of(self.steps_per_epoch())) {
            self.watched.push(watcher(&self.descent.here.theta));
        }
        self.ending = self.descent.arrival();
    }
}

impl Iterator for Run {
    type Item = Step;

    #[cfg_attr(bundle, optimize(speed))]
    fn next(&mut self) -> Option<Step> {
        if self.stop().is_some() {
            return None;
        }
        if let Err(ending) = self.descent.advance() {
            self.ending = Some(ending);
            return None;
        }
        if self.step() > self.furthest() {
            self.record();
        }
        Some(Step { step: self.step(), loss: self.descent.before.loss })
    }
}

/// J at the start, if a run can begin there.
fn check_start(objective: &dyn Objective, start: &[f64]) -> Result<f64> {
    let refuse = |message: String| Err(Code::BadSetting.because(message).blaming("init"));
    if start.len() != objective.dimension() {
        let (given, needed) =
            (format::counted(start.len(), "number"), format::counted(objective.dimension(), "parameter"));
        return refuse(format!("init has {given}, but the model has {needed}. Give one number for each."));
    }
    if let Some(rule) = objective.violation(start) {
        return refuse(format!("init is not a possible start: {rule}. Choose another."));
    }
    let loss = objective.value(start);
    if !(loss.is_finite() && start.iter().all(|value| value.is_finite())) {
        return refuse("The loss at the start is too large to compute. Choose a smaller init, or standardize.".into());
    }
    Ok(loss)
}
