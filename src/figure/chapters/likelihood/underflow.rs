//! Why no one multiplies probabilities: the product falls to 0 in a computer, while the sum of logarithms holds.

use std::f64::consts::LN_10;

use super::coin::{self, Tally, bernoulli};
use crate::data::{self, READ_OPTIONS};
use crate::figure::panels::controls::SEED;
use crate::figure::panels::sample::Y;
use crate::figure::prelude::*;
use crate::format::power_of_ten;

pub const FIGURE: Figure = Figure {
    name: "underflow",
    title: "When a product runs out of room",
    summary: "A product of many probabilities rounds to 0 in a computer. The sum of their logarithms does not.",
    controls: &[CONTROLS, READ_OPTIONS],
    body: Body::Still(show),
};

const MOST: usize = 1500;
const CONTROLS: &[Control] = &[
    Control::number("rows", "Flips m", 400.0)
        .range(1.0, MOST as f64)
        .whole()
        .help("How many probabilities to multiply."),
    Control::number("theta", "Chance of heads θ", 0.68).range(0.01, 0.99).help("The model’s chance of heads.").more(),
    SEED,
    Y,
];

/// Each format's name, its ink, and the smallest number above 0 that it holds.
const FORMATS: [(&str, Ink, f64); 2] =
    [("f32", Ink::Magenta, f32::from_bits(1) as f64), ("f64", Ink::Blue, f64::from_bits(1))];

/// The likelihood after each flip, really multiplied out in single and in double precision.
fn products(flips: &[f64], theta: f64) -> impl Iterator<Item = [f64; 2]> {
    flips.iter().scan((1.0_f32, 1.0_f64), move |(single, double), &flip| {
        let chance = bernoulli(theta)[flip as usize];
        *single *= chance as f32;
        *double *= chance;
        Some([f64::from(*single), *double])
    })
}

fn show(inputs: &Inputs, view: &mut View) -> Result<()> {
    let sample = coin::sample(inputs, &|| data::generate::coins(MOST, 1020, inputs.seed("seed")))?;
    let flips = &sample.data.response[..sample.data.rows().min(MOST)];
    let (rows, theta) = (inputs.count("rows").min(flips.len()), inputs.number("theta"));
    let running: Vec<[f64; 2]> = products(flips, theta).collect();
    let tally = Tally::of(&flips[..rows]);
    let (log, likelihood) = (tally.log_likelihood(theta), tally.likelihood(theta, 4));

    let [left, right] = view.row(320.0, [slot("product", 1.3).narrow(270.0), slot("curve", 1.0).narrow(190.0)]);
    let mut fall = fall_panel(left, flips, rows, theta, &running);
    fall.handle("The number of flips m", [rows as f64, log / LN_10]).knob(Ink::Text).sets_x("rows");
    view.add(fall);
    view.add(curve_panel(right, &flips[..rows], tally));

    view.describe(&format!("After {}, the likelihood is {likelihood}.", counted(rows, "flip")));
    for (index, (name, ink, _)) in FORMATS.into_iter().enumerate() {
        let product = running[rows - 1][index];
        view.readout(name, &format!("product in {name}"), product).ink(ink);
        view.describe(&format!("Multiplying in {name} gives {}.", number(product)));
        let zero =
            running.iter().position(|products| products[index] == 0.0).map_or(f64::NAN, |flip| flip as f64 + 1.0);
        view.readout(&format!("{name}Zero"), &format!("flip at which {name} reaches 0"), zero).minor();
    }
    view.readout("logLikelihood", "sum of logs", log).unit("nats");
    view.readout("likelihood", "true product", libm::exp(log)).printed(likelihood);
    view.readout("rows", "flips m", rows as f64).minor();
    view.hint = "[product]Drag along the line to multiply more flips, or fewer.";
    view.only_if(inputs.table().is_none(), &["seed"]);
    if sample.data.rows() > MOST {
        view.notice(&format!("Only the first {} rows are multiplied.", count(MOST)));
    }
    sample.report(view);
    Ok(())
}

/// The running product, in powers of ten.
fn fall_panel(area: Area, flips: &[f64], rows: usize, theta: f64, running: &[[f64; 2]]) -> Panel {
    const BOTTOM: f64 = -440.0;
    let tick = |power: i32| Tick { at: power.into(), label: if power == 0 { "1".into() } else { power_of_ten(power) } };
    let ticks = [0, -100, -200, -300, -400].map(tick).to_vec();
    let x = Axis::new("flips m", 0.0, flips.len() as f64).whole();
    let mut panel = Panel::new(area, x, Axis::new("likelihood of the first m flips", BOTTOM, 0.0).ticked(ticks));
    panel.vertical(rows as f64, Ink::Muted).named("flips so far");

    let mut exact = vec![[0.0, 0.0]];
    for (before, &flip) in flips.iter().enumerate() {
        exact.push([before as f64 + 1.0, exact[before][1] + libm::log10(bernoulli(theta)[flip as usize])]);
    }
    channel(&mut panel, exact.into_iter().step_by(flips.len() / 200 + 1).collect());
    for (index, (name, ink, smallest)) in FORMATS.into_iter().enumerate().rev() {
        let floor = libm::log10(smallest);
        panel.horizontal(floor, ink).dashed();
        let label = format!("smallest {name}");
        panel
            .text([panel.x().value_at(0.6 - 0.2 * index as f64), floor], &label, ink)
            .size(11.0)
            .backed()
            .nudged(0.0, -9.0);
        let alive = running.partition_point(|products| products[index] > 0.0);
        let drawn = (0..alive).step_by(alive / 150 + 1).chain(alive.saturating_sub(1)..running.len().min(alive + 1));
        let point = |flip: usize| [flip as f64 + 1.0, libm::log10(running[flip][index]).max(BOTTOM)];
        panel.line([[0.0, 0.0]].into_iter().chain(drawn.map(point)).collect(), ink).named(name);
        if alive < running.len() {
            panel.dot(point(alive), ink).size(4.0);
            let is_late = 2 * alive > running.len();
            let label = panel.text(point(alive), &format!("{name}: 0"), ink).bold().backed().above();
            _ = if is_late { label.left() } else { label.right() };
        }
    }
    panel.key(Swatch::Block, Ink::Muted.tint(0.2), "sum of logs");
    panel
}

/// What a search for the best θ would see by each method.
fn curve_panel(area: Area, flips: &[f64], tally: Tally) -> Panel {
    let y = Axis::new("likelihood / its peak", -0.04, 1.15);
    let mut panel = Panel::new(area, Axis::new("chance of heads θ", 0.0, 1.0), y);
    let peak = tally.log_likelihood(tally.mle());
    let mut curves = [Vec::new(), Vec::new(), Vec::new()];
    for theta in panel.x().samples(201) {
        let [single, double] = products(flips, theta).last().unwrap_or_default().map(libm::log);
        for (curve, log) in curves.iter_mut().zip([tally.log_likelihood(theta), double, single]) {
            curve.push([theta, libm::exp(log - peak).min(2.0)]);
        }
    }
    let [exact, double, single] = curves;
    channel(&mut panel, exact);
    panel.line(double, Ink::Blue);
    panel.line(single, Ink::Magenta).dashed();
    panel.key(Swatch::Dashes, Ink::Magenta, "f32");
    panel.key(Swatch::Line, Ink::Blue, "f64");
    panel.key(Swatch::Block, Ink::Muted.tint(0.2), "logs");
    panel
}

/// The exact curve, wide enough for the rounded ones to run inside it.
fn channel(panel: &mut Panel, curve: Vec<Point>) {
    panel.line(curve.clone(), Ink::Muted.tint(1.0)).size(9.0).named("sum of logs");
    panel.line(curve, Ink::Grid).size(7.0);
}
