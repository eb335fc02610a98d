//! The network, and the curve of ReLU pieces.

use surprisal::figure::Session;
use surprisal::scene::{Geometry, Marker, Panel};

use crate::every_figure::assert_sound;
use crate::outline::outline;
use crate::reader::{Reader, assert_near, open};

fn panel<'a>(reader: &'a Reader, name: &str) -> &'a Panel {
    reader.view().panels.iter().find(|panel| panel.area.name == name).unwrap()
}

fn layers(reader: &Reader) -> &[f64] {
    reader.0.settings().numbers("hiddenLayers")
}

#[test]
fn the_preset_learns_the_spiral() {
    let mut reader = open("network", "");
    reader.press("Learn the spiral");
    for seed in [10.0, 1.0, 2.0, 3.0] {
        let accuracy = reader.set("seed", seed).readout("testAccuracy");
        assert!(accuracy >= 0.98, "seed {seed}: {accuracy}");
    }
}

#[test]
fn the_preset_needs_adam_and_overfits_a_few_noisy_points() {
    let mut reader = open("network", "");
    assert!(reader.press("Learn the spiral").set("optimizer", "sgd").readout("testAccuracy") < 0.8);
    reader.set("optimizer", "adam").set("pattern", "circle").set("rows", 100.0).set("noise", 0.3).set("epochs", 1000.0);
    let overfitted = reader.readout("testLoss");
    assert!(overfitted > 1.0 && reader.readout("objective") < 0.3, "{}", reader.view().description);
    assert!(reader.set("l2", 0.01).readout("testLoss") < 0.7 * overfitted, "{}", reader.view().description);
}

#[test]
fn xor_needs_a_bend_or_the_right_feature() {
    let accuracy = |settings: &str| open("network", &format!("pattern=xor&noise=0&{settings}")).readout("accuracy");
    assert!(accuracy("hiddenLayers=") < 0.8);
    assert!(accuracy("activation=linear") < 0.8);
    assert!(accuracy("hiddenLayers=8") > 0.99);
    assert!(accuracy("hiddenLayers=&features=x1-x2") > 0.99);
}

#[test]
fn several_classes_and_both_surfaces_are_learnt() {
    let reader = open("network", "pattern=blobs&classCount=4&testShare=0.2");
    assert_eq!(reader.readout("parameters"), 137.0 + 3.0 * 5.0);
    assert!(reader.readout("testAccuracy") > 0.95);
    for pattern in ["plane", "bumps"] {
        let reader = open("network", &format!("pattern={pattern}&testShare=0.2"));
        assert!(reader.readout("testLoss") < 0.03, "{pattern}: {}", reader.readout("testLoss"));
        assert_eq!(reader.view().value("accuracy"), None);
    }
}

#[test]
fn the_diagram_changes_units_layers_and_features() {
    let mut reader = open("network", "epochs=1&hiddenLayers=12 1");
    assert_eq!(layers(reader.press("Widen layer 1")), [16.0, 1.0]);
    assert_eq!(layers(reader.press("Narrow layer 1").press("Narrow layer 1")), [11.0, 1.0]);
    assert_eq!(layers(reader.press("Narrow layer 2")), [11.0]);
    assert_eq!(layers(reader.press("Add a layer")), [11.0, 11.0]);
    assert_eq!(reader.press("Remove a layer").press("Remove a layer").readout("parameters"), 3.0);
    reader.press("Use the feature x₁x₂").press("Drop the feature x₁").press("Drop the feature x₂");
    assert_eq!(reader.press("Drop the feature x₁x₂").0.settings().names("features"), ["x1-x2"]);
}

#[test]
fn an_edited_weight_changes_only_itself_and_starts_the_next_run() {
    let mut reader = open("network", "");
    let (trained, loss) = (reader.view().parameters.clone(), reader.readout("objective"));
    let Geometry::Lines(lines) = &panel(&reader, "network").marks[15].geometry else { panic!("not a link") };
    let middle = [0, 1].map(|axis| 0.3 * lines[0][0][axis] + 0.7 * lines[0][1][axis]);
    let chosen = reader.tap("network", middle).0.settings().count("weight");
    reader.drag("The chosen weight", [-2.0 * trained[chosen].signum(), 0.5]);
    for (index, &value) in reader.view().parameters.iter().enumerate() {
        assert_near(value, if index == chosen { -2.0 * trained[chosen].signum() } else { trained[index] }, 1e-6);
    }
    let spoilt = reader.readout("objective");
    assert!(spoilt > 2.0 * loss);
    assert!(reader.press("Train from here").readout("objective") < spoilt / 2.0);
    assert_eq!(reader.seek(0).readout("objective"), spoilt);
    assert!(reader.set("hiddenLayers", "4").is_told("starts from the seed"));
}

#[test]
fn a_followed_point_can_be_checked_by_hand() {
    let mut reader =
        open("network", "points=1 -0.5 1 -1 1 0&hiddenLayers=1&init=2 1 0.5 -1 2&frozen=true&pass=backward");
    // z = 2 − 0.5 + 0.5 = 2, the output's sum is −2 + 2 = 0, and so φ = 1/2 and δ = φ − y.
    let rows = &reader.view().sheets[0].rows;
    assert_eq!(rows[0], ["Layer 1, unit 1", "2", "2", "0.5"]);
    assert_eq!(rows[1], ["Output φ", "0", "0.5", "−0.5"]);
    assert_near(reader.readout("pointLoss"), 2_f64.ln(), 1e-12);
    // The other point leaves the unit at 0, so its sum is 2 and its class is 0.
    assert_near(reader.drag("The followed point", [-0.8, 0.8]).readout("pointLoss"), 2_f64.exp().ln_1p(), 1e-12);
}

#[test]
fn dead_units_are_counted_marked_and_explained() {
    let reader = open("network", "hiddenLayers=2&init=1 0 0 1 0 -9 1 1 0");
    let marks = &panel(&reader, "network").marks;
    assert_eq!(marks.iter().filter(|mark| matches!(mark.geometry, Geometry::Markers(_, Marker::Cross))).count(), 1);
    assert_eq!((reader.readout("deadUnits"), reader.is_told("dead")), (1.0, false));

    let mut reader = open("network", "hiddenLayers=2&init=1 0 0 1 -9 -9 1 1 0");
    assert_eq!((reader.readout("deadUnits"), reader.is_told("layer 1 is dead")), (2.0, true));
    assert_near(reader.readout("objective"), 2_f64.ln(), 1e-3);
    assert_eq!(reader.press("Use tanh").readout("deadUnits"), 0.0);
}

#[test]
fn a_zero_start_is_named_whatever_the_activation_and_its_cure_works() {
    for start in ["scheme=zero", "scale=0&activation=tanh"] {
        let mut reader = open("network", &format!("pattern=blobs&rows=200&batch=20&{start}"));
        assert!(reader.is_told("zero start") && !reader.is_told("dead") && reader.readout("accuracy") == 0.5);
        assert!(reader.press("Draw them at random").readout("accuracy") > 0.9);
    }
}

#[test]
fn a_pinned_run_outlives_a_change_and_everything_comes_back_from_the_link() {
    let mut reader = open("network", "testShare=0.2&pass=forward&weight=3");
    let last_epoch = *reader.0.lesson().unwrap().playback().runs()[0].epoch_losses().last().unwrap();
    reader.press("Pin this run").set("rate", 0.01).drag("The chosen weight", [1.0, 0.5]).press("Train from here");
    assert_near(reader.readout("pinnedLoss"), last_epoch, 0.1 * last_epoch);
    assert!(panel(&reader, "loss").keys.iter().any(|key| key.label == "pinned"));
    let mut restored = Session::from_link(&reader.0.link(false)).unwrap();
    assert_eq!(outline(restored.finish().unwrap()), outline(reader.view()));
    assert_eq!(restored.view.parameters, reader.view().parameters);
}

#[test]
fn painting_goes_from_no_points_through_one_class_to_a_boundary() {
    let mut reader = open("network", "");
    assert!(reader.press("Paint your own").view().description.contains("no points"));
    assert!(reader.tap("data", [-1.0, 0.0]).is_told("one class"));
    reader.press("Paint class 1").tap("data", [1.0, 0.0]);
    assert_eq!((reader.readout("accuracy"), reader.is_told("one class")), (1.0, false));
}

#[test]
fn the_largest_network_draws_few_links_and_every_mixture_is_sound() {
    let reader = open("network", "hiddenLayers=64 64 64 64 64 64&epochs=1&rows=100");
    let marks = &panel(&reader, "network").marks;
    assert!(marks.iter().filter(|mark| matches!(mark.geometry, Geometry::Lines(_))).count() < 320);
    for settings in [
        "pattern=bumps&rate=10&pass=backward&testShare=0.5",
        "points=0 0 0 0 0 1 0 0 5&testShare=0.9&pass=forward&row=99",
        "pattern=spiral&classCount=6&activation=sigmoid&moments=true&epochs=2&regions=soft",
    ] {
        assert_sound(&mut open("network", settings).0, settings);
    }
}

#[test]
fn a_table_may_hold_classes_or_a_quantity() {
    let mut reader = open("network", "x=bill_length_mm flipper_length_mm&y=species&epochs=300");
    reader.0.load(include_str!("../../src/data/builtin/penguins.csv").into()).unwrap();
    assert!(reader.settle().readout("accuracy") > 0.94);
    assert!(reader.set("y", "body_mass_g").readout("objective") < 0.3);
}

#[test]
fn each_unit_adds_one_bend_and_more_bends_fit_better() {
    let mut reader = open("network-regression", "");
    let losses = [1.0, 3.0, 6.0, 24.0].map(|units| {
        assert!(reader.set("units", units).readout("bends") <= units);
        reader.readout("objective")
    });
    assert!(losses.is_sorted_by(|a, b| a > b), "{losses:?}");
    // What is left at the end is little more than the noise.
    assert!(losses[3] < 1.5 * 0.06 * 0.06, "{losses:?}");
    let added = reader.set("units", 6.0).drag("The last piece", [0.0, 0.0]).readout("piecesAdded");
    assert!((2.0..6.0).contains(&added));
}

#[test]
fn a_curve_can_be_drawn_from_nothing() {
    let mut reader = open("network-regression", "");
    assert!(reader.press("Clear the points").view().description.contains("no points"));
    assert!(reader.tap("data", [0.5, 1.0]).readout("objective") < 1e-6);
    let scale = panel(&reader, "data").scale.clone();
    reader.0.touch(0, scale.to_pixel([-1.0, 1.0]));
    for corner in [[0.0, -1.0], [1.0, 1.0]] {
        reader.0.drag(scale.to_pixel(corner));
    }
    assert_eq!(reader.settle().0.settings().numbers("points").len(), 2 * 41);
    assert!(reader.readout("objective") < 0.005, "{}", reader.readout("objective"));
}
