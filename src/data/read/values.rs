//! A column of numbers or dates: choosing how to read it, and saying what is wrong where that fails.

use std::ops::Range;

use super::cell::{Cell, Kind};
use super::grid::Texts;
use super::survey::Survey;
use crate::data::number::implies_point;
use crate::data::{Cells, date_text};
use crate::format::{count, quoted};
use crate::settings::Settings;
use crate::{Code, Error, Result};

const POINT: usize = 0;
pub const COMMA: usize = 1;

/// How this file writes one kind of value.
pub struct Convention {
    option: &'static str,
    /// The option's value for each reading.
    choices: &'static [&'static str],
    given: Option<usize>,
    /// The readings that some column of the file proves.
    proven: Vec<usize>,
    delimiter: u8,
}

/// One column, with what a message needs to point at a cell.
pub struct Source<'a> {
    pub name: &'a str,
    pub texts: &'a Texts,
    pub lines: &'a [u32],
}

impl Convention {
    pub fn new(kind: Kind, surveys: &[Survey], options: &Settings, delimiter: u8) -> Convention {
        let (option, choices): (_, &[&str]) =
            if kind == Kind::Date { ("dateOrder", &["dmy", "mdy", "ymd"]) } else { ("decimal", &[".", ","]) };
        let mut proven = Vec::new();
        for survey in surveys.iter().filter(|survey| survey.kind() == kind) {
            if let [only] = survey.best_readings()[..]
                && !proven.contains(&only)
            {
                proven.push(only);
            }
        }
        let given = choices.iter().position(|&choice| choice == options.text(option));
        Convention { option, choices, given, proven, delimiter }
    }

    /// The reading for one column: from the option, else the column itself, else the rest of the file.
    pub fn choose(&self, survey: &Survey, source: &Source, notes: &mut Vec<String>) -> Result<usize> {
        let best = survey.best_readings();
        let Some(row) = survey.tally().disputed else { return Ok(self.given.unwrap_or(best[0])) };
        let (text, is_date) = (source.texts.get(row), survey.kind() == Kind::Date);

        let looks_plain = !is_date && text.contains('.');
        match (self.given, &best[..], &self.proven[..]) {
            (Some(reading), ..) | (_, &[reading], _) => return Ok(reading),
            // Between commas, a point is hardly ever for thousands, so one odd column is no proof.
            (_, _, [COMMA]) if looks_plain && self.delimiter == b',' => {}
            (_, _, &[reading]) if best.contains(&reading) => return Ok(reading),
            _ if looks_plain && self.delimiter == b',' || implies_point(text) => return Ok(POINT),
            (_, _, []) if looks_plain && self.delimiter != b';' && !survey.has_hundreds && !text.contains('€') => {
                let cure = "If the point separates thousands, set decimal to “,”.";
                notes.push(format!("{}, which is read with a decimal point. {cure}", source.cite(row)));
                return Ok(POINT);
            }
            _ => {}
        }
        let cell = Cell::read(text);
        let meaning = |&reading: &usize| {
            let value = cell.readings()[reading];
            let value = if is_date { date_text(value) } else { value.to_string() };
            format!("{} for {value}", quoted(self.choices[reading]))
        };
        let meanings: Vec<String> = best.iter().map(meaning).collect();
        let (place, option) = (source.cite(row), self.option);
        let message = format!(
            "{place}, and nothing in the file settles how to read it. Set {option} to {}.",
            meanings.join(", or ")
        );
        Err(Code::Ambiguous.because(message).blaming(source.name).blaming(option))
    }
}

impl Source<'_> {
    /// The start of a sentence about one cell.
    pub fn cite(&self, row: usize) -> String {
        let (name, text) = (quoted(self.name), quoted(self.texts.get(row)));
        format!(
            "Column {name} has {text} in row {} (line {} of the file)",
            count(row + 1),
            count(self.lines[row] as usize)
        )
    }

    pub fn typo(&self, row: usize, fault: &str) -> Error {
        let cure = "Correct that cell, or leave it blank.";
        Code::BadData.because(format!("{}, which {fault}. {cure}", self.cite(row))).blaming(self.name)
    }
}

/// Whether the values that the survey kept already follow this reading, with no cell at fault.
pub fn is_final(survey: &Survey, reading: usize) -> bool {
    let tally = survey.tally();
    let strays = survey.words + survey.numbers.count + survey.dates.count - tally.count;
    strays == 0 && tally.failures[reading] == 0 && (reading == 0 || tally.disputed.is_none())
}

/// Reads some rows again, now that the reading is known.
pub fn reread(survey: &mut Survey, reading: usize, source: &Source, rows: Range<usize>) -> Result<()> {
    let kind = survey.kind();
    for row in rows {
        let cell = Cell::read(source.texts.get(row));
        let fault = match (cell.kind(), kind) {
            (Kind::Missing, _) => continue,
            (found, _) if found == kind && !cell.readings()[reading].is_nan() => {
                survey.values[row] = cell.readings()[reading];
                continue;
            }
            (Kind::Number, Kind::Number) if reading == POINT => "is not a number with a decimal point",
            (Kind::Number, Kind::Number) => "is not a number with a decimal comma",
            (Kind::Date, Kind::Date) => "is not a date in the column's order",
            (_, Kind::Date) => "is not a date",
            _ => "is not a number",
        };
        return Err(source.typo(row, fault));
    }
    Ok(())
}

pub fn finish(survey: Survey, source: &Source, notes: &mut Vec<String>) -> Result<Cells> {
    let (kind, name) = (survey.kind(), quoted(source.name));
    match (survey.unit, survey.other_unit) {
        (Some((_, first)), Some(row)) => {
            return Err(source.typo(row, &format!("is not in the same unit as {}", quoted(source.texts.get(first)))));
        }
        (Some((unit, row)), None) if !unit.is_empty() => {
            notes.push(format!(
                "In column {name}, {} is read as {}.",
                quoted(source.texts.get(row)),
                survey.values[row]
            ));
        }
        (None, _) if kind == Kind::Number => notes.push(format!("Column {name} has no values.")),
        _ => {}
    }
    let mut values = survey.values;
    values.shrink_to_fit();
    Ok(if kind == Kind::Date { Cells::Dates(values) } else { Cells::Numbers(values) })
}
