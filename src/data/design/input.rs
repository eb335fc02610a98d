//! One column as a model sees it: a number in each row, which for text is the index of its level.

use crate::data::number::parse_with_comma;
use crate::data::{Cells, parse_date, parse_number, yes_or_no};
use crate::format::{listed, quoted};
use crate::platform::{composed, lowercase};
use crate::{Code, Error, Result};

#[derive(Clone, Debug, PartialEq)]
pub struct Input {
    pub name: String,
    pub kind: InputKind,
    /// Where it stands in its table.
    pub place: usize,
    decimal_comma: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum InputKind {
    Number,
    /// Days since 1970-01-01.
    Date,
    Levels(Vec<String>),
}

impl Input {
    /// A column's kind and its values, with NaN where one is missing.
    #[cfg_attr(bundle, optimize(speed))]
    pub(super) fn new(name: &str, place: usize, cells: Cells, decimal_comma: bool) -> Result<(Input, Vec<f64>)> {
        let (kind, values) = match cells {
            Cells::Numbers(values) => (InputKind::Number, values),
            Cells::Dates(values) => (InputKind::Date, values),
            Cells::Labels { levels, codes } => {
                (InputKind::Levels(levels), codes.iter().map(|code| code.map_or(f64::NAN, f64::from)).collect())
            }
            Cells::Unusable(error) => return Err(error),
        };
        Ok((Input { name: name.into(), kind, place, decimal_comma }, values))
    }

    /// Empty unless the column is text.
    pub fn levels(&self) -> &[String] {
        if let InputKind::Levels(levels) = &self.kind { levels } else { &[] }
    }

    /// A value as someone typed it.
    pub fn read(&self, text: &str) -> Result<f64> {
        let read = match &self.kind {
            InputKind::Number if self.decimal_comma => parse_with_comma(text),
            InputKind::Number => parse_number(text),
            InputKind::Date => parse_date(text),
            InputKind::Levels(levels) => find_label(levels, text).map(|level| level as f64).ok_or_else(|| {
                Code::BadData.because(format!("{} is not a level. Use one of {}.", quoted(text), listed(levels)))
            }),
        };
        read.map_err(|error| self.error(error.code, &format!("cannot take this value. {}", error.message)))
    }

    /// Forgets the levels that no row has, and numbers the others afresh.
    pub(super) fn drop_unused_levels(&mut self, values: &mut [f64]) {
        let InputKind::Levels(levels) = &mut self.kind else { return };
        let mut used = vec![false; levels.len()];
        values.iter().for_each(|&level| used[level as usize] = true);
        let (mut renumbered, mut kept) = (Vec::new(), Vec::new());
        for (level, used) in levels.drain(..).zip(used) {
            renumbered.push(kept.len() as f64);
            kept.extend(used.then_some(level));
        }
        values.iter_mut().for_each(|level| *level = renumbered[*level as usize]);
        *levels = kept;
    }

    /// Puts a feature's levels in sorted order, where tails came before heads. Returns what a reader should know of it.
    pub(super) fn prepare_as_feature(&mut self, values: &mut [f64]) -> Option<String> {
        let name = || quoted(&self.name);
        match &mut self.kind {
            InputKind::Number => None,
            InputKind::Date => Some(format!("{} counts days since 1970-01-01.", name())),
            InputKind::Levels(levels) => {
                // A column that always says no is a column of zeros, which naive Bayes, or a prior, can take.
                for pair in [["no", "yes"], ["false", "true"]] {
                    if let [only] = &levels[..]
                        && let Some(side) = pair.iter().position(|word| word.eq_ignore_ascii_case(only))
                    {
                        levels.insert(1 - side, pair[1 - side].into());
                        values.fill(side as f64);
                    }
                }
                if matches!(&levels[..], [a, b] if yes_or_no(a).is_some() && lowercase(a) > lowercase(b)) {
                    levels.swap(0, 1);
                    values.iter_mut().for_each(|level| *level = 1.0 - *level);
                }
                Some(format!("Each level of {} is compared with {}.", name(), quoted(&levels[0])))
            }
        }
    }

    /// An error that starts with this column's name.
    pub(crate) fn error(&self, code: Code, rest: &str) -> Error {
        code.because(format!("{} {rest}", quoted(&self.name))).blaming(&self.name)
    }
}

/// The label that is spelt exactly so or, failing that, the only one that is so in another case or as another yes/no word.
pub(super) fn find_label(labels: &[String], text: &str) -> Option<usize> {
    let text = &*composed(text.trim());
    let folded = lowercase(text);
    let only = |matches: &dyn Fn(&str) -> bool| {
        let mut found = (0..labels.len()).filter(|&index| matches(&labels[index]));
        found.next().filter(|_| found.next().is_none())
    };
    only(&|label| label == text)
        .or_else(|| only(&|label| lowercase(label) == folded))
        .or_else(|| only(&|label| yes_or_no(label).is_some() && yes_or_no(label) == yes_or_no(text)))
}
