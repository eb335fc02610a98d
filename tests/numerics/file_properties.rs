//! Seeded properties of the reader.

use surprisal::data::{Cells, date_text, parse_date, parse_number};
use surprisal::random::{Random, Stream};
use wasm_bindgen_test::wasm_bindgen_test;

use crate::files::{read_with, summary};

fn below(random: &mut Random, count: usize) -> usize {
    random.uniform(0.0, count as f64) as usize
}

fn pick<'a>(random: &mut Random, options: &[&'a str]) -> &'a str {
    options[below(random, options.len())]
}

/// A column's cells, each as written and as it should be read. The first settles the decimal mark or date order.
fn random_column(random: &mut Random, kind: usize, rows: usize, decimal: &str) -> Vec<(String, String)> {
    let thousands = pick(random, &["", " ", "\u{A0}", "'", if decimal == "." { "," } else { "." }]);
    let dress = pick(random, &["#", "#", "$#", "# €", "#%"]);
    let minus = pick(random, &["-#", "−#", "(#)"]);
    let date_style = pick(random, &["Y-M-D", "D/M/Y", "M/D/Y", "D.M.Y"]);
    let cell = |row: usize| match kind {
        _ if row > 1 && kind > 0 && random.chance(0.15) => (pick(random, &["", "NA", "n/a", "?"]).into(), "_".into()),
        0 | 1 => {
            let whole = below(random, 100_000);
            let fraction = if row == 0 { ".25" } else { pick(random, &["", ".5", ".125"]) };
            let grouped = format!("{}{thousands}{:03}", whole / 1000, whole % 1000);
            let digits = if whole < 1000 { whole.to_string() } else { grouped } + &fraction.replace('.', decimal);
            let (written, value) = (dress.replace('#', &digits), format!("{whole}{fraction}"));
            if random.chance(0.3) { (minus.replace('#', &written), format!("-{value}")) } else { (written, value) }
        }
        2 => {
            let date = date_text(if row == 0 { 19_807.0 } else { below(random, 30_000) as f64 });
            (date_style.replace('Y', &date[..4]).replace('M', &date[5..7]).replace('D', &date[8..]), date)
        }
        _ => {
            let label = pick(random, &["ash", "red oak", "a, b", "c;d", "say \"hi\"", "two\nlines", "é", "杉", "=x"]);
            (label.into(), format!("'{label}'"))
        }
    };
    (0..rows).map(cell).collect()
}

#[wasm_bindgen_test(unsupported = test)]
fn a_table_in_any_style_reads_back_equal() {
    for seed in 0..3000 {
        let random = &mut Random::new(seed, Stream::Data);
        let (rows, width) = (3 + below(random, 12), 2 + below(random, 5));
        let (delimiter, decimal) = (pick(random, &[",", ";", "\t", "|"]), pick(random, &[".", ","]));
        let (end, pad) = (pick(random, &["\n", "\r\n", "\r", "\n\n"]), pick(random, &["", "", " "]));
        let (has_header, quotes_all, trails) = (random.chance(0.8), random.chance(0.2), random.chance(0.2));
        let kinds: Vec<_> = (0..width).map(|column| if column == 1 { 0 } else { below(random, 4) }).collect();
        let columns: Vec<_> = kinds.iter().map(|&kind| random_column(random, kind, rows, decimal)).collect();
        let name = |column: usize| format!("{} {}", if has_header { "größe" } else { "column" }, column + 1);
        let line = |cells: Vec<String>| {
            let written =
                cells.iter().map(|cell| match quotes_all || cell.contains(delimiter) || cell.contains(['"', '\n']) {
                    true => format!("\"{}\"", cell.replace('"', "\"\"")),
                    false => format!("{pad}{cell}{pad}"),
                });
            written.collect::<Vec<_>>().join(delimiter) + if trails { delimiter } else { "" } + end
        };

        let mut text = pick(random, &["", "\u{FEFF}"]).to_string();
        text += pick(random, &["", "", "Survey of trees\n", "# made by hand, twice\n", "Survey\n\n"]);
        if has_header {
            text += &line((0..width).map(name).collect());
        }
        text.extend((0..rows).map(|row| line(columns.iter().map(|column| column[row].0.clone()).collect())));
        text += pick(random, &["", "", "\nSource: the parks office\n"]);

        let values = |column: usize| columns[column].iter().map(|cell| &*cell.1).collect::<Vec<_>>().join(" ");
        let expected: Vec<_> = (0..width).map(|column| format!("{}: {}", name(column), values(column))).collect();
        let read = read_with(&text, &[]).map(|table| summary(&table));
        assert_eq!(read, Ok(expected.join(" | ")), "seed {seed}: {text:?}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn arbitrary_text_gives_a_whole_table_or_an_error() {
    let pieces = ",~,~;~\t~|~ ~\n~\n~\n~\r~\"~\"~ \"~1~23~456~2024~.~-~−~/~:~:30~e~(~)~$~%~#~# ~a~A~NA~yes~Total~sep=~Mar~T~+9999\
                  ~é~\u{301}~年~１~😀~\0~\u{FEFF}~\u{1F}~kg~Source:";
    let pieces: Vec<_> = pieces.split('~').collect();
    let options = [("header", "auto"), ("header", "true"), ("header", "false"), ("delimiter", " "), ("decimal", ",")];
    for seed in 0..10_000 {
        let random = &mut Random::new(seed, Stream::Data);
        // A few pieces at a time, so that they repeat and form patterns.
        let few: Vec<_> = (0..2 + below(random, 12)).map(|_| pick(random, &pieces)).collect();
        let text: String = (0..below(random, 60)).map(|_| pick(random, &few)).collect();
        assert!(parse_number(&text).or(parse_date(&text)).ok().is_none_or(f64::is_finite), "{text:?}");
        let Ok(table) = read_with(&text, &[options[below(random, options.len())]]) else { continue };
        assert!(table.rows > 0 && table.lines.len() == table.rows && !table.columns.is_empty(), "{text:?}");
        for column in &table.columns {
            let is_whole = match &column.cells {
                Cells::Numbers(values) | Cells::Dates(values) => values.len() == table.rows,
                Cells::Labels { levels, codes } => {
                    codes.len() == table.rows && codes.iter().flatten().all(|&code| (code as usize) < levels.len())
                }
                Cells::Unusable(error) => error.culprits[0] == column.name,
            };
            assert!(is_whole, "{text:?}");
        }
    }
}
