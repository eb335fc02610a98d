//! What a figure asks of all the rows at every step that it shows, answered in one pass over them.

use super::predict::likeliest;
use super::{Objective, Problem};

#[derive(Clone, Debug)]
pub struct Survey {
    /// J(θ).
    pub objective: f64,
    /// For a classifier.
    pub accuracy: Option<f64>,
    /// For each hidden layer, which units are dead: ReLUs that give 0 on every row, and so get no gradient from any.
    pub dead: Vec<Vec<bool>>,
}

impl Survey {
    pub fn dead_units(&self) -> usize {
        self.dead.iter().flatten().filter(|&&is_dead| is_dead).count()
    }
}

impl Problem {
    pub fn survey(&self, theta: &[f64]) -> Survey {
        let Some(mut kernel) = self.kernel() else {
            return Survey { objective: self.objective(theta), accuracy: self.accuracy(theta), dead: Vec::new() };
        };
        let (total, scores, dead) = kernel.survey(theta, self.data());
        let accuracy = self.model().classes().map(|_| self.share_right(&likeliest(&scores, self.rows())));
        Survey { objective: self.mean(total) + self.penalty_at(theta), accuracy, dead }
    }
}
