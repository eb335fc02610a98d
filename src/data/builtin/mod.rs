//! The tables that come with the book. The README beside this file gives their sources.

use super::{Cells, Column, Dataset, READ_OPTIONS, Table, generate, read_table};
use crate::format::quoted;
use crate::settings::Settings;
use crate::{Code, Result};

/// Each built-in table's name and title.
pub const BUILTINS: &[(&str, &str)] = &[
    ("ames", "Ames house prices"),
    ("penguins", "Palmer penguins"),
    ("logistic", "Two bands"),
    ("network", "Bands and blobs"),
];

pub fn builtin(name: &str) -> Result<Table> {
    let read = |text| read_table(text, &Settings::new(READ_OPTIONS));
    match name.trim().to_ascii_lowercase().as_str() {
        "ames" => read(include_str!("ames.csv")),
        "penguins" => read(include_str!("penguins.csv")),
        "logistic" => Ok(plane_table(generate::chapter_logistic())),
        "network" => Ok(plane_table(generate::chapter_network())),
        _ => {
            let names: Vec<&str> = BUILTINS.iter().map(|builtin| builtin.0).collect();
            let message = format!("There is no built-in data {}. The names are {}.", quoted(name), names.join(", "));
            Err(Code::BadSetting.because(message).blaming("data"))
        }
    }
}

fn plane_table(data: Dataset) -> Table {
    let rows = data.rows();
    let named = ["x1", "x2", "y"].into_iter().zip(data.features.into_iter().chain([data.response]));
    let columns = named.map(|(name, values)| Column { name: name.into(), cells: Cells::Numbers(values) }).collect();
    Table { rows, columns, ..Table::default() }
}
