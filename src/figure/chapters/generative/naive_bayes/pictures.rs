//! The three panels: the model's probabilities, the losses, and rows both real and made up.

use super::rivals::Rivals;
use crate::figure::prelude::*;
use crate::model::exact::sample_naive_bayes;
use crate::random::{Random, Stream};

/// The room for names on the left of each panel, in pixels.
const GUTTER: f64 = 92.0;

/// A panel of rows, counted downwards from 0, with room to name them.
fn ledger(area: Area, x: Axis, heading: &str, rows: f64) -> Panel {
    let mut panel = Panel::new(area, x, Axis::new(heading, 0.5 - rows, 0.5).ticked(Vec::new()));
    panel.scale.frame = panel.scale.frame.inset(GUTTER - 42.0, 0.0, 0.0, 0.0);
    panel
}

fn name_row(panel: &mut Panel, y: f64, name: &str, indent: f64) {
    let fits = |&end: &usize| name.is_char_boundary(end) && text_width(&name[..end], 12.0) < GUTTER - indent - 10.0;
    let end = (0..=name.len().min(40)).rfind(fits).unwrap_or(0);
    let name = format!("{}{}", &name[..end], if end < name.len() { "…" } else { "" });
    panel.text([panel.x().min, y], &name, Ink::Text).unclipped().aligned(Align::Start).nudged(indent - GUTTER, 0.0);
}

/// Each probability by counting and by SGD, and the verdicts on the ticked row.
pub fn model_panel(area: Area, rivals: &Rivals, learned: &[f64], verdicts: [f64; 2]) -> Panel {
    let (features, sample) = (rivals.features(), &rivals.sample);
    let last = features as f64;
    let mut panel = ledger(area, Axis::new("", 0.0, 1.0).padded(0.02), "probability", last + 4.0);
    name_row(&mut panel, 0.0, &rivals.parameter_name(0), 1.0);
    for row in 0..=features {
        panel.horizontal(-(row as f64), Ink::Grid);
    }
    for (index, (&counted, &learned)) in rivals.counted.iter().zip(learned).enumerate() {
        let (class, y) = index.checked_sub(1).map_or((1, 0.0), |j| (j / features, -1.0 - (j % features) as f64));
        panel.dot([counted, y], Ink::of_class(class)).shaped(Marker::of_class(class)).size(4.5);
        panel.dot([learned, y], Ink::Text.soft()).hollow().size(8.5);
    }
    for class in 0..2 {
        panel.key(Swatch::Dot(Marker::of_class(class)), Ink::of_class(class), &sample.classes[class]);
    }
    panel.key(Swatch::Ring(Marker::Circle), Ink::Text, "SGD");

    let caption = format!("P({} | ticked row)", sample.classes[1]);
    panel.text([0.0, -last - 1.2], &caption, Ink::Text).aligned(Align::Start).bold();
    for (row, (name, chance)) in ["naive Bayes", "logistic"].into_iter().zip(verdicts).enumerate() {
        let y = -last - 2.0 - 0.9 * row as f64;
        name_row(&mut panel, y, name, 1.0);
        panel.rectangle([0.0, y - 0.32], [1.0, y + 0.32], Ink::Blue.tint(0.2)).named("the whole");
        panel.rectangle([0.0, y - 0.32], [chance.max(0.0), y + 0.32], Ink::Magenta.tint(0.7)).edged().named(name);
        panel.text([0.0, y], &percent(chance), Ink::Text).right();
    }
    for (feature, name) in sample.names[..features].iter().enumerate() {
        name_row(&mut panel, -1.0 - feature as f64, name, 23.0);
    }
    panel
}

/// A box to tick beside each feature's name, in the margin of the model's panel.
pub fn tick_boxes(model: &Panel, names: &[String], query: &[f64]) -> Panel {
    let frame = model.scale.frame;
    let margin = model.area.part(Rect { left: frame.left - GUTTER, width: GUTTER, ..frame });
    let mut panel = Panel::bare(margin, Axis::new("", 0.0, GUTTER), model.y().clone());
    for (feature, &value) in query.iter().enumerate() {
        let y = -1.0 - feature as f64;
        panel.dot([10.0, y], Ink::Text).shaped(Marker::Square).size(7.5).hollow();
        if value == 1.0 {
            panel.dot([10.0, y], Ink::Text).shaped(Marker::Square).size(4.5);
        }
        let mut toggled = query.to_vec();
        toggled[feature] = 1.0 - value;
        let label = format!("{} {}", if value == 1.0 { "Untick" } else { "Tick" }, names[feature]);
        let toggle = move |settings: &mut Settings| settings.put("query", toggled.clone());
        panel
            .handle(&label, [GUTTER / 2.0, y])
            .sized(GUTTER, frame.height / (model.y().max - model.y().min))
            .on_press(toggle);
    }
    panel
}

/// Each cross entropy, as the entropy that no model can avoid and the KL divergence on top of it.
pub fn loss_panel(area: Area, rivals: &Rivals) -> Panel {
    let most = (rivals.features() + 1) as f64 * std::f64::consts::LN_2;
    let mut panel = ledger(area, Axis::new("", 0.0, 1.3 * most), "cross entropy (nats)", 5.0);
    for (y, heading) in [(0.0, "joint: the whole row"), (-2.0, "conditional: the class alone")] {
        panel.text([0.0, y], heading, Ink::Text).aligned(Align::Start).bold().size(11.0);
    }
    let bars = [(-0.9, "naive Bayes"), (-2.9, "naive Bayes"), (-3.9, "logistic")];
    for ((y, name), [entropy, total]) in bars.into_iter().zip(rivals.losses) {
        let end = total.max(entropy);
        name_row(&mut panel, y, name, 1.0);
        panel.rectangle([0.0, y - 0.36], [entropy, y + 0.36], Ink::Muted.tint(0.45)).edged();
        panel.rectangle([entropy, y - 0.36], [end, y + 0.36], Ink::Amber);
        panel.text([end, y], &format!("KL {}", fixed(total - entropy, 3)), Ink::Text).right();
    }
    panel.key(Swatch::Block, Ink::Muted.tint(0.45), "entropy");
    panel.key(Swatch::Block, Ink::Amber, "KL");
    panel
}

/// The first rows of the data beside rows that naive Bayes made up. Each is a column of cells, under its class.
pub fn rows_panel(area: Area, rivals: &Rivals, inputs: &Inputs) -> Panel {
    let (features, data) = (rivals.features(), &rivals.sample.data);
    let each = ((area.rect.width - GUTTER) / 26.0) as usize;
    let mut random = Random::new(inputs.seed("seed").wrapping_add(inputs.seed("draw")), Stream::Sample);
    let made_up = sample_naive_bayes(&rivals.counted, each, &mut random);
    let x = Axis::new("", -0.5, 2.0 * each as f64 + 0.5);
    let mut panel = Panel::bare(area, x, Axis::new("", -0.6 - features as f64, 1.8));
    panel.scale.frame = panel.scale.frame.inset(GUTTER, 0.0, 4.0, 0.0);
    let mut cells = [Vec::new(), Vec::new(), Vec::new()];
    let mut heads = [Vec::new(), Vec::new()];
    for (left, title, rows) in [(0, "data", &**data), (each + 1, "made up", &made_up)] {
        panel.text([left as f64 - 0.5, 1.2], title, Ink::Text).aligned(Align::Start).bold().size(11.0);
        for row in 0..each.min(rows.rows()) {
            let (x, class) = ((left + row) as f64, rows.response[row] as usize);
            heads[class].push([x, 0.0]);
            for (feature, column) in rows.features.iter().enumerate() {
                cells[if column[row] == 1.0 { class } else { 2 }].push([x, -1.0 - feature as f64]);
            }
        }
    }
    for (cells, ink) in cells.into_iter().zip([Ink::Blue, Ink::Magenta, Ink::Muted]) {
        panel.dots(cells, ink).shaped(Marker::Square).size(if ink == Ink::Muted { 1.0 } else { 5.0 });
    }
    for (class, heads) in heads.into_iter().enumerate() {
        panel.dots(heads, Ink::of_class(class)).shaped(Marker::of_class(class)).size(3.5);
    }
    for (row, name) in rivals.sample.names.iter().enumerate() {
        name_row(&mut panel, if row == features { 0.0 } else { -1.0 - row as f64 }, name, 1.0);
    }
    panel
}
