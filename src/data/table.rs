//! A file after reading: named columns, each of one kind.

use super::Source;
use crate::{Code, Error, Result};

#[derive(Clone, Debug, Default)]
pub struct Table {
    pub rows: usize,
    pub columns: Vec<Column>,
    /// What the reader decided or left out, in sentences.
    pub notes: Vec<String>,
    /// Each row's line in the file, from 1. Empty where there was no file.
    pub lines: Vec<u32>,
    /// The first hundred lines that hold something but are not rows: titles, comments, totals. `notes` counts them all.
    pub left_out: Vec<LeftOut>,
    /// The first rows as the file spells them, with a cell for each column. Empty where there was no file.
    pub preview: Vec<Vec<String>>,
    /// Whether the file writes 1.234,5. Values typed to go with it are then read in that way too.
    pub decimal_comma: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LeftOut {
    pub line: u32,
    pub text: String,
    /// Such as "a comment".
    pub reason: &'static str,
}

#[derive(Clone, Debug)]
pub struct Column {
    pub name: String,
    pub cells: Cells,
}

#[derive(Clone, Debug)]
pub enum Cells {
    /// NaN marks a missing value.
    Numbers(Vec<f64>),
    /// Days since 1970-01-01. NaN marks a missing value.
    Dates(Vec<f64>),
    /// `levels` are in their natural order: no before yes, and otherwise sorted. Each code indexes them.
    Labels { levels: Vec<String>, codes: Vec<Option<u32>> },
    /// A typo or an ambiguity. It is an error only for someone who uses this column.
    ///
    /// The error's culprits are the column and then, for an ambiguity, the option that settles it.
    Unusable(Error),
}

impl Column {
    /// `number`, `date` or `text`; `ambiguous` until an option settles it; `invalid` where it holds a typo.
    pub fn kind(&self) -> &'static str {
        match &self.cells {
            Cells::Numbers(_) => "number",
            Cells::Dates(_) => "date",
            Cells::Labels { .. } => "text",
            Cells::Unusable(error) if error.code == Code::Ambiguous => "ambiguous",
            Cells::Unusable(_) => "invalid",
        }
    }
}

impl Table {
    /// The line of the file that holds a row. Without a file, the row's own number, from 1.
    pub fn line(&self, row: usize) -> usize {
        self.lines.get(row).map_or(row + 1, |&line| line as usize)
    }

    /// The column of exactly this name or, failing that, of this name in any letter case.
    pub fn column(&self, name: &str) -> Result<&Column> {
        Ok(&self.columns[self.header().place_of(name)?])
    }
}
