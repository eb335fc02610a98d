//! `information`, for distributions that a script supplies.

use wasm_bindgen::prelude::*;

use super::convert::{self, OrNull, numbers, object};
use crate::format::significant;
use crate::model::information::Unit;
use crate::settings::{Control, Settings};
use crate::{Error, Result};

const CONTROLS: &[Control] = &[
    Control::numbers("p", "", &[]).range(0.0, 1.0),
    Control::numbers("q", "", &[]).range(0.0, 1.0).optional(),
    Control::choice("unit", "", &[("nats", ""), ("bits", "")]),
];

/// `outcomes` is the length of each row of a joint distribution, or else 0.
#[wasm_bindgen]
pub fn information(given: &JsValue, outcomes: usize) -> Result<JsValue> {
    let mut settings = Settings::new(CONTROLS);
    convert::apply(&mut settings, given)?;
    let (unit, p) = (Unit::named(settings.text("unit")), distribution(&settings, "p")?);
    let q = settings.given("q").then(|| distribution(&settings, "q")).transpose()?;
    let joint = (outcomes > 0).then_some(outcomes);
    let joint_q = q.zip(joint);
    Ok(object(&[
        ("surprisals", numbers(&p.iter().map(|&probability| unit.surprisal(probability)).collect::<Vec<_>>())),
        ("entropy", unit.entropy(p).into()),
        ("crossEntropy", q.map(|q| unit.cross_entropy(p, q)).or_null()),
        ("kl", q.map(|q| unit.kl(p, q)).or_null()),
        ("conditionalEntropy", joint.map(|outcomes| unit.conditional_entropy(p, outcomes)).or_null()),
        (
            "conditionalCrossEntropy",
            joint_q.map(|(q, outcomes)| unit.conditional_cross_entropy(p, q, outcomes)).or_null(),
        ),
        ("conditionalKl", joint_q.map(|(q, outcomes)| unit.conditional_kl(p, q, outcomes)).or_null()),
    ]))
}

fn distribution<'a>(settings: &'a Settings, name: &str) -> Result<&'a [f64]> {
    let probabilities = settings.numbers(name);
    let total: f64 = probabilities.iter().sum();
    let fault = if probabilities.len() != settings.numbers("p").len() {
        "must have as many probabilities as p".into()
    } else if (total - 1.0).abs() > 1e-6 {
        format!("sums to {}. Its probabilities must sum to 1", significant(total, 7))
    } else {
        return Ok(probabilities);
    };
    Err(Error::in_setting(name, &fault))
}
