//! The differentiable models, the optimizers and runs.

mod derivatives;
mod kernel;
mod optimizers;
mod pytorch;
mod runs;

use std::rc::Rc;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
use surprisal::data::Dataset;
use surprisal::model::{Activation, Init, Model, Output, Penalty, Problem};
use surprisal::random::{Random, Stream};
use surprisal::run::{Plan, Run};

pub fn for_all<S: Strategy>(cases: u32, strategy: S, check: impl Fn(S::Value)) {
    let config = Config { cases, failure_persistence: None, ..Config::default() };
    let mut runner = TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let passes = |value| {
        check(value);
        Ok(())
    };
    runner.run(&strategy, passes).unwrap();
}

#[track_caller]
pub fn assert_close(got: &[f64], want: &[f64], tolerance: f64) {
    assert_eq!(got.len(), want.len());
    for (index, (got, want)) in got.iter().zip(want).enumerate() {
        assert!((got - want).abs() <= tolerance * (1.0 + want.abs()), "entry {index} is {got}, not {want}");
    }
}

fn network(hidden: &[usize], activation: Activation, output: Output) -> Model {
    Model::Network { hidden: hidden.to_vec(), activation, output }
}

fn networks(widest: usize) -> impl Strategy<Value = Model> {
    let outputs = prop_oneof![Just(Output::Binary), Just(Output::Number), (2..6usize).prop_map(Output::Classes)];
    (prop::collection::vec(1..=widest, 0..4), 0..4usize, outputs)
        .prop_map(|(hidden, activation, output)| network(&hidden, Activation::ALL[activation], output))
}

/// Random rows that the model supports.
fn rows_for(model: &Model, rows: usize, features: usize, seed: u32) -> Dataset {
    let mut random = Random::new(seed, Stream::Data);
    let mut column = |values: Option<usize>| -> Vec<f64> {
        let mut draw = || match values {
            Some(values) => random.uniform(0.0, values as f64).floor(),
            None => random.uniform(-2.0, 2.0),
        };
        (0..rows).map(|_| draw()).collect()
    };
    let responses = match model {
        Model::Bernoulli => Some(2),
        Model::Binomial { trials } => Some(trials + 1),
        Model::Poisson | Model::Exponential => Some(6),
        _ => model.classes(),
    };
    let levels = (*model == Model::NaiveBayes).then_some(2);
    Dataset { features: (0..features).map(|_| column(levels)).collect(), response: column(responses) }
}

fn problem(model: Model, data: Dataset) -> Problem {
    Problem::new(model, Rc::new(data), Penalty::NONE).unwrap()
}

fn random_problem(model: Model, rows: usize, features: usize, seed: u32) -> Problem {
    let data = rows_for(&model, rows, features, seed);
    problem(model, data)
}

fn run(problem: &Problem, plan: Plan) -> Run {
    Run::new(Box::new(problem.clone()), problem.start(Init::Default, 1.0, plan.seed), plan).unwrap()
}

fn finished(mut run: Run) -> Run {
    run.advance(usize::MAX);
    run
}

fn smooth_models() -> [Model; 10] {
    [
        Model::Bernoulli,
        Model::Binomial { trials: 7 },
        Model::Poisson,
        Model::Exponential,
        Model::Normal,
        Model::NaiveBayes,
        Model::Linear,
        Model::Logistic,
        Model::Softmax { classes: 3 },
        Model::Ordinal { classes: 4 },
    ]
}
