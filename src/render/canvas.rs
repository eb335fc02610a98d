//! A scene on an HTML canvas, at the screen's own density.

use std::hash::{DefaultHasher, Hash, Hasher};

use plotters_canvas::CanvasBackend;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use super::shape::{GRAIN, Sheet};
use super::{Form, Shape, Theme, backend, flatten};
use crate::scene::{Rect, Scene};

/// From this many markers, copying a kept picture of them is quicker than drawing them.
const CROWD: usize = 150;

pub struct Canvas {
    screen: Surface,
    crowds: Vec<Crowd>,
}

/// Many markers, which often stay put while a boundary moves behind them.
struct Crowd {
    fingerprint: u64,
    /// With its corner, in device pixels.
    picture: Option<(Surface, [f64; 2])>,
}

struct Surface {
    element: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
}

impl Canvas {
    pub fn new(element: HtmlCanvasElement) -> Result<Canvas, JsValue> {
        Ok(Canvas { screen: Surface::new(element)?, crowds: Vec::new() })
    }

    /// `density` is the number of device pixels to a CSS pixel.
    pub fn draw(&mut self, scene: &Scene, theme: Theme, density: f64) -> Result<(), JsValue> {
        let whole = scene.bounds();
        let mut paper = Sheet { shapes: Vec::new(), theme };
        paper.backdrop(whole.grown(2.0), 1.0);
        self.screen.cover(whole, density)?;
        self.screen.draw(&paper.shapes)?;

        let mut earlier = std::mem::take(&mut self.crowds);
        for run in flatten(scene, theme).chunk_by(|a, b| !is_crowd(a) && !is_crowd(b)) {
            if is_crowd(&run[0]) {
                self.draw_crowd(run, &mut earlier, density)?;
            } else {
                self.screen.draw(run)?;
            }
        }
        Ok(())
    }

    /// A crowd gets a picture of its own once it has stood still for a frame. One that keeps moving never does.
    fn draw_crowd(&mut self, shapes: &[Shape], earlier: &mut Vec<Crowd>, density: f64) -> Result<(), JsValue> {
        let mut hasher = DefaultHasher::new();
        (shapes, density.to_bits()).hash(&mut hasher);
        let fingerprint = hasher.finish();
        let Some(index) = earlier.iter().position(|crowd| crowd.fingerprint == fingerprint) else {
            self.crowds.push(Crowd { fingerprint, picture: None });
            return self.screen.draw(shapes);
        };
        let (surface, [left, top]) = match earlier.swap_remove(index).picture {
            Some(picture) => picture,
            None => {
                let document = self.screen.element.owner_document().ok_or(JsValue::NULL)?;
                let surface = Surface::new(document.create_element("canvas")?.unchecked_into())?;
                let corner = surface.cover(bounds(shapes), density)?;
                surface.draw(shapes)?;
                (surface, corner)
            }
        };
        let screen = &self.screen.context;
        screen.save();
        screen.reset_transform()?;
        screen.draw_image_with_html_canvas_element(&surface.element, left, top)?;
        screen.restore();
        self.crowds.push(Crowd { fingerprint, picture: Some((surface, [left, top])) });
        Ok(())
    }
}

impl Surface {
    fn new(element: HtmlCanvasElement) -> Result<Surface, JsValue> {
        let context = element.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
        Ok(Surface { element, context })
    }

    /// Clears the surface and lays it over this part of the scene. Gives its corner, in device pixels.
    fn cover(&self, rect: Rect, density: f64) -> Result<[f64; 2], JsValue> {
        let [left, top, width, height] = [rect.left, rect.top, rect.width, rect.height].map(|n| (n * density).round());
        let (columns, rows) = (width.max(1.0) as u32, height.max(1.0) as u32);
        if (self.element.width(), self.element.height()) != (columns, rows) {
            self.element.set_width(columns);
            self.element.set_height(rows);
        }
        self.context.reset_transform()?;
        self.context.clear_rect(0.0, 0.0, width, height);
        self.context.set_transform(density / GRAIN, 0.0, 0.0, density / GRAIN, -left, -top)?;
        self.context.set_line_join("round");
        self.context.set_line_cap("round");
        Ok([left, top])
    }

    fn draw(&self, shapes: &[Shape]) -> Result<(), JsValue> {
        let mut plotter = CanvasBackend::with_canvas_object(self.element.clone()).ok_or(JsValue::NULL)?;
        backend::draw(&mut plotter, shapes, 1.0).map_err(|error| error.to_string().into())
    }
}

fn centres(shape: &Shape) -> &[(i32, i32)] {
    if let Form::Markers { centres, .. } = &shape.form { centres } else { &[] }
}

fn is_crowd(shape: &Shape) -> bool {
    centres(shape).len() >= CROWD
}

fn bounds(shapes: &[Shape]) -> Rect {
    let (mut low, mut high) = ((i32::MAX, i32::MAX), (i32::MIN, i32::MIN));
    for shape in shapes {
        let reach = 2 * shape.size as i32 + 16;
        for &(x, y) in centres(shape) {
            low = (low.0.min(x - reach), low.1.min(y - reach));
            high = (high.0.max(x + reach), high.1.max(y + reach));
        }
    }
    let [left, top, width, height] = [low.0, low.1, high.0 - low.0, high.1 - low.1].map(|n| f64::from(n) / GRAIN);
    Rect { left, top, width, height }
}
