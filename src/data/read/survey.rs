//! What a whole column holds, and which decimal mark or date order that proves.

use super::cell::{Cell, Kind};
use crate::data::number::{is_currency, plain_number};

/// The counts from one pass down a column.
#[derive(Default)]
pub struct Survey {
    /// Each cell by its first possible reading. For most columns these are final, and no second pass is needed.
    pub values: Vec<f64>,
    pub numbers: Tally,
    pub dates: Tally,
    pub words: usize,
    /// The first number's unit and row, and the first row whose unit conflicts with it.
    pub unit: Option<(&'static str, usize)>,
    pub other_unit: Option<usize>,
    /// Whether there is a number such as 987, beside which 1.234 may well be in the thousands.
    pub has_hundreds: bool,
    /// Whether the dates are like 24-03-14, the one style in which a short year often comes first.
    has_dashes: bool,
}

#[derive(Default)]
pub struct Tally {
    pub count: usize,
    /// How many cells each decimal mark, or each date order, fails to read.
    pub failures: [usize; 3],
    /// The first row whose readings disagree.
    pub disputed: Option<usize>,
}

impl Survey {
    #[inline]
    pub fn add(&mut self, text: &str) {
        // Once a column is known to have decimal points, most of its cells need no more thought.
        if self.numbers.failures[1] > self.numbers.failures[0] + 100
            && matches!(self.unit, Some(("", _)))
            && let Some(value) = plain_number(text)
        {
            self.numbers.count += 1;
            self.numbers.failures[1] += usize::from(value.fract() != 0.0);
            return self.values.push(value);
        }
        let (row, cell) = (self.values.len(), Cell::read(text));
        let value = match cell {
            Cell::Missing => f64::NAN,
            Cell::Word => {
                self.words += 1;
                f64::NAN
            }
            Cell::Date(readings) => {
                self.has_dashes |= text.contains('-');
                self.dates.add(&readings, row)
            }
            Cell::Number(written) => {
                self.check_unit(written.unit, row);
                self.has_hundreds |= text.len() == 3 && written.values[0] >= 100.0;
                self.numbers.add(&written.values, row)
            }
        };
        self.values.push(value);
    }

    /// A currency sign is often left off. A missing % or kg may mean another scale.
    fn check_unit(&mut self, unit: &'static str, row: usize) {
        match self.unit {
            Some((first, _)) if first.len() == unit.len() && (unit.is_empty() || first == unit) => {}
            Some((first, _)) if unit.is_empty() && is_currency(first) => {}
            Some(("", _)) if is_currency(unit) => self.unit = Some((unit, row)),
            Some(_) => self.other_unit = self.other_unit.or(Some(row)),
            None => self.unit = Some((unit, row)),
        }
    }

    /// Values win a tie with words, so that a typo never makes a column into categories.
    pub fn kind(&self) -> Kind {
        match (self.numbers.count, self.dates.count) {
            (numbers, dates) if numbers + dates < self.words => Kind::Word,
            (numbers, dates) if dates > numbers => Kind::Date,
            _ => Kind::Number,
        }
    }

    pub fn tally(&self) -> &Tally {
        if self.kind() == Kind::Date { &self.dates } else { &self.numbers }
    }

    /// The decimal marks or date orders that read the most cells, by their places.
    pub fn best_readings(&self) -> Vec<usize> {
        let all @ [first, second, year_first] = self.tally().failures;
        let may_be_year_first = self.kind() == Kind::Date && (self.has_dashes || year_first < first.min(second));
        let failures = &all[..if may_be_year_first { 3 } else { 2 }];
        let fewest = failures.iter().min();
        (0..failures.len()).filter(|&reading| failures.get(reading) == fewest).collect()
    }
}

impl Tally {
    /// Gives the first possible reading.
    fn add(&mut self, readings: &[f64], row: usize) -> f64 {
        self.count += 1;
        let mut first = f64::NAN;
        for (failures, &value) in self.failures.iter_mut().zip(readings) {
            if value.is_nan() {
                *failures += 1;
            } else if first.is_nan() {
                first = value;
            } else if value != first && self.disputed.is_none() {
                self.disputed = Some(row);
            }
        }
        first
    }
}
