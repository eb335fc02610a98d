//! One step after another, with no memory of the past.
//!
//! A new θ is measured on the *next* batch before it is accepted. That costs nothing, because the next step needs
//! the same gradient, and it means that a run never stands on parameters whose loss has blown up.

use super::batches::Batches;
use super::{Ending, Plan, Stop, Work};
use crate::linalg::all_finite;
use crate::model::Objective;
use crate::optim::{Point, Rule, Situation};

/// A run has diverged when its loss passes this many times 1 + J at the start.
const BLOW_UP: f64 = 1e6;
/// A gradient this small is rounding error.
const VANISHED: f64 = 1e-14;
/// So is one this small, if a step improves neither it nor J.
const VANISHING: f64 = 1e-9;
/// And one this small, if no lower point can be found at all.
const STALLED: f64 = 1e-6;

/// The running totals at the head of a checkpoint.
const COUNTERS: usize = 4;

pub struct Descent {
    pub objective: Box<dyn Objective>,
    pub plan: Plan,
    pub batches: Batches,
    pub step: usize,
    pub here: Point,
    pub before: Point,
    /// The rate of the last update, or the length that its search chose.
    pub last_rate: f64,
    pub work: Work,
    rule: Box<dyn Rule>,
    memory: Vec<f64>,
    candidate: Point,
    scheduled_rate: f64,
    ceiling: f64,
    /// The perceptron's last step with a mistake.
    last_mistake: usize,
    is_perceptron: bool,
}

impl Descent {
    pub fn new(objective: Box<dyn Objective>, start: Vec<f64>, start_loss: f64, plan: Plan) -> Descent {
        let rule = plan.optimizer.rule(plan.momentum);
        let is_perceptron = objective.learns_from_mistakes();
        let here = Point { gradient: vec![0.0; start.len()], theta: start, loss: 0.0 };
        let mut descent = Descent {
            batches: Batches::new(objective.rows(), &plan),
            step: 0,
            before: here.clone(),
            candidate: here.clone(),
            last_rate: 0.0,
            work: Work::default(),
            memory: vec![0.0; rule.memory(here.theta.len())],
            scheduled_rate: plan.rate,
            // The perceptron's loss starts at zero and has the features' units, so its size says nothing.
            ceiling: if is_perceptron { f64::MAX } else { (BLOW_UP * (1.0 + start_loss.abs())).min(f64::MAX) },
            last_mistake: 0,
            is_perceptron,
            objective,
            plan,
            here,
            rule,
        };
        descent.measure();
        descent
    }

    pub fn steps(&self) -> usize {
        self.plan.epochs * self.batches.per_epoch
    }

    /// Takes one step. If it cannot, θ stays as it was.
    pub fn advance(&mut self) -> Result<(), Ending> {
        self.scheduled_rate *= 1.0 - self.plan.decay;
        let mut situation = Situation {
            objective: &*self.objective,
            here: &self.here,
            rate: self.scheduled_rate,
            memory: &mut self.memory,
            evaluations: 0,
        };
        let rate = self.rule.step(&mut situation, &mut self.candidate);
        let evaluations = situation.evaluations.max(1);
        let Some(rate) = rate else {
            let is_flat = self.steepness(&self.here) <= STALLED;
            return Err(if is_flat { self.at_rest() } else { Ending::new(Stop::Finished, self.step) });
        };
        self.examine_candidate()?;

        if self.is_perceptron && self.here.gradient[0] != 0.0 {
            self.last_mistake = self.step + 1;
        }
        self.work.evaluations += evaluations as f64;
        self.work.rows += evaluations as f64 * self.batches.size_after(self.step) as f64;
        self.last_rate = rate;
        self.step += 1;
        std::mem::swap(&mut self.before, &mut self.here);
        std::mem::swap(&mut self.here, &mut self.candidate);
        Ok(())
    }

    /// Why there is no need for another step, if there is none.
    pub fn arrival(&self) -> Option<Ending> {
        let per_epoch = self.batches.per_epoch;
        if self.is_perceptron && self.step.is_multiple_of(per_epoch) && self.step - self.last_mistake >= per_epoch {
            Some(Ending::new(Stop::Converged, self.step))
        } else if self.plan.optimizer.uses_all_rows() && self.steepness(&self.here) <= VANISHED {
            Some(self.at_rest())
        } else {
            (self.step == self.steps()).then(|| Ending::new(Stop::Finished, self.step))
        }
    }

    /// Hands over all that is needed to resume from this step.
    pub fn save(&self, keep: &mut dyn FnMut(&[&[f64]])) {
        let counters: [f64; COUNTERS] =
            [self.work.evaluations, self.work.rows, self.scheduled_rate, self.last_mistake as f64];
        keep(&[&counters, &self.here.theta, &self.memory]);
    }

    pub fn checkpoint_width(&self) -> usize {
        COUNTERS + self.here.theta.len() + self.memory.len()
    }

    /// A checkpoint's work and θ.
    pub fn read<'a>(&self, checkpoint: &'a [f64]) -> (Work, &'a [f64]) {
        (Work { evaluations: checkpoint[0], rows: checkpoint[1] }, &checkpoint[COUNTERS..][..self.here.theta.len()])
    }

    pub fn restore(&mut self, step: usize, checkpoint: &[f64]) {
        let (work, theta) = self.read(checkpoint);
        (self.step, self.work, self.scheduled_rate, self.last_mistake) =
            (step, work, checkpoint[2], checkpoint[3] as usize);
        self.here.theta.copy_from_slice(theta);
        self.memory.copy_from_slice(&checkpoint[COUNTERS + theta.len()..]);
        self.measure();
    }

    fn measure(&mut self) {
        self.here.loss =
            self.objective.evaluate(&self.here.theta, self.batches.after(self.step), &mut self.here.gradient);
    }

    fn examine_candidate(&mut self) -> Result<(), Ending> {
        let next = &mut self.candidate;
        let ending = |stop: Stop| Ending::new(stop, self.step);
        if !all_finite(&next.theta) {
            return Err(Ending { rejected_loss: Some(f64::INFINITY), ..ending(Stop::Diverged) });
        }
        if let violation @ Some(_) = self.objective.violation(&next.theta) {
            return Err(Ending { rejected: Some(next.theta.clone()), violation, ..ending(Stop::OutOfDomain) });
        }
        let searched = self.plan.optimizer.uses_all_rows();
        if !searched {
            next.loss = self.objective.evaluate(&next.theta, self.batches.after(self.step + 1), &mut next.gradient);
        }
        if next.loss.is_nan() || next.loss.abs() > self.ceiling {
            let rejected_loss = Some(if next.loss.is_nan() { f64::INFINITY } else { next.loss });
            return Err(Ending { rejected: Some(next.theta.clone()), rejected_loss, ..ending(Stop::Diverged) });
        }
        if searched && next.loss >= self.here.loss {
            let steepness = self.steepness(&self.here);
            if steepness <= VANISHING && self.steepness(&self.candidate) >= steepness {
                return Err(self.at_rest());
            }
        }
        Ok(())
    }

    fn steepness(&self, point: &Point) -> f64 {
        self.objective.steepness(&point.theta, &point.gradient)
    }

    fn at_rest(&self) -> Ending {
        let separable = self.objective.is_separable(&self.here.theta);
        Ending::new(if separable { Stop::Separable } else { Stop::Converged }, self.step)
    }
}
