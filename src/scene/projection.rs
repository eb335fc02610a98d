//! The map between a panel's data units and pixels.

use super::{Axis, Point, Rect, Tick, text_width};

#[derive(Clone, Debug)]
pub struct Projection {
    pub x: Axis,
    pub y: Axis,
    /// The plot itself, inside the margins.
    pub frame: Rect,
}

impl Projection {
    #[inline]
    pub fn to_pixel(&self, [x, y]: Point) -> Point {
        let frame = &self.frame;
        [frame.left + frame.width * self.x.share(x), frame.bottom() - frame.height * self.y.share(y)]
    }

    /// The nearest pixel in the frame, so that a handle is never lost off the edge.
    pub fn to_pixel_inside(&self, at: Point) -> Point {
        let ([x, y], frame) = (self.to_pixel(at), &self.frame);
        [x.max(frame.left).min(frame.right()), y.max(frame.top).min(frame.bottom())]
    }

    /// The place under a pixel, kept inside the frame and given no more digits than a pixel can tell apart.
    pub fn to_data(&self, [x, y]: Point) -> Point {
        let read = |axis: &Axis, pixels: f64, length: f64| {
            let share = (pixels / length).clamp(0.0, 1.0);
            let value = axis.value_at(share);
            let decimals = -(axis.value_at(share + 1.0 / length) - value).log10().floor();
            let power = 10_f64.powf(decimals.abs());
            if decimals > 0.0 { (value * power).round() / power } else { (value / power).round() * power }
        };
        let frame = &self.frame;
        [read(&self.x, x - frame.left, frame.width), read(&self.y, frame.bottom() - y, frame.height)]
    }

    pub fn x_ticks(&self) -> Vec<Tick> {
        let longest = self.x.ticks(5).iter().map(|tick| text_width(&tick.label, 11.0)).fold(0.0, f64::max);
        let mut ticks = self.x.ticks((self.frame.width / (longest + 22.0).max(52.0)) as usize + 1);
        // An axis always offers a few ticks, which a very narrow panel has no room to label.
        let mut taken = f64::NEG_INFINITY;
        ticks.retain(|tick| {
            let (middle, half) = (self.frame.width * self.x.share(tick.at), text_width(&tick.label, 11.0) / 2.0);
            let fits = self.x.is_named() || middle - half >= taken + 6.0;
            if fits {
                taken = middle + half;
            }
            fits
        });
        ticks
    }

    pub fn y_ticks(&self) -> Vec<Tick> {
        self.y.ticks((self.frame.height / 42.0) as usize + 2)
    }

    /// The index of the point closest to a place, if one is within a fingertip of it.
    pub fn nearest(&self, points: &[Point], at: Point) -> Option<usize> {
        let [x, y] = self.to_pixel(at);
        let mut best = (None, 18.0 * 18.0);
        for (index, &point) in points.iter().enumerate() {
            let [px, py] = self.to_pixel(point);
            let distance = (px - x) * (px - x) + (py - y) * (py - y);
            if distance < best.1 {
                best = (Some(index), distance);
            }
        }
        best.0
    }
}
