//! The points, over what the network predicts or over what one of its units gives.

use super::diagram::{levels, picture};
use super::features::expand;
use super::places::Unit;
use super::rows::Rows;
use crate::figure::panels::points::{class_scatter, drawn_rows, positions};
use crate::figure::panels::regions::{regions, signed_shades};
use crate::figure::panels::sample::Sample;
use crate::figure::panels::training::LiveTraining;
use crate::figure::prelude::*;

/// The chapter's window on the plane.
pub fn window(sample: &Sample) -> [Axis; 2] {
    [sample.axis(0, [-1.75, 1.75]), sample.axis(1, [-1.5, 1.5])]
}

pub fn axes(area: Area, sample: &Sample) -> Panel {
    let [x, y] = window(sample);
    Panel::new(area, x, y)
}

pub fn panel(area: Area, inputs: &Inputs, rows: &Rows, training: &LiveTraining, enlarged: Option<Unit>) -> Panel {
    let (sample, model, theta) = (&rows.sample, training.problem.model(), training.theta());
    let mut panel = axes(area, sample);
    // The more that a prediction costs, the fewer are made.
    let grid = Grid::over(&panel.scale, (0.15 * (theta.len() as f64).sqrt()).clamp(5.0, 14.0));
    let columns = expand(&rows.features, &grid.columns());
    if let Some(unit) = enlarged {
        let values = levels(model, theta, columns).swap_remove(unit.level).swap_remove(unit.index);
        picture(&mut panel, model, unit, grid.field(values), 8);
        // Paler than in the diagram, so that the points stand out.
        panel.marks.iter_mut().for_each(|mark| mark.paint.tint = mark.paint.tint.map(|tint| 0.6 * tint));
    } else if sample.classes.is_empty() {
        signed_shades(&mut panel, &grid.field(model.scores(theta, &columns).remove(0)), 1.6 * typical(sample), 8);
    } else {
        regions(&mut panel, &grid, &model.scores(theta, &columns), inputs.text("regions") == "soft");
    }

    training.plot_rows(&mut panel, inputs, &positions(&rows.training.plane), &|panel| {
        scatter(panel, &rows.training.plane, sample, &sample.classes);
        if inputs.switch("showTest") && rows.test.plane.rows() > 0 {
            let [radius, own] = [&*sample.data, &rows.test.plane].map(|data| dot_radius(panel, data));
            let first = panel.marks.len();
            scatter(panel, &rows.test.plane, sample, &[]);
            for mark in &mut panel.marks[first..] {
                mark.named("test").hollow().size *= 1.3 * radius / own;
                // The training triangles are pale inside too, so an outline alone would not set these apart.
                mark.paint = Ink::Muted.into();
            }
            panel.key(Swatch::Ring(Marker::Circle), Ink::Muted, "test");
        }
    });
    if sample.classes.is_empty() {
        let sides = if sample.scaling.is_some() { ["below mean", "above mean"] } else { ["y < 0", "y > 0"] };
        (0..2).for_each(|side| panel.key(Swatch::Dot(Marker::of_class(side)), Ink::of_class(side), sides[side]));
    }
    // Keys that do not fit in one line would cover the points.
    if sample.scaling.is_none() {
        panel.keys.truncate((area.rect.width / 42.0) as usize);
    }
    panel
}

/// The size of a large response. A table's is standardized.
fn typical(sample: &Sample) -> f64 {
    if sample.scaling.is_some() { 2.0 } else { 1.0 }
}

fn dot_radius(panel: &Panel, data: &Dataset) -> f64 {
    panel.dot_radius(drawn_rows(data.rows()).count())
}

/// A quantity shows its sign by colour and shape, and its size by area.
fn scatter(panel: &mut Panel, data: &Dataset, sample: &Sample, names: &[String]) {
    const SIZES: usize = 3;
    if !sample.classes.is_empty() {
        return class_scatter(panel, data, names);
    }
    let mut groups = vec![Vec::new(); 2 * SIZES];
    for row in drawn_rows(data.rows()) {
        let y = data.response[row] / typical(sample);
        let size = ((y.abs() * SIZES as f64) as usize).min(SIZES - 1);
        groups[2 * size + usize::from(y >= 0.0)].push([data.features[0][row], data.features[1][row]]);
    }
    let radius = dot_radius(panel, data);
    for (group, points) in groups.into_iter().enumerate() {
        let area = ((group / 2) as f64 + 0.5) / SIZES as f64;
        panel.dots(points, Ink::of_class(group % 2)).shaped(Marker::of_class(group % 2)).size(radius * area.sqrt());
    }
}

pub fn offer_painting(panel: &mut Panel, view: &mut View, inputs: &Inputs, sample: &Sample) {
    let classes = sample.classes.len();
    let is_own = inputs.table().is_none() && (inputs.given("points") || inputs.text("pattern") == "painted");
    let mut brush = Settings::clone(inputs);
    if is_own && inputs.text("tool") == "look" {
        brush.put("tool", "0");
    }
    if classes == 0 || brush.text("tool") == "look" {
        return;
    }
    if let Some(class) = brush.text("tool").parse::<usize>().ok().filter(|_| inputs.table().is_none()) {
        let next = (class + 1) % classes;
        view.action(&format!("Paint class {next}"), move |settings| settings.put("tool", next))
            .help("Changes the class that a drag paints.");
        view.hint =
            "[data]Drag over the points’ panel to paint. The setting Pointer has an eraser, and further classes.";
    }
    sample.offer_editing(panel, view, &Inputs::new(brush, None));
}
