//! Tables of text and numbers, and the numeric rows that a model learns from.

mod builtin;
mod dataset;
pub mod generate;
mod read;
mod table;

pub use builtin::{BUILTINS, builtin};
pub use dataset::Dataset;
pub use read::{READ_OPTIONS, read_table};
pub use table::{Cells, Column, LeftOut, Table};
