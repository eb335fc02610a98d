//! Statistical learning, small enough to read and fast enough to drag.
//!
//! Every model is trained the same way: a distribution for y, a link from x, the mean surprisal, an optimizer.

// Set only for the release build of `dist/`. Everything else is stable Rust.
#![cfg_attr(bundle, feature(optimize_attribute))]

pub mod api;
pub mod data;
pub mod decimal;
pub mod error;
pub mod exercise;
pub mod figure;
pub mod format;
pub mod linalg;
pub mod model;
pub mod optim;
pub mod platform;
pub mod random;
pub mod render;
pub mod run;
pub mod scene;
pub mod settings;
pub mod sort;
pub mod wasm;

pub use error::{Code, Error, Result};
