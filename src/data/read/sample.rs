//! The first rows of a file, from which its delimiter and its header are judged.

use std::rc::Rc;

use csv::StringRecord;

use super::MAX_COLUMNS;
use super::cell::{Kind, means_missing};
use super::records::Records;
use super::text::trimmed;

const SAMPLE_ROWS: usize = 100;
const SAMPLE_BYTES: usize = 100_000;

/// A delimiter that no text holds, for a file of one column.
pub const NO_DELIMITER: u8 = 0x1F;

pub struct Row {
    pub line: u32,
    pub raw: String,
    pub cells: Vec<String>,
    pub kinds: Vec<Kind>,
    /// How many cells are not blank.
    pub filled: usize,
    pub follows_gap: bool,
    /// The comment on the line above, which may be a header in disguise.
    pub comment: Option<(u32, Vec<String>)>,
}

impl Row {
    /// How many cells are numbers or dates.
    pub fn values(&self) -> usize {
        self.kinds.iter().filter(|kind| kind.is_value()).count()
    }
}

/// The first rows that are neither empty nor comments. A fault ends the sample, for the real reading to report.
pub fn sample(text: &Rc<str>, delimiter: u8) -> Vec<Row> {
    let mut records = Records::new(text, delimiter);
    let (mut rows, mut bytes, mut last_line, mut comment) = (Vec::new(), 0, 0, None);
    while rows.len() < SAMPLE_ROWS && (bytes < SAMPLE_BYTES || rows.len() < 5) && records.advance() == Ok(true) {
        bytes += records.raw().len();
        if records.cells.iter().all(|cell| trimmed(cell).is_empty()) {
            continue;
        }
        let mut cells: Vec<String> =
            records.cells.iter().take(MAX_COLUMNS + 1).map(|cell| trimmed(cell).into()).collect();
        if is_comment(&records.cells) {
            cells[0] = cells[0].trim_start_matches(['#', '/', ' ']).into();
            let is_prose = records.raw().contains(", ") && cells.iter().any(|cell| cell.contains(' '));
            comment = (!is_prose && !records.raw().starts_with('`')).then_some((records.line, cells));
            continue;
        }
        rows.push(Row {
            line: records.line,
            raw: trimmed(records.raw()).into(),
            kinds: cells.iter().map(|cell| Kind::of(cell)).collect(),
            filled: cells.iter().filter(|cell| !cell.is_empty()).count(),
            follows_gap: records.line > last_line + 1,
            comment: comment.take(),
            cells,
        });
        last_line = records.last_line;
    }
    rows
}

/// "# of rooms", "#1" and "#N/A" are cells like any other.
pub fn is_comment(cells: &StringRecord) -> bool {
    let first = trimmed(cells.get(0).unwrap_or(""));
    match first.as_bytes() {
        [b'#', b' ', b'o', b'f', b' ', ..] => false,
        [b'#', b' ' | b'#', ..] | [b'/', b'/', b' ', ..] | [b'`', b'`', b'`', ..] => true,
        [b'#', ..] => cells.len() == 1 && (first.len() == 1 || first.contains(' ')) && !means_missing(first),
        _ => false,
    }
}

/// The commonest value of a measure among the rows, with larger values counting for more.
pub fn typical(rows: &[Row], measure: fn(&Row) -> usize) -> usize {
    let measures: Vec<usize> = rows.iter().map(measure).collect();
    let weight = |&&size: &&usize| measures.iter().filter(|&&other| other == size).count() * (size.min(3));
    measures.iter().max_by_key(weight).map_or(0, |&size| size)
}

/// The delimiter that cuts the most rows evenly, and into numbers.
pub fn find_delimiter(text: &Rc<str>) -> u8 {
    let mut lines = sample(text, NO_DELIMITER);
    lines.retain(|line| !line.raw.bytes().all(|byte| b",;".contains(&byte)));

    if let Some([b's' | b'S', b'e' | b'E', b'p' | b'P', b'=', declared, ..]) = lines.first().map(|l| l.raw.as_bytes())
        && b",;|".contains(declared)
    {
        return *declared;
    }
    if is_one_column_of_values(&lines) {
        return NO_DELIMITER;
    }
    let mut best = (if lines.is_empty() { b',' } else { NO_DELIMITER }, 0.0);
    // Commas come last, and lose a tie, because they also stand inside numbers.
    for delimiter in *b"\t;|," {
        let merit = merit(&sample(text, delimiter));
        if merit > best.1 {
            best = (delimiter, merit);
        }
    }
    if best.0 == NO_DELIMITER && is_lined_up(&sample(text, b' ')) { b' ' } else { best.0 }
}

/// Whether whole lines are numbers or dates, as under the name "price" the line 1,5 is one number and not two.
fn is_one_column_of_values(lines: &[Row]) -> bool {
    let heading = lines.iter().take_while(|line| line.values() == 0).count();
    let is_whole = |line: &Row| line.kinds[0] != Kind::Word && !line.raw.contains('\t');
    let is_undivided = |line: &Row| !line.raw.contains([',', ';', '\t', '|']);
    let is_name = |line: &Row| is_undivided(line) && line.raw.matches('"').count().is_multiple_of(2);
    let named_once = heading > 0 && is_name(&lines[heading - 1]);
    let unnamed = heading == 0 && lines.iter().any(|line| is_undivided(line) && !line.raw.contains(' '));
    let body = &lines[heading..];
    let is_spaced = heading > 0 && lines[heading - 1].raw.contains(' ') && is_spaced_alike(&lines[heading - 1..]);
    // A few typos must not turn decimal commas into delimiters.
    (named_once || unnamed) && !is_spaced && body.iter().filter(|line| is_whole(line)).count() * 5 > body.len() * 4
}

/// "x y" above "1 200" is two columns.
fn is_spaced_alike(lines: &[Row]) -> bool {
    let is_digits = |line: &Row| line.raw.bytes().all(|byte| byte.is_ascii_digit() || b" .-".contains(&byte));
    let pieces = |line: &Row| line.raw.split(' ').count();
    lines[1..].iter().all(|line| is_digits(line) && pieces(line) == pieces(&lines[0]))
}

fn merit(rows: &[Row]) -> f64 {
    let first = rows.iter().position(|row| row.cells.len() > 1).unwrap_or(rows.len());
    let cut = rows.iter().filter(|row| row.cells.len() > 1).count();
    let width = typical(&rows[first..], |row| row.cells.len());
    if width < 2 || cut == 1 && first > 0 {
        return 0.0;
    }
    let even = || rows.iter().filter(|row| row.cells.len() == width);
    let has_header =
        even().next().is_some_and(|row| row.values() == 0 && row.filled > 1) && even().any(|row| row.values() > 0);
    let score = |row: &Row| match row.cells.len() {
        _ if row.cells.iter().any(|cell| hides_a_delimiter(cell)) => -0.5,
        1 => 0.0,
        cells => (if cells == width { 1.0 } else { 0.5 }) + row.values() as f64 / row.filled.max(1) as f64,
    };
    (rows.iter().map(score).sum::<f64>() + f64::from(has_header)).max(0.1)
}

/// A tab, or a quote beside a delimiter, is seldom part of a cell.
fn hides_a_delimiter(cell: &str) -> bool {
    cell.contains('\t')
        || cell.as_bytes().windows(2).any(|pair| matches!(pair, [b';' | b'|', b'"'] | [b'"', b';' | b'|']))
}

/// Spaces also stand inside labels, so they part cells only where every row agrees and holds a number.
fn is_lined_up(rows: &[Row]) -> bool {
    let [first, body @ ..] = rows else { return false };
    let width = typical(body, |row| row.cells.len());
    // R prints no name above its row numbers.
    let has_names = first.cells.len() == width || width > 2 && first.cells.len() == width - 1;
    width > 1
        && has_names
        && body.iter().all(|row| row.cells.len() == width && row.kinds.iter().any(|&k| k != Kind::Word))
}
