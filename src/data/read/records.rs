//! The text cut into records by the `csv` crate, each with its line number.

use std::io::{Cursor, Read, Take};
use std::rc::Rc;

use csv::StringRecord;

use super::text::trimmed;
use crate::format::count;
use crate::{Code, Error, Result};

/// Stops one stray quote, or one endless line, from swallowing the whole file in one go.
const MAX_RECORD_BYTES: u64 = 4_000_000;

pub struct Records {
    text: Rc<str>,
    reader: csv::Reader<Take<Cursor<Rc<[u8]>>>>,
    delimiter: char,
    /// Where the current record starts and ends in the text.
    start: usize,
    end: usize,
    /// The lines on which the current record starts and ends.
    pub line: u32,
    pub last_line: u32,
    pub cells: StringRecord,
}

impl Records {
    pub fn new(text: &Rc<str>, delimiter: u8) -> Records {
        let source = Cursor::new(Rc::<[u8]>::from(text.clone())).take(0);
        let reader =
            csv::ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(source);
        let (text, delimiter, cells) = (text.clone(), delimiter.into(), StringRecord::new());
        Records { text, reader, delimiter, start: 0, end: 0, line: 1, last_line: 1, cells }
    }

    /// The current record as the file has it.
    pub fn raw(&self) -> &str {
        &self.text[self.start..self.end]
    }

    pub fn bytes_read(&self) -> usize {
        self.end
    }

    /// Moves to the next record, if there is one.
    #[cfg_attr(bundle, optimize(speed))]
    pub fn advance(&mut self) -> Result<bool> {
        self.reader.get_mut().set_limit(MAX_RECORD_BYTES);
        let found = self.reader.read_record(&mut self.cells).unwrap_or(false);
        let is_break = |byte: &&u8| matches!(byte, b'\r' | b'\n');
        let bytes = &self.text.as_bytes()[..self.reader.position().byte() as usize];
        self.start = self.end + bytes[self.end..].iter().take_while(is_break).count();
        self.line = self.last_line + line_breaks(&bytes[self.end..self.start]);
        self.last_line = self.line;
        if self.reader.get_ref().limit() == 0 {
            let cure = "Look there for a quote that is never closed, or for lost line ends.";
            return Err(Code::TooLarge.because(format!("The row on line {} is over 4 MB long. {cure}", self.place())));
        }
        self.end = bytes.len() - bytes[self.start..].iter().rev().take_while(is_break).count();
        if self.raw().contains('"') {
            self.last_line += line_breaks(self.raw().as_bytes());
            if self.last_line > self.line || trimmed(&self.text[self.end..]).is_empty() {
                self.check_quotes()?;
            }
            if self.cells.as_slice().contains(" \"") {
                self.join_padded_quotes();
            }
        }
        if self.delimiter == ' ' {
            self.drop_padding();
        }
        Ok(found)
    }

    pub fn place(&self) -> String {
        count(self.line as usize)
    }

    /// The `csv` crate forgives a quote that is never closed, and runs the following rows together.
    fn check_quotes(&self) -> Result<()> {
        let mut rest = self.raw();
        for cell in self.cells.iter().filter(|cell| cell.contains(['\r', '\n', self.delimiter])) {
            let opened = format!("\"{}", cell.trim_end().replace('"', "\"\""));
            let after = rest.split_once(&opened).and_then(|(_, after)| after.trim_start().strip_prefix('"'));
            rest = after.ok_or_else(|| self.unclosed_quote())?;
        }
        Ok(())
    }

    fn unclosed_quote(&self) -> Error {
        let cure = "Close it, or remove it.";
        Code::BadData.because(format!("A quote (\") on line {} is never closed. {cure}", self.place()))
    }

    /// In `1, "a, b"` the space hides the quote from the `csv` crate, which then splits the cell.
    fn join_padded_quotes(&mut self) {
        let (mut joined, mut open) = (StringRecord::new(), None::<String>);
        for cell in &self.cells {
            let text = match open.take() {
                Some(mut text) => {
                    text.push(self.delimiter);
                    text + cell
                }
                None if cell.starts_with(' ') && cell.trim_start().starts_with('"') => cell.trim_start()[1..].into(),
                None => {
                    joined.push_field(cell);
                    continue;
                }
            };
            match text.trim_end().strip_suffix('"') {
                Some(inside) if inside.bytes().rev().take_while(|&byte| byte == b'"').count() % 2 == 0 => {
                    joined.push_field(&inside.replace("\"\"", "\""));
                }
                _ => open = Some(text),
            }
        }
        if open.is_none() {
            self.cells = joined;
        }
    }

    /// Columns that are lined up with spaces have many between them.
    fn drop_padding(&mut self) {
        self.cells = self.cells.iter().filter(|cell| !cell.is_empty()).collect();
    }
}

#[cfg_attr(bundle, optimize(speed))]
fn line_breaks(bytes: &[u8]) -> u32 {
    let ends_line = |&at: &usize| bytes[at] == b'\n' || bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n');
    (0..bytes.len()).filter(ends_line).count() as u32
}
