//! Chapter 4. The intervals' ends are where binomial sums, Poisson sums and erf reach 2.5% and 97.5%.

use crate::every_figure::assert_sound;
use crate::reader::{assert_near, open};

const MODELS: [&str; 3] = ["bernoulli", "poisson", "normal"];

#[test]
fn a_flat_prior_makes_the_map_the_mle() {
    for model in MODELS {
        let mut reader = open("posterior", &format!("model={model}"));
        let (guess, map, mle) = (reader.readout("guess"), reader.readout("map"), reader.readout("mle"));
        assert_near(map, (guess + mle) / 2.0, 1e-12);
        assert!(mle - map > 0.2);
        assert_near(reader.press("Flatten").readout("map"), mle, 1e-12);
    }
}

#[test]
fn data_washes_the_prior_out() {
    for model in MODELS {
        let mut reader = open("posterior", &format!("model={model}"));
        let width = reader.readout("upper") - reader.readout("lower");
        reader.set("rows", 1000.0);
        assert!(reader.readout("upper") - reader.readout("lower") < width / 5.0);
        assert_near(reader.readout("map") / reader.readout("mle"), 1.0, 0.01);
    }
}

#[test]
fn a_prior_typed_as_in_homework_gives_the_textbook_posterior() {
    for (settings, [map, mean, lower, upper]) in [
        ("prior=2 2&average=0.7", [8.0 / 12.0, 9.0 / 14.0, 0.385738, 0.861421]),
        ("model=poisson&prior=2 1&rows=4&average=2", [1.8, 2.0, 0.959078, 3.416961]),
        ("model=normal&prior=0 1&sigma=1&rows=3&average=2", [1.5, 1.5, 0.520018, 2.479982]),
    ] {
        let reader = open("posterior", settings);
        for (name, expected) in [("map", map), ("mean", mean), ("lower", lower), ("upper", upper)] {
            assert_near(reader.readout(name), expected, 1e-6);
        }
    }
}

#[test]
fn the_prior_follows_its_peak_down_to_flat() {
    let mut reader = open("posterior", "");
    assert_near(reader.drag("The prior", [0.5, 4.0]).readout("guess"), 0.5, 0.01);
    assert_near(reader.readout("strength"), 23.0, 1.0);
    assert_eq!(reader.drag("The prior", [0.5, 0.5]).readout("strength"), 0.0);
}

#[test]
fn the_posterior_survives_no_rows_and_rows_that_all_agree() {
    for model in MODELS {
        for edge in ["rows=0", "rows=0&strength=0", "average=0&strength=0", "average=1&guess=1", "prior=0.5 0.5&rows=0"]
        {
            let mut reader = open("posterior", &format!("model={model}&{edge}"));
            assert_sound(&mut reader.0, edge);
            assert_eq!(reader.is_told("no data"), edge.contains("rows=0"));
        }
    }
    assert_near(open("posterior", "average=0").readout("map"), 0.15, 1e-12);
}

#[test]
fn the_posterior_takes_a_large_table() {
    let mut reader = open("posterior", "strength=0");
    reader.0.load(format!("flip\n{}", "heads\ntails\ntails\ntails\n".repeat(25_000)).into()).unwrap();
    assert_near(reader.settle().readout("map"), 0.25, 1e-12);
    assert_near(reader.readout("upper"), 0.25 + 1.96 * (0.25 * 0.75 / 1e5_f64).sqrt(), 2e-5);
}

#[test]
fn the_map_line_is_the_ridge_line() {
    for tau in [0.01, 0.5, 100.0] {
        let reader = open("ridge-prior", &format!("tau={tau}"));
        // The opening points have Σ(x − x̄)(y − ȳ) = 1.515 and Σ(x − x̄)² = 0.9275.
        assert_near(reader.readout("slope"), 1.515 / (0.9275 + 0.25 / (tau * tau)), 1e-12);
        assert_near(reader.readout("ridgeSlope"), reader.readout("slope"), 1e-12);
    }
}

#[test]
fn a_new_point_weakens_the_penalty_because_the_prior_stays_the_same() {
    let mut reader = open("ridge-prior", "");
    let deviation = reader.readout("slopeDeviation");
    assert_near(reader.readout("l2"), 2.0 / 4.0, 1e-12);
    assert_near(reader.tap("data", [-2.0, -3.0]).readout("l2"), 2.0 / 5.0, 1e-12);
    assert!(reader.readout("slopeDeviation") < 0.6 * deviation);
}

#[test]
fn the_prior_answers_where_least_squares_cannot() {
    let mut reader = open("ridge-prior", "");
    assert!(reader.press("Clear").is_told("no points"));
    assert_near(reader.readout("slopeDeviation"), 0.5, 1e-12);
    for points in [vec![1.0, 2.0], vec![1.0, 2.0, 1.0, 2.0]] {
        assert!(reader.set("points", points).is_told("two different values"));
        assert_eq!(reader.view().parameters, [2.0, 0.0]);
    }
}
