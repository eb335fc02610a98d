//! What one cell could be, judged alone.

use crate::data::date::read_date;
use crate::data::number::{Written, read_number};

const MISSING: &[&str] = &[
    "na", "n/a", "nan", "null", "#n/a", "#na", "#nv", "<na>", "n.a.", "n.a", "nat", "\\n", "(null)", "(blank)", ".",
    "..", "...", "?", "-", "--", "---", "–", "—", "missing",
];

/// Missing among numbers, but honest labels among words.
const MISSING_NUMBER: &[&str] = &["none", "nil", "unknown", "undefined", "blank", "n.d.", "nd", "k.a.", "no data"];

#[derive(Clone, Copy)]
pub enum Cell {
    Missing,
    Number(Written),
    Date([f64; 3]),
    Word,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Missing,
    Number,
    Date,
    Word,
}

impl Cell {
    #[cfg_attr(bundle, optimize(speed))]
    pub fn read(text: &str) -> Cell {
        if text.bytes().any(|byte| byte.is_ascii_digit() || byte >= 0x80) {
            if let Some(written) = read_number(text) {
                return Cell::Number(written);
            }
            if let Some(readings) = read_date(text) {
                return Cell::Date(readings);
            }
        }
        if means_missing(text) || is_listed(text, MISSING_NUMBER) { Cell::Missing } else { Cell::Word }
    }

    /// Its value under each decimal mark or date order.
    pub fn readings(&self) -> &[f64] {
        match self {
            Cell::Number(written) => &written.values,
            Cell::Date(readings) => readings,
            Cell::Missing | Cell::Word => &[],
        }
    }

    pub fn kind(&self) -> Kind {
        match self {
            Cell::Missing => Kind::Missing,
            Cell::Number(_) => Kind::Number,
            Cell::Date(_) => Kind::Date,
            Cell::Word => Kind::Word,
        }
    }
}

impl Kind {
    pub fn of(text: &str) -> Kind {
        Cell::read(text).kind()
    }

    pub fn is_value(self) -> bool {
        matches!(self, Kind::Number | Kind::Date)
    }
}

/// A blank, a usual spelling of "missing", or a spreadsheet's error such as #DIV/0!.
pub fn means_missing(text: &str) -> bool {
    matches!(text.as_bytes(), [] | [b'#', b'A'..=b'Z', .., b'!' | b'?']) || is_listed(text, MISSING)
}

fn is_listed(text: &str, list: &[&str]) -> bool {
    list.iter().any(|listed| listed.len() == text.len() && listed.eq_ignore_ascii_case(text))
}
