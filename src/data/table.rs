//! A file after reading: named columns, each of one kind.

use crate::format::{first_few, quoted};
use crate::platform::{self, composed};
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
        Ok(&self.columns[self.place_of(name)?])
    }

    /// The index of [`column`](Self::column).
    pub(crate) fn place_of(&self, name: &str) -> Result<usize> {
        let spelt = |name: &str| self.columns.iter().position(|column| column.name == name);
        if let Some(place) = spelt(name).or_else(|| spelt(&composed(name.trim()))) {
            return Ok(place);
        }
        let name = &*composed(name.trim());
        let (all, lowercase) = (self.columns.len(), platform::lowercase(name));
        let spelling = |place: usize| &self.columns[place].name;
        let alike: Vec<usize> = (0..all).filter(|&place| platform::lowercase(spelling(place)) == lowercase).collect();
        let error = match alike[..] {
            [place] => return Ok(place),
            [] => Code::BadSetting.because(format!(
                "There is no column {}. The columns are {}.",
                quoted(name),
                first_few(all, all, &|place| quoted(spelling(place)))
            )),
            _ => Code::Ambiguous.because(format!(
                "{} could mean any of {}. Write it in the same letter case as the file.",
                quoted(name),
                first_few(alike.len(), all, &|index| quoted(spelling(alike[index])))
            )),
        };
        Err(error.blaming(name))
    }

    /// The indices of the columns `x`, [`rejoined`](Self::rejoined) if need be, and then of `y`.
    pub(crate) fn places_of(&self, x: &[String], y: &str) -> Result<Vec<usize>> {
        let places = |x: &[String]| {
            let mut places = Vec::with_capacity(x.len() + 1);
            for name in x.iter().map(String::as_str).chain([y]) {
                places.push(self.place_of(name)?);
            }
            Ok(places)
        };
        places(x).or_else(|_| places(&self.rejoined(x)))
    }

    /// A list given as text is split at its spaces. This joins it again where they belong to one column's name.
    pub(crate) fn rejoined(&self, names: &[String]) -> Vec<String> {
        let whole = names.join(" ");
        let is_one_name = names.iter().any(|name| self.column(name).is_err()) && self.column(&whole).is_ok();
        if is_one_name { vec![whole] } else { names.to_vec() }
    }
}
