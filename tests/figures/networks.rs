//! Chapter 7's lessons, apart from those of `network` and `network-regression`.

use std::f64::consts::LN_2;

use surprisal::figure::Session;

use crate::every_figure::assert_sound;
use crate::reader::{assert_near, open};

#[test]
fn the_perceptron_parts_the_classes_within_its_bound() {
    for seed in 0..12 {
        let [wide, narrow] = [0.8, 0.1].map(|gap| open("perceptron", &format!("seed={seed}&gap={gap}&epochs=1000")));
        for reader in [&wide, &narrow] {
            assert_eq!(reader.readout("accuracy"), 1.0);
            assert!(reader.readout("mistakes") <= reader.readout("bound"));
        }
        assert!(narrow.readout("bound") > wide.readout("bound"));
    }
}

#[test]
fn the_perceptron_follows_a_case_worked_by_hand() {
    // The signed rows are (−1, 1, 0) and (1, 1, 0), so the best unit θ is (0, 1, 0).
    let mut reader = open("perceptron", "points=-1 0 0 1 0 1");
    assert_near(reader.readout("margin"), 1.0, 1e-9);
    assert_near(reader.readout("bound"), 2.0, 1e-9);
    assert_eq!(reader.seek(1).view().parameters, [-1.0, 1.0, 0.0]);
}

#[test]
fn the_perceptron_cycles_on_xor() {
    let mut reader = open("perceptron", "pattern=xor");
    assert!(reader.is_told("The same 4 mistakes come round for ever"));
    let (end, last) = (reader.view().parameters.clone(), reader.readout("mistakes") as usize);
    assert_eq!(reader.seek(last - 4).view().parameters, end);
    assert!(reader.readout("bound").is_nan());
}

#[test]
fn a_kernel_parts_rings_that_a_line_cannot() {
    let mut reader = open("kernels", "");
    assert_eq!(reader.readout("accuracy"), 1.0);
    let support = reader.readout("supportVectors");
    assert!(support < 25.0);
    assert!(reader.set("cost", 0.05).readout("supportVectors") > support);
    assert!(reader.set("cost", 1.0).set("kernel", "linear").readout("accuracy") < 0.8);
}

#[test]
fn only_support_vectors_hold_the_margin() {
    let mut reader = open("kernels", "kernel=linear&cost=100&points=-0.5 0 0 0.5 0 1 1.2 1 1");
    reader.drag("Point 3", [1.0, -1.0]);
    assert_near(reader.readout("margin"), 0.5, 1e-6);
    assert_eq!(reader.readout("supportVectors"), 2.0);
}

#[test]
fn awkward_points_are_explained() {
    for name in ["perceptron", "kernels"] {
        for points in ["", "0 0 1", "1 1 0", "1 1 0 1 1 1", "0 0 0 0 0 0 0 0 1"] {
            let mut session = Session::new(name).unwrap();
            session.set("points", points).unwrap();
            assert_sound(&mut session, &format!("{name} on {points}"));
            assert!(session.trouble().is_none());
        }
        assert!(open(name, "points=0 0 0 1 1 0").is_told("one class"));
    }
    assert!(open("perceptron", "points=1 1 0 1 1 1").is_told("No line parts"));
}

#[test]
fn a_long_table_is_sampled() {
    let rows = (0..5000).map(|row| format!("{},{},{}\n", row % 97 * 1000, row % 89, usize::from(row % 97 > 40)));
    let csv = format!("a,b,y\n{}", rows.collect::<String>());
    for (name, settings) in [("perceptron", ""), ("kernels", ""), ("saddles", ""), ("initialization", "epochs=1")] {
        let mut reader = open(name, settings);
        reader.0.load(csv.as_str().into()).unwrap();
        assert!(reader.settle().is_told("of the 5,000 rows, drawn at random"), "{name}");
        assert!(reader.readout("accuracy") > 0.55, "{name}");
    }
}

#[test]
fn descent_lingers_at_a_true_saddle_and_then_finds_one_of_two_minima() {
    let mut reader = open("saddles", "");
    assert_eq!(reader.readout("saddle"), 1.0);
    // At the origin the eigenvalues are ±2 × the mean of xy, and the loss is the mean of y².
    assert_near(reader.readout("lowest"), -3.435, 1e-3);
    assert_near(reader.readout("highest"), 3.435, 1e-3);
    assert_near(reader.readout("objective"), 0.85875, 1e-6);

    reader.press("Two minima");
    assert!(reader.view().description.starts_with("At a minimum"));
    assert_near(reader.readout("twinLoss"), reader.readout("objective"), 1e-12);
    assert_near(reader.readout("halfway"), 0.85875, 1e-6);
    // The minima are marked at these weights.
    assert_near(reader.view().parameters[0].abs(), 0.79, 0.01);
    assert_near(reader.view().parameters[1].abs(), 1.2, 0.01);

    // Curvature of both signs is not enough.
    reader.seek(5);
    assert!(reader.readout("lowest") < 0.0 && reader.readout("highest") > 0.0);
    assert_eq!(reader.readout("saddle"), 0.0);
}

#[test]
fn the_tiny_networks_curvature_matches_its_gradients() {
    let at = |w: f64, v: f64| open("saddles", &format!("init={w} {v}")).seek(0).readout("objective");
    let (w, v, h) = (0.6, -0.9, 1e-3);
    let bend = |dw: f64, dv: f64| (at(w + dw, v + dv) - 2.0 * at(w, v) + at(w - dw, v - dv)) / (h * h);
    let (ww, vv, wv) = (bend(h, 0.0), bend(0.0, h), (bend(h, h) - bend(h, -h)) / 4.0);
    let mut reader = open("saddles", &format!("init={w} {v}"));
    let (low, high) = (reader.seek(0).readout("lowest"), reader.readout("highest"));
    assert_near(low + high, ww + vv, 1e-3);
    assert_near(low * high, ww * vv - wv * wv, 1e-3);
}

#[test]
fn the_chapters_run_curves_both_ways_but_never_rests() {
    let mut reader = open("saddles", "network=chapter&direction=twin");
    assert_eq!(reader.view().parameters, open("network", "").view().parameters);
    assert_near(reader.readout("twinLoss"), reader.readout("objective"), 1e-9);
    assert!(reader.readout("halfway") > 10.0 * reader.readout("objective"));
    for step in [0, 100, 200, 750, 1920] {
        reader.seek(step);
        assert!(reader.readout("negative") > 0.0 && reader.readout("positive") > 0.0);
        assert_eq!(reader.readout("negative") + reader.readout("flat") + reader.readout("positive"), 137.0);
        assert_eq!(reader.readout("saddle"), 0.0);
    }
}

#[test]
fn the_seed_decides_how_a_run_ends() {
    let mut reader = open("initialization", "");
    assert_eq!(reader.readout("runs"), 64.0);
    assert!(reader.readout("best") < 0.03 && reader.readout("worst") > 0.5);
    assert_eq!(reader.press("Seed 10:").view().parameters, open("network", "").view().parameters);
    let median = reader.press("Show all").readout("median");
    assert!(reader.set("scheme", "he").readout("median") < median);
}

#[test]
fn a_zero_start_and_dead_layers_get_their_sentences() {
    let zero = open("initialization", "scheme=zero&epochs=2");
    assert!(zero.is_told("zero start"));
    assert_near(zero.readout("best"), LN_2, 1e-3);
    assert!(open("initialization", "rate=10&epochs=2").is_told("all the units of a layer are dead"));
}
