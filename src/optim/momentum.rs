//! Descent that keeps a share of its last move: θ ← θ − rate · g + kept · (θ − θ_before).

use super::{Point, Rule, Situation};

pub struct Momentum {
    pub kept: f64,
}

impl Rule for Momentum {
    fn memory(&self, parameters: usize) -> usize {
        parameters
    }

    fn step(&self, situation: &mut Situation, next: &mut Point) -> Option<f64> {
        let (here, rate) = (situation.here, situation.rate);
        for (i, last_move) in situation.memory.iter_mut().enumerate() {
            next.theta[i] = here.theta[i] - rate * here.gradient[i] + self.kept * *last_move;
            *last_move = next.theta[i] - here.theta[i];
        }
        Some(rate)
    }
}
