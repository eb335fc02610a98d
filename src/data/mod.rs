//! Tables of text and numbers, and the numeric rows that a model learns from.

mod dataset;
mod table;

pub use dataset::Dataset;
pub use table::{Cells, Column, Table};
