//! The chapter's four training runs.

use crate::reader::{assert_near, open};

#[test]
fn each_opens_on_its_finished_run() {
    for (name, steps) in [("bernoulli-sgd", 160), ("linear-sgd", 60), ("logistic-sgd", 240), ("network", 1920)] {
        assert_eq!(open(name, "").0.timeline()[..2], [steps, steps], "{name}");
    }
}

#[test]
fn the_coin_ends_near_the_share_of_heads() {
    let mut reader = open("bernoulli-sgd", "");
    assert_eq!(reader.readout("mle"), 87.0 / 128.0);
    assert_near(reader.readout("theta"), 87.0 / 128.0, 0.015);
    assert_eq!(reader.seek(0).readout("theta"), 0.05);
    assert_near(reader.drag("The start", [0.9, 0.0]).readout("theta"), 0.9, 0.003);
}

#[test]
fn a_coin_that_overshoots_stops_and_says_why() {
    let mut reader = open("bernoulli-sgd", "rate=0.5");
    assert!(reader.is_told("θ must lie between 0 and 1"));
    assert_eq!(reader.readout("theta"), 0.05);
    assert_eq!(reader.press("Halve the rate").0.settings().number("rate"), 0.25);
}

#[test]
fn show_this_step_can_be_checked_by_hand() {
    let mut reader = open("bernoulli-sgd", "showStep=true&batch=128");
    let row = &reader.seek(1).view().sheets[0].rows[0];
    // The gradient is −p/θ + (1 − p)/(1 − θ), at θ = 0.05 and p = 87/128.
    assert_eq!(row, &["θ", "0.05", "−13.25658", "0.1325658", "0.1825658"]);
}

#[test]
fn the_line_ends_near_least_squares() {
    let reader = open("linear-sgd", "");
    assert_near(reader.readout("bestSlope"), 0.7068, 5e-5);
    assert_near(reader.readout("least"), 0.5005, 5e-5);
    assert_near(reader.readout("intercept"), 0.0, 0.03);
    assert_near(reader.readout("slope"), 0.7068, 0.03);
    assert_near(reader.readout("objective"), 0.5005, 0.002);
}

#[test]
fn raw_units_diverge_until_the_rate_is_tiny() {
    let mut reader = open("linear-sgd", "standardize=false");
    assert!(reader.is_told("diverged"));
    assert!(!reader.press("Use a stable rate").is_told("diverged"));
    assert_near(reader.readout("intercept"), -10.0, 0.01);
    assert_near(reader.readout("bestSlope"), 0.111694, 1e-6);
}

#[test]
fn a_run_that_ends_higher_says_so() {
    assert!(open("linear-sgd", "rate=1.01&batch=4096").is_told("ends higher than it began"));
}

#[test]
fn the_boundary_levels_off_above_the_loss_that_newton_reaches() {
    let mut reader = open("logistic-sgd", "");
    let gap = reader.readout("objective") - reader.readout("least");
    assert!((0.005..0.08).contains(&gap), "{gap}");
    reader.set("optimizer", "newton");
    assert_near(reader.readout("objective"), reader.readout("least"), 1e-12);
    assert!(reader.0.timeline()[1] < 12);
}

#[test]
fn the_network_learns_the_chapters_data() {
    let reader = open("network", "");
    assert_eq!(reader.view().parameters.len(), 137);
    assert!(reader.readout("accuracy") >= 0.99 && reader.readout("objective") <= 0.04);
}

#[test]
fn three_moments_are_the_chapters() {
    for (name, steps) in
        [("linear-sgd", ["0", "5", "60"]), ("logistic-sgd", ["0", "30", "240"]), ("network", ["0", "750", "1,920"])]
    {
        let reader = open(name, "moments=true");
        for (panel, step) in reader.view().panels.iter().zip(steps) {
            assert!(panel.title.starts_with(&format!("Step {step}:")), "{name}: {}", panel.title);
        }
    }
}
