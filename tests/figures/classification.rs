//! Chapter 5. The reference values are scikit-learn's.

use surprisal::Code;
use surprisal::scene::Geometry;

use crate::every_figure::assert_sound;
use crate::reader::{Reader, assert_near, open};

fn with_table(name: &str, settings: &str, csv: &str) -> Reader {
    let mut reader = open(name, settings);
    reader.0.load(csv.into()).unwrap();
    reader.settle();
    reader
}

fn sigmoid(score: f64) -> f64 {
    1.0 / (1.0 + (-score).exp())
}

#[test]
fn only_the_squared_error_rises_above_a_chord_or_curves_downwards() {
    let mut reader = open("convexity", "");
    assert!(reader.readout("squaredBulge") > 0.05 && reader.readout("squaredLeastEigenvalue") < -0.01);
    for intercept in [-9.0, -2.0, 0.0, 4.0, 9.0] {
        for slope in [-9.0, -1.0, 0.0, 3.0, 9.0] {
            reader.drag("A,", [intercept, slope]).drag("B,", [slope, -intercept]);
            assert_eq!(reader.readout("bulge"), 0.0);
            assert!(reader.readout("leastEigenvalue") > 0.0);
        }
    }
}

#[test]
fn the_hessian_at_zero_is_a_quarter_of_the_features_moments() {
    // The forty values of x have the mean 0 and the mean square 1.3325.
    let reader = open("convexity", "init=0 0");
    assert_near(reader.readout("leastEigenvalue"), 0.25, 1e-12);
    assert_near(reader.readout("greatestEigenvalue"), 1.3325 / 4.0, 1e-12);
}

#[test]
fn descent_on_the_squared_error_stalls_on_the_plateau() {
    let mut reader = open("convexity", "");
    assert!(reader.readout("accuracy") >= 0.85 && reader.readout("squaredAccuracy") < 0.2);
    assert!(reader.drag("A,", [-1.0, -1.0]).readout("squaredAccuracy") >= 0.85);
}

#[test]
fn a_long_table_is_sampled_from_both_of_its_alternating_classes() {
    let rows: String = (0..600).map(|row| format!("{},{}\n", row % 2 * 10 + row % 7, row % 2)).collect();
    let reader = with_table("convexity", "", &format!("x,y\n{rows}"));
    assert!(reader.is_told("300") && reader.readout("accuracy") == 1.0 && reader.view().parameters[1] > 1.0);
}

#[test]
fn lowering_the_threshold_buys_recall_with_precision() {
    let mut reader = open("threshold", "");
    let [precision, recall, cost, area] = ["precision", "recall", "cost", "auc"].map(|name| reader.readout(name));
    reader.drag("The threshold", [-2.2, 0.0]);
    assert!(reader.readout("recall") > recall && reader.readout("precision") < precision);
    assert_eq!(reader.readout("auc"), area);
    assert_eq!(reader.press("Move to").readout("idealThreshold"), 1.0 / 6.0);
    assert!(reader.readout("cost") < cost && reader.readout("cost") < 1.1 * reader.readout("leastCost"));
}

#[test]
fn a_rare_class_flatters_accuracy_and_spoils_precision() {
    let (common, rare) = (open("threshold", ""), open("threshold", "prevalence=0.02"));
    assert!(rare.readout("accuracy") > 0.97 && rare.readout("recall") < 0.4);
    assert_near(rare.readout("auc"), common.readout("auc"), 0.05);
    assert!(rare.readout("averagePrecision") < common.readout("averagePrecision") - 0.3);
}

#[test]
fn without_alarms_precision_is_undefined() {
    let mut reader = open("threshold", "threshold=1");
    assert_eq!((reader.view().readouts[0].text.as_str(), reader.readout("recall")), ("undefined", 0.0));
    assert_eq!([reader.set("threshold", 0.0).readout("precision"), reader.readout("recall")], [0.3, 1.0]);
}

#[test]
fn the_best_precision_at_high_recall_can_be_reached_with_three_decimals() {
    let mut reader = open("threshold", "");
    let mut best: f64 = 0.0;
    for thousandths in 30..200 {
        if reader.set("threshold", f64::from(thousandths) / 1e3).readout("recall") >= 0.95 {
            best = best.max(reader.readout("precision"));
        }
    }
    assert_near(best, reader.readout("bestPrecision"), 0.003);
}

#[test]
fn a_tables_probabilities_are_used_as_they_are_and_other_scores_are_fitted() {
    let table = |scale: f64| {
        let rows = [0.1, 0.3, 0.35, 0.4, 0.4, 0.7, 0.8, 0.9].iter().zip("no no yes no yes yes no yes".split(' '));
        rows.fold("score,ill\n".to_string(), |text, (score, ill)| text + &format!("{},{ill}\n", scale * score))
    };
    let reader = with_table("threshold", "threshold=0.4", &table(1.0));
    let counts = ["rejections", "falseAlarms", "misses", "hits"].map(|name| reader.readout(name));
    assert_eq!(counts, [2.0, 2.0, 1.0, 3.0]);
    for reader in [reader, with_table("threshold", "", &table(1000.0))] {
        assert_near(reader.readout("auc"), 0.71875, 1e-12);
        assert_near(reader.readout("averagePrecision"), 11.0 / 15.0, 1e-12);
    }
}

#[test]
fn on_separable_data_the_weights_never_settle() {
    let lengths = [1000, 10_000, 100_000].map(|steps| open("separation", &format!("epochs={steps}")).readout("length"));
    // Each tenfold of steps adds about the same length.
    assert!(lengths[1] - lengths[0] > 3.0);
    assert_near(lengths[2] - lengths[1], lengths[1] - lengths[0], 0.5);
    assert!(open("separation", "").readout("bestLength").is_nan());
}

#[test]
fn one_stray_point_or_a_prior_restores_the_minimum() {
    let mut stray = open("separation", "");
    stray.drag("Point 1", [1.2, 1.2]);
    for reader in [stray, open("separation", "l2=0.01")] {
        assert_near(reader.readout("length"), reader.readout("bestLength"), 1e-4);
        assert_near(reader.readout("objective"), reader.readout("least"), 1e-9);
    }
}

#[test]
fn separation_refuses_a_table_too_long_to_descend_on() {
    let mut reader = open("separation", "");
    let rows: String = (0..10_001).map(|row| format!("{row},{},{}\n", row % 7, row % 2)).collect();
    let refusal = reader.0.load(format!("a,b,y\n{rows}").into()).and_then(|()| reader.0.finish().map(|_| ()));
    assert_eq!(refusal.unwrap_err().code, Code::TooLarge);
}

#[test]
fn awkward_points_are_explained_and_can_still_be_edited() {
    for name in ["separation", "logistic-sgd"] {
        let mut empty = open(name, "");
        assert!(empty.set("points", Vec::<f64>::new()).is_told("no points"));
        assert!(empty.press("Add points").tap("data", [1.0, 1.0]).is_told("A class has no points"), "{name}");
        assert_near(open(name, "points=1 1 0 1 1 1").readout("least"), 2_f64.ln(), 1e-9);
        assert!(open(name, "points=0 0 0 1 1 1").readout("least").is_nan());
    }
    let mut pair = open("logistic-sgd", "points=0 0 0 1 1 1");
    assert!(pair.is_told("can be separated") && pair.press("Add a prior").readout("least") > 0.0);
}

#[test]
fn softmax_learns_the_penguins() {
    let mut reader = open("softmax", "probe=45 18");
    assert_near(reader.readout("least"), 0.23926169135944078, 1e-10);
    assert!(reader.readout("accuracy") > 0.95 && reader.readout("objective") - reader.readout("least") < 1e-3);
    reader.set("optimizer", "newton");
    for (class, expected) in [0.40574590426455337, 0.5095766100484008, 0.08467748568704585].into_iter().enumerate() {
        assert_near(reader.readout(&format!("probability{class}")), expected, 1e-7);
    }
    let ratio = reader.readout("probability1") / reader.readout("probability0");
    assert_near(ratio.ln(), reader.readout("score1") - reader.readout("score0"), 1e-12);
}

#[test]
fn a_stronger_prior_evens_out_the_probabilities() {
    let mut reader = open("softmax", "");
    assert!(reader.drag("The probe", [1.0, -1.2]).readout("probability2") > 0.95);
    assert!(reader.set("l2", 1.0).readout("probability2") < 0.7);
}

#[test]
fn the_scores_follow_the_pointer_and_the_readouts_stay_with_the_probe() {
    let mut reader = open("softmax", "");
    let texts = |reader: &Reader| -> Vec<String> {
        let marks = reader.view().panels[1].marks.iter();
        marks
            .filter_map(|mark| if let Geometry::Text(_, text) = &mark.geometry { Some(text.clone()) } else { None })
            .collect()
    };
    let (chance, shown) = (reader.readout("probability0"), texts(&reader));
    let pixel = reader.view().panels[0].scale.to_pixel([-1.5, 1.0]);
    reader.0.point(Some(pixel));
    assert_eq!(reader.settle().readout("probability0"), chance);
    assert!(reader.view().panels[1].title.contains("pointer") && texts(&reader) != shown);
}

#[test]
fn a_cut_point_trades_probability_between_its_two_neighbours_only() {
    let mut reader = open("ordinal", "");
    let chances = |reader: &Reader| [0, 1, 2, 3].map(|class| reader.readout(&format!("probability{class}")));
    let before = chances(&reader);
    assert_near(before[2], sigmoid(3.0 - 1.0) - sigmoid(0.0 - 1.0), 1e-12);
    let after = chances(reader.drag("Cut point 2", [1.5, 0.5]));
    assert!(after[0] == before[0] && after[3] == before[3] && after[1] > before[1] + 0.2);
    assert_near(after.iter().sum(), 1.0, 1e-12);
    assert!(reader.drag("Cut point 2", [7.0, 0.5]).readout("cut2") < reader.readout("cut3"));
}

#[test]
fn fitting_finds_the_model_that_made_the_ratings() {
    let mut reader = open("ordinal", "");
    assert!(reader.readout("objective") > reader.readout("least") + 0.1);
    assert_near(reader.press("Fit").readout("objective"), reader.readout("least"), 1e-12);
    for (&found, truth) in reader.view().parameters.iter().zip([2.5, -1.5, 0.5, 3.5]) {
        assert_near(found, truth, 0.6);
    }
}

#[test]
fn ordered_labels_need_their_order_and_cut_points_must_rise() {
    let csv = "dose,pain\n1,bad\n2,mild\n3,bad\n4,gone\n5,mild\n6,gone\n";
    let mut reader = open("ordinal", "");
    let refusal = reader.0.load(csv.into()).and_then(|()| reader.0.finish().map(|_| ())).unwrap_err();
    assert!(refusal.code == Code::BadSetting && refusal.message.contains("classes"));
    assert!(with_table("ordinal", "classes=bad mild gone", csv).press("Fit").view().parameters[0] > 1.0);

    let mut reader = open("ordinal", "");
    let refusal = reader.0.set("cuts", "2 1 3").and_then(|()| reader.0.finish().map(|_| ())).unwrap_err();
    assert!(refusal.message.contains("each above the last"));
}

#[test]
fn every_figure_of_the_chapter_copes_with_awkward_tables() {
    let tables = [
        "a,b,y\n1,5,0\n2,3,1\n",
        "a,b,y\n1,1,0\n1,1,1\n1,1,0\n",
        "a,b,y\n1,2,1\n2,1,1\n",
        "a,b,y\n1e12,1e-9,0\n2e12,3e-9,1\n3e12,2e-9,0\n4e12,5e-9,1\n5e12,1e-9,1\n",
        "a,b,y\n1,1,1\n2,4,2\n3,2,3\n4,3,4\n5,1,5\n6,2,6\n7,5,7\n",
    ];
    for name in ["logistic-sgd", "convexity", "threshold", "separation", "softmax", "ordinal"] {
        for table in tables {
            let mut reader = open(name, "");
            reader.0.load(table.into()).unwrap();
            assert_sound(&mut reader.0, &format!("{name} on {table}"));
        }
    }
}
