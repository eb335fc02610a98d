//! The table's cells as text, column by column, and the lines that were left out on the way.

use super::cell::Kind;
use super::header::Top;
use super::records::Records;
use super::sample::is_comment;
use super::text::{is_among, trimmed};
use super::{MAX_COLUMNS, MAX_ROWS};
use crate::data::LeftOut;
use crate::format::{count, counted, quoted};
use crate::{Code, Error, Result};

/// No file within the size limit has more, unless its rows are cut short.
const MAX_CELLS: usize = 100_000_000;
const LEFT_OUT_KEPT: usize = 100;
/// How many rows at the foot of a table may be totals or notes.
pub const FOOTER_ROWS: usize = 20;

/// One column's cells, end to end, so that a million of them are two allocations.
#[derive(Clone, Default)]
pub struct Texts {
    text: String,
    ends: Vec<u32>,
}

impl Texts {
    #[inline]
    pub fn get(&self, row: usize) -> &str {
        let start = if row == 0 { 0 } else { self.ends[row - 1] };
        &self.text[start as usize..self.ends[row] as usize]
    }

    pub fn is_blank(&self) -> bool {
        self.ends.last().is_none_or(|&end| end == 0)
    }

    #[inline]
    fn push(&mut self, cell: &str) {
        self.text.push_str(cell);
        self.ends.push(self.text.len() as u32);
    }
}

#[derive(Default)]
pub struct Grid {
    pub top: Top,
    pub columns: Vec<Texts>,
    pub lines: Vec<u32>,
    pub left_out: Vec<LeftOut>,
    left_out_count: usize,
    short_rows: usize,
    first_short_line: u32,
}

impl Grid {
    pub fn new(mut top: Top) -> Result<Grid> {
        if top.names.len() > MAX_COLUMNS && top.names.pop().is_some_and(|name| !name.is_empty()) {
            return Err(too_many(MAX_COLUMNS, "column"));
        }
        top.kinds.resize(top.names.len(), Kind::Word);
        Ok(Grid { columns: vec![Texts::default(); top.names.len()], top, ..Grid::default() })
    }

    /// Takes the current record as a row, or leaves it out for a reason.
    #[cfg_attr(bundle, optimize(speed))]
    pub fn add(&mut self, records: &Records) -> Result<()> {
        let cells = || records.cells.iter().map(trimmed);
        let Some(first) = cells().find(|cell| !cell.is_empty()) else { return Ok(()) };
        if Some(records.line) == self.top.header_line {
            return self.check_width(records);
        }
        if let Some(reason) = self.reason_to_skip(records, first) {
            self.leave_out(records.line, records.raw(), reason);
            return Ok(());
        }
        self.check_width(records)?;
        if self.lines.len() >= MAX_ROWS + FOOTER_ROWS {
            return Err(too_many(MAX_ROWS, "row"));
        }
        if self.lines.len() * self.columns.len() > MAX_CELLS {
            return Err(too_many(MAX_CELLS, "cell"));
        }
        if self.top.names.iter().skip(records.cells.len()).any(|name| !name.is_empty() || self.is_nameless()) {
            self.first_short_line = if self.short_rows == 0 { records.line } else { self.first_short_line };
            self.short_rows += 1;
        }
        for (index, column) in self.columns.iter_mut().enumerate() {
            column.push(records.cells.get(index).map_or("", trimmed));
        }
        self.lines.push(records.line);
        Ok(())
    }

    fn is_nameless(&self) -> bool {
        self.top.header_line.is_none()
    }

    fn reason_to_skip(&self, records: &Records, first: &str) -> Option<&'static str> {
        let cells = || records.cells.iter().map(trimmed);
        let has_no_values = || !cells().any(|cell| Kind::of(cell).is_value());
        let is_uneven = records.cells.len() != self.columns.len();
        let expects_values = || self.top.kinds.iter().any(|kind| kind.is_value());
        if is_comment(&records.cells) || is_uneven && first.starts_with('#') && has_no_values() {
            Some("a comment")
        } else if records.line < self.top.first_line {
            let is_below_header = self.top.header_line.is_some_and(|header| records.line > header);
            Some(if is_below_header { "part of the header" } else { "above the table" })
        } else if cells().eq(self.top.names.iter().map(String::as_str)) && expects_values() {
            Some("the header again")
        } else if is_uneven && is_signed_note(first)
            || records.cells.len() > self.columns.len() && first.contains(' ') && expects_values() && has_no_values()
        {
            Some("a note")
        } else {
            None
        }
    }

    /// A cell too many shifts its neighbours into the wrong columns, so it is never let through.
    fn check_width(&self, records: &Records) -> Result<()> {
        let width = self.columns.len();
        if records.cells.len() <= width || records.cells.iter().skip(width).all(|cell| trimmed(cell).is_empty()) {
            return Ok(());
        }
        if records.cells.len() > MAX_COLUMNS {
            return Err(too_many(MAX_COLUMNS, "column"));
        }
        Err(Code::BadData.because(format!(
            "Line {} has {} cells, but the table has {}: {}. Put quotes around any cell that holds the delimiter, \
             or give every column a name.",
            records.place(),
            records.cells.len(),
            counted(width, "column"),
            quoted(records.raw())
        )))
    }

    pub fn row(&self, row: usize) -> Vec<&str> {
        self.columns.iter().map(|column| column.get(row)).collect()
    }

    pub fn leave_out(&mut self, line: u32, text: &str, reason: &'static str) {
        self.left_out_count += 1;
        if self.left_out.len() < LEFT_OUT_KEPT {
            let at = self.left_out.partition_point(|earlier| earlier.line < line);
            self.left_out.insert(at, LeftOut { line, text: trimmed(text).chars().take(200).collect(), reason });
        }
    }

    pub fn truncate(&mut self, rows: usize) {
        if self.lines.get(rows).is_some_and(|&line| line <= self.first_short_line) {
            self.short_rows = 0;
        }
        self.lines.truncate(rows);
        self.columns.iter_mut().for_each(|column| column.ends.truncate(rows));
    }

    pub fn notes(&self) -> Vec<String> {
        const NAMED: usize = 5;
        let mut notes = Vec::new();
        if self.is_nameless() {
            notes.push("The first row is read as data. If it names the columns, set header to true.".into());
        }
        if self.top.is_doubtful {
            notes.push("The first row is read as the columns' names. If it is data, set header to false.".into());
        }
        for LeftOut { line, text, reason } in self.left_out.iter().take(NAMED) {
            notes.push(format!("Line {} is left out, as {reason}: {}.", count(*line as usize), quoted(text)));
        }
        if self.left_out_count > NAMED {
            notes.push(format!("In all, {} lines are left out.", count(self.left_out_count)));
        }
        if self.short_rows > 0 {
            let line = count(self.first_short_line as usize);
            notes.push(format!("Where a row ends early, as on line {line}, its last cells are read as missing."));
        }
        notes
    }
}

/// "Source: …", "* provisional" and the like.
pub fn is_signed_note(text: &str) -> bool {
    text.starts_with("* ")
        || text.starts_with('©')
        || text
            .split_once(':')
            .is_some_and(|(word, _)| is_among(word.trim(), "source|sources|note|notes|quelle|fuente"))
}

pub fn too_many(limit: usize, noun: &str) -> Error {
    Code::TooLarge.because(format!("The table is over the limit of {}. Keep fewer {noun}s.", counted(limit, noun)))
}
