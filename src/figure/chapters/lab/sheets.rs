//! The lab's tables: how the file was read, the coefficients, the surprises, and a prediction.

use super::study::Surprise;
use crate::api::{Fit, Learned, coefficients_at};
use crate::data::{Cells, Column, Design, Table, date_text};
use crate::figure::panels::narration::parameter_name;
use crate::figure::prelude::*;
use crate::model::Model;

/// Homework is checked against these numbers, so they carry more digits than a readout.
const DIGITS: usize = 7;
const PREVIEWED: usize = 4;
const MOST_LETTERS: usize = 40;

/// A cell as it was understood. `None` where it is missing, or its column could not be read.
fn cell(column: &Column, row: usize) -> Option<String> {
    match &column.cells {
        Cells::Numbers(values) if !values[row].is_nan() => Some(Value::Number(values[row]).to_string()),
        Cells::Dates(values) if !values[row].is_nan() => Some(date_text(values[row])),
        Cells::Labels { levels, codes } => codes[row].map(|code| levels[code as usize].clone()),
        _ => None,
    }
}

/// A cell as the reader would type it.
fn named_cell(table: &Table, name: &str, row: usize) -> String {
    let Ok(column) = table.column(name) else { return String::new() };
    let text = cell(column, row).unwrap_or_default();
    if table.decimal_comma && matches!(column.cells, Cells::Numbers(_)) { text.replace('.', ",") } else { text }
}

fn short(text: &str) -> String {
    text.char_indices().nth(MOST_LETTERS).map_or(text.into(), |(cut, _)| format!("{}…", &text[..cut]))
}

/// The first rows as they were understood, each column's kind, and what was left out.
pub fn preview(view: &mut View, table: &Table, design: Option<&Design>, is_own: bool) {
    let used = design.map_or(table.rows, Design::rows_used);
    let unused =
        if used < table.rows { format!(", {} left out", counted(table.rows - used, "row")) } else { "".into() };
    let sheet =
        view.sheet(&format!("{} and {}{unused}", counted(table.rows, "row"), counted(table.columns.len(), "column")));
    (sheet.beside, sheet.folded) = ("data", !is_own);
    sheet.lines.extend(table.notes.iter().cloned());
    sheet.lines.extend(design.iter().flat_map(|design| &design.notes).filter(|note| is_about_gaps(note)).cloned());
    let across = |first: String, each: &dyn Fn(usize, &Column) -> String| -> Vec<String> {
        [first].into_iter().chain(table.columns.iter().enumerate().map(|(j, column)| short(&each(j, column)))).collect()
    };
    sheet.head = across("".into(), &|_, column| column.name.clone());
    sheet.rows.push(across("kind".into(), &|_, column| column.kind().into()));
    for row in 0..table.rows.min(PREVIEWED) {
        sheet.rows.push(across(format!("line {}", table.line(row)), &|j, column| match column.cells {
            Cells::Unusable(_) => table.preview.get(row).map_or(String::new(), |cells| cells[j].clone()),
            _ => cell(column, row).unwrap_or("missing".into()),
        }));
    }
}

fn is_about_gaps(note: &str) -> bool {
    note.contains("left out for a missing value")
}

/// The exact fit beside the descent's `theta`, in the file's own units. Either may be lacking.
pub fn coefficients(view: &mut View, learned: &dyn Learned, fit: Option<&Fit>, theta: &[f64]) {
    let Design { encoder, notes, .. } = fit.map_or(learned.design(), |fit| &fit.design);
    let mut rows = Vec::new();
    if let Some(model) = learned.model().filter(|model| !matches!(model, Model::Network { .. })) {
        let descended = coefficients_at(model, &learned.design().encoder, theta);
        let values: Vec<f64> = descended.iter().map(|coefficient| coefficient.value).collect();
        let values = if values.is_empty() { theta.to_vec() } else { centred(model, values) };
        for (index, &value) in values.iter().enumerate() {
            let name = match descended.get(index) {
                Some(it) => it.class.as_ref().map_or(String::new(), |class| short(class) + ": ") + &short(&it.name),
                None => parameter_name(model, encoder.features.len(), index),
            };
            let exact = fit.map(|fit| match fit.coefficients.get(index) {
                Some(it) => (it.value, it.standard_error),
                None => (fit.parameters[index], fit.standard_errors.as_ref().map(|errors| errors[index])),
            });
            let mut row = vec![name.clone()];
            if let Some((best, error)) = exact {
                row.extend([significant(best, DIGITS), error.map_or("none".into(), |it| significant(it, DIGITS))]);
                view.readout(&format!("coefficient{index}"), &name, best).minor();
                let label = format!("standard error of {name}");
                view.readout(&format!("standardError{index}"), &label, error.unwrap_or(f64::NAN)).minor();
            }
            row.push(number(value));
            rows.push(row);
        }
    }
    let sheet = view.sheet(if rows.is_empty() { "About this fit" } else { "Coefficients, in the table’s own units" });
    sheet.head(if fit.is_some() { &["", "exact fit", "standard error", "descent"] } else { &["", "descent"] });
    sheet.lines.extend(notes.iter().filter(|note| !is_about_gaps(note) && !note.contains("makes no use")).cloned());
    match learned.model() {
        Some(Model::Softmax { .. }) => _ = sheet.line("Each coefficient sums to zero over the classes.".into()),
        Some(Model::Network { .. } | Model::Perceptron) => {
            sheet.line("This model has no one best fit to solve for, so there are no standard errors.".into());
        }
        _ => {}
    }
    if encoder.scaling.response.deviation != 1.0 {
        sheet.line("The losses are those of the standardized response, so predicting its mean scores 1.".into());
    }
    sheet.rows = rows;
}

/// Adding the same to every class of a softmax changes nothing, so descent's are centred as the exact fit's are.
fn centred(model: &Model, values: Vec<f64>) -> Vec<f64> {
    let Model::Softmax { classes } = *model else { return values };
    let size = values.len() / classes;
    let mean = |index: usize| values[index % size..].iter().step_by(size).sum::<f64>() / classes as f64;
    (0..values.len()).map(|index| values[index] - mean(index)).collect()
}

pub fn surprises(view: &mut View, table: &Table, learned: &dyn Learned, worst: &[Surprise]) {
    let encoder = &learned.design().encoder;
    let sheet = view.sheet("The most surprising rows");
    let names = || [&encoder.response].into_iter().chain(&encoder.inputs).map(|input| &input.name);
    sheet.head(match encoder.classes.is_empty() {
        true => &["", "surprisal (nats)", "predicted"],
        false if learned.gives_scores() => &["", "wrong by", "score"],
        false => &["", "surprisal (nats)", "probability"],
    });
    sheet.head.extend(names().map(|name| short(name)));
    for &Surprise { row, expected, size } in worst {
        let numbers = [format!("line {}", table.line(row)), number(size), number(expected)];
        sheet.rows.push(numbers.into_iter().chain(names().map(|name| short(&named_cell(table, name, row)))).collect());
    }
}

/// The prediction for the values that the reader typed, or else for those of the first row in use.
pub fn prediction(view: &mut View, table: &Table, settings: &Settings, learned: &dyn Learned, source: &str) {
    let design @ Design { encoder, .. } = learned.design();
    let first: Vec<String> =
        encoder.inputs.iter().map(|input| named_cell(table, &input.name, design.table_row(0))).collect();
    let typed = if settings.given("query") { settings.names("query") } else { &first };
    let (y, classes) = (short(&encoder.response.name), &encoder.classes);
    let answer = match learned.predict_typed(&typed.iter().map(String::as_str).collect::<Vec<_>>()) {
        Err(error) => error.message.clone(),
        Ok(outputs) => {
            view.readout("prediction", "prediction", outputs[outputs.len() - 1]).minor();
            match outputs[..] {
                [mean] if classes.is_empty() => format!("{y} = {}", significant(mean, DIGITS)),
                [score] if learned.gives_scores() => {
                    format!("{y} = {}, with score {}", short(&classes[usize::from(score >= 0.0)]), number(score))
                }
                _ => {
                    let chances = if let [one] = outputs[..] { vec![1.0 - one, one] } else { outputs };
                    let each =
                        classes.iter().zip(chances).map(|(class, p)| format!("P({}) = {}", short(class), number(p)));
                    each.collect::<Vec<_>>().join(", ")
                }
            }
        }
    };
    view.sheet(&format!("Predict, from {source}")).line(answer).beside = "query";
    view.offer("query", encoder.inputs.iter().map(|input| short(&input.name)).collect());
    view.proposed.push(("query", first.into()));
}
