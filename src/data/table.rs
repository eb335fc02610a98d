//! A file after reading: named columns, each of one kind.

use crate::format::quoted;
use crate::{Code, Error, Result};

#[derive(Clone, Debug, Default)]
pub struct Table {
    pub rows: usize,
    pub columns: Vec<Column>,
    /// What the reader decided or left out, in sentences.
    pub notes: Vec<String>,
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
    Unusable(Error),
}

impl Table {
    /// The column of exactly this name or, failing that, of this name in any letter case.
    pub fn column(&self, name: &str) -> Result<&Column> {
        let name = name.trim();
        if let Some(column) = self.columns.iter().find(|column| column.name == name) {
            return Ok(column);
        }
        let lowercase = name.to_lowercase();
        let alike: Vec<&Column> = self.columns.iter().filter(|c| c.name.to_lowercase() == lowercase).collect();
        let listed = |columns: Vec<&Column>| columns.iter().map(|c| quoted(&c.name)).collect::<Vec<_>>().join(", ");
        let error = match alike[..] {
            [column] => return Ok(column),
            [] => Code::BadSetting.because(format!(
                "There is no column {}. The columns are {}.",
                quoted(name),
                listed(self.columns.iter().collect())
            )),
            _ => Code::Ambiguous.because(format!(
                "{} could mean any of {}. Write it in the same letter case as the file.",
                quoted(name),
                listed(alike)
            )),
        };
        Err(error.blaming(name))
    }
}
