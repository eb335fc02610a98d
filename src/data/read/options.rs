//! What a reader may say about a file, to settle what the file itself leaves open.

use crate::settings::Control;

const AUTO: (&str, &str) = ("auto", "Automatic");

pub const READ_OPTIONS: &[Control] = &[
    Control::choice(
        "delimiter",
        "Between cells",
        &[AUTO, (",", "Comma"), (";", "Semicolon"), ("\t", "Tab"), ("|", "Bar"), (" ", "Spaces")],
    )
    .help("The character that separates one cell from the next.")
    .more(),
    Control::choice("decimal", "Decimal mark", &[AUTO, (".", "Point: 1,234.5"), (",", "Comma: 1.234,5")])
        .help("The mark before a number's fraction. The other one may separate thousands.")
        .more(),
    Control::choice("header", "First row", &[AUTO, ("true", "Column names"), ("false", "Data")])
        .help("Whether the table's first row names its columns.")
        .more(),
    Control::choice(
        "dateOrder",
        "Dates",
        &[AUTO, ("dmy", "Day, month, year"), ("mdy", "Month, day, year"), ("ymd", "Year, month, day")],
    )
    .help("The order of the parts in a date such as 03/04/2024.")
    .more(),
    Control::choice("labelCase", "Letter case", &[AUTO, ("keep", "AA and Aa differ"), ("ignore", "AA and Aa match")])
        .help("Whether labels that differ only in letter case are different labels.")
        .more(),
];
