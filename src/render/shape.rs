//! The four shapes that every picture comes down to, already clipped and in pixels.

use super::{Colour, Theme};
use crate::scene::{Align, Ink, Marker, Paint, Point, Rect};

/// Plotters takes whole coordinates, so it is given eighths of a pixel and the result is scaled down.
pub const GRAIN: f64 = 8.0;

/// A position in eighths of a pixel.
pub type Spot = (i32, i32);

#[derive(Clone, Debug, Hash)]
pub struct Shape {
    pub form: Form,
    pub colour: Colour,
    /// A line's width, a marker's radius or a text's height, in eighths of a pixel.
    pub size: u32,
}

#[derive(Clone, Debug, Hash)]
pub enum Form {
    Path(Vec<Spot>),
    Polygon(Vec<Spot>),
    /// The shape's colour is the outline's.
    Markers {
        centres: Vec<Spot>,
        marker: Marker,
        inside: Option<Colour>,
    },
    Text {
        at: Spot,
        text: String,
        align: Align,
        bold: bool,
    },
}

#[inline]
pub fn spot([x, y]: Point) -> Spot {
    ((x * GRAIN + 0.5) as i32, (y * GRAIN + 0.5) as i32)
}

/// The shapes so far.
pub struct Sheet {
    pub shapes: Vec<Shape>,
    pub theme: Theme,
}

impl Sheet {
    pub fn push(&mut self, form: Form, paint: Paint, size: f64) {
        self.shapes.push(Shape { form, colour: self.theme.colour(paint), size: (size * GRAIN).round() as u32 });
    }

    pub fn path(&mut self, points: &[Point], paint: Paint, width: f64) {
        self.push(Form::Path(spots(points)), paint, width);
    }

    pub fn polygon(&mut self, points: &[Point], paint: Paint) {
        self.push(Form::Polygon(spots(points)), paint, 0.0);
    }

    pub fn markers(&mut self, points: &[Point], marker: Marker, paint: Paint, radius: f64, hollow: bool) {
        // A soft marker has no outline to give it contrast, so it has the outline's colour throughout.
        let mut inside =
            if paint == paint.ink.soft() { self.theme.colour(paint) } else { self.theme.marker_colour(paint) };
        // In a dense cloud shapes are lost, so class 1 is also the lighter.
        if marker == Marker::Triangle {
            inside.rgb = inside.rgb.map(|channel| channel.midpoint(255));
        }
        let inside = (!hollow).then_some(inside);
        self.push(
            Form::Markers { centres: points.iter().map(|&at| spot(at)).collect(), marker, inside },
            paint,
            radius,
        );
    }

    pub fn text(&mut self, at: Point, text: &str, align: Align, ink: Ink, size: f64) {
        self.push(Form::Text { at: spot(at), text: text.into(), align, bold: false }, ink.into(), size);
    }

    /// A patch of paper for text to stand on.
    pub fn backdrop(&mut self, rect: Rect, opacity: f64) {
        self.polygon(&rect.corners(), Ink::Paper.faded(opacity));
    }
}

/// Leaves out each point that lies on the way between its neighbours, since every point costs a call to the canvas.
fn spots(points: &[Point]) -> Vec<Spot> {
    let mut kept: Vec<Spot> = Vec::with_capacity(points.len());
    for &point in points {
        let next = spot(point);
        if let [.., before, last] = kept[..] {
            let step = |from: Spot, to: Spot| (i64::from(to.0 - from.0), i64::from(to.1 - from.1));
            let (a, b) = (step(before, last), step(last, next));
            if a.0 * b.1 == a.1 * b.0 && a.0 * b.0 + a.1 * b.1 >= 0 {
                kept.pop();
            }
        }
        kept.push(next);
    }
    kept
}
