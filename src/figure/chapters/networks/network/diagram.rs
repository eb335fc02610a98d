//! The network itself: a picture of what each unit gives across the plane, and a line for each weight.

use super::features::{FEATURES, expand};
use super::pass::Followed;
use super::places::{MOST_IN_LINE, Places, Unit, square};
use super::plane::window;
use super::{Network, activation, reshape, weights};
use crate::figure::panels::regions::signed_shades;
use crate::figure::prelude::*;
use crate::model::{Activation, Model};

/// Samples along each side of a unit's picture. Every second or third of them still reaches both edges.
const SAMPLES: usize = 13;

/// The diagram, and the unit that the reader is pointing at.
pub fn panel(
    area: Area,
    inputs: &Inputs,
    network: &Network,
    followed: Option<&Followed>,
    target: f64,
) -> (Panel, Option<Unit>) {
    let mut panel = Panel::diagram(area);
    if !area.shown {
        return (panel, None);
    }
    let (theta, layout) = (network.training.theta(), &network.layout);
    let mut places = Places::new(area.rect, layout, &network.rows.features, target);
    let pointer = panel.pointer();
    let pointed = pointer.and_then(|at| places.unit_at(at));
    let chosen = weights::chosen(network, inputs);
    let strengths = followed.map_or_else(|| theta.to_vec(), |followed| followed.strengths(network));
    places.connect(layout, &strengths, pointed.or(chosen.map(|parameter| weights::target(network, parameter))));

    let link = pointer.filter(|_| pointed.is_none()).and_then(|at| places.link_at(at)).map(|link| link.parameter);
    draw_links(&mut panel, &places, &strengths, pointed, [link, chosen]);
    draw_units(&mut panel, &places, network);
    let ringed = chosen.map(|parameter| weights::target(network, parameter));
    for unit in pointed.into_iter().chain(ringed) {
        panel.line(square(places.centre(unit), places.columns[unit.level].size + 2.0), Ink::Text).size(1.5);
    }
    if let Some(followed) = followed {
        followed.annotate(&mut panel, &places, network);
    }
    caption(&mut panel, &places, followed.map_or("weight", Followed::quantity));
    reshape::offer(&mut panel, &places, network);

    if let Some(unit) = pointed {
        let [x, y] = places.centre(unit);
        panel.tip = Some(([x, y + places.columns[unit.level].size / 2.0 - 8.0], unit_note(network, unit)));
    } else if let Some((at, parameter)) = pointer.zip(link) {
        let mut lines = vec![weights::written(network, parameter)];
        lines.extend(followed.map(|followed| followed.link_note(network, parameter)));
        panel.tip = Some((at, lines));
    }
    weights::offer_choice(&mut panel, places, layout.clone());
    (panel, pointed)
}

/// The scale gives way only to large weights, so that small ones are seen to grow as a run plays.
fn draw_links(panel: &mut Panel, places: &Places, strengths: &[f64], pointed: Option<Unit>, lit: [Option<usize>; 2]) {
    let heaviest = places.links.iter().fold(3.0, |most, link| strengths[link.parameter].abs().max(most));
    for link in &places.links {
        let (strength, [from, to]) = (strengths[link.parameter], link.ends);
        let size = strength.abs() / heaviest;
        let is_lit = lit.contains(&Some(link.parameter));
        // Most lines stay hairlines, which are calm to look at and far quicker to draw.
        let width = (3.6 * size - 0.5).max(HAIRLINE);
        if is_lit {
            panel.segment(from, to, Ink::Text).size(width + 5.0);
            panel.segment(from, to, Ink::Paper).size(width + 3.0);
        }
        let is_aside = !is_lit && pointed.is_some_and(|unit| !link.units.contains(&unit));
        let ink = if strength == 0.0 { Ink::Muted } else { Ink::of_sign(strength) };
        panel.segment(from, to, if is_aside { Ink::Grid } else { ink }).size(width).dashed =
            strength < 0.0 && !is_aside;
    }
}

/// Every unit's values, as `[level][unit][row]`.
pub fn levels(model: &Model, theta: &[f64], features: Vec<Vec<f64>>) -> Vec<Vec<Vec<f64>>> {
    let mut levels = model.activations(theta, &features);
    levels.insert(0, features);
    levels
}

fn draw_units(panel: &mut Panel, places: &Places, network: &Network) {
    let [xs, ys] = window(&network.rows.sample).map(|axis| axis.samples(SAMPLES));
    let features = expand(&network.rows.features, &Grid { xs, ys }.columns());
    let (levels, survey) = (levels(network.model(), network.training.theta(), features), network.training.survey());
    for (level, (column, units)) in places.columns.iter().zip(levels).enumerate() {
        let half = column.size / 2.0;
        // Many units make small pictures, which need fewer samples and shades.
        let (stride, shades) = match units.len() {
            ..=MOST_IN_LINE => (1, 4),
            _ if column.size >= 14.0 => (2, 2),
            _ => (3, 2),
        };
        for (index, (&[x, y], values)) in column.centres.iter().zip(units).enumerate() {
            panel.rectangle([x - half, y - half], [x + half, y + half], Ink::Muted.tint(0.11));
            let unit = Unit { level, index };
            if is_dead(&survey.dead, unit) {
                panel.dot([x, y], Ink::Muted).shaped(Marker::Cross).size(0.45 * half);
            } else {
                let [xs, ys] =
                    [x, y].map(|middle| Axis::new("", middle - half, middle + half).samples(SAMPLES.div_ceil(stride)));
                let rows = values.chunks(SAMPLES).step_by(stride);
                let values = rows.flat_map(|row| row.iter().step_by(stride).copied()).collect();
                picture(panel, network.model(), unit, Field { grid: Grid { xs, ys }, values }, shades);
            }
        }
    }
    let outputs = &places.columns[network.layout.layers.len()];
    for (index, &[x, y]) in outputs.centres.iter().enumerate() {
        panel.text([x + outputs.reach - 4.0, y], &output_symbol(network, index), Ink::Text).right();
    }
}

fn is_dead(dead: &[Vec<bool>], unit: Unit) -> bool {
    unit.level.checked_sub(1).and_then(|layer| dead.get(layer)).is_some_and(|layer| layer[unit.index])
}

/// Shades a unit's values, each unit on its own scale: magenta above its resting value, and blue below.
pub fn picture(panel: &mut Panel, model: &Model, unit: Unit, mut field: Field, shades: usize) {
    let is_output = matches!(model, Model::Network { hidden, .. } if unit.level > hidden.len());
    let is_sigmoid = match is_output {
        true => model.classes() == Some(2),
        false => unit.level > 0 && activation(model) == Activation::Sigmoid,
    };
    if is_sigmoid {
        field.values.iter_mut().for_each(|value| *value -= 0.5);
    }
    let first = panel.marks.len();
    let limit = peak(&field.values).max(f64::MIN_POSITIVE);
    signed_shades(panel, &field, limit, shades);
    if is_output && model.classes() > Some(2) {
        panel.marks[first..]
            .iter_mut()
            .filter(|mark| mark.paint.tint.is_some())
            .for_each(|mark| mark.paint.ink = Ink::of_class(unit.index));
    }
}

fn output_symbol(network: &Network, index: usize) -> String {
    match network.model().classes() {
        None => "μ".into(),
        Some(2) => "φ".into(),
        Some(_) => subscripted("φ", index),
    }
}

pub fn unit_name(network: &Network, Unit { level, index }: Unit) -> String {
    match level {
        0 => format!("Feature {}", FEATURES[network.rows.features[index]].1),
        _ if level == network.layout.layers.len() => format!("Output {}", output_symbol(network, index)),
        _ => format!("Layer {level}, unit {}", index + 1),
    }
}

fn unit_note(network: &Network, unit: Unit) -> Vec<String> {
    let mut lines = vec![unit_name(network, unit)];
    if unit.level > 0 {
        lines.push(weights::written(network, network.layout.bias(unit.level - 1, unit.index)));
    }
    if is_dead(&network.training.survey().dead, unit) {
        lines.push("Dead: 0 at every training point".into());
    }
    lines
}

fn caption(panel: &mut Panel, places: &Places, quantity: &str) {
    let lead = if places.is_thinned { format!("largest {quantity}s") } else { quantity.into() };
    let mut x = 0.0;
    for (words, ink) in [(&*lead, Ink::Muted), ("< 0", Ink::Blue), ("> 0", Ink::Magenta)] {
        if ink != Ink::Muted {
            panel.segment([x, places.line / 2.0], [x + 13.0, places.line / 2.0], ink).dashed = ink == Ink::Blue;
            x += 17.0;
        }
        panel.text([x, places.line / 2.0], words, Ink::Muted).aligned(Align::Start).size(11.0);
        x += text_width(words, 11.0) + 8.0;
    }
}
