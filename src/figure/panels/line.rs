//! A straight line of the reader's own, with a knob near each end, and how it compares with the best one.

use super::points::scatter;
use super::sample::Sample;
use crate::data::{Dataset, Scale};
use crate::format::denoised;
use crate::model::exact::least_squares;
use crate::scene::{Area, Axis, Direction, Ink, Mark, Panel, Point};
use crate::settings::{Control, Settings};

pub const LINE: Control = Control::numbers("line", "Your line (β₀, β₁)", &[])
    .range(-1e15, 1e15)
    .items(2, 2, 1)
    .help("The intercept and slope of the line that you drag.")
    .more()
    .optional();

/// The mean squared error of every line through some rows.
pub struct Bowl {
    pub x: Scale,
    pub y: Scale,
    /// The intercept and slope at the bottom.
    pub best: Point,
    pub least: f64,
    /// False where no two rows differ in x. The level line then stands for all those that fit as well.
    pub is_unique: bool,
}

impl Bowl {
    pub fn of(data: &Dataset) -> Bowl {
        let (x, y) = (Scale::of(&data.features[0]), Scale::of(&data.response));
        let Ok(fit) = least_squares(data, 0.0) else {
            return Bowl { x, y, best: [y.mean, 0.0], least: y.deviation * y.deviation, is_unique: false };
        };
        let best = [denoised(fit.parameters[0], y.deviation), denoised(fit.parameters[1], y.deviation / x.deviation)];
        Bowl { x, y, best, least: fit.objective, is_unique: true }
    }

    pub fn error(&self, [intercept, slope]: Point) -> f64 {
        let (shift, tilt) = (intercept - self.best[0], slope - self.best[1]);
        self.least + (shift + tilt * self.x.mean).powi(2) + (tilt * self.x.deviation).powi(2)
    }
}

pub fn height([intercept, slope]: Point, x: f64) -> f64 {
    intercept + slope * x
}

/// The line through a point, with this slope.
pub fn through([x, y]: Point, slope: f64) -> Point {
    [y - slope * x, slope]
}

/// The reader's line, if they have set one.
pub fn own_line(settings: &Settings) -> Option<Point> {
    settings.numbers("line").try_into().ok()
}

/// A panel for rows (x, y). Each axis has its `usual` range, unless that would hide a row.
pub fn plane(area: Area, sample: &Sample, usual: [[f64; 2]; 2]) -> Panel {
    let axis = |column: usize, values: &[f64]| {
        let axis = sample.axis(column, usual[column]);
        let holds_all = values.iter().all(|value| (axis.min..=axis.max).contains(value));
        if holds_all { axis } else { Axis::around(&axis.label, values) }
    };
    Panel::new(area, axis(0, &sample.data.features[0]), axis(1, &sample.data.response))
}

/// Up to `most` points to draw in detail, spread along x. Where that leaves some out, all are drawn faintly behind.
pub fn featured(panel: &mut Panel, points: &[Point], most: usize) -> Vec<Point> {
    if points.len() <= most {
        return points.to_vec();
    }
    scatter(panel, points, Ink::Muted);
    let mut strips = vec![None; most];
    // Choosing from a few keeps the outliers from taking a strip each.
    for &point in points.iter().step_by(points.len().div_ceil(4 * most)) {
        strips[((panel.x().share(point[0]) * most as f64) as usize).min(most - 1)].get_or_insert(point);
    }
    strips.into_iter().flatten().collect()
}

/// Draws a line from one side of the panel to the other.
pub fn straight(panel: &mut Panel, line: Point, ink: Ink) -> &mut Mark {
    panel.line([panel.x().min, panel.x().max].map(|x| [x, height(line, x)]).to_vec(), ink)
}

/// Draws the reader's line. Each knob turns it about the other.
pub fn draggable_line(panel: &mut Panel, line: Point, ink: Ink) {
    straight(panel, line, ink).named("your line");
    let [left, right] = [0.04, 0.96].map(|share| panel.x().value_at(share)).map(|x| [x, height(line, x)]);
    for (label, knob, pivot) in [("The line’s left end", left, right), ("The line’s right end", right, left)] {
        panel.handle(label, knob).knob(ink).on_drag(Direction::Up, move |settings, [x, y]| {
            settings.put("line", through(pivot, (y - pivot[1]) / (x - pivot[0])).to_vec());
        });
    }
}
