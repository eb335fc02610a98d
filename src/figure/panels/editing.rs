//! Letting the reader add, move and delete points. Edited points are the setting `points`, so links and undo
//! cover them.

use std::rc::Rc;

use super::points::positions;
use crate::data::Dataset;
use crate::decimal::decimal;
use crate::figure::View;
use crate::scene::{Direction, Panel, Point, Projection};
use crate::settings::{Control, Settings, Value};

/// Points (x, y), for a regression.
pub const XY_POINTS: Control = Control::numbers("points", "Points", &[])
    .range(-1e6, 1e6)
    .items(0, 500, 2)
    .help("Each point's x and y, in place of the figure's own.")
    .in_picture()
    .optional();

/// Points (x₁, x₂, class).
pub const CLASS_POINTS: Control =
    XY_POINTS.items(0, 5000, 3).help("Each point's x₁, x₂ and class, in place of the figure's own.");

/// An option that is a number adds points of that class.
pub const TOOL: Control = Control::choice(
    "tool",
    "Pointer",
    &[("move", "Moves a point"), ("0", "Adds class 0"), ("1", "Adds class 1"), ("erase", "Erases")],
)
.help("What pressing or dragging on the points does.")
.view_only();

/// Up to this many points, each is a handle of its own.
const FEW: usize = 80;
/// Pixels between the points that a drag leaves behind.
const SPACING: f64 = 12.0;

/// Makes the points of `data` editable. With a `tool` setting they have classes; without, a press adds a point.
pub fn editable(panel: &mut Panel, view: &mut View, settings: &Settings, data: &Rc<Dataset>) {
    let rows = Rows { shown: data.clone(), stride: data.features.len() + 1 };
    let tool = if settings.has("tool") { settings.text("tool") } else { "0" };
    if data.rows() <= FEW && tool != "erase" {
        for (index, at) in positions(data).into_iter().enumerate() {
            let (moved, removed) = (rows.clone(), rows.clone());
            panel
                .handle(&format!("Point {}", index + 1), at)
                .sized(24.0, 24.0)
                .on_drag(Direction::Any, move |settings, to| moved.place(settings, index, to))
                .on_remove(move |settings| removed.remove(settings, index));
        }
    }

    let scale = panel.scale.clone();
    match decimal(tool) {
        Some(class) => panel.on_stroke("add a point", move |settings, from, to| {
            if from == to || rows.is_far_from_last(settings, &scale, to) {
                rows.change(settings, &|values| values.extend(&[to[0], to[1], class][..rows.stride]));
            }
        }),
        _ if tool == "erase" => panel.on_stroke("erase the nearest point", move |settings, _, at| {
            if let Some(index) = rows.nearest(settings, &scale, at) {
                rows.remove(settings, index);
            }
        }),
        _ if data.rows() > FEW => {
            panel.on_carry("take the nearest point", move |settings, from, to| {
                if let Some(index) = rows.nearest(settings, &scale, from).filter(|_| from != to) {
                    rows.place(settings, index, to);
                }
            });
        }
        _ => {}
    }
    if settings.given("points") {
        view.action("Restore the points", |settings| settings.put("points", Value::Unset))
            .help("Brings back the points that the figure began with.");
    }
}

#[derive(Clone)]
struct Rows {
    shown: Rc<Dataset>,
    stride: usize,
}

impl Rows {
    /// Several edits may come between two pictures, so the setting is newer than what is shown.
    fn current(&self, settings: &Settings) -> Vec<f64> {
        match settings.given("points") {
            true => settings.numbers("points").to_vec(),
            // Four decimals are finer than a pixel, and keep a link short.
            false => self.shown.to_flat().iter().map(|value| (value * 1e4).round() / 1e4).collect(),
        }
    }

    fn change(&self, settings: &mut Settings, change: &dyn Fn(&mut Vec<f64>)) {
        let mut values = self.current(settings);
        change(&mut values);
        settings.put("points", values);
    }

    fn place(&self, settings: &mut Settings, index: usize, to: Point) {
        self.change(settings, &|values| {
            if let Some(row) = values.chunks_exact_mut(self.stride).nth(index) {
                row[..2].copy_from_slice(&to);
            }
        });
    }

    fn remove(&self, settings: &mut Settings, index: usize) {
        self.change(settings, &|values| {
            let start = (index * self.stride).min(values.len());
            values.drain(start..(start + self.stride).min(values.len()));
        });
    }

    fn points(&self, settings: &Settings) -> Vec<Point> {
        self.current(settings).chunks_exact(self.stride).map(|row| [row[0], row[1]]).collect()
    }

    fn nearest(&self, settings: &Settings, scale: &Projection, at: Point) -> Option<usize> {
        scale.nearest(&self.points(settings), at)
    }

    fn is_far_from_last(&self, settings: &Settings, scale: &Projection, at: Point) -> bool {
        let [x, y] = scale.to_pixel(at);
        let last = self.points(settings).last().map(|&last| scale.to_pixel(last));
        last.is_none_or(|[last_x, last_y]| (x - last_x).hypot(y - last_y) >= SPACING)
    }
}
