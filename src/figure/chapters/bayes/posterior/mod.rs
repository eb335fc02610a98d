//! Prior × likelihood ∝ posterior, for one parameter.

mod evidence;

use self::evidence::{Evidence, Family, Tally};
use crate::data::READ_OPTIONS;
use crate::figure::panels::sample::Y;
use crate::figure::prelude::*;
use crate::model::exact::Belief;

pub const FIGURE: Figure = Figure {
    name: "posterior",
    title: "From prior to posterior",
    summary: "The posterior lies between the prior and the likelihood, and data pull it towards the likelihood.",
    controls: &[CONTROLS, READ_OPTIONS],
    body: Body::Still(show),
};

const MOST: f64 = 1000.0;

const fn typed(name: &'static str, label: &'static str, help: &'static str) -> Control {
    Control::number(name, label, 1.0).range(-1e9, 1e9).help(help).more().optional()
}

const CONTROLS: &[Control] = &[
    Control::choice("model", "Data", &[("bernoulli", "Coin"), ("poisson", "Counts"), ("normal", "Measurements")])
        .help("With a beta, gamma or normal prior."),
    Control::number("strength", "Prior’s strength n₀", 10.0)
        .range(0.0, MOST)
        .logarithmic()
        .help("How many rows the prior is worth. 0 is flat."),
    Control::number("rows", "Rows m", 10.0).range(0.0, MOST).whole().logarithmic().help("How much data there is."),
    typed("guess", "Prior’s peak θ₀", "The best guess before any data."),
    typed("average", "Mean of the rows", "For a coin or counts, their sum is rounded."),
    Control::numbers("prior", "Prior’s parameters", &[])
        .range(-1e6, 1e6)
        .items(2, 2, 1)
        .help("A beta’s a and b, a gamma’s shape and rate, or a normal’s mean and deviation.")
        .more()
        .optional(),
    typed("sigma", "Noise σ", "The known deviation of a measurement.").range(1e-6, 1e9),
    Control::number("level", "Credible level", 0.95).range(0.5, 0.999).help("The interval’s probability.").more(),
    Y,
];

fn show(inputs: &Inputs, view: &mut View) -> Result<()> {
    let evidence = Evidence::new(inputs, view)?;
    let Evidence { family, prior, data, .. } = evidence;
    let (level, posterior) = (inputs.number("level"), evidence.posterior(data));
    let interval = posterior.map_or((f64::NAN, f64::NAN), |belief| belief.interval(level));
    let [densities, growth] =
        view.row(340.0, [slot("densities", 1.6).narrow(280.0), slot("growth", 1.0).narrow(200.0)]);
    view.add(density_panel(densities, &evidence, interval, inputs.table().is_none()));
    view.add(growth_panel(growth, &evidence, level, inputs.table().is_none()));

    view.hint = "[densities]Drag the prior’s peak sideways, up or down. Drag the likelihood to change the data.";
    view.action("Flatten the prior", |settings| set_strength(settings, 0.0))
        .help("Makes the prior favour no value over another.");
    if inputs.table().is_none() {
        view.action("Double the data", |settings| settings.put("rows", (2.0 * settings.number("rows")).max(1.0)))
            .help("Doubles the rows, and keeps their mean.");
    }
    let mle = data.total / data.rows;
    let (map, mean) = (posterior.and_then(Belief::mode).unwrap_or(f64::NAN), posterior.map_or(f64::NAN, Belief::mean));
    let peak = family.belief(prior).and_then(Belief::mode);
    let text = peak.map_or("none".into(), number);
    view.readout("guess", "prior’s peak", peak.unwrap_or(f64::NAN)).printed(text).ink(Ink::Blue);
    view.readout("mle", "MLE", mle);
    view.readout("map", "MAP", map).ink(Ink::Magenta);
    view.readout("mean", "▲ mean", mean).ink(Ink::Magenta);
    for (name, end) in [("lower", interval.0), ("upper", interval.1)] {
        view.readout(name, &format!("{} {name} end", percent(level)), end);
    }
    view.readout("strength", "prior’s strength n₀", prior.rows).minor();
    view.readout("priorTotal", "the sum of its rows, ⟦n₀θ₀⟧", prior.total).minor();
    view.readout("rows", "rows m", data.rows).minor();
    view.readout("total", "their sum ⟦Σx⟧", data.total).minor();
    view.describe(&format!(
        "A {} prior and {} give a {} posterior. The MLE is {} and the MAP is {}.",
        name(family.belief(prior)),
        counted(data.rows as usize, "row"),
        name(posterior),
        number(mle),
        number(map)
    ));
    if data.rows == 0.0 {
        view.notice("With no data there is no MLE, and the posterior is the prior. Add some rows.");
    }
    Ok(())
}

fn name(belief: Option<Belief>) -> String {
    let (family, parameters) = match belief {
        Some(Belief::Beta { alpha, beta }) => ("Beta", [alpha, beta]),
        Some(Belief::Gamma { shape, rate }) => ("Gamma", [shape, rate]),
        Some(Belief::Normal { mean, deviation }) => return format!("Normal({}, {}²)", number(mean), number(deviation)),
        None => return "flat".into(),
    };
    format!("{family}{}", vector(&parameters))
}

fn set_strength(settings: &mut Settings, strength: f64) {
    settings.put("prior", Value::Unset);
    settings.put("strength", strength);
}

/// The strength, to two digits, at which a prior's peak reaches this height.
fn strength_for(family: Family, [guess, height]: Point) -> f64 {
    let strengths = [100.0, 10.0, 1.0].into_iter().flat_map(|unit| (10..100).map(move |n| 10.0 * f64::from(n) / unit));
    let is_lower =
        |&rows: &f64| family.belief(Tally::of(rows, guess)).is_some_and(|prior| prior.density(guess) < height);
    strengths.take_while(is_lower).last().unwrap_or(0.0)
}

fn density_panel(area: Area, evidence: &Evidence, (lower, upper): (f64, f64), is_editable: bool) -> Panel {
    let Evidence { family, ref axis, guess, data, average, .. } = *evidence;
    let [prior, likelihood, posterior] = [evidence.prior, data, evidence.prior.and(data)].map(|t| family.belief(t));
    // A flat prior over all numbers has no height of its own, so it is drawn as if it covered just the axis.
    let level = 1.0 / (axis.max - axis.min);
    let at = |belief: Option<Belief>, theta: f64| [theta, belief.map_or(level, |b| b.density(theta).min(1e9 * level))];
    // A narrow peak would fall between evenly spaced points.
    let graph = |belief: Option<Belief>, from: f64, to: f64| {
        let (centre, reach) = belief.map_or((0.0, f64::INFINITY), |b| (b.mean(), 7.0 * b.deviation()));
        let inner = Axis::new("", from.max(centre - reach).min(to), to.min(centre + reach).max(from)).samples(160);
        [&[from], &inner[..], &[to]].concat().into_iter().map(|theta| at(belief, theta)).collect::<Vec<_>>()
    };
    let (map, mean) = (posterior.and_then(Belief::mode), posterior.map_or(f64::NAN, Belief::mean));
    let summit = at(posterior, map.unwrap_or(mean));
    let tallest = [summit, at(prior, guess), at(likelihood, average)].map(|[_, height]| height);
    let top = tallest.iter().filter(|&&height| height < 1e8 * level).fold(6.0 * level, |top, h| top.max(1.16 * h));
    let title = format!("{} → {}", name(prior), name(posterior));
    let mut panel = Panel::new(area, axis.clone(), Axis::new("density", 0.0, top)).titled(&title);

    let whole = |belief: Option<Belief>| graph(belief, axis.min, axis.max);
    if posterior.is_some() {
        panel.shade(&graph(posterior, lower, upper), Ink::Magenta.tint(0.3)).edged().named("credible interval");
        panel.dot([mean, 0.0], Ink::Magenta).shaped(Marker::Triangle).nudged(0.0, -5.0).named("mean");
    }
    panel.line(whole(prior), Ink::Blue).size(1.5);
    if map.is_some() {
        panel.segment([summit[0], 0.0], summit, Ink::Magenta).size(1.0).named("MAP");
    }
    panel.line(whole(posterior), Ink::Magenta).size(3.0).named("posterior");
    panel.key(Swatch::Line, Ink::Blue, "prior");
    panel.key(Swatch::Dashes, Ink::Text, "likelihood");
    panel.key(Swatch::Line, Ink::Magenta, "posterior");

    if map.is_some() {
        panel.text(summit, "MAP", Ink::Magenta).bold().nudged(0.0, -19.0);
    }

    panel.handle("The prior’s peak", at(prior, guess)).knob(Ink::Blue).on_drag(Direction::Any, move |settings, to| {
        settings.put("guess", to[0]);
        set_strength(settings, if to[1] > level { strength_for(family, to) } else { 0.0 });
    });
    if data.rows > 0.0 {
        let peak = at(likelihood, average);
        panel.line(whole(likelihood), Ink::Text).size(1.5).dashed();
        // The label keeps clear of the MAP's, and of the panel's edge.
        let share = axis.share(average);
        let is_left = share > 0.9 || share > 0.1 && average < summit[0];
        panel.text(peak, "MLE", Ink::Text).bold().nudged(if is_left { -27.0 } else { 27.0 }, -7.0);
        if is_editable {
            panel.handle("The likelihood’s peak", peak).knob(Ink::Text).sets_x("average");
        }
    }
    panel
}

/// What the posterior would be with more or fewer rows of the same mean.
fn growth_panel(area: Area, evidence: &Evidence, level: f64, is_editable: bool) -> Panel {
    let rows = evidence.data.rows;
    let sizes = Axis::log("rows m", 1.0, rows.max(MOST));
    let mut panel =
        Panel::new(area, sizes, Axis::new("θ", evidence.axis.min, evidence.axis.max)).titled("As data pour in");
    let mut curves = [const { Vec::new() }; 3];
    for size in panel.x().samples(19) {
        let Some(belief) = evidence.posterior(Tally::of(size, evidence.average)) else { continue };
        let (lower, upper) = belief.interval(level);
        for (curve, theta) in curves.iter_mut().zip([lower, upper, belief.mode().unwrap_or(f64::NAN)]) {
            curve.push([size, theta]);
        }
    }
    let [lower, upper, map] = curves;
    panel.band(&lower, &upper, Ink::Magenta.tint(0.3)).edged();
    if let Some(peak) = evidence.family.belief(evidence.prior).and_then(Belief::mode) {
        panel.horizontal(peak, Ink::Blue).size(1.5);
        panel.text([panel.x().max, peak], "prior", Ink::Blue).backed().below();
    }
    panel.line(map, Ink::Magenta).size(2.5);
    panel.horizontal(evidence.average, Ink::Text).size(1.5).dashed();

    panel.key(Swatch::Dashes, Ink::Text, "MLE");
    panel.key(Swatch::Line, Ink::Magenta, "MAP");
    let here = [rows.max(1.0), evidence.posterior(evidence.data).and_then(Belief::mode).unwrap_or(evidence.guess)];
    panel.dot(here, Ink::Magenta).named("MAP now");
    if is_editable {
        panel.handle("The number of rows", here).knob(Ink::Magenta).sets_x("rows");
    }
    panel
}
