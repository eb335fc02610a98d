//! Doing the work that the settings call for, a slice at a time, and moving along its steps.

use super::Session;
use crate::figure::Body;
use crate::figure::link::too_much_work;

/// Work younger than this many milliseconds is neither shown nor dropped. So a run that needs two frames still
/// reaches the screen whole during a drag, while a long one fills in as it goes and yields to the next change.
const PATIENCE: f64 = 60.0;
/// Work older than this gets a progress bar.
const LONG: f64 = 400.0;

impl Session {
    /// Whether the settings have moved on since the work began.
    pub fn is_stale(&self) -> bool {
        self.is_stale
    }

    /// The progress of work that is long enough for a reader to wonder.
    pub fn long_progress(&self) -> Option<f64> {
        self.source.progress().or(self.progress().filter(|_| self.age >= LONG && self.done < 1.0))
    }

    /// The share of the work that is done, or `None` when nothing is left to do.
    pub fn progress(&self) -> Option<f64> {
        self.source.progress().or((!self.is_computed() || !self.is_studied).then_some(self.done.fract()))
    }

    fn is_computed(&self) -> bool {
        self.source.progress().is_none() && !self.is_stale && self.done >= 1.0
    }

    /// Gives up on a file that is being read, or keeps a long run as far as it has come.
    pub fn cancel(&mut self) {
        match self.source.progress() {
            Some(_) => self.source.cancel(),
            None => self.done = 1.0,
        }
    }

    /// Works for about `budget` milliseconds by `clock`. Says whether there is a picture worth showing.
    pub fn work(&mut self, clock: &dyn Fn() -> f64, budget: f64) -> bool {
        let start = clock();
        while self.source.progress().is_some() {
            self.read_on();
            if clock() - start >= budget {
                return false;
            }
        }
        if self.is_stale && (self.done >= 1.0 || self.age >= PATIENCE) {
            self.reopen();
            // Opening on a huge table is work enough for one go.
            if self.done < 1.0 && clock() - start >= PATIENCE {
                return false;
            }
        }
        while let Some(lesson) = self.lesson.as_mut().filter(|_| self.done < 1.0) {
            self.done = lesson.playback().work();
            if clock() - start >= budget {
                break;
            }
        }
        let [step, ..] = self.timeline();
        self.is_studied = self.lesson.as_mut().filter(|_| self.done >= 1.0).is_none_or(|lesson| {
            lesson.playback().seek(step);
            lesson.playback().study()
        });
        self.age += clock() - start;
        if let Some(error) = too_much_work(self.done, self.age).filter(|_| self.is_wary) {
            (self.refusal, self.done) = (Some(error), 1.0);
        }
        self.is_wary &= self.done < 1.0;
        self.done >= 1.0 || self.age >= PATIENCE
    }

    fn reopen(&mut self) {
        self.inputs.settings = self.settings.clone();
        (self.lesson, self.failure, self.is_stale, self.done, self.age) = (None, None, false, 1.0, 0.0);
        if let Body::Live(open) = self.figure.body {
            match open(&self.inputs) {
                Ok(lesson) => (self.lesson, self.done) = (Some(lesson), 0.0),
                Err(error) => self.failure = Some(error),
            }
        }
    }

    /// The step on show, the last step, and the steps in an epoch.
    pub fn timeline(&mut self) -> [usize; 3] {
        let Some(playback) = self.lesson.as_mut().map(|lesson| lesson.playback()) else { return [0; 3] };
        let steps = playback.steps();
        [self.step.map_or(steps, |step| step.min(steps)), steps, playback.steps_per_epoch()]
    }

    /// Goes to a step. From the last step on, the figure follows the end of the run as settings change.
    pub fn seek(&mut self, step: usize) {
        let is_end = self.is_computed() && step >= self.timeline()[1];
        (self.step, self.is_studied) = ((!is_end).then_some(step), false);
    }

    /// Plays on by this many steps. Says whether there are more to come.
    pub fn advance(&mut self, steps: usize) -> bool {
        let [step, ..] = self.timeline();
        // Work that has not yet caught up with the step on show must not drag it back.
        if self.step.is_some_and(|wanted| wanted == step || self.is_computed()) {
            self.seek(step + steps);
        }
        self.step.is_some()
    }
}
