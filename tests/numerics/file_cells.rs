//! Reading a column's cells as numbers, dates or labels.

use surprisal::Code;
use surprisal::data::{Cells, date_text, parse_date, parse_number};
use wasm_bindgen_test::wasm_bindgen_test;

use crate::files::{assert_mentions, read, read_with, shown, summary};

/// A column from its cells, which are parted by bars.
fn column(cells: &str, options: &[(&str, &str)]) -> Cells {
    let rows: String = cells.split('|').map(|cell| format!("7;{cell}\n")).collect();
    read_with(&format!("n;v\n{rows}"), options).unwrap().columns.remove(1).cells
}

fn assert_all_read(cases: &[(&str, &str)]) {
    for (cells, expected) in cases {
        assert_eq!(shown(&column(cells, &[])), *expected, "{cells}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn numbers_in_every_dress() {
    assert_all_read(&[
        ("+1|-1|.5|5.|1e3|1.5E-2", "1 -1 0.5 5 1000 0.015"),
        ("1,234|2,345.5|12,34,567", "1234 2345.5 1234567"),
        ("1.234|2.345,5|1,5E3|,5", "1234 2345.5 1500 0.5"),
        ("1,234|0,567", "1.234 0.567"),
        ("1 234,5|1\u{A0}234|1\u{202F}234 567|1'234|1’234", "1234.5 1234 1234567 1234 1234"),
        ("−3|(4)|5-|–6|１２", "-3 -4 -5 -6 12"),
        ("$1,234|-$5|$-6|($7)|$ (8)|9", "1234 -5 -6 -7 -8 9"),
        ("1.234,50 €|€2", "1234.5 2"),
        ("12.5%|40 %", "12.5 40"),
        ("1:30|12:45", "1.5 12.75"),
        ("1||NA|n/a|NaN|None|null|?|-|.|#N/A|#DIV/0!", "1 _ _ _ _ _ _ _ _ _ _ _"),
    ]);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_typo_is_reported_with_its_place() {
    for (cells, typo) in [
        ("1|2|12o0.5", "12o0.5"),
        ("1|2|1.2.3", "1.2.3"),
        ("1|2|1 2", "1 2"),
        ("1|2|4+", "4+"),
        ("1|2|inf", "inf"),
        ("1|2|1e999", "1e999"),
        ("1|2|2024-03-14", "2024-03-14"),
        ("1.5|2.5|3,5", "3,5"),
        ("$1|$2|€3", "€3"),
        ("10%|20%|0.3", "0.3"),
        ("1 kg|2 kg|300 g", "300 g"),
        ("1|2|low|low|low", "low"),
        ("2024-01-01|2024-01-02|2023-02-29", "2023-02-29"),
        ("13/01/2024|14/01/2024|01/15/2024", "01/15/2024"),
    ] {
        let Cells::Unusable(error) = column(cells, &[]) else { panic!("{cells} was read") };
        assert_mentions(&error, Code::BadData, &["“v”", "row 3", "line 4", typo]);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn an_ambiguity_names_the_option_that_settles_it() {
    for (cells, option, settled) in [
        ("1,234|5", "decimal", [(".", "1234 5"), (",", "1.234 5")]),
        ("1.234|5", "decimal", [(".", "1.234 5"), (",", "1234 5")]),
        ("03/04/2024", "dateOrder", [("dmy", "2024-04-03"), ("mdy", "2024-03-04")]),
        ("24-03-14", "dateOrder", [("dmy", "2014-03-24"), ("ymd", "2024-03-14")]),
        ("AA|Aa|b", "labelCase", [("keep", "'AA' 'Aa' 'b'"), ("ignore", "'AA' 'AA' 'b'")]),
    ] {
        let Cells::Unusable(error) = column(cells, &[]) else { panic!("{cells} was read") };
        assert_mentions(&error, Code::Ambiguous, &[option, settled[0].0, settled[1].0]);
        assert_eq!(error.culprits, ["v", option]);
        for (value, expected) in settled {
            assert_eq!(shown(&column(cells, &[(option, value)])), expected);
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn the_rest_of_the_file_settles_a_column() {
    for (text, expected) in [
        ("a;b\n1,234;2,5\n", "a: 1.234 | b: 2.5"),
        ("a;b\n1,234;2.5\n", "a: 1234 | b: 2.5"),
        ("a;b;c\n1,234;2.5;2,5\n", "a: ambiguous | b: 2.5 | c: 2.5"),
        ("a,b\n1.234,2\n", "a: 1.234 | b: 2"),
        ("a,b\n\"1,234\",2\n", "a: ambiguous | b: 2"),
        ("a\tb\n1.234\t2\n987\t3\n", "a: ambiguous | b: 2 3"),
        ("a,b\n03/04/2024,25/04/2024\n", "a: 2024-04-03 | b: 2024-04-25"),
    ] {
        assert_eq!(summary(&read(text)), expected);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn dates_in_every_dress() {
    for date in ["2024/3/14", "14.03.2024", "3/14/24", "14-Mar-24", "Thu, March 14th, 2024", "2024年3月14日"] {
        assert_all_read(&[(date, "2024-03-14")]);
    }
    for time in ["2024-03-14T18:30:00.000Z", "3/14/2024 6:30 PM", "2024-03-15 00:00:00+05:30", "2024-03-14 13:30-05"] {
        assert_all_read(&[(time, "2024-03-14 18:30")]);
    }
    assert_all_read(&[("2024-03|Apr 2024|05/2024", "2024-03-01 2024-04-01 2024-05-01")]);
    // From Python's datetime.
    for (date, days) in [("1970-01-01", 0.0), ("2000-02-29", 11_016.0), ("1900-03-01", -25_508.0)] {
        assert_eq!(parse_date(date), Ok(days));
    }
    for days in (-200_000..200_000).step_by(97).map(f64::from) {
        assert_eq!(parse_date(&date_text(days)), Ok(days));
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn labels_have_their_natural_order() {
    for (cells, expected) in [
        ("Yes|no|YES |N", &["no", "Yes"][..]),
        ("TRUE|false|None", &["false", "TRUE"]),
        ("heads|Tails|tails", &["Tails", "heads"]),
        ("H|T", &["T", "H"]),
        ("T|F", &["F", "T"]),
        ("+|-", &["-", "+"]),
        ("yes|maybe|YES|no", &["maybe", "no", "yes"]),
        ("oak|ash|NA|n/a|?", &["ash", "oak"]),
        ("None|Mild|unknown", &["Mild", "None", "unknown"]),
        ("NA|EU|AS", &["AS", "EU", "NA"]),
        ("Na|K", &["K", "Na"]),
        ("caf\u{E9}|cafe\u{301}|茶", &["café", "茶"]),
        ("1st|2nd|3rd", &["1st", "2nd", "3rd"]),
    ] {
        let Cells::Labels { levels, .. } = column(cells, &[]) else { panic!("{cells} is not labels") };
        assert_eq!(levels, expected);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_doubtful_reading_gets_a_note() {
    for (text, words) in [
        ("a,b\n1,40%\n", "“40%” is read as 40"),
        ("a\tb\n1\t1.234\n", "set decimal"),
        ("a,b\n1,NA\n2,AS\n3,XY\n", "“NA” is read as missing"),
        ("a,b\nash,1\nTotal,1\noak,2\n", "sums of others"),
        ("a,b\n1,1 psi\n1,2 psi\n1,3 psi\n1,4 psi\n1,5 psi\n1,6 psi\n", "read as labels"),
        ("a,b,c\n1,2,3\n4,5\n6,7,8\n", "line 3"),
    ] {
        assert!(read(text).notes.iter().any(|note| note.contains(words)), "{text}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn one_typed_value() {
    for (text, value) in [(" 1.234 ", 1.234), ("1,5", 1.5), ("−2", -2.0), ("1,234.5", 1234.5), ("$1,500", 1500.0)] {
        assert_eq!(parse_number(text), Ok(value));
    }
    assert_mentions(&parse_number("1,500").unwrap_err(), Code::Ambiguous, &["1500", "1.5"]);
    assert_mentions(&parse_date("3/4/2024").unwrap_err(), Code::Ambiguous, &["3/4/2024"]);
    for text in ["", "NaN", "1,2,3", "--1", "abc"] {
        assert_eq!(parse_number(text).unwrap_err().code, Code::BadData);
    }
}
