//! What this chapter's races share: their start, how a runner is drawn, and what is said when one fails.

use crate::figure::prelude::*;
use crate::run::{Run, Stop};

pub const fn start(default: &'static [f64]) -> Control {
    Control::numbers("init", "Start", default).range(-1e4, 1e4).items(2, 2, 1).help("The parameters at step 0.").more()
}

pub fn pair(theta: &[f64]) -> Point {
    [theta[0], theta[1]]
}

/// A path with markers of its own shape, at points 1, 2, 4, 8, … and at its end.
pub fn runner(panel: &mut Panel, path: Vec<Point>, ink: Ink, marker: Marker, name: &str) {
    let milestones = (0..usize::BITS).map_while(|power| path.get(1 << power).copied()).collect();
    let present = path[path.len() - 1];
    panel.line(path, ink).size(1.75).named(name);
    panel.dots(milestones, ink).shaped(marker).size(3.0).named(name);
    panel.dot(present, ink).shaped(marker).size(5.5).named(name);
}

pub fn start_knob(panel: &mut Panel, at: Point) -> &mut Handle {
    // Paths lead towards the middle, so the label stands on the other side.
    let down = if panel.y().share(at[1]) < 0.5 { 20.0 } else { -19.0 };
    panel.text(at, "start", Ink::Text).nudged(0.0, down);
    panel.handle("The start", at).knob(Ink::Text).sets_pair("init")
}

pub fn has_diverged(run: &Run) -> bool {
    run.ending().is_some_and(|ending| ending.stop == Stop::Diverged)
}

/// Says that one runner has blown up, or stands higher at the end than at the start.
pub fn tell_trouble(view: &mut View, name: &str, run: &Run, final_loss: f64) {
    let trouble = match has_diverged(run) {
        true => format!("diverged after {}, and stops there while the others race on", counted(run.furthest(), "step")),
        false if final_loss > run.start_loss() + 1e-9 => "ends higher than it began".into(),
        false => return,
    };
    view.notice(&format!("{name} {trouble}. Try a smaller learning rate."))
        .cure("Halve the rate", |settings| settings.put("rate", settings.number("rate") / 2.0));
}
