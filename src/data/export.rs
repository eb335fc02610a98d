//! CSV for a spreadsheet to open.

use super::number::{plain_char, plain_number};

/// Rows of cells as CSV. Text that a spreadsheet would run as a formula gets an apostrophe; numbers stay as they are.
pub fn write_csv(rows: &[Vec<String>]) -> String {
    let mut bytes = Vec::new();
    let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(&mut bytes);
    for row in rows {
        // Writing to memory cannot fail.
        writer.write_record(row.iter().map(|cell| defused(cell))).ok();
    }
    drop(writer);
    String::from_utf8_lossy(&bytes).into()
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
