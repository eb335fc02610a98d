//! The one boundary with JavaScript.

pub mod convert;
mod figure;
