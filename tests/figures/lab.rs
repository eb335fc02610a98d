//! The lab, from a file as it is brought to the numbers that it shows.

use serde_json::Value as Json;
use surprisal::figure::{Session, Sheet};
use surprisal::render::Theme;

use crate::every_figure::assert_sound;
use crate::reader::{Reader, assert_near, open};

const LINE: &str = "dose,yield\n1,3\n2,5\n4,9.5\n";

fn lab_on(csv: &str) -> Reader {
    let mut reader = open("lab", "");
    reader.0.bring(csv.into());
    reader.settle();
    reader
}

fn in_effect(reader: &Reader, name: &str) -> String {
    reader.0.settings_in_effect().value(name).to_string()
}

fn sheet<'a>(reader: &'a Reader, title: &str) -> &'a Sheet {
    reader.view().sheets.iter().find(|sheet| sheet.title.contains(title)).unwrap()
}

fn models(reader: &Reader) -> Vec<String> {
    reader.view().offers.iter().find(|(name, _)| *name == "model").unwrap().1.clone()
}

/// Rows whose every column is a different kind of response.
fn survey(rows: usize) -> String {
    let row = |i: usize| {
        let (a, b) = ((i * 37 % 101) as f64 / 10.0, (i * 53 % 89) as f64);
        let noisy = a + (i * 29 % 13) as f64;
        let (cured, grade) = (["no", "yes"][usize::from(noisy > 11.0)], ["low", "mid", "top"][noisy as usize / 8]);
        format!("{},{a},{b},{},{},{cured},{grade},{}\n", i + 1, i % 7 % 2, noisy as usize / 3, 4000.0 + 90.0 * noisy)
    };
    "id,a,b,smoker,visits,cured,grade,cost\n".to_string() + &(0..rows).map(row).collect::<String>()
}

#[test]
fn every_style_of_file_gives_the_coefficients_of_statsmodels() {
    let cases = include_str!("../cases/files.jsonl").lines().map(|line| serde_json::from_str::<Json>(line).unwrap());
    let mut checked = 0;
    for case in cases.filter(|case| case["expect"]["parameters"].is_array()) {
        let mut reader = lab_on(case["csv"].as_str().unwrap());
        reader.set("y", case["settings"]["y"].as_str().unwrap()).set("x", case["settings"]["x"].to_string());
        assert_eq!(in_effect(&reader, "model"), case["settings"]["model"], "{}", case["name"]);
        for (key, readout) in [("parameters", "coefficient"), ("standardErrors", "standardError")] {
            for (index, value) in case["expect"][key].as_array().into_iter().flatten().enumerate() {
                assert_near(reader.readout(&format!("{readout}{index}")), value.as_f64().unwrap(), 1e-7);
                checked += 1;
            }
        }
        if let Some(expected) = case["expect"]["logLikelihood"].as_f64() {
            assert_near(reader.readout("logLikelihood"), expected, 1e-7);
        }
    }
    assert!(checked > 30);
}

#[test]
fn proposes_the_model_that_suits_the_response() {
    let mut reader = lab_on(&survey(300));
    assert_eq!(in_effect(&reader, "x"), "a b smoker visits cured grade");
    for (y, model) in [("cost", "linear"), ("cured", "logistic"), ("smoker", "logistic"), ("grade", "softmax")] {
        assert_eq!(in_effect(reader.set("y", y), "model"), model);
    }
    assert_eq!(in_effect(reader.set("y", "cost").set("x", ""), "model"), "normal");
}

#[test]
fn every_model_on_offer_draws_and_descends_to_near_its_exact_fit() {
    for y in ["cost", "visits", "cured", "grade"] {
        for x in ["a", "a b", "smoker", "a b smoker", ""] {
            let mut reader = lab_on(&survey(300));
            reader.set("y", y).set("x", x).set("testShare", 0.2);
            for model in models(&reader) {
                let context = format!("{model} of {y} on [{x}]");
                reader.set("classes", if y == "grade" { "low mid top" } else { "" }).set("model", &*model);
                assert_sound(&mut reader.0, &context);
                let notices: Vec<&str> = reader.view().notices.iter().map(|notice| &*notice.text).collect();
                // Some counts are so rare that a class of them can be parted from the rest.
                let is_sparse = y == "visits" && model == "softmax" && reader.is_told("can be separated");
                assert!(notices.is_empty() || is_sparse, "{context}: {notices:?}");
                assert!(model == "svm" || reader.readout("testLoss").is_finite(), "{context}");
                if let Some(best) = reader.view().value("bestObjective") {
                    let gap = reader.readout("objective") - best;
                    assert!((-1e-9..0.05).contains(&gap), "{context}: {gap}");
                }
            }
        }
    }
}

#[test]
fn an_ambiguous_column_is_settled_by_one_click_and_only_for_that_file() {
    let file = "x\ty\n1,200\t1\n2,400\t2\n3,600\t3\n4,800\t4\n6,000\t5\n";
    let mut reader = lab_on(file);
    assert!(reader.is_told("nothing in the file settles") && reader.view().value("objective").is_none());
    assert_near(reader.press("Comma").readout("coefficient1"), 1.0 / 1.2, 1e-12);
    reader.0.bring(file.into());
    assert_near(reader.settle().press("Point").readout("coefficient1"), 1.0 / 1200.0, 1e-12);
}

#[test]
fn the_preview_gives_kinds_typos_and_the_rows_left_out() {
    let reader = lab_on(
        "Trial 4\n\nday,mass,dose,yield\n2024-03-01,7,1,3\n2024-03-05,8x,,4\n2024-03-06,9,2,5\n2024-03-09,6,4,9\n2024-03-12,5,3,8\n",
    );
    let preview = sheet(&reader, "5 rows and 4 columns, 1 row left out");
    assert_eq!(preview.rows[0], ["kind", "date", "invalid", "number", "number"]);
    assert_eq!(preview.rows[2], ["line 5", "2024-03-05", "8x", "missing", "4"]);
    assert!(["Trial 4", "missing value in “dose” (line 5)"].iter().all(|words| preview.lines.concat().contains(words)));
    assert!(reader.is_told("“8x”"));
    assert_eq!(reader.readout("rowsUsed"), 4.0);
}

#[test]
fn separation_collinearity_and_one_class_are_each_cured_by_a_click() {
    let mut reader = lab_on("x,y\n1,no\n2,no\n3,yes\n4,yes\n");
    assert!(reader.is_told("can be separated") && reader.readout("accuracy") == 1.0);
    assert!(reader.press("Add a prior").readout("coefficient1") > 0.0 && reader.view().notices.is_empty());

    let mut reader = lab_on("feet,inches,y\n1,12,2\n2,24,4\n4,48,8\n7,84,14\n");
    assert!(reader.is_told("cannot be told apart"));
    assert_near(reader.press("Leave out “inches”").readout("coefficient1"), 2.0, 1e-12);

    let mut reader = lab_on("dose,yield,cured\n1,3,yes\n2,5,yes\n4,9,yes\n");
    assert!(reader.is_told("one class only"));
    assert_near(reader.press("Predict “yield”").readout("coefficient1"), 2.0, 1e-12);
}

#[test]
fn an_id_column_and_unordered_classes_are_explained() {
    let mut reader = open("lab", "model=ordinal");
    assert!(reader.press("Start from that order").readout("logLikelihood") < 0.0);
    let rows: String = (0..30)
        .map(|i| {
            format!(
                "guest {},{},{}\n",
                char::from(b'A' + i % 15).to_string().repeat(1 + usize::from(i) / 15),
                i % 7,
                i % 11
            )
        })
        .collect();
    let mut reader = lab_on(&format!("who,x,y\n{rows}"));
    assert_eq!(in_effect(&reader, "x"), "x");
    assert!(reader.set("x", "who x").is_told("like an ID"));
    assert!(reader.press("Leave out “who”").view().notices.is_empty());
}

#[test]
fn predicts_for_typed_values_and_finds_the_surprising_row() {
    let mut reader = lab_on("x,kind,y\n1,oak,3\n2,oak,5\n3,ash,17\n4,ash,19\n5,oak,11\n");
    assert_near(reader.set("query", "1,000.5 ASH").readout("prediction"), 2012.0, 1e-8);
    assert!(sheet(reader.set("query", "2 elm"), "Predict").lines[0].contains("“elm” is not a level"));

    let reader = lab_on("x,y\n1,1\n2,2\n3,3\n4,14\n5,5\n6,6\n7,7\n");
    // The line is y = x + 10/7, so the residual is 60/7 and σ² is 600/49: ½ ln 2πσ² + 3 nats.
    assert_eq!(sheet(&reader, "surprising").rows[0], ["line 5", "5.171", "5.429", "14", "4"]);
    assert_eq!(reader.view().data.as_ref().unwrap().1.row(3), [4.0]);
}

#[test]
fn a_file_that_fails_or_is_cancelled_changes_nothing() {
    let mut reader = lab_on(LINE);
    let before = reader.set("rate", 0.02).set("y", "dose").seek(7).0.link(true);
    for file in ["PK\u{3}\u{4}", "", "a,b\n", "a,b\n1,2\n3,\"4\n"] {
        reader.0.bring(file.into());
        assert!(reader.0.finish().is_err(), "{file}");
        assert_eq!(reader.0.link(true), before);
    }
    reader.0.bring(survey(5000).into());
    reader.0.cancel();
    assert_eq!(reader.settle().0.link(true), before);
}

#[test]
fn a_new_file_starts_afresh_and_tables_can_be_swapped() {
    let mut reader = open("lab", "y=sex&x=body_mass_g&model=svm");
    reader.0.bring(LINE.into());
    assert_eq!(
        ["data", "y", "x", "model"].map(|name| in_effect(reader.settle(), name)),
        ["own", "yield", "dose", "linear"]
    );
    assert_eq!(reader.set("data", "ames").readout("rowsUsed"), 2930.0);
    assert_eq!(Session::from_link(&reader.0.link(false)).unwrap().finish().unwrap().value("rowsUsed"), Some(2930.0));
    assert_eq!(reader.set("data", "own").readout("rowsUsed"), 3.0);
}

#[test]
fn work_can_be_cancelled_at_any_point() {
    for model in ["logistic", "svm"] {
        for slices in 1..6 {
            let mut session = Session::new("lab").unwrap();
            session.set("y", "sex").and(session.set("model", model)).unwrap();
            (0..slices).for_each(|_| _ = session.work(&|| 0.0, 0.0));
            session.cancel();
            assert_sound(&mut session, model);
        }
    }
}

#[test]
fn text_from_a_file_stays_text_in_svg() {
    let mut reader = lab_on("<script>,<b>&\n1,<i>\n2,</svg>\n3,<i>\n4,</svg>\n");
    let svg = crate::reader::svg(&mut reader.0, 800.0, Theme::Light);
    assert!(svg.contains("&lt;script&gt;") && !svg.contains("<script") && !svg.contains("<i>"));
}
