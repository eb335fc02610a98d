//! Descent that keeps a share of its last move: θ ← θ − rate · g + kept · (θ − θ_before).

use super::{Point, Rule, Situation};
use crate::model::simd::{elementwise, splat};

pub struct Momentum {
    pub kept: f64,
}

impl Rule for Momentum {
    fn memory(&self, parameters: usize) -> usize {
        parameters
    }

    fn step(&self, situation: &mut Situation, next: &mut Point) -> Option<f64> {
        let (here, rate, kept) = (situation.here, situation.rate, splat(self.kept));
        let outputs = [&mut next.theta[..], situation.memory];
        elementwise([&here.theta, &here.gradient], outputs, |[theta, slope], [_, last_move]| {
            let next = theta - splat(rate) * slope + kept * last_move;
            [next, next - theta]
        });
        Some(rate)
    }
}
