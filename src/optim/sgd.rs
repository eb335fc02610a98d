//! Gradient descent: θ ← θ − rate · g.

use super::{Point, Rule, Situation};

pub struct Sgd;

impl Rule for Sgd {
    fn step(&self, &mut Situation { here, rate, .. }: &mut Situation, next: &mut Point) -> Option<f64> {
        for ((next, theta), slope) in next.theta.iter_mut().zip(&here.theta).zip(&here.gradient) {
            *next = theta - rate * slope;
        }
        Some(rate)
    }
}
