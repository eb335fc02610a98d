//! What nearly every figure uses.

pub use std::rc::Rc;

pub use super::{Body, Figure, Inputs, Lesson, Playback, View};
pub use crate::Result;
pub use crate::data::Dataset;
pub use crate::format::{count, counted, denoised, fixed, number, percent, significant, subscripted, vector};
pub use crate::linalg::peak;
pub use crate::scene::*;
pub use crate::settings::{Control, Settings, Value};
