//! Against tests/reference/exact.json.

use std::rc::Rc;

use serde_json::Value as Json;
use surprisal::api::maximum;
use surprisal::data::Dataset;
use surprisal::model::Model;
use surprisal::model::exact::{Belief, GaussianPosterior, log_density, naive_bayes};
use surprisal::model::information::Unit;
use surprisal::model::metrics::{Confusion, Curve, precision_recall, roc};
use surprisal::random::{Random, Stream};
use wasm_bindgen_test::wasm_bindgen_test;

use super::numbers;
use crate::engine::assert_close;

fn reference(part: &str) -> Json {
    serde_json::from_str::<Json>(include_str!("../../reference/exact.json")).unwrap()[part].take()
}

#[wasm_bindgen_test(unsupported = test)]
fn posteriors_match_scipy_far_into_their_tails() {
    for case in reference("beliefs").as_array().unwrap() {
        let [a, b] = numbers(&case["parameters"])[..] else { panic!() };
        let belief = match case["family"].as_str().unwrap() {
            "beta" => Belief::Beta { alpha: a, beta: b },
            "gamma" => Belief::Gamma { shape: a, rate: b },
            _ => Belief::Normal { mean: a, deviation: b },
        };
        let quantiles = numbers(&case["quantiles"]);
        for ((tail, quantile), density) in
            numbers(&case["tails"]).iter().zip(quantiles).zip(numbers(&case["densities"]))
        {
            assert_close(&[belief.quantile(*tail) / quantile, belief.density(quantile) / density], &[1.0; 2], 1e-8);
        }
        assert_close(&[belief.mean(), belief.deviation()], &numbers(&case["moments"]), 1e-12);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_gamma_of_huge_shape_matches_scipy() {
    for (shape, quantiles) in
        [(2e6, [1995349.7680767255, 2002772.7546800103]), (1e12, [999996709476.5443, 1000001959964.9316])]
    {
        let ours = [0.0005, 0.975].map(|tail| Belief::Gamma { shape, rate: 2.0 }.quantile(tail));
        assert_close(&[2.0 * ours[0] / quantiles[0], 2.0 * ours[1] / quantiles[1]], &[1.0; 2], 1e-9);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_map_is_the_one_highest_point_if_there_is_one() {
    let modes = [(3.0, 5.0), (1.0, 4.0), (4.0, 0.5), (1.0, 1.0), (0.5, 0.7)]
        .map(|(alpha, beta)| Belief::Beta { alpha, beta }.mode());
    assert_eq!(modes, [Some(1.0 / 3.0), Some(0.0), Some(1.0), None, None]);
    assert_eq!(Belief::Gamma { shape: 0.5, rate: 2.0 }.mode(), Some(0.0));
}

#[wasm_bindgen_test(unsupported = test)]
fn information_matches_scipy_and_is_right_at_0_and_1() {
    let case = reference("information");
    let (p, q, bits) = (numbers(&case["p"]), numbers(&case["q"]), Unit::Bits);
    assert_close(&[bits.entropy(&p), bits.kl(&p, &q)], &numbers(&case["joint"]), 1e-14);
    assert_close(
        &[bits.conditional_entropy(&p, 2), bits.conditional_kl(&p, &q, 2)],
        &numbers(&case["conditional"]),
        1e-14,
    );
    assert_eq!(bits.entropy(&[0.0, 1.0]).to_bits(), 0);
    assert_eq!(bits.kl(&[0.0, 1.0], &[0.5, 0.5]), 1.0);
    assert_eq!(bits.kl(&[0.5, 0.5], &[0.0, 1.0]), f64::INFINITY);
    assert_eq!(bits.conditional_entropy(&[0.0, 0.0, 0.5, 0.5], 2), 1.0);
}

#[wasm_bindgen_test(unsupported = test)]
fn curves_with_tied_scores_match_scikit_learn() {
    let case = reference("curves");
    let (actual, scores) = (numbers(&case["actual"]), numbers(&case["scores"]));
    let (roc, pr) = (roc(&actual, &scores).unwrap(), precision_recall(&actual, &scores).unwrap());
    let flat = |curve: &Curve| curve.points.iter().flat_map(|&(x, y)| [x, y]).collect::<Vec<_>>();
    assert_close(&flat(&roc), &numbers(&case["roc"]), 1e-14);
    assert_close(&flat(&pr), &numbers(&case["precisionRecall"]), 1e-14);
    assert_close(&[roc.area, pr.area], &numbers(&case["areas"]), 1e-14);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_ratio_without_a_denominator_is_undefined() {
    let confusion = Confusion::at_threshold(&[0.0, 1.0], &[0.2, 0.4], 0.9);
    assert_eq!((confusion.precision(1), confusion.recall(1)), (None, Some(0.0)));
    assert_eq!(roc(&[1.0, 1.0], &[0.2, 0.4]), None);
    assert_eq!(precision_recall(&[0.0, 0.0], &[0.2, 0.4]), None);
}

#[wasm_bindgen_test(unsupported = test)]
fn softmax_and_ordinal_errors_match_statsmodels() {
    let case = reference("classifiers");
    let data = Rc::new(Dataset::from_flat(&numbers(&case["rows"]), 2));
    let (softmax, ordinal) = (Model::Softmax { classes: 3 }, Model::Ordinal { classes: 3 });
    // statsmodels differentiates the ordinal model numerically.
    for (model, tolerance) in [(&softmax, 1e-10), (&ordinal, 1e-5)] {
        let estimate = maximum(model, &data, 0.0).unwrap();
        assert_close(&estimate.parameters, &numbers(&case[model.name()]), tolerance);
        assert_close(&estimate.standard_errors.unwrap(), &numbers(&case[format!("{}Errors", model.name())]), tolerance);
    }
    let probabilities = maximum(&softmax, &data, 0.0).unwrap().predict(&softmax, &data.features, data.rows());
    let confusion = Confusion::of_likeliest(&data.response, &probabilities);
    assert_eq!(
        confusion.counts.concat().iter().map(|&count| count as f64).collect::<Vec<_>>(),
        numbers(&case["confusion"])
    );
    let ratios = (0..3).flat_map(|class| [confusion.precision(class), confusion.recall(class), confusion.f1(class)]);
    assert_close(&ratios.flatten().collect::<Vec<_>>(), &numbers(&case["ratios"]), 1e-14);
}

#[wasm_bindgen_test(unsupported = test)]
fn the_predictive_band_matches_scikit_learn_and_so_do_drawn_lines() {
    let case = reference("band");
    let [noise, weights, intercept] = numbers(&case["spreads"])[..] else { panic!() };
    let posterior =
        GaussianPosterior::new(&Dataset::from_flat(&numbers(&case["rows"]), 1), noise, weights, intercept).unwrap();
    let (covariance, mut random) = (posterior.covariance(), Random::new(1, Stream::Sample));
    for ((x, mean), line) in numbers(&case["at"]).into_iter().zip(numbers(&case["mean"])).zip(numbers(&case["line"])) {
        let band = posterior.predictive(&[x]);
        assert_close(&[band.mean, band.line_deviation, band.deviation], &[mean, line, line.hypot(noise)], 1e-10);
        assert_close(&[covariance[0] + 2.0 * x * covariance[1] + x * x * covariance[3]], &[line * line], 1e-10);
        let drawn: Vec<f64> =
            (0..4000).map(|_| posterior.sample(&mut random)).map(|beta| beta[0] + beta[1] * x).collect();
        let spread = surprisal::data::Scale::of(&drawn);
        assert_close(&[(spread.mean - mean) / line, spread.deviation / line], &[0.0, 1.0], 0.05);
    }
    let prior = GaussianPosterior::new(&Dataset::from_flat(&[], 1), noise, weights, intercept).unwrap();
    assert_close(prior.covariance().as_slice(), &[intercept * intercept, 0.0, 0.0, weights * weights], 1e-14);
}

#[wasm_bindgen_test(unsupported = test)]
fn smoothed_naive_bayes_matches_scikit_learn() {
    let case = reference("naive_bayes");
    assert_close(
        &naive_bayes(&Dataset::from_flat(&numbers(&case["rows"]), 3), 1.0),
        &numbers(&case["smoothed"]),
        1e-14,
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn log_densities_match_scipy() {
    let densities = [
        log_density(&Model::Binomial { trials: 12 }, &[0.3], 4.0),
        log_density(&Model::Poisson, &[390.0], 400.0),
        log_density(&Model::Exponential, &[0.25], 2.0),
        log_density(&Model::Normal, &[3.0, 0.5], 1.0),
    ];
    assert_close(&densities, &numbers(&reference("densities")), 1e-12);
    assert_eq!(log_density(&Model::Poisson, &[2.0], 1.5), f64::NEG_INFINITY);
}
