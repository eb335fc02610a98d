//! Finding the table in a file: its delimiter, its header, and the lines that are not rows.

use wasm_bindgen_test::wasm_bindgen_test;

use crate::files::{read, read_with, summary};

fn assert_all_read(cases: &[(&str, &str)]) {
    let outcome = |text| read_with(text, &[]).map_or_else(|error| error.to_string(), |table| summary(&table));
    let wrong = cases.iter().filter(|(text, expected)| outcome(text) != *expected);
    let wrong: Vec<_> = wrong.map(|(text, _)| format!("{text:?} gave {}", outcome(text))).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[wasm_bindgen_test(unsupported = test)]
fn every_layout_gives_the_clean_table() {
    let texts = [
        "x,y\n1.5,2\n3,4\n5,9",
        "x;y\r1,5;2\r3;4\r5;9\r",
        "\u{FEFF}\"x\"\t\"y\"\r\n1,5\t2\n3\t4\r5\t9\n\u{1A}",
        "sep=;\nx;y\n1.5;2\n3;4\n5;9\n",
        "sep=,\nx,y\n1.5,2\n3,4\n5,9\n",
        "| x | y |\n|---|--:|\n| 1.5 | 2 |\n| 3 | 4 |\n| 5 | 9 |\n",
        "```csv\nx,y\n1.5,2\n3,4\n5,9\n```\n",
        "  x   y\n1.5   2\n  3   4\n  5   9\n",
        "\"x\", \"y\"\n \"1.5\" , \"2\"\n3,\u{A0}4\n5, 9\n",
        ",,,\n,x,,y,\n\n,1.5,,2,\n   \n,3,,4,\n,5,,9,\n,,,,\n",
        "x,y\n1.5,2,\n3,4,\n5,9,\n",
        "Results\nx,y\n1.5,2\n3,4\n5,9\n",
        "Results, by dose\nx,y\n1.5,2\n3,4\n5,9\n",
        "Results, 2024\nMonday, room 4\nx;y\n1,5;2\n3;4\n5;9\n",
        "Report,Doses\nExported,2024-01-31\nRows,3\n\nx,y\n1.5,2\n3,4\n5,9\n",
        "# by hand, twice\n#\nx,y\n1.5,2\n# checked\n3,4\n5,9\n",
        "# x,y\n1.5,2\n3,4\n5,9\n",
        "Measured,\nx,y\n1.5,2\n3,4\n5,9\n",
        "x,y\nkg,(per day)\n1.5,2\n3,4\n5,9\n",
        "x,y\n1.5,2\nx,y\n3,4\n5,9\n",
        "x,y\n1.5,2\n3,4\n5,9\nTotal,15\nMean,5\n",
        "x,y\n1.5,2\n3,4\n5,9\n,15\n",
        "x,y\n1.5,2\n3,4\n5,9\n\nSource: a survey, 2020, page 3\nAll values are rounded\n",
    ];
    assert_all_read(&texts.map(|text| (text, "x: 1.5 3 5 | y: 2 4 9")));
}

#[wasm_bindgen_test(unsupported = test)]
fn headers_are_told_from_data() {
    assert_all_read(&[
        ("1,2\n3,4\n", "column 1: 1 3 | column 2: 2 4"),
        ("1,5;2,5\n3,5;4,5\n", "column 1: 1.5 3.5 | column 2: 2.5 4.5"),
        ("Doses\n1.5,2\n3,4.5\n", "column 1: 1.5 3 | column 2: 2 4.5"),
        ("Ann,NA\nBo,3\n", "column 1: 'Ann' 'Bo' | column 2: _ 3"),
        ("1o,2\n3,4\n5,6\n", "column 1: bad-data | column 2: 2 4 6"),
        ("H\nT\nH\n", "column 1: 'H' 'T' 'H'"),
        ("flip\nH\nT\n", "flip: 'H' 'T'"),
        ("My flips\n\nflip\nH\nT\nH\n", "flip: 'H' 'T' 'H'"),
        ("a,b\nred,up\nblue,down\n", "a: 'red' 'blue' | b: 'up' 'down'"),
        ("land,2019,2020\nPeru,5,7\nChad,6,8\n", "land: 'Peru' 'Chad' | 2019: 5 6 | 2020: 7 8"),
        (",x\n0,5\n1,6\n", "column 1: 0 1 | x: 5 6"),
        ("\"x\",\"y\"\n\"a\",5,7\n\"b\",6,8\n", "column 1: 'a' 'b' | x: 5 6 | y: 7 8"),
        ("a,a,a (1)\n1,2,3\n", "a (2): 1 | a (3): 2 | a (1): 3"),
        ("# of rooms,\"price\nin $\"\n1,2\n", "# of rooms: 1 | price in $: 2"),
        ("x,y\nabout 1,2\n3,4\n5,6\n7,8\n", "x: bad-data | y: 2 4 6 8"),
        ("y\nY\nN\nY\n", "y: 'Y' 'N' 'Y'"),
        ("m,s\n1,2\n3,4\n", "m: 1 3 | s: 2 4"),
        ("größe,身高\n1,2\n", "größe: 1 | 身高: 2"),
        ("who,mark\nAnn,absent\nBo,3\nCy,4\nDi,5\n", "who: 'Ann' 'Bo' 'Cy' 'Di' | mark: bad-data"),
    ]);
}

#[wasm_bindgen_test(unsupported = test)]
fn one_column_is_not_cut_up() {
    assert_all_read(&[
        ("x\n1,5\n2,25\n3,5\n", "x: 1.5 2.25 3.5"),
        ("1,5\n2\n3,5\n", "column 1: 1.5 2 3.5"),
        ("Our survey\nx\n1\n2\n3\n", "x: 1 2 3"),
        ("body mass\n12 kg\n13 kg\n", "body mass: 12 13"),
        ("city\nNew York\nLima\nWashington, DC\n", "city: 'New York' 'Lima' 'Washington, DC'"),
    ]);
}

#[wasm_bindgen_test(unsupported = test)]
fn rows_that_only_look_like_totals_or_comments_are_kept() {
    assert_all_read(&[
        ("who,x\nAnn,1\nBo,2\nCy,4\nMax,9\n", "who: 'Ann' 'Bo' 'Cy' 'Max' | x: 1 2 4 9"),
        ("knee,x\ntotal,1\npartial,2\ntotal,3\n", "knee: 'total' 'partial' 'total' | x: 1 2 3"),
        ("who,x\nAnn,1\nBo,2\nTotal,3\n", "who: 'Ann' 'Bo' | x: 1 2"),
        ("x,knee\n1,none\n2,part\n3,total\n", "x: 1 2 3 | knee: 'none' 'part' 'total'"),
        ("tag,x\n#red,1\n#N/A,2\n#blue,3\n", "tag: '#red' _ '#blue' | x: 1 2 3"),
        ("x,y\n1,2\n3,4\n5,6\n,7\n", "x: 1 3 5 _ | y: 2 4 6 7"),
        ("x,y,z\n1,2,3\n4,5\n6,7,8\n", "x: 1 4 6 | y: 2 5 7 | z: 3 _ 8"),
        ("x,y\n1, \"a, \"\"b\"\"\"\n2,5\" pipe\n", "x: 1 2 | y: 'a, \"b\"' '5\" pipe'"),
        ("x,tags\n1,a;b\n2,c;d\n", "x: 1 2 | tags: 'a;b' 'c;d'"),
    ]);
}

#[wasm_bindgen_test(unsupported = test)]
fn every_line_is_accounted_for() {
    for end in ["\n", "\r\n", "\r"] {
        let table = read(&"Title\n\nx,y\n$1,\"a\nb\"\n# note\n$2,c\nTotal,\n".replace('\n', end));
        assert_eq!(table.lines, [4, 7]);
        let left_out: Vec<_> = table.left_out.iter().map(|line| (line.line, &*line.text, line.reason)).collect();
        assert_eq!(left_out, [(1, "Title", "above the table"), (6, "# note", "a comment"), (8, "Total", "a note")]);
        assert_eq!(table.preview[1], ["$2", "c"]);
        assert!(table.notes.iter().any(|note| note.contains("Line 8")));
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn options_overrule_the_guesses() {
    let with = |text, option| summary(&read_with(text, &[option]).unwrap());
    assert_eq!(with("1,2\n3,4\n", ("header", "true")), "1: 3 | 2: 4");
    assert_eq!(with("a,b\nc,d\n", ("header", "false")), "column 1: 'a' 'c' | column 2: 'b' 'd'");
    assert_eq!(with("a;b,c\n1;2,3\n", ("delimiter", ",")), "a;b: '1;2' | c: 3");
    assert_eq!(with("a,b\tc\nd,e\t3\n", ("delimiter", "\t")), "a,b: 'd,e' | c: 3");
}
