//! CSV for a spreadsheet to open.

use super::number::{plain_char, plain_number};

/// Rows of cells as CSV. Text that a spreadsheet would run as a formula gets an apostrophe; numbers stay as they are.
pub fn write_csv(rows: &[Vec<String>]) -> String {
    let mut text = String::new();
    for row in rows {
        let line = row.iter().map(|cell| field(cell)).collect::<Vec<_>>().join(",");
        // A reader would skip a blank line.
        text += if line.is_empty() { "\"\"" } else { &line };
        text.push('\n');
    }
    text
}

/// The `csv` crate's writer would do this too, and bring with it the table that [`crate::decimal`] keeps out.
fn field(cell: &str) -> String {
    let cell = defused(cell);
    if cell.contains([',', '"', '\r', '\n']) { format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell }
}

fn defused(cell: &str) -> String {
    if plain_number(cell).is_some() {
        return cell.into();
    }
    let mut text = String::new();
    let mut at_start = true;
    for c in cell.chars() {
        if at_start && c != '−' && "=+-@".contains(plain_char(c)) {
            text.push('\'');
        }
        // A spreadsheet that expects semicolons or tabs starts a new cell at each, whatever our quotes say.
        at_start = ";\t\r\n".contains(c) || at_start && (c.is_whitespace() || c == '"');
        text.push(c);
    }
    text
}
