//! The path of two parameters, over their contours.

use crate::scene::{Ink, Panel, Point};

/// A line of more points than this is slow to draw, and no clearer.
const MOST: usize = 600;
/// Up to this many steps, each has a dot.
const FEW: usize = 80;

/// Draws the steps so far, ending in a dot at the present one.
pub fn trail(panel: &mut Panel, path: Vec<Point>, ink: Ink) {
    let Some(&present) = path.last() else { return };
    // The first steps are the long ones, so only the later ones are thinned.
    let (early, late) = path.split_at(path.len().min(MOST / 2));
    let thinned = late.iter().step_by(late.len().div_ceil(MOST / 2).max(1));
    panel.line(early.iter().chain(thinned).copied().chain([present]).collect(), ink).size(2.0).named("path");
    if path.len() <= FEW {
        panel.dots(path, ink).size(2.5).named("each step");
    }
    panel.dot(present, ink).named("this step");
}
