//! From a scene to pixels. The scene is flattened to shapes, which plotters draws to a canvas or to SVG.

mod backend;
mod canvas;
mod clip;
mod furniture;
mod marks;
mod shape;
mod svg;
mod theme;

pub use canvas::Canvas;
pub use shape::{Form, Shape};
pub use svg::to_svg;
pub use theme::{Colour, Theme};

use crate::scene::Scene;

/// Everything in the scene as shapes in pixels, from back to front.
pub fn flatten(scene: &Scene, theme: Theme) -> Vec<Shape> {
    let mut sheet = shape::Sheet { shapes: Vec::new(), theme };
    for panel in &scene.panels {
        // Regions that a figure paints first lie under the grid; everything else lies over it.
        let regions = panel.marks.iter().take_while(|mark| marks::is_region(mark)).count();
        panel.marks[..regions].iter().for_each(|mark| sheet.mark(panel, mark));
        sheet.axes(panel, regions == 0);
        panel.marks[regions..].iter().for_each(|mark| sheet.mark(panel, mark));
        sheet.headings(panel);
        sheet.knobs(panel);
    }
    scene.panels.iter().for_each(|panel| sheet.tip(panel, scene));
    sheet.shapes
}
