//! Drawing shapes with any plotters backend.

use plotters::style::{RGBAColor, ShapeStyle};
use plotters_backend::text_anchor::{HPos, Pos, VPos};
use plotters_backend::{
    BackendColor, BackendStyle, BackendTextStyle, DrawingBackend, DrawingErrorKind, FontFamily, FontStyle,
};

use super::shape::{GRAIN, Spot};
use super::{Colour, Form, Shape};
use crate::scene::{Align, Marker};

type Drawn<B> = Result<(), DrawingErrorKind<<B as DrawingBackend>::ErrorType>>;

/// `font_scale` makes up for backends that measure a font differently.
pub fn draw<B: DrawingBackend>(backend: &mut B, shapes: &[Shape], font_scale: f64) -> Drawn<B> {
    for shape in shapes {
        let pen = pen(shape.colour, shape.size);
        match &shape.form {
            Form::Path(points) => backend.draw_path(points.iter().copied(), &pen)?,
            Form::Polygon(points) => backend.fill_polygon(points.iter().copied(), &pen)?,
            Form::Markers { centres, marker, inside } => markers(backend, shape, centres, *marker, *inside)?,
            Form::Text { at, text, align, bold } => {
                let size = font_scale * f64::from(shape.size);
                backend.draw_text(text, &Lettering { colour: pen.color(), size, align: *align, bold: *bold }, *at)?;
            }
        }
    }
    Ok(())
}

fn pen(Colour { rgb: [red, green, blue], percent_opaque }: Colour, stroke_width: u32) -> ShapeStyle {
    ShapeStyle { color: RGBAColor(red, green, blue, f64::from(percent_opaque) / 100.0), filled: false, stroke_width }
}

fn markers<B: DrawingBackend>(
    backend: &mut B,
    shape: &Shape,
    centres: &[Spot],
    marker: Marker,
    inside: Option<Colour>,
) -> Drawn<B> {
    let radius = f64::from(shape.size);
    let outline = pen(
        shape.colour,
        if inside.is_some() { (0.22 * radius).clamp(0.625 * GRAIN, GRAIN) } else { 1.25 * GRAIN } as u32,
    );
    let is_outlined = inside.is_none_or(|colour| colour != shape.colour && colour.percent_opaque > 70);
    let corners: Vec<Spot> = corners(marker).iter().map(|[x, y]| ((x * radius) as i32, (y * radius) as i32)).collect();
    for &(x, y) in centres {
        let ring = || corners.iter().map(|(right, down)| (x + right, y + down));
        match inside {
            Some(colour) if corners.is_empty() => backend.draw_circle((x, y), shape.size, &pen(colour, 0), true)?,
            Some(colour) => backend.fill_polygon(ring(), &pen(colour, 0))?,
            None => {}
        }
        match is_outlined {
            true if corners.is_empty() => backend.draw_circle((x, y), shape.size, &outline, false)?,
            true => backend.draw_path(ring().chain(ring().take(1)), &outline)?,
            false => {}
        }
    }
    Ok(())
}

/// A marker's corners, sized to look as heavy as a circle of radius 1.
#[rustfmt::skip]
fn corners(marker: Marker) -> &'static [[f64; 2]] {
    match marker {
        Marker::Circle => &[],
        Marker::Triangle => &[[0.0, -1.35], [1.2, 0.8], [-1.2, 0.8]],
        Marker::Wedge => &[[0.0, 1.35], [1.2, -0.8], [-1.2, -0.8]],
        Marker::Square => &[[-0.88, -0.88], [0.88, -0.88], [0.88, 0.88], [-0.88, 0.88]],
        Marker::Diamond => &[[0.0, -1.3], [1.15, 0.0], [0.0, 1.3], [-1.15, 0.0]],
        Marker::Cross => &[
            [0.0, -0.4], [0.7, -1.1], [1.1, -0.7], [0.4, 0.0], [1.1, 0.7], [0.7, 1.1],
            [0.0, 0.4], [-0.7, 1.1], [-1.1, 0.7], [-0.4, 0.0], [-1.1, -0.7], [-0.7, -1.1],
        ],
        Marker::Star => &[
            [0.0, -1.5], [0.38, -0.53], [1.43, -0.46], [0.62, 0.2], [0.88, 1.21],
            [0.0, 0.65], [-0.88, 1.21], [-0.62, 0.2], [-1.43, -0.46], [-0.38, -0.53],
        ],
    }
}

/// Plotters' own text style measures text by inserting nodes into the page. This one never measures.
struct Lettering {
    colour: BackendColor,
    size: f64,
    align: Align,
    bold: bool,
}

impl BackendTextStyle for Lettering {
    type FontError = std::convert::Infallible;

    fn color(&self) -> BackendColor {
        self.colour
    }

    fn size(&self) -> f64 {
        self.size
    }

    fn style(&self) -> FontStyle {
        if self.bold { FontStyle::Bold } else { FontStyle::Normal }
    }

    fn anchor(&self) -> Pos {
        let across = match self.align {
            Align::Start => HPos::Left,
            Align::Middle => HPos::Center,
            Align::End => HPos::Right,
        };
        Pos::new(across, VPos::Center)
    }

    fn family(&self) -> FontFamily<'_> {
        FontFamily::Name("Helvetica Neue, Helvetica, Arial, sans-serif")
    }

    fn layout_box(&self, text: &str) -> Result<(Spot, Spot), Self::FontError> {
        Ok(((0, 0), (crate::scene::text_width(text, self.size) as i32, self.size as i32)))
    }

    fn draw<E, F: FnMut(i32, i32, BackendColor) -> Result<(), E>>(
        &self,
        _: &str,
        _: Spot,
        _: F,
    ) -> Result<Result<(), E>, Self::FontError> {
        unreachable!("the canvas and SVG backends set text themselves")
    }
}
