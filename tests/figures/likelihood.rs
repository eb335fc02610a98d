//! Chapter 1. The references are worked by hand, or come from `statrs`.

use statrs::distribution::{Binomial, Continuous, Discrete, Exp, Normal, Poisson};

use crate::every_figure::assert_sound;
use crate::reader::{Reader, assert_near, open};

const MODELS: [&str; 4] = ["binomial", "poisson", "exponential", "normal"];

fn with_table(name: &str, settings: &str, csv: &str) -> Reader {
    let mut reader = open(name, settings);
    reader.0.load(csv.into()).unwrap();
    reader.settle();
    reader
}

fn averages(reader: &Reader) -> [f64; 3] {
    ["entropy", "kl", "crossEntropy"].map(|name| reader.readout(name))
}

#[test]
fn entropy_and_kl_add_up_to_cross_entropy() {
    let mut reader = open("entropy", "");
    assert_eq!(averages(&reader), [1.75, 0.625, 2.375]);
    assert_eq!(averages(reader.press("Swap")), [1.75, 0.5, 2.25]);
    assert_near(reader.set("unit", "nats").readout("kl"), 0.5 * 2_f64.ln(), 1e-15);
    let [entropy, kl, cross] = averages(reader.drag("C under the truth", [0.0, 0.63]));
    assert_near(reader.readout("pSurprisalC"), -0.63_f64.ln(), 1e-12);
    assert_near(entropy + kl, cross, 1e-12);
    assert!(reader.view().notices.is_empty());
    assert_eq!(averages(reader.press("Match")), [entropy, 0.0, entropy]);
}

#[test]
fn certainty_has_no_entropy_and_ruling_out_the_truth_has_infinite_kl() {
    let mut reader = open("entropy", "");
    assert_eq!(averages(reader.drag("A under the truth", [0.0, 1.2])), [0.0, 3.0, 3.0]);
    // An outcome that never happens may be ruled out at no cost.
    assert!(reader.drag("B under the model", [0.0, -0.2]).readout("kl").is_finite());
    assert_eq!(reader.drag("A under the model", [0.0, -0.2]).readout("kl"), f64::INFINITY);
    assert!(reader.is_told("calls A impossible"));
    assert_sound(&mut reader.0, "infinite KL");
    assert_near(reader.press("Give A a chance").readout("kl"), 100_f64.log2(), 1e-12);
    assert_eq!(reader.drag("A under the truth", [0.0, 0.25]).readout("entropy"), 2.0);
}

#[test]
fn counts_are_scaled_and_unusable_distributions_are_named() {
    let mut reader = open("entropy", "p=1 1&q=3 1");
    assert!(reader.is_told("p adds up to 2") && reader.readout("entropy") == 1.0);
    for (q, words) in [("0 0", "q is all zeros"), ("1 1 1", "p has 2 outcomes and q has 3")] {
        reader.0.set("q", q).unwrap();
        assert!(reader.0.finish().err().unwrap().message.contains(words));
    }
}

#[test]
fn all_four_objectives_are_best_at_the_share_of_heads() {
    for heads in 0..=10 {
        let flips: Vec<f64> = (0..10).map(|coin| f64::from(coin < heads)).collect();
        let mut reader = open("four-objectives", "");
        reader.set("flips", flips);
        for (name, sign) in [("kl", 1.0), ("crossEntropy", 1.0), ("surprisal", 1.0), ("likelihood", -1.0)] {
            let costs = (0..=50).map(|step| (sign * reader.set("theta", f64::from(step) / 50.0).readout(name), step));
            assert_eq!(costs.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap().1, 5 * heads, "{name}");
        }
        assert_eq!(reader.press("Go to the optimum").readout("kl"), 0.0);
    }
}

#[test]
fn each_objective_is_its_own_definition() {
    let mut reader = open("four-objectives", "theta=0.4");
    let likelihood = 0.4_f64.powi(7) * 0.6_f64.powi(3);
    assert_near(reader.readout("likelihood"), likelihood, 1e-17);
    assert_near(reader.readout("surprisal"), -likelihood.ln(), 1e-13);
    assert_near(reader.readout("crossEntropy"), -0.7 * 0.4_f64.ln() - 0.3 * 0.6_f64.ln(), 1e-15);
    let kl = 0.7 * 1.75_f64.ln() + 0.3 * 0.5_f64.ln();
    assert_near(reader.readout("kl"), kl, 1e-15);
    assert_near(reader.set("rows", 20.0).readout("kl"), kl, 1e-15);
    assert_near(reader.readout("likelihood") / likelihood, likelihood, 1e-16);
    assert_eq!(reader.press("Coin 12: tails").readout("mle"), 0.75);
}

#[test]
fn a_one_sided_coin_has_its_optimum_at_the_end() {
    for (button, best) in [("All tails", 0.0), ("All heads", 1.0)] {
        let mut reader = open("four-objectives", "");
        reader.press(button).drag("θ on the Likelihood", [best, 0.0]);
        assert_eq!(["mle", "surprisal", "likelihood"].map(|name| reader.readout(name)), [best, 0.0, 1.0]);
        assert!(reader.is_told("at the very end"));
        assert_eq!(reader.set("theta", 1.0 - best).readout("likelihood"), 0.0);
        assert!(reader.is_told("impossible"));
        assert_sound(&mut reader.0, button);
    }
}

#[test]
fn a_long_table_of_flips_still_has_a_likelihood_to_print() {
    let csv = format!("flip\n{}", "heads\nheads\nheads\ntails\n".repeat(25_000));
    let mut reader = with_table("four-objectives", "theta=0.5", &csv);
    assert_eq!(reader.readout("mle"), 0.75);
    let likelihood = reader.view().readouts.iter().find(|readout| readout.name == "likelihood").unwrap();
    // 2¹⁰⁰⁰⁰⁰ is 9.99002… × 10³⁰¹⁰².
    assert_eq!(likelihood.text, "1.001 × 10⁻³⁰¹⁰³");
    assert_sound(&mut reader.0, "a long table");
    assert!(with_table("underflow", "", &csv).is_told("first 1,500 rows"));
}

#[test]
fn the_log_likelihood_is_the_sum_over_rows_and_peaks_at_the_closed_form() {
    let values = [2.0, 3.0, 7.0, 0.0, 4.0];
    type LogDensity = fn(f64) -> f64;
    let cases: [(&str, f64, LogDensity); 4] = [
        ("binomial&theta=0.6", 0.32, |x| Binomial::new(0.6, 10).unwrap().ln_pmf(x as u64)),
        ("poisson&poissonRate=1.5", 3.2, |x| Poisson::new(1.5).unwrap().ln_pmf(x as u64)),
        ("exponential&exponentialRate=0.2", 0.3125, |x| Exp::new(0.2).unwrap().ln_pdf(x)),
        ("normal&mean=1&deviation=3", 3.2, |x| Normal::new(1.0, 3.0).unwrap().ln_pdf(x)),
    ];
    for (settings, best, log_density) in cases {
        let mut reader = open("mle", &format!("points=2 3 7 0 4&model={settings}"));
        let before = reader.readout("logLikelihood");
        assert_near(before, values.map(log_density).iter().sum(), 1e-11);
        assert_near(reader.readout("mle"), best, 1e-14);
        let after = reader.press("Go to the MLE").readout("logLikelihood");
        assert!(after > before && after == reader.readout("bestLogLikelihood"), "{settings}");
    }
}

#[test]
fn a_grid_search_closes_in_on_the_closed_form() {
    for model in MODELS {
        for seed in 0..10 {
            let mut reader = open("mle", &format!("model={model}&seed={seed}&rounds=8"));
            assert_near(reader.readout("grid"), reader.readout("mle"), 1e-4);
            if model == "normal" {
                assert_near(reader.readout("gridSigma"), reader.readout("mleSigma"), 1e-4);
            }
            let tried = reader.set("rounds", 1.0).readout("evaluations");
            assert_eq!(tried, if model == "normal" { 81.0 } else { 9.0 });
        }
    }
}

#[test]
fn the_model_follows_its_mean() {
    for (model, mean, theta) in [("binomial", 6.0, 0.6), ("poisson", 6.0, 6.0), ("exponential", 2.0, 0.5)] {
        let mut reader = open("mle", &format!("model={model}"));
        assert_near(reader.drag("The model’s mean", [mean, 0.0]).readout("theta"), theta, 0.01);
    }
}

#[test]
fn awkward_values_give_a_picture_or_a_reason() {
    for model in MODELS {
        for points in ["0", "0 0 0", "3", "10 10", "1e12 1e12", "1e-300 2e-300", "0 1e12"] {
            let mut reader = open("mle", &format!("model={model}&rounds=8"));
            reader.0.set("points", points).unwrap();
            assert_sound(&mut reader.0, &format!("{model} on {points}"));
        }
    }
    assert!(open("mle", "model=normal&points=3 3").is_told("no maximum"));
    assert!(open("mle", "model=exponential&points=0").is_told("no maximum"));
    assert_eq!(open("mle", "points=0 0").readout("mle"), 0.0);
    let mut reader = open("mle", "");
    reader.0.set("points", "1.5").unwrap();
    assert!(reader.0.finish().err().unwrap().message.contains("use the normal model"));
}

#[test]
fn a_table_is_fitted_in_its_own_units() {
    let reader = with_table("mle", "model=normal&rounds=8", "price\n210000\n230000\n250000\n270000\n");
    assert_eq!(reader.readout("mle"), 240_000.0);
    assert_near(reader.readout("gridSigma"), 5e8_f64.sqrt(), 1.0);
}

#[test]
fn products_reach_zero_where_the_formats_end_and_logs_go_on() {
    // The smallest numbers are 2⁻¹⁴⁹ and 2⁻¹⁰⁷⁴.
    let mut reader = open("underflow", "theta=0.5&rows=149");
    assert_eq!([reader.readout("f32Zero"), reader.readout("f64Zero")], [150.0, 1075.0]);
    assert_eq!(reader.readout("f32"), 0.5_f64.powi(149));
    reader.set("rows", 150.0);
    assert_eq!([reader.readout("f32"), reader.readout("f64")], [0.0, 0.5_f64.powi(150)]);
    assert_eq!(reader.drag("The number of flips", [1500.0, 0.0]).readout("f64"), 0.0);
    assert_near(reader.readout("logLikelihood"), -1500.0 * 2_f64.ln(), 1e-9);
}

#[test]
fn an_f32_product_gathers_the_rounding_of_every_step() {
    let mut reader = open("underflow", "");
    let mut worst = |name: &str| {
        let error = |rows: usize| (reader.set("rows", rows).readout(name) / reader.readout("likelihood") - 1.0).abs();
        (1..=120).map(error).fold(0.0, f64::max)
    };
    // Rounding an f64 product once, at the end, would err by at most half an epsilon.
    assert!((f64::from(f32::EPSILON)..1e-5).contains(&worst("f32")));
    assert!(worst("f64") < 1e-12);
}

#[test]
fn large_counts_open_within_sight_of_the_model() {
    // The opening guess is within two deviations, √λ each, of the counts.
    let reader = open("mle", "points=9900 10000 10100&rounds=8");
    assert_near(reader.readout("theta"), 10_000.0, 200.0);
    assert_near(reader.readout("grid"), 10_000.0, 0.01);
}
