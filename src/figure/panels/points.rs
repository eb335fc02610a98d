//! The data, as points.

use crate::data::Dataset;
use crate::scene::{Ink, Marker, Panel, Point, Swatch};

/// More points than this hide one another, so an even sample stands for them.
const MOST: usize = 4000;
/// Of each size.
const MOST_HALOS: usize = 120;

/// Where each row stands in a plot: at its first two features or, with one feature, at (x, y).
pub fn positions(data: &Dataset) -> Vec<Point> {
    let up = data.features.get(1).unwrap_or(&data.response);
    data.features[0].iter().zip(up).map(|(&x, &y)| [x, y]).collect()
}

/// The rows to draw, out of so many: one from each stretch of the table. Its place there moves on by the golden
/// ratio, because a fixed stride would miss a class where the classes alternate.
pub fn drawn_rows(rows: usize) -> impl Iterator<Item = usize> {
    let stretch = (rows as f64 / MOST as f64).max(1.0);
    let row = move |index: usize| {
        (stretch * index as f64) as usize + (stretch.floor() * (0.618_034 * index as f64).fract()) as usize
    };
    (0..rows.min(MOST)).map(row)
}

/// Points of one kind.
pub fn scatter(panel: &mut Panel, points: &[Point], ink: Ink) {
    let opacity = if points.len() > 300 { 0.45 } else { 1.0 };
    panel.dots(drawn_rows(points.len()).map(|row| points[row]).collect(), ink.faded(opacity));
}

/// Points coloured and shaped by class. `names` makes the legend, and may be empty.
pub fn class_scatter(panel: &mut Panel, data: &Dataset, names: &[String]) {
    class_dots(panel, &positions(data), &data.response, names);
}

/// The same, at places of the caller's choosing.
pub fn class_dots(panel: &mut Panel, points: &[Point], classes: &[f64], names: &[String]) {
    let radius = panel.dot_radius(points.len().min(MOST));
    for class in 0..=classes.iter().fold(0.0, |most: f64, &class| most.max(class)) as usize {
        let members = drawn_rows(points.len()).filter(|&row| classes[row] as usize == class).map(|row| points[row]);
        panel.dots(members.collect(), Ink::of_class(class)).shaped(Marker::of_class(class)).size(radius);
    }
    for (class, name) in names.iter().enumerate() {
        panel.key(Swatch::Dot(Marker::of_class(class)), Ink::of_class(class), name);
    }
}

/// "class 0", "class 1", ….
pub fn class_names(classes: usize) -> Vec<String> {
    (0..classes).map(|class| format!("class {class}")).collect()
}

/// A halo round each point, whose area is its loss. A loss of `unit` has a radius of 5 pixels.
pub fn loss_halos(panel: &mut Panel, points: &[Point], losses: &[f64], unit: f64, name: &str) {
    const LARGEST: usize = 12;
    let mut by_radius = vec![Vec::new(); LARGEST + 1];
    for row in drawn_rows(points.len()) {
        by_radius[((5.0 * (losses[row] / unit).sqrt()).round() as usize).min(LARGEST)].push(points[row]);
    }
    // The smallest halos would be hidden by their own points.
    for (radius, members) in by_radius.into_iter().enumerate().skip(3).filter(|(_, members)| !members.is_empty()) {
        // Hundreds of halos of one size merge into a blot, and are slow to draw. The rare sizes are the telling ones.
        let members: Vec<Point> = members.iter().step_by(members.len().div_ceil(MOST_HALOS)).copied().collect();
        panel.dots(members.clone(), Ink::Amber.faded(0.2)).size(radius as f64);
        panel.dots(members, Ink::Amber).hollow().size(radius as f64);
    }
    panel.key(Swatch::Ring(Marker::Circle), Ink::Amber, name);
}

/// Rings the rows of a mini-batch.
pub fn light_batch(panel: &mut Panel, points: &[Point], batch: &[usize]) {
    let radius = panel.dot_radius(points.len()) + 2.0;
    let lit = drawn_rows(batch.len()).map(|index| points[batch[index]]);
    panel.dots(lit.collect(), Ink::Text).hollow().size(radius);
    panel.key(Swatch::Ring(Marker::Circle), Ink::Text, "batch");
}
