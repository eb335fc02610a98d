//! Beside each curve, how its value at this θ comes from the one above.

use super::coins::SIDES;
use super::curves::{TOP, strips};
use crate::figure::chapters::likelihood::coin::{Tally, bernoulli};
use crate::figure::prelude::*;
use crate::format::superscripted;
use crate::model::information::Unit;

/// More flips than this are too thin to draw one by one.
const MOST_BARS: usize = 128;

pub fn show(view: &mut View, area: Area, tally: Tally, theta: f64, flips: &[f64]) {
    let [kl, entropy, cross, rows, surprisal] =
        [tally.kl(theta), tally.entropy(), tally.cross_entropy(theta), tally.rows, tally.surprisal(theta)].map(number);
    let steps = [
        ("Measure the model’s mismatch.", format!("KL = {kl}"), Ink::Magenta),
        ("Add what θ cannot change.", format!("{entropy} + {kl} = {cross}"), Ink::Violet),
        ("Sum over the flips: m times the mean.", format!("{rows} × {cross} = {surprisal}"), Ink::Amber),
        ("Undo the log: low becomes high.", format!("exp(−{surprisal}) = {}", tally.likelihood(theta, 4)), Ink::Teal),
    ];
    for (index, (strip, (step, sum, ink))) in strips(area).into_iter().zip(steps).enumerate() {
        // The drawing has the unit square, with a line of text above it and another below.
        let mut panel = Panel::bare(strip, Axis::new("", 0.0, 1.0), Axis::new("", 0.0, 1.0));
        panel.scale.frame = strip.rect.inset(0.0, 36.0, 0.0, 28.0);
        let step = format!("{}. {step}", index + 1);
        panel.text([0.0, 1.0], &step, Ink::Text).unclipped().aligned(Align::Start).nudged(0.0, -16.0);
        if index > 0 {
            panel.horizontal(1.0, Ink::Grid).unclipped().nudged(0.0, -31.5);
        }
        panel.text([0.0, 0.0], &sum, ink).size(14.0).bold().unclipped().aligned(Align::Start).nudged(0.0, 15.0);
        match index {
            0 => shares(&mut panel, tally.mle(), theta),
            1 => {
                let [middle, end] = [tally.entropy(), tally.cross_entropy(theta)].map(|nats| (nats / TOP).min(1.0));
                bar(&mut panel, [0.0, middle], 0.25, Ink::Blue.tint(0.5), "entropy");
                bar(&mut panel, [middle, end], 0.25, Ink::Magenta.tint(0.5), "KL");
            }
            2 => each_flip(&mut panel, &flips[..flips.len().min(MOST_BARS)], theta, tally.cross_entropy(theta)),
            _ => {
                let factors = [(theta, tally.heads), (1.0 - theta, tally.rows - tally.heads)];
                let [heads, tails] = factors.map(|(chance, times)| superscripted(&number(chance), times as i32));
                panel.text([0.0, 0.72], &format!("{heads} × {tails}"), Ink::Text).size(20.0).aligned(Align::Start);
                panel.text([0.0, 0.2], "the chance of these very flips", Ink::Muted).aligned(Align::Start);
            }
        }
        view.add(panel);
    }
}

fn bar(panel: &mut Panel, [from, to]: Point, bottom: f64, paint: Paint, label: &str) {
    panel.rectangle([from, bottom], [to, bottom + 0.45], paint).edged();
    if (to - from) * panel.scale.frame.width > text_width(label, 11.0) + 4.0 {
        panel.text([(from + to) / 2.0, bottom + 0.225], label, Ink::Text).size(11.0);
    }
}

/// How the data and the model each divide heads from tails.
fn shares(panel: &mut Panel, mle: f64, theta: f64) {
    let start = 44.0 / panel.scale.frame.width;
    for (name, share, bottom) in [("data", mle, 0.55), ("model", theta, 0.0)] {
        let divide = start + share * (1.0 - start);
        panel.text([0.0, bottom + 0.225], name, Ink::Muted).aligned(Align::Start);
        bar(panel, [start, divide], bottom, Ink::Amber.faded(0.4), &format!("H {}", percent(share)));
        bar(panel, [divide, 1.0], bottom, Ink::Muted.faded(0.2), &format!("T {}", percent(1.0 - share)));
    }
}

/// Each flip's own surprisal. Their mean is the cross entropy.
fn each_flip(panel: &mut Panel, flips: &[f64], theta: f64, mean: f64) {
    let end = 1.0 - 38.0 / panel.scale.frame.width;
    let pitch = end / flips.len() as f64;
    let surprisals = bernoulli(theta).map(|chance| Unit::Nats.surprisal(chance));
    let top = flips.iter().map(|&flip| surprisals[flip as usize]).filter(|nats| nats.is_finite()).fold(TOP, f64::max);
    for (index, &flip) in flips.iter().enumerate() {
        let ((letter, _, ink), left) = (SIDES[flip as usize], pitch * index as f64);
        let height = (surprisals[flip as usize] / top).min(1.0);
        panel.rectangle([left, 0.0], [left + 0.88 * pitch, height], ink.faded(0.25 + 0.15 * flip)).edged();
        if flips.len() <= 16 {
            panel.text([left + 0.44 * pitch, 0.0], letter, Ink::Text).size(10.0);
        }
    }
    let level = mean / top;
    panel.segment([0.0, level], [end, level], Ink::Violet).size(1.5).dashed();
    panel.text([1.0, level], "mean", Ink::Violet).size(11.0);
}
