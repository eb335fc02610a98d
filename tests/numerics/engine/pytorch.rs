//! Networks against PyTorch, as recorded by tests/reference/networks.py.

use serde::Deserialize;
use surprisal::linalg::symmetric_eigen;
use surprisal::optim::Optimizer;
use wasm_bindgen_test::wasm_bindgen_test;

use super::*;

#[derive(Deserialize)]
struct Case {
    hidden: Vec<usize>,
    activation: String,
    output: String,
    scores: usize,
    optimizer: String,
    l1: f64,
    l2: f64,
    rows: Vec<f64>,
    start: Vec<f64>,
    objective: f64,
    eigenvalues: Vec<f64>,
    trained: Vec<f64>,
}

#[wasm_bindgen_test(unsupported = test)]
fn losses_eigenvalues_and_runs_match_pytorch() {
    for case in serde_json::from_str::<Vec<Case>>(include_str!("../../reference/networks.json")).unwrap() {
        let output = match case.output.as_str() {
            "classes" => Output::Classes(case.scores),
            "number" => Output::Number,
            _ => Output::Binary,
        };
        let model = network(&case.hidden, Activation::from_name(&case.activation).unwrap(), output);
        let data = Rc::new(Dataset::from_flat(&case.rows, 2));
        let problem = Problem::new(model, data, Penalty { l1: case.l1, l2: case.l2 }).unwrap();
        assert_close(&[problem.objective(&case.start)], &[case.objective], 1e-13);

        let hessian = problem.hessian(&case.start).unwrap();
        let eigen = symmetric_eigen(hessian.clone()).unwrap();
        assert_close(&eigen.values, &case.eigenvalues, 1e-11);
        for (value, vector) in eigen.values.iter().zip(&eigen.vectors) {
            let image: Vec<f64> =
                hessian.column_iter().map(|h| h.iter().zip(vector).map(|(h, v)| h * v).sum()).collect();
            assert_close(&image, &vector.iter().map(|v| value * v).collect::<Vec<_>>(), 1e-10);
        }

        let optimizer = Optimizer::from_name(&case.optimizer).unwrap();
        let plan = Plan { optimizer, rate: 0.05, batch: 5, epochs: 3, shuffle: false, ..Plan::default() };
        assert_close(
            finished(Run::new(Box::new(problem), case.start, plan).unwrap()).parameters(),
            &case.trained,
            1e-11,
        );
    }
}
