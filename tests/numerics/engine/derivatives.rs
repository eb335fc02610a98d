//! Gradients and Hessians against finite differences.

use surprisal::linalg::symmetric_eigen;
use surprisal::model::{Batch, Objective, Surface};
use wasm_bindgen_test::wasm_bindgen_test;

use super::*;

fn check_derivatives(objective: &dyn Objective, theta: &[f64]) {
    const STEP: f64 = 1e-7;
    let measure = |index: usize, shift: f64| {
        let (mut moved, mut gradient) = (theta.to_vec(), vec![f64::NAN; theta.len()]);
        moved[index] += shift;
        let loss = objective.evaluate(&moved, Batch::All, &mut gradient);
        assert_eq!(loss, objective.value(&moved));
        (loss, gradient)
    };
    let (gradient, hessian) = (measure(0, 0.0).1, objective.hessian(theta).unwrap());
    for (index, &slope) in gradient.iter().enumerate() {
        let (above, below) = (measure(index, STEP), measure(index, -STEP));
        assert_close(&[slope], &[(above.0 - below.0) / (2.0 * STEP)], 1e-6);
        let column: Vec<f64> = above.1.iter().zip(&below.1).map(|(a, b)| (a - b) / (2.0 * STEP)).collect();
        assert_close(hessian.column(index).as_slice(), &column, 1e-6);
    }
}

fn check_model(model: Model, rows: usize, features: usize, seed: u32) {
    let data = Rc::new(rows_for(&model, rows, features, seed));
    let problem = Problem::new(model, data, Penalty { l1: 0.02, l2: 0.3 }).unwrap();
    let theta = problem.start(Init::Uniform, 1.5, seed);
    check_derivatives(&problem, &theta);
    assert_close(&[problem.losses(&theta).iter().sum::<f64>() / rows as f64], &[problem.mean_loss(&theta)], 1e-13);
}

#[wasm_bindgen_test(unsupported = test)]
fn every_model_has_the_derivatives_of_its_loss() {
    for_all(12, (1..150usize, 0..5usize, any::<u32>()), |(rows, features, seed)| {
        smooth_models().into_iter().for_each(|model| check_model(model, rows, features, seed));
    });
}

#[wasm_bindgen_test(unsupported = test)]
fn networks_have_the_derivatives_of_their_loss() {
    let cases = (networks(5), 1..150usize, 1..4usize, any::<u32>());
    for_all(48, cases, |(model, rows, features, seed)| check_model(model, rows, features, seed));
}

#[wasm_bindgen_test(unsupported = test)]
fn surfaces_have_the_derivatives_of_their_height() {
    let squared = Surface::squared_sigmoid(vec![-1.0, 0.5, 2.0], vec![0.0, 1.0, 0.0]);
    for surface in [Surface::quadratic(2.0, -3.0), Surface::ravine(5.0), Surface::saddle(), squared] {
        for_all(16, [-2.0..2.0, -2.0..2.0], |theta| check_derivatives(&surface, &theta));
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn the_logistic_hessian_is_positive_semidefinite() {
    for_all(48, (1..40usize, 1..8usize, 0.0..30.0, any::<u32>()), |(rows, features, scale, seed)| {
        let problem = random_problem(Model::Logistic, rows, features, seed);
        let hessian = problem.hessian(&problem.start(Init::Uniform, scale, seed)).unwrap();
        let values = symmetric_eigen(hessian).unwrap().values;
        assert!(values[0] >= -1e-14 * values[features], "{values:?}");
    });
}
