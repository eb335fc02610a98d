//! What the tests of the reader share, and its refusals and limits.

use surprisal::data::{Cells, READ_OPTIONS, Reading, Table, date_text, read_table, write_csv};
use surprisal::settings::Settings;
use surprisal::{Code, Error, Result};
use wasm_bindgen_test::wasm_bindgen_test;

pub fn read_with(text: &str, options: &[(&str, &str)]) -> Result<Table> {
    let settings = options.iter().try_fold(Settings::new(READ_OPTIONS), |all, &(name, value)| all.with(name, value));
    read_table(text, &settings?)
}

pub fn read(text: &str) -> Table {
    read_with(text, &[]).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

/// A column in one line, with labels in quotes and `_` for a missing value.
pub fn shown(cells: &Cells) -> String {
    let each = |values: &[f64], show: fn(f64) -> String| {
        values.iter().map(|&value| if value.is_nan() { "_".into() } else { show(value) }).collect()
    };
    let cells: Vec<String> = match cells {
        Cells::Numbers(values) => each(values, |value| value.to_string()),
        Cells::Dates(values) => each(values, date_text),
        Cells::Labels { levels, codes } => {
            codes.iter().map(|code| code.map_or("_".into(), |code| format!("'{}'", levels[code as usize]))).collect()
        }
        Cells::Unusable(error) => vec![error.code.name().into()],
    };
    cells.join(" ")
}

pub fn summary(table: &Table) -> String {
    let columns: Vec<_> = table.columns.iter().map(|c| format!("{}: {}", c.name, shown(&c.cells))).collect();
    columns.join(" | ")
}

pub fn assert_mentions(error: &Error, code: Code, words: &[&str]) {
    assert_eq!(error.code, code, "{error}");
    assert!(words.iter().all(|word| error.message.contains(word)), "{error} lacks one of {words:?}");
}

fn assert_refused(text: &str, code: Code, words: &[&str]) {
    assert_mentions(&read_with(text, &[]).map(|table| table.rows).expect_err(words[0]), code, words);
}

#[wasm_bindgen_test(unsupported = test)]
fn broken_files_name_the_cause() {
    for (text, words) in [
        ("", ["empty", "again"]),
        (" \n,,\n", ["empty", "again"]),
        ("a,b\n", ["no rows", "header"]),
        ("a,b\n1,\"x\n2,y\n3,z\n", ["quote", "line 2"]),
        ("a,b,c\r1,2,3\r1,\"x,2", ["quote", "line 3"]),
        ("a,b\n1,\"x\n2,\"y\n3,z\n", ["quote", "line 2"]),
        ("a,b\n1,2\n3,4\n1,250,7\n5,6\n", ["Line 4", "1,250,7"]),
        ("a,b\n1,5,2,5\n3,5,4,5\n", ["Line 2", "quotes"]),
        ("PK\u{3}\u{4}\u{14}\0", ["workbook", "CSV UTF-8"]),
        ("\u{FFFD}\u{FFFD}\u{11}\u{871}\u{1A}", ["workbook", "paste"]),
        ("a\0,\0b\0\n\x001\0,\x002\0", ["UTF-16", "CSV UTF-8"]),
        ("caf\u{FFFD},b\n1,2\n", ["not UTF-8", "paste"]),
        ("[{\"a\": 1}]", ["JSON", "paste"]),
    ] {
        assert_refused(text, Code::BadData, &words);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn limits_are_exact() {
    let wide = |columns: usize| format!("{}\n{}\n", vec!["a"; columns].join(","), vec!["1"; columns].join(","));
    assert_eq!(read(&wide(500)).columns.len(), 500);
    assert_refused(&wide(501), Code::TooLarge, &["500 columns"]);
    assert_refused(&vec!["1"; 5000].join(","), Code::TooLarge, &["500 columns"]);
    let padding = ",".repeat(2000);
    assert_eq!(summary(&read(&format!("a,b{padding}\n1,2{padding}\n"))), "a: 1 | b: 2");

    let long = format!("x\n{}", "1\n".repeat(1_000_000));
    assert_eq!(read(&long).rows, 1_000_000);
    assert_refused(&(long + "1\n"), Code::TooLarge, &["1,000,000 rows"]);
    assert_refused(&"1".repeat(100_000_001), Code::TooLarge, &["100 MB"]);
    assert_refused(&format!("a,b\n1,\"{}", "2,3\n".repeat(1_100_000)), Code::TooLarge, &["line 2", "quote"]);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_long_file_is_read_in_pieces_with_rising_progress() {
    let rows: String = (0..30_000).map(|row| format!("{row},5;id{row};1.{:03}\n", row % 1000)).collect();
    let mut reading = Reading::new(format!("x;id;y\n{rows}").into(), &Settings::new(READ_OPTIONS)).unwrap();
    let mut progress = vec![reading.progress()];
    let table = loop {
        match reading.work().unwrap() {
            Some(table) => break table,
            None => progress.push(reading.progress()),
        }
    };
    assert!(progress.windows(2).all(|pair| (0.0..0.1).contains(&(pair[1] - pair[0]))), "{progress:?}");
    assert_eq!((progress[0], progress.last()), (0.0, Some(&1.0)));
    let last = |column: usize| shown(&table.columns[column].cells).rsplit(' ').next().unwrap().to_string();
    assert_eq!([last(0), last(1), last(2)], ["29999.5", "'id29999'", "1999"]);
}

#[wasm_bindgen_test(unsupported = test)]
fn no_exported_cell_opens_as_a_formula() {
    for (cell, written) in [
        ("=1+1", "'=1+1"),
        ("+A1", "'+A1"),
        ("-2+3", "'-2+3"),
        ("@SUM(A1)", "'@SUM(A1)"),
        (" \t=1", " \t'=1"),
        ("＝1", "'＝1"),
        ("a;=1", "a;'=1"),
        ("-inf", "'-inf"),
        ("-2.5e-3", "-2.5e-3"),
        ("well-fed, \"big\"", "\"well-fed, \"\"big\"\"\""),
    ] {
        assert_eq!(write_csv(&[vec![cell.into(), "1".into()]]), format!("{written},1\n"));
    }
}
