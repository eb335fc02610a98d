//! The response, the features and the model: as the reader chose them or, failing that, as the table suggests.

use crate::data::{Cells, Column, Source, Table};
use crate::figure::prelude::*;
use crate::model::exact::MAX_SVM_ROWS;
use crate::platform;

/// With more values than this, a column of numbers is not offered as classes, nor one of text proposed as a feature.
const FEW: usize = 10;
const MOST_PROPOSED: usize = 8;
/// Epochs are proposed that come to about this many steps.
const STEPS: usize = 1000;

const ROW_NUMBERS: &str = "#,no,no.,nr,row,rownames,index,obs,case,subject,column 1";
const DISTRIBUTIONS: &str = "bernoulli binomial poisson exponential normal";
const ANY_LINK: &str = "linear logistic softmax ordinal network";

pub struct Choice {
    pub y: String,
    pub x: Vec<String>,
    pub model: String,
    /// The models that apply, the most suitable first.
    pub models: Vec<String>,
    /// The columns that could be a response, the most likely first.
    pub responses: Vec<String>,
    /// Whether there is a single feature, of numbers.
    is_curve: bool,
    largest_y: f64,
    rows: usize,
}

impl Choice {
    /// Fails only where a setting names a column that the table lacks.
    pub fn of(table: &Table, settings: &Settings, is_penguins: bool) -> Result<Choice> {
        let likely = table.columns.iter().rev().filter(|column| could_be_response(column));
        let responses: Vec<String> = likely.map(|column| column.name.clone()).collect();
        let y = table.column(match (settings.text("y"), responses.first()) {
            ("", _) if is_penguins => "species",
            ("", Some(likeliest)) => likeliest,
            ("", None) => table.columns.last().map_or("", |column| &column.name),
            (name, _) => name,
        })?;
        let others = || table.columns.iter().filter(|column| column.name != y.name);
        let mut x: Vec<&Column> = match settings.given("x") {
            true => table
                .header()
                .rejoined(settings.names("x"))
                .iter()
                .map(|name| table.column(name))
                .collect::<Result<_>>()?,
            false if is_penguins => others().filter(|column| column.kind() == "number").take(2).collect(),
            false => propose_features(&others().collect::<Vec<_>>()),
        };
        x.retain(|column| column.name != y.name);
        let models = models_for(y, &x, table.rows);
        Ok(Choice {
            y: y.name.clone(),
            model: if settings.given("model") { settings.text("model").into() } else { models[0].clone() },
            models,
            responses,
            is_curve: matches!(x[..], [column] if column.kind() != "text"),
            x: x.iter().map(|column| column.name.clone()).collect(),
            largest_y: numbers(y).iter().copied().fold(1.0, f64::max),
            rows: table.rows,
        })
    }

    /// Whether the model is among these, which are parted by spaces.
    pub fn is(&self, models: &str) -> bool {
        models.split(' ').any(|model| model == self.model)
    }

    pub fn is_distribution(&self) -> bool {
        self.is(DISTRIBUTIONS)
    }

    pub fn takes_prior(&self) -> bool {
        self.is(ANY_LINK)
    }

    /// What the lab uses for each setting that is left unset.
    pub fn proposals(&self, settings: &Settings) -> Vec<(&'static str, Value)> {
        // Nothing is standardized for these, so no one rate would suit every table.
        let needs_newton = self.is_distribution() || self.is("naive-bayes");
        let by_batches = matches!(settings.text("optimizer"), "" | "sgd" | "momentum" | "adam");
        let steps_per_epoch = self.rows.div_ceil(if self.is("perceptron") { 1 } else { settings.count("batch") });
        let steps = if self.is("network") { 3 * STEPS } else { STEPS };
        let epochs = if by_batches && !needs_newton { (steps / steps_per_epoch.max(1)).clamp(4, 1000) } else { 100 };
        // A cross entropy curves far less than a squared error does, so it can take longer steps.
        let rate = match self.model.as_str() {
            "logistic" | "softmax" if self.x.len() <= 2 => 1.0,
            "logistic" | "softmax" => 0.3,
            "linear" => 0.02,
            _ => 0.1,
        };
        vec![
            ("y", self.y.clone().into()),
            ("x", self.x.clone().into()),
            ("model", self.model.clone().into()),
            ("trials", self.largest_y.into()),
            ("optimizer", if needs_newton { "newton" } else { "sgd" }.into()),
            ("rate", rate.into()),
            ("epochs", epochs.into()),
        ]
    }

    /// The controls that this model has no use for.
    pub fn idle(&self, settings: &Settings) -> Vec<&'static str> {
        let needs = [
            (self.is("ordinal") || settings.given("classes"), "classes"),
            (self.is("binomial"), "trials"),
            (self.is_curve && self.takes_prior() && !self.is("network"), "degree"),
            (self.takes_prior(), "l2"),
            (self.takes_prior() || self.is("perceptron svm"), "standardize"),
            (self.is("network"), "hiddenLayers activation"),
            (self.is("svm"), "kernel gamma cost"),
            (!self.is("svm"), "rate decay epochs shuffle showStep"),
            (!self.is("svm perceptron"), "optimizer batch momentum"),
        ];
        needs.iter().filter(|(is_used, _)| !is_used).flat_map(|(_, names)| names.split(' ')).collect()
    }

    /// The settings to give to `fit` and `train`.
    pub fn complete(&self, given: &Settings) -> Settings {
        let mut settings = given.clone();
        for (name, value) in self.proposals(given).into_iter().filter(|&(name, _)| name == "x" || !given.given(name)) {
            settings.put(name, value);
        }
        self.idle(given).into_iter().for_each(|name| settings.put(name, Value::Unset));
        if self.is_distribution() {
            settings.put("x", Value::Unset);
        }
        settings
    }
}

fn numbers(column: &Column) -> &[f64] {
    if let Cells::Numbers(values) | Cells::Dates(values) = &column.cells { values } else { &[] }
}

/// How many different values a column has. For numbers, counting stops soon after [`FEW`].
fn variety(column: &Column) -> usize {
    if let Cells::Labels { levels, .. } = &column.cells {
        return levels.len();
    }
    let mut seen = Vec::new();
    for value in numbers(column) {
        if !value.is_nan() && !seen.contains(value) {
            seen.push(*value);
            if seen.len() > FEW {
                break;
            }
        }
    }
    seen.len()
}

fn could_be_response(column: &Column) -> bool {
    match &column.cells {
        Cells::Numbers(_) => variety(column) > 0,
        Cells::Dates(_) => false,
        // Names and remarks seldom repeat, and remarks are mostly blank.
        Cells::Labels { levels, codes } => {
            let filled = codes.iter().flatten().count();
            levels.len() <= 3 * FEW && levels.len() < filled && 2 * filled > codes.len()
        }
        Cells::Unusable(_) => true,
    }
}

/// Leaves out row numbers, unless there is nothing else, and whatever would only fail.
fn propose_features<'a>(columns: &[&'a Column]) -> Vec<&'a Column> {
    let is_usable = |column: &&Column| match column.kind() {
        "text" => (2..=FEW).contains(&variety(column)) && could_be_response(column),
        kind => kind == "ambiguous" || variety(column) > 1,
    };
    let is_row_number = |column: &Column| {
        let name = platform::lowercase(&column.name);
        let is_so_named = ROW_NUMBERS.split(',').any(|word| word == name) || name.ends_with("id");
        is_so_named && column.kind() == "number" && numbers(column).is_sorted_by(|a, b| a < b)
    };
    let mut usable: Vec<&Column> = columns.iter().copied().filter(is_usable).collect();
    if usable.len() > 1 && is_row_number(usable[0]) {
        usable.remove(0);
    }
    usable.truncate(MOST_PROPOSED);
    usable
}

fn models_for(y: &Column, x: &[&Column], rows: usize) -> Vec<String> {
    let (variety, is_text, has_x) = (variety(y), y.kind() == "text", !x.is_empty());
    let all = |holds: fn(f64) -> bool| !is_text && numbers(y).iter().all(|&value| value.is_nan() || holds(value));
    let is_count = all(|value| value >= 0.0 && value.fract() == 0.0);
    let is_binary = |column: &&Column| match column.kind() {
        "text" => self::variety(column) == 2,
        _ => numbers(column).iter().all(|&value| value.is_nan() || value == 0.0 || value == 1.0),
    };
    let is_pair = variety <= 2 && !matches!(y.cells, Cells::Unusable(_));
    let offers = [
        ("logistic", has_x && is_pair),
        ("linear", has_x && !is_text),
        ("softmax", !is_pair && (is_text || has_x && variety <= FEW)),
        ("ordinal", has_x && !is_pair && (is_text || variety <= FEW)),
        ("naive-bayes", has_x && is_pair && x.iter().all(is_binary)),
        ("perceptron", has_x && is_pair),
        ("svm", has_x && is_pair && rows <= MAX_SVM_ROWS),
        ("network", has_x),
        ("bernoulli", is_pair),
        ("normal", !is_text),
        ("poisson", is_count),
        ("binomial", is_count),
        ("exponential", all(|value| value >= 0.0)),
    ];
    offers.iter().filter(|(_, applies)| *applies).map(|&(model, _)| model.into()).collect()
}
