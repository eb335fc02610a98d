//! The cases of tests/cases: a file, settings, and what the reference tools give.

use serde_json::{Value as Json, json};
use surprisal::Result;
use surprisal::api::{self, Learned};
use surprisal::data::{READ_OPTIONS, read_table};
use surprisal::settings::Settings;
use wasm_bindgen_test::wasm_bindgen_test;

use super::numbers;

/// Each setting is given as its text, as an attribute would be.
fn settings(mut settings: Settings, case: &Json) -> Result<Settings> {
    for (name, value) in case["settings"].as_object().unwrap() {
        settings.set(name, value.as_str().map_or(value.to_string(), String::from))?;
    }
    Ok(settings)
}

fn predictions(learned: &dyn Learned, case: &Json) -> Result<Vec<Vec<f64>>> {
    case["predict"].as_array().into_iter().flatten().map(|row| learned.predict(&numbers(row))).collect()
}

fn answer(case: &Json) -> Result<Json> {
    let table = read_table(case["csv"].as_str().unwrap(), &Settings::new(READ_OPTIONS))?;
    if case["call"] == "fit" {
        let fit = api::fit(&table, &settings(api::fit_settings(), case)?)?;
        return Ok(json!({
            "parameters": fit.parameters,
            "objective": fit.objective,
            "logLikelihood": fit.log_likelihood,
            "standardErrors": fit.standard_errors,
            "rowsUsed": fit.design.data.rows(),
            "predictions": predictions(&fit, case)?,
        }));
    }
    let mut training = api::train(&table, &settings(api::train_settings(), case)?)?;
    training.run.seek(usize::MAX);
    Ok(json!({
        "parameters": training.run.parameters(),
        "objective": training.objective(),
        "step": training.run.step(),
        "stop": training.run.stop().map(|stop| stop.name()),
        "predictions": predictions(&training, case)?,
    }))
}

fn fault(case: &Json) -> Option<String> {
    let expect = &case["expect"];
    let answer = match answer(case) {
        Ok(answer) => answer,
        Err(error) => {
            let is_named = |word: &Json| error.message.replace('−', "-").contains(word.as_str().unwrap());
            let is_right =
                expect["error"] == error.code.name() && expect["mentions"].as_array().unwrap().iter().all(is_named);
            return (!is_right).then(|| error.to_string());
        }
    };
    let tolerance = case["tolerance"].as_f64().unwrap();
    let matches = |got: &Json, want: &Json| {
        if want.is_string() || got.is_null() {
            return got == want;
        }
        let (got, want) = (numbers(got), numbers(want));
        got.len() == want.len()
            && got.iter().zip(want).all(|(got, want)| (got - want).abs() <= tolerance * (1.0 + want.abs()))
    };
    let (key, want) = expect.as_object().unwrap().iter().find(|(key, want)| !matches(&answer[key], want))?;
    Some(format!("{key} is {}, not {want}", answer[key]))
}

fn assert_all_pass(lines: &str) {
    let cases = lines.lines().map(|line| serde_json::from_str::<Json>(line).unwrap());
    let faults: Vec<String> = cases.filter_map(|case| Some(format!("{}: {}", case["name"], fault(&case)?))).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[wasm_bindgen_test(unsupported = test)]
fn every_model_matches_the_reference_tools() {
    assert_all_pass(include_str!("../../cases/models.jsonl"));
}

#[wasm_bindgen_test(unsupported = test)]
fn untidy_files_fit_as_clean_ones_do() {
    assert_all_pass(include_str!("../../cases/files.jsonl"));
}

#[wasm_bindgen_test(unsupported = test)]
fn hard_fits_keep_their_digits_or_say_why_there_are_none() {
    assert_all_pass(include_str!("../../cases/hard.jsonl"));
}
