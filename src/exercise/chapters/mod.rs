//! One file a chapter, with its exercises in the order of the text.

mod bayes;
mod classification;
mod generative;
mod likelihood;
mod networks;
mod optimization;
mod regression;

use super::compute::{BITS_FOR_NATS, COMMON_LOGARITHM};
use super::predict::{right, wrong};
use super::{Compute, Exercise, Goal, Predict, Setup, Slip, Task};

pub static CHAPTERS: [&[Exercise]; 7] = [
    likelihood::EXERCISES,
    generative::EXERCISES,
    regression::EXERCISES,
    bayes::EXERCISES,
    classification::EXERCISES,
    optimization::EXERCISES,
    networks::EXERCISES,
];
