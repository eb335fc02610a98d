//! A scene as a standalone SVG document.

use plotters::backend::SVGBackend;

use super::shape::{GRAIN, Sheet};
use super::{Theme, backend, flatten};
use crate::scene::{Rect, Scene};

/// Plotters divides font sizes by this when it writes SVG.
const FONT_SCALE: f64 = 1.24;

/// The description is for those who cannot see the picture.
pub fn to_svg(scene: &Scene, theme: Theme, description: &str) -> String {
    let crop = scene.bounds().grown(8.0);
    let mut sheet = Sheet { shapes: Vec::new(), theme };
    sheet.backdrop(crop.grown(1.0), 1.0);
    sheet.shapes.extend(flatten(scene, theme));
    let mut drawn = String::new();
    backend::draw(&mut SVGBackend::with_string(&mut drawn, (1, 1)), &sheet.shapes, FONT_SCALE)
        .unwrap_or_else(|_| unreachable!("writing to a string cannot fail"));

    // Plotters' opening tag has no room for a scale, so ours takes its place.
    let body = drawn.split_once('\n').map_or("", |(_, body)| body);
    let Rect { width, height, .. } = crop;
    let [x, y, across, down] = [crop.left, crop.top, width, height].map(|length| length * GRAIN);
    let description = description.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"{x} {y} {across} {down}\" role=\"img\" stroke-linejoin=\"round\" stroke-linecap=\"round\">\n\
         <desc>{description}</desc>\n{body}"
    );
    // A column's name may hold characters that XML forbids.
    svg.retain(|letter| letter == '\n' || letter >= ' ' && !matches!(letter, '\u{fffe}' | '\u{ffff}'));
    svg
}
