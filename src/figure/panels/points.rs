//! The data, as points.

use crate::data::Dataset;
use crate::scene::{Geometry, Ink, Marker, Panel, Point, Rect, Swatch};

/// More points than this hide one another, so an even sample stands for them.
const MOST: usize = 4000;
/// More points than this are a cloud, in which each matters less than their density.
const CLOUD: usize = 300;
/// Square pixels of panel for each halo of one size.
const ROOM_FOR_A_HALO: f64 = 2000.0;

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
    let is_cloud = points.len() > CLOUD;
    let dots = panel.dots(
        drawn_rows(points.len()).map(|row| points[row]).collect(),
        if is_cloud { ink.soft() } else { ink.into() },
    );
    // Small points show where a cloud is dense.
    dots.named("data").size *= if is_cloud { 0.72 } else { 1.0 };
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
        let name = names.get(class).cloned().unwrap_or_else(|| class_name(class));
        panel.dots(members.collect(), Ink::of_class(class)).shaped(Marker::of_class(class)).size(radius).named(&name);
    }
    lift_buried_words(panel, points);
    for (class, name) in names.iter().enumerate() {
        panel.key(Swatch::Dot(Marker::of_class(class)), Ink::of_class(class), name);
    }
}

/// Words that a crowd of points would bury, such as a region's name, go over them.
fn lift_buried_words(panel: &mut Panel, points: &[Point]) {
    let mut pixels = Vec::new();
    for index in (0..panel.marks.len()).rev() {
        let Geometry::Text(at, _) = panel.marks[index].geometry else { continue };
        let room = Rect::around(panel.scale.to_pixel(at), [60.0, 14.0]);
        if pixels.is_empty() {
            pixels.extend(drawn_rows(points.len()).map(|row| panel.scale.to_pixel(points[row])));
        }
        if pixels.iter().filter(|&&pixel| room.contains(pixel)).count() >= 3 {
            let mut words = panel.marks.remove(index);
            words.backed();
            panel.marks.push(words);
        }
    }
}

/// "class 0", "class 1", ….
pub fn class_names(classes: usize) -> Vec<String> {
    (0..classes).map(class_name).collect()
}

fn class_name(class: usize) -> String {
    format!("class {class}")
}

/// A halo round each point, whose area is its loss. A loss of `unit` has a radius of 5 pixels, or less in a
/// small and crowded panel.
pub fn loss_halos(panel: &mut Panel, points: &[Point], losses: &[f64], unit: f64, name: &str) {
    const LARGEST: usize = 12;
    let mut by_radius = vec![Vec::new(); LARGEST + 1];
    for row in drawn_rows(points.len()) {
        by_radius[((5.0 * (losses[row] / unit).sqrt()).round() as usize).min(LARGEST)].push(points[row]);
    }
    let Rect { width, height, .. } = panel.scale.frame;
    let (shrink, most) = match points.len() {
        0..=CLOUD => (1.0, CLOUD),
        _ => ((width / 400.0).clamp(0.65, 1.0), (width * height / ROOM_FOR_A_HALO) as usize + 1),
    };
    // The smallest halos would be hidden by their own points.
    for (radius, members) in by_radius.into_iter().enumerate().skip(3).filter(|(_, members)| !members.is_empty()) {
        // Hundreds of halos of one size merge into a blot, and are slow to draw. The rare sizes are the telling ones.
        let members: Vec<Point> = members.iter().step_by(members.len().div_ceil(most)).copied().collect();
        panel.dots(members.clone(), Ink::Amber.faded(0.2)).size(shrink * radius as f64).named(name);
        panel.dots(members, Ink::Amber).hollow().size(shrink * radius as f64).named(name);
    }
    panel.key(Swatch::Ring(Marker::Circle), Ink::Amber, name);
}

/// Picks out the rows of a mini-batch.
pub fn light_batch(panel: &mut Panel, points: &[Point], batch: &[usize]) {
    let radius = panel.dot_radius(points.len()) + 2.0;
    let lit = drawn_rows(batch.len()).map(|index| points[batch[index]]);
    // Rings would bury a small picture of a large batch, so there its points turn dark.
    let is_crowded = 500.0 * batch.len() as f64 > panel.scale.frame.width * panel.scale.frame.height;
    let lit = panel.dots(lit.collect(), Ink::Text).named("batch");
    (lit.hollow, lit.size) = if is_crowded { (false, radius - 2.25) } else { (true, radius) };
    panel.key(if is_crowded { Swatch::Dot } else { Swatch::Ring }(Marker::Circle), Ink::Text, "batch");
}
