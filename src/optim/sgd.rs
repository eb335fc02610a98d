//! Gradient descent: θ ← θ − rate · g.

use super::{Point, Rule, Situation};
use crate::model::simd::{elementwise, splat};

pub struct Sgd;

impl Rule for Sgd {
    fn step(&self, &mut Situation { here, rate, .. }: &mut Situation, next: &mut Point) -> Option<f64> {
        elementwise(
            [&here.theta, &here.gradient],
            [&mut next.theta],
            |[theta, slope], _| [theta - splat(rate) * slope],
        );
        Some(rate)
    }
}
