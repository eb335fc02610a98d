//! Tables of text and numbers, and the numeric rows that a model learns from.

mod builtin;
mod dataset;
mod date;
mod design;
mod export;
pub mod generate;
mod header;
mod number;
mod read;
mod table;

pub use builtin::{BUILTINS, builtin};
pub use dataset::Dataset;
pub use date::{date_text, parse_date};
pub use design::{
    Basis, Conditioned, Design, Encoder, Feature, Input, InputKind, Recipe, Response, Scale, Scaling, Source, Split,
    Units,
};
pub use export::write_csv;
pub use header::Header;
pub use number::parse_number;
pub use read::{MAX_BYTES, MAX_COLUMNS, MAX_ROWS, READ_OPTIONS, Reading, check_size, read_table, yes_or_no};
pub use table::{Cells, Column, LeftOut, Table};
