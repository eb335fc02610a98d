//! From the settings of `fit` and `train` to a model and its rows.

use std::borrow::Cow;

use super::controls::{self, MODEL, MODELS, TRIALS, X, Y};
use super::pieces::network;
use crate::data::{Dataset, Design, Recipe, Response, Source, Split, Table};
use crate::format::quoted;
use crate::model::{Model, Output, Penalty, Problem, split_rows};
use crate::settings::{Control, Settings};
use crate::{Code, Error, Result};

/// The settings of `train`, at their defaults.
pub fn train_settings() -> Settings {
    Settings::new(controls::all(true))
}

/// The settings of `fit`, at their defaults.
pub fn fit_settings() -> Settings {
    Settings::new(controls::all(false))
}

/// The rows that `train` would use, and its model, once they are known to suit each other.
pub fn prepare(table: &Table, settings: &Settings) -> Result<(Design, Model)> {
    let settings = &completed(settings, train_settings)?;
    let design = design(table, settings)?;
    let model = model(settings, &design)?;
    problems(&model, &design, Penalty::NONE)?;
    Ok((design, model))
}

/// `defaults`, with each value that `settings` has for them. A figure's other settings are passed over.
pub(super) fn completed(settings: &Settings, defaults: fn() -> Settings) -> Result<Cow<'_, Settings>> {
    let mut complete = Cow::Borrowed(settings);
    if !settings.controls().next().is_some_and(|first| std::ptr::eq(first, &controls::SHARED[0])) {
        let mut defaults = defaults();
        for (control, value) in settings.entries() {
            if defaults.has(control.name) && defaults.value(control.name) != value {
                defaults.set(control.name, value.clone())?;
            }
        }
        complete = Cow::Owned(defaults);
    }
    if !complete.given("model") {
        require(&complete, &MODEL, &MODEL.allowed())?;
    }
    Ok(complete)
}

fn require(settings: &Settings, control: &Control, what: &str) -> Result<()> {
    if settings.given(control.name) {
        Ok(())
    } else {
        Err(Error::in_setting(control.name, &format!("is missing. Give it {what}")))
    }
}

/// The rows, as the model named in complete `settings` needs them.
pub(super) fn design(table: &dyn Source, settings: &Settings) -> Result<Design> {
    let name = settings.text("model");
    let is_distribution = MODELS[..5].iter().any(|model| model.0 == name);
    require(settings, &Y, "the name of the column to predict")?;
    if !is_distribution {
        require(settings, &X, "the names of the columns to predict from")?;
    } else if !settings.names("x").is_empty() {
        return Err(Error::in_setting(
            "x",
            &format!("does not apply, since the {name} model has only y. Leave it out"),
        ));
    }
    let response = match (name, settings.text("response")) {
        ("bernoulli", _) => Response::Coin,
        ("naive-bayes" | "logistic" | "perceptron" | "svm", _) => Response::TwoClasses,
        ("softmax", _) | ("network", "class") => Response::Classes,
        ("ordinal", _) => Response::OrderedClasses,
        ("network", "") => Response::Either,
        _ => Response::Number,
    };
    let test_share = settings.number("testShare");
    let split: &dyn Fn(usize) -> Split = &|rows| split_rows(rows, test_share, settings.seed("seed"));
    let recipe = Recipe {
        x: settings.names("x"),
        y: settings.text("y"),
        response,
        classes: settings.names("classes"),
        degree: settings.count("degree"),
        bumps: settings.count("bumps"),
        standardize: settings.switch("standardize") && !is_distribution && name != "naive-bayes",
        split: (test_share > 0.0).then_some(split),
    };
    let mut design = Design::new(table, &recipe)?;
    design.notes.extend(idle_settings(settings));
    Ok(design)
}

pub(super) fn model(settings: &Settings, design: &Design) -> Result<Model> {
    let classes = design.encoder.classes.len();
    Ok(match settings.text("model") {
        "bernoulli" => Model::Bernoulli,
        "binomial" => {
            require(settings, &TRIALS, "the number of trials that each count is out of")?;
            Model::Binomial { trials: settings.count("trials") }
        }
        "poisson" => Model::Poisson,
        "exponential" => Model::Exponential,
        "normal" => Model::Normal,
        "naive-bayes" => {
            if let Some(input) = design.encoder.inputs.iter().find(|input| input.levels().len() > 2) {
                let fault = "has more than two levels, but naive Bayes takes binary features. Leave it out.";
                return Err(input.error(Code::BadData, fault));
            }
            Model::NaiveBayes
        }
        "svm" => return Err(Error::in_setting("model", "is svm, which is solved exactly and not by descent. Use fit")),
        "linear" => Model::Linear,
        "logistic" => Model::Logistic,
        "softmax" => Model::Softmax { classes },
        "ordinal" => Model::Ordinal { classes },
        "perceptron" => Model::Perceptron,
        _ if classes == 0 => network(settings, Output::Number),
        _ => network(settings, if classes == 2 { Output::Binary } else { Output::Classes(classes) }),
    })
}

/// [`Problem::new`] on the training rows, then on the test rows if there are any.
pub(super) fn problems(model: &Model, design: &Design, penalty: Penalty) -> Result<(Problem, Option<Problem>)> {
    let problem = |data: &std::rc::Rc<Dataset>| {
        Problem::new(model.clone(), data.clone(), penalty).map_err(|error| name_column(error, model, data, design))
    };
    Ok((problem(&design.data)?, (design.test.rows() > 0).then(|| problem(&design.test)).transpose()?))
}

/// A model knows no names, so this finds the column that holds the value that it refused.
fn name_column(error: Error, model: &Model, data: &Dataset, design: &Design) -> Error {
    let is_refused = |features: &[Vec<f64>]| {
        model.check_support(&Dataset { features: features.to_vec(), response: data.response.clone() }).is_err()
    };
    let (role, input) = match data.features.chunks(1).position(is_refused) {
        _ if error.code != Code::BadData => return error,
        Some(feature) if !is_refused(&[]) => ("A feature", design.encoder.input_of(feature)),
        _ => ("The response", &design.encoder.response),
    };
    error.code.because(error.message.replacen(role, &quoted(&input.name), 1)).blaming(&input.name)
}

/// A note on the settings that were changed, although this model makes no use of them.
fn idle_settings(settings: &Settings) -> Option<String> {
    const USERS: &[(&[&str], &str)] = &[
        (&["l1", "l2"], "linear logistic softmax ordinal network"),
        (&["trials"], "binomial"),
        (&["classes"], "bernoulli naive-bayes logistic softmax ordinal perceptron svm network"),
        (&["kernel", "gamma", "cost"], "svm"),
        (&["hiddenLayers", "activation", "response"], "network"),
        (
            &["optimizer", "batch", "momentum"],
            "bernoulli binomial poisson exponential normal naive-bayes linear logistic softmax ordinal network",
        ),
    ];
    let (model, mut idle) = (settings.text("model"), Vec::new());
    for (control, _) in settings.changed() {
        let is_idle = |(names, users): &(&[&str], &str)| names.contains(&control.name) && !users.contains(model);
        if USERS.iter().any(is_idle) {
            idle.push(control.name);
        }
    }
    (!idle.is_empty()).then(|| format!("The {model} model makes no use of {}.", idle.join(", ")))
}
