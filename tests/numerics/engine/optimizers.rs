//! Where the optimizers end, and what they say about it.

use surprisal::model::{Objective, Surface};
use surprisal::optim::Optimizer;
use surprisal::run::Stop;
use wasm_bindgen_test::wasm_bindgen_test;

use super::*;

const SEARCHES: [Optimizer; 3] = [Optimizer::LineSearch, Optimizer::Newton, Optimizer::Bfgs];

fn plan(optimizer: Optimizer) -> Plan {
    Plan { optimizer, epochs: 5000, ..Plan::default() }
}

fn descend(objective: impl Objective + 'static, start: &[f64], plan: Plan) -> Run {
    finished(Run::new(Box::new(objective), start.to_vec(), plan).unwrap())
}

#[wasm_bindgen_test(unsupported = test)]
fn the_searches_converge_on_every_smooth_model() {
    for_all(6, any::<u32>(), |seed| {
        for model in smooth_models() {
            let problem = random_problem(model, 90, 2, seed);
            for optimizer in SEARCHES {
                let run = finished(run(&problem, Plan { seed, ..plan(optimizer) }));
                assert_eq!(run.stop(), Some(Stop::Converged), "{optimizer:?} on {:?}", problem.model());
                assert_close(&problem.gradient(run.parameters()), &vec![0.0; problem.dimension()], 1e-8);
                assert!(run.losses().is_sorted_by(|before, after| *after <= before + 1e-13));
            }
        }
    });
}

#[wasm_bindgen_test(unsupported = test)]
fn every_optimizer_finds_the_floor_of_a_ravine() {
    for optimizer in Optimizer::ALL {
        let run = descend(Surface::ravine(5.0), &[-1.2, 1.0], Plan { rate: 0.02, decay: 2e-4, ..plan(optimizer) });
        assert_close(run.parameters(), &[1.0, 1.0], 1e-3);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn newton_solves_a_quadratic_in_one_step_even_if_it_is_singular() {
    let mut data = rows_for(&Model::Linear, 40, 2, 1);
    data.features.push(data.features[0].clone());
    data.features.push(vec![0.0; 40]);
    let problem = problem(Model::Linear, data);
    let mut run = run(&problem, plan(Optimizer::Newton));
    run.advance(1);
    assert_close(&problem.gradient(run.parameters()), &[0.0; 5], 1e-13);
    assert!(run.parameters().iter().all(|weight| weight.abs() < 1.0));
}

#[wasm_bindgen_test(unsupported = test)]
fn newton_goes_down_where_its_plain_step_would_climb() {
    let run = descend(Surface::saddle(), &[0.01, 0.3], plan(Optimizer::Newton));
    assert_close(run.parameters(), &[0.0, 1.0], 1e-12);
    let flat = problem(Model::Logistic, Dataset::from_flat(&[1., 0., 1., 1., 2., 1., 2., 0., 2., 1.], 1));
    assert_close(descend(flat, &[900.0, 900.0], plan(Optimizer::Newton)).parameters(), &[-2f64.ln(), 2f64.ln()], 1e-9);
}

#[wasm_bindgen_test(unsupported = test)]
fn units_do_not_change_where_newton_and_bfgs_end() {
    let data = rows_for(&Model::Logistic, 200, 2, 3);
    let best = finished(run(&problem(Model::Logistic, data.clone()), plan(Optimizer::Newton))).parameters().to_vec();
    for optimizer in [Optimizer::Newton, Optimizer::Bfgs] {
        let mut scaled = data.clone();
        for (column, unit) in scaled.features.iter_mut().zip([1e6, 1e-6]) {
            column.iter_mut().for_each(|x| *x *= unit);
        }
        let run = descend(problem(Model::Logistic, scaled), &[0.0; 3], plan(optimizer));
        let theta = run.parameters();
        assert_eq!(run.stop(), Some(Stop::Converged), "{optimizer:?}");
        assert_close(&[theta[0], theta[1] * 1e6, theta[2] * 1e-6], &best, 1e-7);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_search_that_sticks_on_timestamps_does_not_claim_to_have_converged() {
    for model in [Model::Linear, Model::Logistic, Model::Ordinal { classes: 3 }] {
        let data = rows_for(&model, 60, 1, 2);
        let centred = problem(model.clone(), data.clone());
        let lowest = centred.objective(finished(run(&centred, plan(Optimizer::Newton))).parameters());
        for spread in [1e4, 1e2, 1.0] {
            let features = vec![data.features[0].iter().map(|x| 1.7e9 + spread * x).collect()];
            let stamped = problem(model.clone(), Dataset { features, ..data.clone() });
            for optimizer in SEARCHES {
                let plan = Plan { epochs: 100, ..plan(optimizer) };
                let run = descend(stamped.clone(), &stamped.start(Init::Zero, 1.0, 0), plan);
                let arrived = (stamped.objective(run.parameters()) - lowest).abs() < 1e-7;
                assert!(arrived || run.stop() == Some(Stop::Finished), "{model:?} {optimizer:?} {spread}");
                if (optimizer, spread) == (Optimizer::Newton, 1e4) {
                    assert_eq!(run.stop(), Some(Stop::Converged), "{model:?}");
                }
            }
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_gradient_that_vanishes_at_infinity_is_not_convergence() {
    let complete = [-2., 0., -1., 0., 1., 1., 2., 1.];
    let touching = [-2., 0., -1., 0., 0.5, 0., 0.5, 1., 1., 1., 2., 1.];
    for flat in [&complete[..], &touching] {
        let network = problem(network(&[2], Activation::Tanh, Output::Binary), Dataset::from_flat(flat, 1));
        assert_eq!(finished(run(&network, plan(Optimizer::Bfgs))).stop(), Some(Stop::Separable));
        for model in [Model::Logistic, Model::Softmax { classes: 2 }, Model::Ordinal { classes: 2 }] {
            let data = Rc::new(Dataset::from_flat(flat, 1));
            for (l2, stop) in [(0.0, Stop::Separable), (0.01, Stop::Converged)] {
                let problem = Problem::new(model.clone(), data.clone(), Penalty::ridge(l2)).unwrap();
                for optimizer in [Optimizer::Newton, Optimizer::Bfgs] {
                    assert_eq!(finished(run(&problem, plan(optimizer))).stop(), Some(stop), "{model:?} {optimizer:?}");
                }
            }
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_surface_without_a_floor_diverges() {
    for optimizer in [Optimizer::Sgd, Optimizer::LineSearch, Optimizer::Bfgs] {
        let run = descend(Surface::quadratic(1.0, -1.0), &[1.0, 0.5], plan(optimizer));
        assert_eq!(run.stop(), Some(Stop::Diverged), "{optimizer:?}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn the_perceptron_keeps_its_mistake_bound() {
    for_all(32, (0.0..std::f64::consts::TAU, 0.05..0.5, any::<u32>()), |(angle, margin, seed)| {
        let side = |x: &[f64]| 0.3 + 0.954 * (angle.cos() * x[0] + angle.sin() * x[1]);
        let points = rows_for(&Model::Perceptron, 60, 2, seed);
        let kept = (0..60).map(|row| points.row(row)).filter(|x| side(x).abs() >= margin);
        let flat: Vec<f64> = kept.flat_map(|x| [x[0], x[1], f64::from(side(&x) > 0.0)]).collect();
        let problem = problem(Model::Perceptron, Dataset::from_flat(&flat, 2));
        let mut run = run(&problem, Plan { seed, ..plan(Optimizer::Sgd) });
        let mut mistakes = 0.0;
        while run.next().is_some() {
            let update = run.last_update().unwrap();
            mistakes += f64::from(update.before != update.after);
        }
        // Novikoff: at most (R ‖u‖ / γ)², where every (1, x) is within R = 3 of the origin.
        assert!(mistakes <= 9.0 * (0.3f64.powi(2) + 0.954f64.powi(2)) / (margin * margin));
        assert_eq!((run.stop(), problem.accuracy(run.parameters())), (Some(Stop::Converged), Some(1.0)));
    });
}
