//! From the text of a file to a [`Table`].

mod options;

pub use options::READ_OPTIONS;

use super::{Cells, Column, Table};
use crate::settings::Settings;
use crate::{Code, Result};

pub fn read_table(text: &str, _options: &Settings) -> Result<Table> {
    let mut reader = csv::ReaderBuilder::new().has_headers(false).trim(csv::Trim::All).from_reader(text.as_bytes());
    let records: Vec<_> =
        reader.records().collect::<csv::Result<_>>().map_err(|e| Code::BadData.because(e.to_string()))?;
    let [header, rows @ ..] = &records[..] else { return Err(Code::BadData.because("The file is empty.")) };
    let column = |(index, name): (usize, &str)| {
        let texts = rows.iter().map(|row| &row[index]);
        let numbers = texts.clone().map(|text| if text.is_empty() { Some(f64::NAN) } else { text.parse().ok() });
        let cells = numbers.collect::<Option<_>>().map(Cells::Numbers).unwrap_or_else(|| {
            let mut levels: Vec<String> = texts.clone().filter(|text| !text.is_empty()).map(String::from).collect();
            levels.sort();
            levels.dedup();
            let codes = texts.map(|text| levels.iter().position(|level| level == text).map(|i| i as u32)).collect();
            Cells::Labels { levels, codes }
        });
        Column { name: name.into(), cells }
    };
    Ok(Table { rows: rows.len(), columns: header.iter().enumerate().map(column).collect(), ..Table::default() })
}
