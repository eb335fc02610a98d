//! The engine's pieces, from any figure's settings. A setting that was never declared has its default.

use crate::model::{Activation, Init, Model, Output, Penalty, Problem};
use crate::optim::Optimizer;
use crate::run::Plan;
use crate::settings::{Settings, Value};

/// From `optimizer`, `rate`, `decay`, `momentum`, `batch`, `epochs`, `seed` and `shuffle`.
pub fn plan(settings: &Settings) -> Plan {
    let plan = Plan::default();
    let number = |name: &str, default: f64| number_or(settings, name, default);
    Plan {
        optimizer: Optimizer::from_name(text(settings, "optimizer")).unwrap_or(plan.optimizer),
        rate: number("rate", plan.rate),
        decay: number("decay", plan.decay),
        momentum: number("momentum", plan.momentum),
        batch: number("batch", plan.batch as f64) as usize,
        epochs: number("epochs", plan.epochs as f64) as usize,
        seed: number("seed", 0.0) as u32,
        shuffle: !settings.has("shuffle") || settings.switch("shuffle"),
    }
}

/// From `l1` and `l2`.
pub fn penalty(settings: &Settings) -> Penalty {
    Penalty { l1: number_or(settings, "l1", 0.0), l2: number_or(settings, "l2", 0.0) }
}

/// From `init` or, failing that, from `scheme`, `scale` and `seed`.
pub fn start(problem: &Problem, settings: &Settings) -> Vec<f64> {
    if let Some(Value::Numbers(init)) = settings.get("init") {
        return init.clone();
    }
    let scheme = Init::from_name(text(settings, "scheme")).unwrap_or_default();
    problem.start(scheme, number_or(settings, "scale", 1.0), plan(settings).seed)
}

/// From `hiddenLayers` and `activation`.
pub fn network(settings: &Settings, output: Output) -> Model {
    let hidden = settings.numbers("hiddenLayers").iter().map(|&width| width as usize).collect();
    Model::Network {
        hidden,
        activation: Activation::from_name(text(settings, "activation")).unwrap_or_default(),
        output,
    }
}

fn number_or(settings: &Settings, name: &str, default: f64) -> f64 {
    if let Some(&Value::Number(number)) = settings.get(name) { number } else { default }
}

fn text<'a>(settings: &'a Settings, name: &str) -> &'a str {
    if let Some(Value::Text(text)) = settings.get(name) { text } else { "" }
}
