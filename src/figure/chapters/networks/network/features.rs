//! The features that can be made from a point's two coordinates.

use std::f64::consts::PI;

use crate::figure::prelude::*;

/// The points lie within about ±1.5, where sin x is nearly x itself. With π, a sine has room to turn.
pub const FEATURES: &[(&str, &str)] = &[
    ("x1", "x₁"),
    ("x2", "x₂"),
    ("x1-squared", "x₁²"),
    ("x2-squared", "x₂²"),
    ("x1-x2", "x₁x₂"),
    ("sin-x1", "sin πx₁"),
    ("sin-x2", "sin πx₂"),
];

/// The places in [`FEATURES`] of those that are switched on.
pub fn chosen(settings: &Settings) -> Vec<usize> {
    let is_on = |&feature: &usize| settings.names("features").iter().any(|name| name == FEATURES[feature].0);
    (0..FEATURES.len()).filter(is_on).collect()
}

/// A column for each of `features`, from the columns x₁ and x₂.
pub fn expand(features: &[usize], plane: &[Vec<f64>]) -> Vec<Vec<f64>> {
    let value = |feature: usize, x1: f64, x2: f64| match feature {
        0 => x1,
        1 => x2,
        2 => x1 * x1,
        3 => x2 * x2,
        4 => x1 * x2,
        5 => libm::sin(PI * x1),
        _ => libm::sin(PI * x2),
    };
    let column = |&feature: &usize| plane[0].iter().zip(&plane[1]).map(|(&x1, &x2)| value(feature, x1, x2)).collect();
    features.iter().map(column).collect()
}
