//! The SIMD kernel against a plain implementation, one row and one number at a time.

use surprisal::model::{Batch, Objective, sigmoid};
use wasm_bindgen_test::wasm_bindgen_test;

use super::*;

/// Each layer's values for one row, ending with the prediction, and then the row's loss and gradient.
fn plain_pass(model: &Model, theta: &[f64], x: Vec<f64>, y: f64) -> (Vec<Vec<f64>>, f64, Vec<f64>) {
    let Model::Network { activation, output, .. } = model else { unreachable!() };
    let unit = |z: f64| match activation {
        Activation::Relu => (z.max(0.0), f64::from(z > 0.0)),
        Activation::Tanh => (z.tanh(), z.cosh().powi(-2)),
        Activation::Sigmoid => (1.0 / (1.0 + (-z).exp()), 0.25 * (z / 2.0).cosh().powi(-2)),
        Activation::Linear => (z, 1.0),
    };
    let layers = model.layout(x.len()).unwrap().layers;
    let (mut values, mut sums) = (vec![x], vec![]);
    for layer in &layers {
        let inputs = values.last().unwrap().iter().enumerate();
        let sum = |j| theta[layer.bias(j)] + inputs.clone().map(|(i, a)| a * theta[layer.weight(i, j)]).sum::<f64>();
        sums.push((0..layer.outputs).map(sum).collect::<Vec<_>>());
        values.push(sums.last().unwrap().iter().map(|&z| unit(z).0).collect());
    }

    let scores = sums.last().unwrap();
    let (prediction, loss, mut deltas) = match output {
        Output::Number => (scores.clone(), (scores[0] - y).powi(2), vec![2.0 * (scores[0] - y)]),
        Output::Binary => {
            let mean = 1.0 / (1.0 + (-scores[0]).exp());
            (vec![mean], scores[0].exp().ln_1p() - y * scores[0], vec![mean - y])
        }
        Output::Classes(_) => {
            let total: f64 = scores.iter().map(|z| z.exp()).sum();
            let chances: Vec<f64> = scores.iter().map(|z| z.exp() / total).collect();
            let deltas = chances.iter().enumerate().map(|(class, p)| p - f64::from(class == y as usize)).collect();
            (chances.clone(), -chances[y as usize].ln(), deltas)
        }
    };
    values[layers.len()] = prediction;

    let mut gradient = vec![0.0; theta.len()];
    for (depth, layer) in layers.iter().enumerate().rev() {
        let mut below = vec![0.0; layer.inputs];
        for (j, &delta) in deltas.iter().enumerate() {
            gradient[layer.bias(j)] = delta;
            for i in 0..layer.inputs {
                gradient[layer.weight(i, j)] = values[depth][i] * delta;
                below[i] +=
                    theta[layer.weight(i, j)] * delta * if depth > 0 { unit(sums[depth - 1][i]).1 } else { 0.0 };
            }
        }
        deltas = below;
    }
    (values.split_off(1), loss, gradient)
}

#[wasm_bindgen_test(unsupported = test)]
fn any_widths_and_any_batch_match_the_plain_pass() {
    let cases = (networks(19), 1..6usize, prop::collection::vec(0..70u32, 1..140), any::<u32>());
    for_all(64, cases, |(model, features, batch, seed)| {
        let problem = random_problem(model.clone(), 70, features, seed);
        let (data, theta) = (problem.data(), problem.start(Init::Uniform, 2.0, seed));
        let (columns, losses) = (model.activations(&theta, &data.features), problem.losses(&theta));
        assert_eq!(columns.last().unwrap(), &model.predict(&theta, &data.features));

        let (mut mean_loss, mut mean_gradient) = (0.0, vec![0.0; theta.len()]);
        for row in batch.iter().map(|&row| row as usize) {
            let (values, loss, gradient) = plain_pass(&model, &theta, data.row(row), data.response[row]);
            let units: Vec<f64> = columns.iter().flatten().map(|column| column[row]).collect();
            assert_close(&units, &values.concat(), 1e-13);
            assert_close(&[losses[row]], &[loss], 1e-13);
            let pass = model.pass(&theta, &data.row(row), data.response[row]).unwrap();
            assert_eq!(pass.values.concat(), units);
            assert_close(&pass.gradient, &gradient, 1e-12);
            mean_loss += loss / batch.len() as f64;
            mean_gradient.iter_mut().zip(gradient).for_each(|(mean, slope)| *mean += slope / batch.len() as f64);
        }
        let mut gradient = vec![f64::NAN; theta.len()];
        assert_close(&[problem.evaluate(&theta, Batch::Rows(&batch), &mut gradient)], &[mean_loss], 1e-13);
        assert_close(&gradient, &mean_gradient, 1e-12);
    });
}

#[wasm_bindgen_test(unsupported = test)]
fn wide_layers_match_the_plain_pass_on_neighbouring_rows_and_on_one() {
    for_all(24, (16..70usize, 16..70usize, 0..4usize, any::<u32>()), |(first, second, f, seed)| {
        let model = network(&[first, second], Activation::ALL[f], Output::Binary);
        // Two full tiles of points so close that about half of the ReLUs are dark on all of them, and then a lone row.
        let flat: Vec<f64> = (0..129).flat_map(|row| [f64::from(row) / 200.0, -0.7, f64::from(row % 2)]).collect();
        let problem = problem(model.clone(), Dataset::from_flat(&flat, 2));
        let (data, theta) = (problem.data(), problem.start(Init::Uniform, 2.0, seed));
        let (chances, mut mean_gradient) = (model.predict(&theta, &data.features), vec![0.0; theta.len()]);
        for (row, &chance) in chances[0].iter().enumerate() {
            let (values, _, gradient) = plain_pass(&model, &theta, data.row(row), data.response[row]);
            assert_close(&[chance], &values[2], 1e-13);
            mean_gradient.iter_mut().zip(gradient).for_each(|(mean, slope)| *mean += slope / 129.0);
        }
        assert_close(&problem.gradient(&theta), &mean_gradient, 1e-12);
    });
}

#[wasm_bindgen_test(unsupported = test)]
fn sigmoid_and_tanh_keep_their_digits_at_every_size() {
    let tanh = network(&[1], Activation::Tanh, Output::Number);
    for_all(512, (-30.0..6.5f64, any::<bool>()), |(size, negative)| {
        let z = if negative { -size.exp() } else { size.exp() };
        assert_close(&[sigmoid(z) * (1.0 + (-z).exp())], &[1.0], 4e-16);
        assert_close(&[tanh.predict(&[1.0, 0.0, 1.0, 0.0], &[vec![z]])[0][0] / z.tanh()], &[1.0], 6e-16);
    });
    assert_eq!([f64::NEG_INFINITY, -1e300, -800.0, 0.0, 800.0, f64::INFINITY].map(sigmoid), [0., 0., 0., 0.5, 1., 1.]);
}

#[wasm_bindgen_test(unsupported = test)]
fn huge_scores_and_tiny_losses_stay_exact() {
    let rows = |flat: &[f64]| Dataset::from_flat(flat, 1);
    let logistic = problem(Model::Logistic, rows(&[1.0, 1.0, -1.0, 0.0]));
    assert_eq!(logistic.objective(&[0.0, -5000.0]), 5000.0);
    assert_close(&[logistic.objective(&[0.0, 50.0]) / (-50f64).exp()], &[1.0], 1e-15);
    assert_eq!(problem(Model::Softmax { classes: 2 }, rows(&[1.0, 0.0])).objective(&[0., 1000., 0., 4000.]), 3000.0);
    assert_eq!(problem(Model::Ordinal { classes: 2 }, rows(&[1.0, 0.0])).objective(&[3000.0, 0.0]), 3000.0);
}

#[wasm_bindgen_test(unsupported = test)]
fn each_start_has_its_spread() {
    let problem = random_problem(network(&[150], Activation::Relu, Output::Number), 1, 50, 0);
    for (init, variance) in
        [(Init::Zero, 0.0), (Init::Uniform, 1. / 150.), (Init::Glorot, 2. / 200.), (Init::He, 2. / 50.)]
    {
        let theta = problem.start(init, 2.0, 1);
        let mean_square = theta[..7500].iter().map(|w| w * w).sum::<f64>() / 7500.0;
        assert!((mean_square - 4.0 * variance).abs() <= 0.2 * variance, "{init:?}: {mean_square}");
        assert_eq!(theta[7500] != 0.0, init == Init::Uniform);
    }
}
