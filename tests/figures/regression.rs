//! Chapter 3's figures.

use crate::every_figure::assert_sound;
use crate::reader::{assert_near, open};

#[test]
fn no_line_beats_least_squares() {
    let mut reader = open("least-squares", "");
    for height in [0.0, 1.4, 3.0, 6.1, 8.0] {
        for end in ["The line’s left", "The line’s right"] {
            assert!(reader.drag(end, [0.0, height]).readout("ownSse") > reader.readout("sse"));
        }
    }
    assert_near(reader.press("Match the best line").readout("ownSse"), reader.readout("sse"), 1e-12);
}

#[test]
fn the_working_agrees_with_a_sum_by_hand() {
    let reader = open("least-squares", "points=0 1 1 1 2 4 3 4&line=0 2");
    let by_hand = [("slope", 1.2), ("intercept", 0.7), ("sse", 1.8), ("ownSse", 6.0), ("sxy", 6.0), ("sxx", 5.0)];
    for (name, expected) in by_hand {
        assert_near(reader.readout(name), expected, 1e-12);
    }
    let lines = &reader.view().sheets[0].lines;
    assert_eq!(lines[..2], ["⟦4β₀ + 6β₁ = 10⟧", "⟦6β₀ + 14β₁ = 21⟧"]);
    assert!(lines[2].contains("determinant 20."));
}

#[test]
fn the_squares_are_square_on_the_screen() {
    let reader = open("least-squares", "");
    let panel = &reader.view().panels[1];
    let surprisal::scene::Geometry::Fill(rings) = &panel.marks[0].geometry else { panic!("not a square") };
    let [[left, top], [right, bottom]] = [0, 2].map(|corner| panel.scale.to_pixel(rings[0][corner]));
    assert_near((right - left).abs(), (bottom - top).abs(), 1e-9);
}

#[test]
fn stacked_points_make_the_matrix_singular_until_one_is_added() {
    let mut reader = open("least-squares", "");
    assert!(reader.press("Stack the points").is_told("singular"));
    assert_eq!(reader.readout("determinant"), 0.0);
    assert!(reader.readout("slope").is_nan());
    assert!(reader.tap("best", [9.0, 7.0]).readout("slope") > 0.0);
    assert!(reader.press("Clear the points").is_told("no points"));
    assert_sound(&mut reader.0, "no points");
    assert!(reader.tap("own", [2.0, 2.0]).is_told("singular"));
    assert_eq!(reader.tap("own", [4.0, 5.0]).readout("sse"), 0.0);
}

#[test]
fn a_long_table_in_large_units_is_fitted_by_each_figure() {
    let row = |i: i32| format!("{},{}\n", 1_000_000 + i, 3000 * i + 500 * (i % 7 - 3));
    let table = format!("time,sales\n{}", (0..20_000).map(row).collect::<String>());
    let on_table = |name| {
        let mut reader = open(name, "");
        reader.0.load(table.as_str().into()).unwrap();
        reader.settle();
        reader
    };
    assert_near(on_table("least-squares").readout("slope"), 3000.0, 1e-3);
    assert_near(on_table("gaussian-noise").readout("bestSlope"), 1.0, 1e-6);
    let basis = on_table("basis");
    assert!(basis.is_told("uses 3,000 of the"));
    assert_near(basis.readout("testError"), 1e6, 1e5);
}

#[test]
fn a_full_step_multiplies_the_way_to_go_by_one_less_twice_the_rate() {
    let mut reader = open("linear-sgd", "batch=4096&rate=0.5");
    assert_near(reader.seek(1).readout("slope"), reader.readout("bestSlope"), 1e-12);
    assert_near(reader.set("rate", 1.1).readout("intercept"), -10.0 * (1.0 - 2.2), 1e-9);
    assert_near(reader.readout("least"), 1.0 - reader.readout("bestSlope").powi(2), 1e-12);
}

#[test]
fn training_error_only_falls_while_test_error_falls_and_rises() {
    let mut reader = open("basis", "");
    let errors: Vec<[f64; 2]> = (1..=15_usize)
        .map(|degree| [reader.set("degree", degree).readout("trainingError"), reader.readout("testError")])
        .collect();
    assert!(errors.windows(2).all(|pair| pair[1][0] <= pair[0][0]));
    let least = reader.readout("leastTestError");
    assert!((3.0..=6.0).contains(&reader.readout("bestDegree")));
    assert!(errors[0][1] > 2.0 * least && errors[11][1] > 10.0 * least);
}

#[test]
fn a_penalty_or_more_rows_tames_the_curve() {
    for basis in ["powers", "bumps"] {
        let wild = open("basis", &format!("basis={basis}&degree=15"));
        for cure in ["l2=0.001", "rows=300"] {
            let tame = open("basis", &format!("basis={basis}&degree=15&{cure}"));
            assert!(tame.readout("testError") < wild.readout("testError") / 3.0, "{basis} with {cure}");
            assert!(tame.readout("trainingError") > wild.readout("trainingError"));
        }
    }
}

#[test]
fn more_parameters_than_rows_are_explained_and_cured() {
    let mut reader = open("basis", "rows=5");
    assert!(reader.is_told("cannot settle") && reader.readout("trainingError") < 1e-9);
    assert!(reader.press("Add a penalty").view().notices.is_empty());
    assert!(reader.set("points", Vec::<f64>::new()).is_told("no training rows"));
    assert!(reader.set("l2", 0.0).set("points", vec![0.5; 60]).is_told("cannot settle"));
}
