//! Chapter 2's figures.

use std::f64::consts::TAU;

use surprisal::figure::find;
use surprisal::settings::Kind;

use crate::every_figure::assert_sound;
use crate::reader::{assert_near, open};

#[test]
fn the_map_leads_from_each_model_to_its_loss_and_its_figure() {
    let mut reader = open("model-map", "");
    for (model, kind, loss, figure) in [
        ("The Bernoulli", "Generative", "−log p(x)", "bernoulli-sgd"),
        ("Naive Bayes", "Generative", "−log p(x)", "naive-bayes"),
        ("Logistic", "Discriminative", "−log p(y | x)", "logistic-sgd"),
        ("A network for a class", "Discriminative", "−log p(y | x)", "network"),
        ("Linear", "Discriminative", "(y − μ)²", "least-squares"),
        ("A network for a number", "Discriminative", "(y − μ)²", "network-regression"),
    ] {
        let said = &reader.press(model).view().description;
        assert!(said.starts_with(model) && said.contains(kind) && said.contains(loss), "{said}");
        assert_eq!(reader.0.handles().find_map(|(_, handle)| handle.opens), Some(figure));
    }
}

#[test]
fn every_figure_on_the_map_exists() {
    let Kind::Choice { options, .. } = find("model-map").unwrap().defaults().control("model").kind else { panic!() };
    for (model, _) in options {
        let reader = open("model-map", &format!("model={model}"));
        assert!(find(reader.0.handles().find_map(|(_, handle)| handle.opens).unwrap()).is_ok(), "{model}");
    }
}

#[test]
fn logistic_regression_never_fits_the_class_worse_than_naive_bayes() {
    for seed in 0..12 {
        let reader = open("naive-bayes", &format!("seed={seed}&echo={}&epochs=1", f64::from(seed) / 12.0));
        assert!(reader.readout("logistic") <= reader.readout("conditional"));
        assert!(reader.readout("logistic") >= reader.readout("conditionalEntropy"));
    }
}

#[test]
fn naive_bayes_counts_an_echo_twice_and_is_right_without_one() {
    let mut reader = open("naive-bayes", "");
    assert!(reader.readout("bayesVerdict") > reader.readout("logisticVerdict") + 0.05);
    assert!(reader.readout("conditionalKl") > 4.0 * reader.readout("logisticKl"));
    reader.press("Untick free").press("Untick prize");
    assert!(reader.readout("bayesVerdict") < reader.readout("logisticVerdict"));
    reader.set("echo", 0.0).set("rows", 4096.0);
    assert!(reader.readout("jointKl") < 0.005 && reader.readout("conditionalKl") < 0.005);
}

#[test]
fn descent_finds_what_counting_gives() {
    let mut reader = open("naive-bayes", "");
    assert_near(reader.readout("objective") - reader.readout("joint"), 0.0005, 0.0005);
    assert_near(reader.seek(0).readout("objective"), 5.0 * 2_f64.ln(), 1e-12);
}

#[test]
fn sampling_changes_the_new_rows_and_not_the_model() {
    let mut reader = open("naive-bayes", "");
    let (picture, joint) =
        (crate::reader::svg(&mut reader.0, 960.0, surprisal::render::Theme::Dark), reader.readout("joint"));
    assert_eq!(reader.press("Sample new rows").readout("joint"), joint);
    assert_ne!(crate::reader::svg(&mut reader.0, 960.0, surprisal::render::Theme::Dark), picture);
}

#[test]
fn naive_bayes_on_a_table_agrees_with_a_count_by_hand() {
    let mut reader = open("naive-bayes", "query=1 0");
    let table = "cough,fever,flu\nyes,1,yes\nyes,1,yes\nyes,0,yes\nno,1,yes\nyes,0,no\nno,0,no\nno,1,no\n";
    reader.0.load(table.into()).unwrap();
    let (flu, well) = (4.0 / 7.0 * 3.0 / 4.0 * 1.0 / 4.0, 3.0 / 7.0 * 1.0 / 3.0 * 2.0 / 3.0);
    assert_near(reader.settle().readout("bayesVerdict"), flu / (flu + well), 1e-12);
    assert!(reader.press("Untick cough").view().notices.iter().all(|notice| !notice.text.contains("level")));
    reader.0.load("age,flu\n31,yes\n45,no\n".into()).unwrap();
    assert!(reader.0.finish().err().unwrap().message.contains("only 0 and 1"));
}

#[test]
fn naive_bayes_explains_too_few_rows() {
    assert!(open("naive-bayes", "rows=1").is_told("one class"));
    assert!(open("naive-bayes", "rows=6").is_told("impossible"));
    assert!(open("naive-bayes", "echo=1").is_told("no single best fit"));
    for rows in 1..40 {
        assert_sound(&mut open("naive-bayes", &format!("rows={rows}")).0, &format!("{rows} rows"));
    }
}

#[test]
fn surprisal_and_squared_error_are_least_at_one_slope_whatever_sigma_is() {
    for sigma in [0.2, 1.0, 3.0] {
        let mut reader = open("gaussian-noise", &format!("sigma={sigma}"));
        let best = reader.readout("bestSlope");
        let [below, at, above] = [-0.02, 0.0, 0.02].map(|step| {
            reader.drag("The slope", [best + step, 1.0]);
            [reader.readout("mse"), reader.readout("surprisal")]
        });
        assert!((0..2).all(|objective| at[objective] < below[objective].min(above[objective])));
    }
}

#[test]
fn the_mean_surprisal_is_that_of_the_normal_densities() {
    let reader = open("gaussian-noise", "points=1 2 3 3 5 7&line=1 1&sigma=0.5");
    let density = |residual: f64| (-residual * residual / 0.5).exp() / (TAU * 0.25).sqrt();
    assert_near(reader.readout("mse"), 2.0 / 3.0, 1e-12);
    assert_near(reader.readout("surprisal"), -(density(0.0) * density(-1.0) * density(1.0)).ln() / 3.0, 1e-12);
}

#[test]
fn the_bells_survive_too_few_points() {
    let mut reader = open("gaussian-noise", "");
    assert!(reader.set("points", Vec::<f64>::new()).is_told("no points"));
    assert!(reader.tap("data", [2.0, 2.0]).is_told("every slope"));
    assert!(reader.set("points", vec![2.0; 6]).is_told("every slope"));
    assert!(reader.tap("data", [6.0, 5.0]).view().notices.is_empty());
    assert_near(reader.press("Go to the best line").readout("mse"), 0.0, 1e-20);
}
