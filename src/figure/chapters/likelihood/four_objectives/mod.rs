//! Theorems 12.1 and 12.2: four objectives for a coin, each made from the one before, and their one optimum.

mod coins;
mod curves;
mod reasons;

use super::coin::{self, Tally};
use crate::data::READ_OPTIONS;
use crate::figure::panels::sample::Y;
use crate::figure::prelude::*;
use crate::format::quoted;

pub const FIGURE: Figure = Figure {
    name: "four-objectives",
    title: "Four objectives, one optimum",
    summary: "KL divergence, cross entropy, surprisal and likelihood are all at their best at the share of heads.",
    controls: &[CONTROLS, READ_OPTIONS],
    body: Body::Still(show),
};

const CONTROLS: &[Control] = &[
    Control::number("theta", "Chance of heads θ", 0.35).range(0.0, 1.0).help("The model’s one parameter."),
    Control::number("rows", "Flips m", 10.0).range(1.0, 128.0).whole().help("How many times the coin was flipped."),
    Control::numbers("flips", "Flips", &[1.0, 0.0, 1.0, 1.0, 1.0, 0.0, 1.0, 1.0, 0.0, 1.0])
        .range(0.0, 1.0)
        .whole()
        .items(1, 128, 1)
        .help("1 for heads and 0 for tails. The list is repeated or cut short to make m flips.")
        .in_picture(),
    Y,
];

fn show(inputs: &Inputs, view: &mut View) -> Result<()> {
    let sample = coin::sample(inputs, &|| Dataset::from_flat(&coins::flips(inputs), 0))?;
    let (flips, theta) = (&sample.data.response, inputs.number("theta"));
    let tally = Tally::of(flips);
    let mle = tally.mle();

    let side = if inputs.table().is_some() { quoted(&sample.classes[1]) } else { "heads".into() };
    let x = Axis::new(&format!("θ, the chance of {side}"), 0.0, 1.0).padded(0.015);

    let curves = slot("objectives", 1.5).narrow(440.0);
    if view.is_narrow() {
        let [area] = view.row(440.0, [curves]);
        curves::show(view, area, &x, tally, theta);
    } else {
        let [area, beside] = view.row_in_pixels(520.0, [curves, slot("reasons", 1.0)]);
        curves::show(view, area, &x, tally, theta);
        reasons::show(view, beside, tally, theta, flips);
    }
    view.action("Go to the optimum", move |settings| settings.put("theta", mle)).help("Moves θ to the share of heads.");
    view.only_if(inputs.table().is_none(), &["rows"]);
    view.hint = "[objectives]Drag θ on any curve. [coins]Press a coin to flip it.";
    if inputs.table().is_none() {
        coins::show(view, flips);
    }
    report(view, tally, theta);
    sample.report(view);
    Ok(())
}

fn report(view: &mut View, tally: Tally, theta: f64) {
    let (mle, surprisal) = (tally.mle(), tally.surprisal(theta));
    view.readout("mle", "MLE, ⟦Σx/m⟧", mle);
    view.readout("kl", "KL", tally.kl(theta)).unit("nats").ink(Ink::Magenta);
    view.readout("crossEntropy", "cross entropy", tally.cross_entropy(theta)).unit("nats").ink(Ink::Violet);
    view.readout("surprisal", "data surprisal", surprisal).unit("nats").ink(Ink::Amber);
    view.readout("likelihood", "likelihood", libm::exp(-surprisal)).printed(tally.likelihood(theta, 4)).ink(Ink::Teal);
    view.readout("entropy", "entropy", tally.entropy()).unit("nats").ink(Ink::Blue).minor();
    for (name, label, value) in
        [("theta", "θ", theta), ("heads", "heads ⟦Σx⟧", tally.heads), ("rows", "flips m", tally.rows)]
    {
        view.readout(name, label, value).minor();
    }
    view.parameters = vec![theta];
    let [heads, rows, best, at, kl] = [tally.heads, tally.rows, mle, theta, tally.kl(theta)].map(number);
    view.describe(&format!(
        "With {heads} heads in {rows}, KL divergence, cross entropy and data surprisal are lowest, and likelihood \
         highest, at θ = {best}. Now θ is {at}, where the KL divergence is {kl} nats."
    ));
    if surprisal.is_infinite() {
        let side = if theta == 0.0 { "heads" } else { "tails" };
        view.notice(&format!(
            "θ = {at} calls {side} impossible, yet the coin came up {side}. So the likelihood is 0, and the other \
             three are infinite."
        ));
    } else if mle == 0.0 || mle == 1.0 {
        view.notice(&format!(
            "Every flip is the same, so the entropy is 0 and KL equals cross entropy. The optimum is at the very end, \
             θ = {best}, where no curve is level."
        ));
    }
}
