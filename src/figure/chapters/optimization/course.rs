//! What this chapter's races share: their rows, their start, and how a runner is drawn.

use crate::data::{Response, builtin};

use crate::figure::panels::sample::Sample;
use crate::figure::prelude::*;
use crate::run::{Run, Stop};

pub const fn start(default: &'static [f64]) -> Control {
    Control::numbers("init", "Start", default).range(-1e4, 1e4).items(2, 2, 1).help("The parameters at step 0.").more()
}

pub fn pair(theta: &[f64]) -> Point {
    [theta[0], theta[1]]
}

/// The instructor's table or else the Ames houses, standardized and thinned evenly to at most so many rows.
pub fn rows(inputs: &Inputs, response: Response, most: usize) -> Result<Sample> {
    let mut sample = match inputs.table() {
        Some(table) => Sample::of_table(table, inputs.names("x"), inputs.text("y"), 1, response, true)?,
        None => Sample::of_table(&builtin("ames")?, &[], "", 1, response, true)?,
    };
    let all = sample.data.rows();
    if all > most {
        let kept: Vec<usize> = (0..most).map(|row| (row as f64 * all as f64 / most as f64) as usize).collect();
        sample.data = Rc::new(sample.data.select(&kept));
    }
    Ok(sample)
}

pub fn report_rows(inputs: &Inputs, view: &mut View, sample: &Sample, most: usize) {
    sample.report(view);
    if inputs.table().is_some_and(|table| table.rows > most) && sample.data.rows() == most {
        view.notice(&format!("This figure uses {} rows, spread evenly through the table.", count(most)));
    }
}

/// A path with markers of its own shape, at points 1, 2, 4, 8, … and at its end.
pub fn runner(panel: &mut Panel, path: Vec<Point>, ink: Ink, marker: Marker) {
    let milestones = (0..usize::BITS).map_while(|power| path.get(1 << power).copied()).collect();
    let present = path[path.len() - 1];
    panel.line(path, ink).size(1.5);
    panel.dots(milestones, ink).shaped(marker).size(3.0);
    panel.dot(present, ink).shaped(marker).size(5.5);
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
