//! Models: a distribution for y, a link from x, and the surprisal of the data with its derivatives.

mod activation;
mod distributions;
pub mod exact;
mod family;
pub mod information;
mod kernel;
mod layout;
mod linear;
mod logistic;
pub mod metrics;
mod naive_bayes;
mod objective;
mod ordinal;
mod penalty;
mod perceptron;
mod predict;
mod problem;
mod row;
mod shuffle;
pub(crate) mod simd;
mod softmax;
mod start;
mod support;
mod surface;

pub use activation::Activation;
pub use family::{Model, Output};
pub use layout::{Layer, Layout};
pub use logistic::{sigmoid, softplus};
pub use objective::{Batch, MAX_HESSIAN_PARAMETERS, Objective, check_hessian_size};
pub use penalty::Penalty;
pub use predict::Pass;
pub use problem::Problem;
pub use shuffle::{shuffle, split, split_rows};
pub use start::Init;
pub use support::{MAX_CLASSES, MAX_PARAMETERS, MAX_UNITS};
pub use surface::{Local, Surface};
