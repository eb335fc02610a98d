//! The chapter's theorems, on random data.

use std::rc::Rc;

use nalgebra::{DMatrix, DVector};
use surprisal::data::{Dataset, Scale, generate};
use surprisal::model::exact::{self, Belief, GaussianPosterior, Kernel, Svm, closed_form, least_squares, log_density};
use surprisal::model::information::Unit::Nats;
use surprisal::model::{Init, Model, Penalty, Problem};
use surprisal::random::{Random, Stream};
use surprisal::run::{Plan, Run};
use wasm_bindgen_test::wasm_bindgen_test;

use crate::engine::{assert_close, for_all};

fn problem(model: Model, data: &Dataset, l2: f64) -> Problem {
    Problem::new(model, Rc::new(data.clone()), Penalty::ridge(l2)).unwrap()
}

fn noisy_line(rows: usize, seed: u32) -> Dataset {
    let mut random = Random::new(seed, Stream::Data);
    let x: Vec<f64> = (0..rows).map(|_| random.normal(1.0, 2.0)).collect();
    Dataset { response: x.iter().map(|x| random.normal(3.0 - 0.7 * x, 0.5)).collect(), features: vec![x] }
}

#[wasm_bindgen_test(unsupported = test)]
fn the_four_objectives_share_their_optimum() {
    for_all(40, (1..40usize, 0.0..1.0f64, 0..99u32), |(rows, share, seed)| {
        let heads = (share * (rows + 1) as f64) as usize;
        let coins = problem(Model::Bernoulli, &generate::coins(rows, heads, seed), 0.0);
        let mle = closed_form(&coins).unwrap().unwrap().parameters[0];
        let objectives = |theta: f64| {
            let (seen, model) = ([1.0 - mle, mle], [1.0 - theta, theta]);
            let likelihood: f64 = coins.data().response.iter().map(|&y| model[y as usize]).product();
            [Nats.kl(&seen, &model), Nats.cross_entropy(&seen, &model), Nats.surprisal(likelihood), -likelihood]
        };
        for theta in (0..=50).map(|i| f64::from(i) / 50.0).filter(|theta| (theta - mle).abs() > 1e-9) {
            assert!(objectives(mle).iter().zip(objectives(theta)).all(|(best, other)| *best < other));
        }
    });
}

#[wasm_bindgen_test(unsupported = test)]
fn the_data_surprisal_is_the_sum_of_the_model_surprisals() {
    for_all(40, (proptest::collection::vec(0..12u8, 1..20), 0.2..0.8f64), |(counts, theta)| {
        let data = Dataset { features: vec![], response: counts.iter().map(|&count| f64::from(count)).collect() };
        for model in [Model::Binomial { trials: 12 }, Model::Poisson, Model::Exponential] {
            let likelihood: f64 = data.response.iter().map(|&y| log_density(&model, &[theta], y).exp()).product();
            let sum: f64 = problem(model, &data, 0.0).losses(&[theta]).iter().sum();
            assert_close(&[Nats.surprisal(likelihood)], &[sum], 1e-12);
        }
    });
}

#[wasm_bindgen_test(unsupported = test)]
fn least_squares_minimizes_the_gaussian_surprisal_at_any_sigma() {
    for_all(40, (3..600usize, 0..99u32, 0.1..5.0f64), |(rows, seed, sigma)| {
        let data = noisy_line(rows, seed);
        let best = least_squares(&data, 0.0).unwrap().parameters;
        let surprisal = |beta: [f64; 2]| -> f64 {
            let rows = data.features[0].iter().zip(&data.response);
            rows.map(|(x, &y)| -log_density(&Model::Normal, &[beta[0] + beta[1] * x, sigma], y)).sum()
        };
        for (across, up) in [(1e-4, 0.0), (-1e-4, 0.0), (0.0, 1e-4), (0.0, -1e-4)] {
            assert!(surprisal([best[0], best[1]]) < surprisal([best[0] + across, best[1] + up]));
        }
    });
}

/// Rows and columns are handled in groups, and nearly parallel columns take further passes.
#[wasm_bindgen_test(unsupported = test)]
fn least_squares_matches_householder_at_any_shape() {
    for_all(60, (1..12usize, 0..3usize, 0..4usize, 0..5i32, 0..99u32), |(count, blocks, rest, closeness, seed)| {
        let (rows, mut random) = ((256 * blocks).max(20) + rest - 1, Random::new(seed, Stream::Data));
        let shared: Vec<f64> = (0..rows).map(|_| random.normal(1.0, 1.0)).collect();
        let mut near = |spread: f64| shared.iter().map(|&mean| random.normal(mean, spread)).collect::<Vec<_>>();
        let features = (0..count).map(|_| near(0.1f64.powi(closeness))).collect();
        let data = Dataset { features, response: near(1.0) };
        let qr = DMatrix::from_fn(rows, count + 1, |i, j| if j == 0 { 1.0 } else { data.features[j - 1][i] }).qr();
        let wanted = qr.r().solve_upper_triangular(&qr.q().tr_mul(&DVector::from_column_slice(&data.response)));
        assert_close(&least_squares(&data, 0.0).unwrap().parameters, wanted.unwrap().as_slice(), 1e-8);
    });
}

#[wasm_bindgen_test(unsupported = test)]
fn the_map_is_ridge_and_tends_to_the_mle() {
    for_all(20, (0..99u32, 0.3..2.0f64, 0.1..1.0f64), |(seed, sigma, tau)| {
        let gaps = [10, 100, 3000].map(|rows| {
            let (data, l2) = (noisy_line(rows, seed), 2.0 * sigma * sigma / (rows as f64 * tau * tau));
            let map = GaussianPosterior::new(&data, sigma, tau, f64::INFINITY).unwrap().mean();
            assert_close(&map, &least_squares(&data, l2).unwrap().parameters, 1e-12);
            assert_close(&problem(Model::Linear, &data, l2).gradient(&map), &[0.0; 2], 1e-12);
            (map[1] - least_squares(&data, 0.0).unwrap().parameters[1]).abs()
        });
        assert!(gaps[0] > gaps[1] && gaps[1] > 10.0 * gaps[2], "{gaps:?}");
    });
}

#[wasm_bindgen_test(unsupported = test)]
fn a_posterior_is_the_prior_times_the_likelihood() {
    for_all(20, (0.5..9.0f64, 0.5..9.0f64, 0.05..0.95f64), |(a, b, theta)| {
        let ys = [1.0, 0.0, 1.0, 1.0, 0.0];
        for (model, prior, posterior) in [
            (Model::Bernoulli, Belief::Beta { alpha: a, beta: b }, Belief::after_trials(a, b, 3.0, 2.0)),
            (Model::Poisson, Belief::Gamma { shape: a, rate: b }, Belief::after_events(a, b, 3.0, 5.0)),
            (Model::Exponential, Belief::Gamma { shape: a, rate: b }, Belief::after_events(a, b, 5.0, 3.0)),
            (Model::Normal, Belief::Normal { mean: a, deviation: b }, Belief::after_measurements(a, b, 5.0, 0.6, 2.0)),
        ] {
            let log_evidence = |theta: f64| {
                let likelihood: f64 = ys.iter().map(|&y| log_density(&model, &[theta, 2.0], y)).sum();
                prior.log_density(theta) + likelihood - posterior.log_density(theta)
            };
            assert_close(&[log_evidence(theta)], &[log_evidence(0.5)], 1e-12);
        }
    });
}

#[wasm_bindgen_test(unsupported = test)]
fn naive_bayes_is_the_same_by_counting_and_by_sgd() {
    for_all(6, (proptest::collection::vec(0.25..0.75f64, 7), 0..99u32), |(truth, seed)| {
        let data = exact::sample_naive_bayes(&truth, 1024, &mut Random::new(seed, Stream::Sample));
        let problem = problem(Model::NaiveBayes, &data, 0.0);
        let counted = closed_form(&problem).unwrap().unwrap().parameters;
        assert_close(&counted, &truth, 0.08);
        let plan = Plan { rate: 0.05, decay: 0.005, epochs: 150, seed, ..Plan::default() };
        let mut run = Run::new(Box::new(problem.clone()), problem.start(Init::Default, 1.0, seed), plan).unwrap();
        run.seek(usize::MAX);
        assert_close(run.parameters(), &counted, 1e-3);
    });
}

#[wasm_bindgen_test(unsupported = test)]
fn the_gradient_vanishes_at_the_maximum_of_many_rows() {
    for (model, l2) in
        [(Model::Logistic, 0.0), (Model::Softmax { classes: 3 }, 0.01), (Model::Ordinal { classes: 3 }, 0.0)]
    {
        let problem = problem(model.clone(), &generate::blobs(15_000, model.classes().unwrap(), 1.0, 3), l2);
        let best = surprisal::api::maximum(&model, problem.data(), l2).unwrap().parameters;
        assert_close(&problem.gradient(&best), &vec![0.0; best.len()], 1e-12);
    }
}

/// The dual's value is never above the primal's, so where they meet both are at their optimum.
#[wasm_bindgen_test(unsupported = test)]
fn the_svm_closes_its_duality_gap_whatever_the_scales() {
    for_all(30, (0..3usize, -2..4i32, 0..3i32, 0..99u32), |(kernel, cost, stretch, seed)| {
        let (kernel, cost) = (Kernel::named(["rbf", "linear", "quadratic"][kernel], 0.5), 10f64.powi(cost));
        let mut data = generate::circle(120, 0.3, seed);
        if kernel == Kernel::Linear {
            Scale { mean: -1e6, deviation: 0.1f64.powi(stretch) }.apply_to(&mut data.features[0]);
        }
        let svm = Svm::fit(&data, kernel, cost).unwrap();
        let hinge = |(score, y): (&f64, &f64)| (1.0 - (2.0 * y - 1.0) * score).max(0.0);
        let hinges: f64 = svm.scores(&data.features).iter().zip(&data.response).map(hinge).sum();
        let energy = 2.0 / (svm.margin * svm.margin);
        let dual = svm.weights.iter().map(|weight| weight.abs()).sum::<f64>() - energy;
        assert!(svm.converged && svm.weights.iter().all(|weight| weight.abs() <= cost));
        assert_close(&[energy + cost * hinges, svm.objective], &[dual; 2], 1e-5);
    });
}
