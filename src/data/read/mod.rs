//! From the text of a file to a [`Table`].
//!
//! The first rows show the delimiter and the header. Then come three passes: cut the text into cells, survey what each
//! column holds, and convert it. Nothing is converted until every column is surveyed, since one may settle another.

mod cell;
mod footer;
mod grid;
mod header;
mod labels;
mod options;
mod records;
mod sample;
mod survey;
mod text;
mod values;

use std::mem::take;
use std::ops::Range;
use std::rc::Rc;

pub use labels::yes_or_no;
pub use options::READ_OPTIONS;
pub use text::check_size;

use super::{Cells, Column, Table};
use crate::settings::Settings;
use crate::{Code, Result};
use cell::Kind;
use grid::Grid;
use labels::Labels;
use records::Records;
use survey::Survey;
use values::{Convention, Source};

pub const MAX_BYTES: usize = 100_000_000;
pub const MAX_ROWS: usize = 1_000_000;
pub const MAX_COLUMNS: usize = 500;

const PREVIEW_ROWS: usize = 20;
/// The sizes of one piece of work, each about a millisecond.
const PIECE_BYTES: usize = 64_000;
const PIECE_CELLS: usize = 4_000;

/// Reads a whole table at once. `options` has the controls of [`READ_OPTIONS`].
pub fn read_table(text: &str, options: &Settings) -> Result<Table> {
    check_size(text.len())?;
    Reading::new(text.into(), options)?.finish()
}

/// A table being read a piece at a time, so that a page can show progress. Drop it to cancel.
pub struct Reading {
    stage: Stage,
    options: Settings,
    delimiter: u8,
    bytes: usize,
    grid: Grid,
    names: Vec<String>,
    surveys: Vec<Survey>,
    /// The next cell to survey or convert.
    column: usize,
    row: usize,
    table: Table,
}

enum Stage {
    Cutting(Records),
    Surveying,
    Converting(Conversion),
}

struct Conversion {
    numbers: Convention,
    dates: Convention,
    /// The decimal mark or date order of the current column, or its labels so far.
    reading: usize,
    labels: Labels,
}

impl Reading {
    pub fn new(text: Rc<str>, options: &Settings) -> Result<Reading> {
        text::check(&text)?;
        let delimiter = match options.text("delimiter").as_bytes() {
            &[given] => given,
            _ => sample::find_delimiter(&text),
        };
        let top = header::find_top(&sample::sample(&text, delimiter), options.text("header").parse().ok());
        Ok(Reading {
            stage: Stage::Cutting(Records::new(&text, delimiter)),
            options: options.clone(),
            delimiter,
            bytes: text.len(),
            names: header::distinct_names(&top.names),
            grid: Grid::new(top)?,
            surveys: Vec::new(),
            column: 0,
            row: 0,
            table: Table::default(),
        })
    }

    /// The share of the work that is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        let cells = (self.column as f64 + self.row as f64 / self.table.rows as f64) / self.surveys.len() as f64;
        match &self.stage {
            Stage::Cutting(records) => 0.45 * records.bytes_read() as f64 / self.bytes.max(1) as f64,
            Stage::Surveying => 0.45 + 0.35 * cells,
            Stage::Converting(_) => (0.8 + 0.2 * cells).min(1.0),
        }
    }

    /// Does a millisecond or two of work, and gives the table after the last piece.
    pub fn work(&mut self) -> Result<Option<Table>> {
        match &mut self.stage {
            Stage::Cutting(records) => {
                let end = records.bytes_read() + PIECE_BYTES;
                while records.bytes_read() < end {
                    if !records.advance()? {
                        return self.finish_cutting().map(|()| None);
                    }
                    self.grid.add(records)?;
                }
            }
            Stage::Surveying => self.survey(),
            Stage::Converting(_) if self.column < self.surveys.len() => self.convert(),
            Stage::Converting(_) => {
                return Ok(Some(Table { lines: take(&mut self.grid.lines), ..take(&mut self.table) }));
            }
        }
        Ok(None)
    }

    /// Does whatever work remains.
    pub fn finish(mut self) -> Result<Table> {
        loop {
            if let Some(table) = self.work()? {
                return Ok(table);
            }
        }
    }

    fn finish_cutting(&mut self) -> Result<()> {
        let grid = &mut self.grid;
        footer::drop_footer(grid);
        let rows = grid.lines.len();
        if rows == 0 {
            let fault = if grid.columns.is_empty() { "is empty" } else { "has a header, but no rows below it" };
            return Err(Code::BadData.because(format!("The file {fault}. Save or paste it again, with its data.")));
        }
        if rows > MAX_ROWS {
            return Err(grid::too_many(MAX_ROWS, "row"));
        }
        for index in (0..grid.columns.len()).rev() {
            if grid.top.names[index].is_empty() && grid.columns[index].is_blank() {
                grid.columns.remove(index);
                self.names.remove(index);
            }
        }
        let preview = (0..rows.min(PREVIEW_ROWS)).map(|row| grid.row(row).into_iter().map(String::from).collect());
        let (preview, notes) = (preview.collect(), grid.notes());
        self.table = Table { rows, preview, notes, left_out: take(&mut grid.left_out), ..Table::default() };
        if self.delimiter == sample::NO_DELIMITER && self.table.preview.iter().any(|row| row[0].contains(',')) {
            let note = "Each line is read as one cell. If its commas separate cells, set delimiter to “,”.";
            self.table.notes.push(note.into());
        }
        self.surveys.resize_with(grid.columns.len(), Survey::default);
        self.stage = Stage::Surveying;
        Ok(())
    }

    fn next_rows(&mut self) -> Range<usize> {
        let start = self.row;
        self.row = self.table.rows.min(start + PIECE_CELLS);
        start..self.row
    }

    #[cfg_attr(bundle, optimize(speed))]
    fn survey(&mut self) {
        let rows = self.next_rows();
        let (survey, texts) = (&mut self.surveys[self.column], &self.grid.columns[self.column]);
        survey.values.reserve_exact(self.table.rows - rows.start);
        rows.for_each(|row| survey.add(texts.get(row)));
        if self.row == self.table.rows {
            (self.column, self.row) = (self.column + 1, 0);
        }
        if self.column == self.surveys.len() {
            let convention = |kind| Convention::new(kind, &self.surveys, &self.options, self.delimiter);
            let (numbers, dates) = (convention(Kind::Number), convention(Kind::Date));
            self.stage = Stage::Converting(Conversion { numbers, dates, reading: 0, labels: Labels::default() });
            self.column = 0;
        }
    }

    fn convert(&mut self) {
        let Some(cells) = self.convert_piece().transpose() else { return };
        let name = take(&mut self.names[self.column]);
        self.table.columns.push(Column { name, cells: cells.unwrap_or_else(Cells::Unusable) });
        take(&mut self.grid.columns[self.column]);
        take(&mut self.surveys[self.column]);
        (self.column, self.row) = (self.column + 1, 0);
    }

    /// Gives the current column's cells after its last piece.
    fn convert_piece(&mut self) -> Result<Option<Cells>> {
        let rows = self.next_rows();
        let Stage::Converting(conversion) = &mut self.stage else { return Ok(None) };
        let (survey, notes) = (&mut self.surveys[self.column], &mut self.table.notes);
        let texts = &self.grid.columns[self.column];
        let source = Source { name: &self.names[self.column], texts, lines: &self.grid.lines };
        let is_last = rows.end == self.table.rows;
        if survey.kind() == Kind::Word {
            survey.values = Vec::new();
            rows.for_each(|row| conversion.labels.add(texts.get(row)));
            let case = self.options.text("labelCase");
            return is_last.then(|| take(&mut conversion.labels).finish(case, &source, notes)).transpose();
        }
        if rows.start == 0 {
            let convention = if survey.kind() == Kind::Date { &conversion.dates } else { &conversion.numbers };
            conversion.reading = convention.choose(survey, &source, notes)?;
            self.table.decimal_comma |= survey.kind() == Kind::Number && conversion.reading == values::COMMA;
        }
        let is_final = values::is_final(survey, conversion.reading);
        if !is_final {
            values::reread(survey, conversion.reading, &source, rows)?;
        }
        (is_final || is_last).then(|| values::finish(take(survey), &source, notes)).transpose()
    }
}
