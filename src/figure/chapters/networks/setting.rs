//! The rows and the network that several of this chapter's figures start from.

use crate::data::{Response, generate};
use crate::figure::panels::editing::CLASS_POINTS;
use crate::figure::panels::sample::Sample;
use crate::figure::prelude::*;
use crate::model::{Activation, Model, Output, Penalty, Problem};

/// The margin takes a support vector machine to find, and that must keep up with a drag.
const FEW: usize = 400;
pub const FEW_POINTS: Control = CLASS_POINTS.items(0, FEW, 3);

pub const ONE_CLASS: &str = "All the points have one class, so there is nothing to part. Add some of the other.";

pub const ZERO_START: &str = "From a zero start, the units of a layer are all alike and get the same gradient, so they \
                              stay alike. At best they act as one unit, and mostly they learn nothing. \
                              Random weights break the tie.";

pub fn is_one_class(sample: &Sample) -> bool {
    sample.data.response.windows(2).all(|pair| pair[0] == pair[1])
}

/// A few points of two classes: from a table, from the reader's edits, or else from `make`.
pub fn few_points(inputs: &Inputs, make: &dyn Fn() -> Dataset) -> Result<Sample> {
    two_classes(inputs, FEW, make)
}

fn two_classes(inputs: &Inputs, most: usize, make: &dyn Fn() -> Dataset) -> Result<Sample> {
    let supplied = Sample::supplied(inputs, 2, Response::TwoClasses, true)?;
    let sample = supplied.unwrap_or_else(|| Sample::made(inputs, 2, 2, make));
    if sample.data.rows() > 0 {
        Model::Perceptron.check_support(&sample.data)?;
    }
    Ok(sample.at_most(most))
}

/// The textbook's 2-8-8-4-1 network, on its rows or on as many of a table's.
pub fn chapter_network(inputs: &Inputs, activation: Activation) -> Result<(Sample, Problem)> {
    let sample = inputs.remember("chapter", &["x", "y"], || two_classes(inputs, 3072, &generate::chapter_network))?;
    let model = Model::Network { hidden: vec![8, 8, 4], activation, output: Output::Binary };
    Ok((Sample::clone(&sample), Problem::new(model, sample.data.clone(), Penalty::NONE)?))
}
