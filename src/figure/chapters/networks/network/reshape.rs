//! The diagram's buttons, which switch features and add or remove layers and units.

use super::Network;
use super::controls::{MOST_LAYERS, MOST_UNITS};
use super::features::{FEATURES, chosen};
use super::places::{Places, square};
use super::weights::forget;
use crate::figure::prelude::*;

/// Units come one at a time up to this many, and then in fours.
const SINGLY: f64 = 12.0;

#[derive(Clone, Copy)]
enum Change {
    AddUnit(usize),
    RemoveUnit(usize),
    AddLayer,
    RemoveLayer,
}

pub fn offer(panel: &mut Panel, places: &Places, network: &Network) {
    offer_features(panel, places, &network.rows.features);
    let (Rect { width, height, .. }, line) = (panel.area.rect, places.line);
    let size = [line.min(places.pitch), line];
    let (hidden, y) = (&places.columns[1..places.columns.len() - 1], height - line / 2.0);
    for (layer, column) in hidden.iter().enumerate() {
        let (x, units) = (column.x, column.centres.len());
        let [fewer, more] = match (0.5 * (places.pitch - line)).min(line.max(42.0) / 2.0) {
            gap if gap < line / 2.0 => {
                if line > 40.0 {
                    panel.text([x, y - line / 2.0], &count(units), Ink::Text);
                }
                [[x, y - line], [x, y]]
            }
            gap if gap < 17.0 => {
                // With no room for the count, a bar shows which two buttons are a pair.
                let pair = [[x - line / 2.0, y], [x + line / 2.0, y]];
                panel.rectangle([pair[0][0], y - 8.5], [pair[1][0], y + 8.5], Ink::Grid);
                pair
            }
            gap => {
                panel.text([x, y], &count(units), Ink::Text);
                [[x - gap, y], [x + gap, y]]
            }
        };
        button(panel, fewer, size, &format!("Narrow layer {}", layer + 1), Change::RemoveUnit(layer));
        if (units as f64) < MOST_UNITS {
            button(panel, more, size, &format!("Widen layer {}", layer + 1), Change::AddUnit(layer));
        }
    }

    let (x, y) = (width - 36.0 - line / 2.0, line / 2.0);
    panel.text([x, y], &counted(hidden.len(), "layer"), Ink::Text);
    if !hidden.is_empty() {
        button(panel, [x - 36.0, y], [line; 2], "Remove a layer", Change::RemoveLayer);
    }
    if hidden.len() < MOST_LAYERS {
        button(panel, [x + 36.0, y], [line; 2], "Add a layer", Change::AddLayer);
    }
}

fn button(panel: &mut Panel, at: Point, [width, height]: Point, label: &str, change: Change) {
    let sign = if matches!(change, Change::AddUnit(_) | Change::AddLayer) { "+" } else { "−" };
    panel.dot(at, Ink::Grid).size(5.5 + height / 8.0);
    panel.text(at, sign, Ink::Text).size(13.0);
    panel.handle(label, at).sized(width, height).on_press(move |settings| change.apply(settings));
}

impl Change {
    fn apply(self, settings: &mut Settings) {
        let mut widths = settings.numbers("hiddenLayers").to_vec();
        match self {
            // A second press may come before the picture has caught up with the first.
            Change::AddUnit(layer) | Change::RemoveUnit(layer) if layer >= widths.len() => return,
            Change::AddUnit(layer) => widths[layer] += if widths[layer] < SINGLY { 1.0 } else { 4.0 },
            Change::RemoveUnit(layer) => widths[layer] = (widths[layer] - 4.0).max((widths[layer] - 1.0).min(SINGLY)),
            Change::AddLayer => widths.push(widths.last().copied().unwrap_or(4.0)),
            Change::RemoveLayer => _ = widths.pop(),
        }
        widths.retain(|&width| width > 0.0);
        settings.put("hiddenLayers", widths);
        forget(settings);
    }
}

fn offer_features(panel: &mut Panel, places: &Places, features: &[usize]) {
    let size = places.columns[0].size;
    for (feature, &[x, y]) in places.slots.iter().enumerate() {
        let (name, is_on) = (FEATURES[feature].1, features.contains(&feature));
        let ink = if is_on { Ink::Text } else { Ink::Muted };
        panel.text([x - size / 2.0 + 3.0, y], name, ink).size(11.0).left().bold = is_on;
        if !is_on {
            panel.line(square([x, y], size - 1.0), Ink::Muted.tint(1.0)).size(1.0).dashed();
        }
        let (label, width) = (format!("{} the feature {name}", if is_on { "Drop" } else { "Use" }), x + size / 2.0);
        panel.handle(&label, [width / 2.0, y]).sized(width, size.max(places.line)).on_press(move |settings| {
            let on = chosen(settings);
            let after = (0..FEATURES.len()).filter(|other| on.contains(other) != (*other == feature));
            let names: Vec<String> = after.map(|feature| FEATURES[feature].0.into()).collect();
            if !names.is_empty() {
                settings.put("features", names);
                forget(settings);
            }
        });
    }
}
