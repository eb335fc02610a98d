//! The loss along a run.

use crate::run::Run;
use crate::scene::{Area, Axis, Ink, Mark, Marker, Paint, Panel, Point, Swatch};

/// A long curve is drawn from at most this many of its values.
const MOST: usize = 20_000;

/// An axis of gradient steps that stays put while the run is computed and played.
pub fn step_axis(run: &Run) -> Axis {
    Axis::new("gradient steps", 0.0, run.last_step().max(2) as f64).whole()
}

/// An axis that holds the whole run's losses. One wild batch is not allowed to flatten the rest.
pub fn loss_axis(run: &Run, label: &str, logarithmic: bool) -> Axis {
    let mut values = sampled(run.losses()).map(|(_, loss)| loss).collect::<Vec<_>>();
    values.push(run.start_loss());
    let typical = run.epoch_losses().into_iter().chain(run.watched().iter().copied());
    let (low, high) =
        typical.fold((run.start_loss(), run.start_loss()), |(low, high), loss| (low.min(loss), high.max(loss)));
    if run.furthest() > 4 * run.steps_per_epoch() {
        values.iter_mut().for_each(|value| *value = value.min(2.0 * high).max(0.2 * low));
    }
    values.extend([low, high]);
    match logarithmic {
        true => Axis::log_around(label, &values),
        false if low < 0.0 => Axis::around(label, &values),
        false => Axis::from_zero(label, &values),
    }
}

/// The loss of each step's batch, each epoch's mean, and the step on show. Pressing the panel goes to a step.
pub fn loss_panel(area: Area, run: &Run, y: Axis) -> Panel {
    let mut panel = Panel::new(area, step_axis(run), y);
    panel.seeks = true;
    let per_epoch = run.steps_per_epoch();
    if per_epoch == 1 {
        trace(&mut panel, run.losses(), Ink::Blue, 2.0);
        return panel;
    }
    // An epoch's mean belongs in the middle of the steps that it averages.
    let middle = |epoch: usize| (epoch as f64 + 0.5) * per_epoch as f64 - 0.5;
    let means: Vec<Point> = sampled(&run.epoch_losses()).map(|(epoch, loss)| [middle(epoch), loss]).collect();
    // A line through a few means would hide how the loss falls between them.
    if run.last_step() < 8 * per_epoch {
        trace(&mut panel, run.losses(), Ink::Blue, 1.5).named("batch");
        panel.dots(means, Ink::Blue).hollow().size(3.5).named("epoch mean");
        panel.key(Swatch::Line, Ink::Blue, "batch");
        panel.key(Swatch::Ring(Marker::Circle), Ink::Blue, "epoch mean");
    } else {
        trace(&mut panel, run.losses(), Ink::Blue.soft(), 1.0).named("batch");
        // A margin of paper parts the mean from the noise around it.
        let means = thinned(&panel, means);
        panel.line(means.clone(), Ink::Paper.faded(0.55)).size(4.5);
        panel.line(means, Ink::Blue).size(2.5).named("epoch mean");
        panel.key(Swatch::Line, Ink::Blue.soft(), "batch");
        panel.key(Swatch::Line, Ink::Blue, "epoch mean");
    }
    panel
}

/// A line through one value a step.
pub fn trace<'a>(panel: &'a mut Panel, values: &[f64], paint: impl Into<Paint>, width: f64) -> &'a mut Mark {
    let points = thinned(panel, sampled(values).map(|(step, value)| [step as f64, value]).collect());
    panel.line(points, paint).size(width)
}

/// Marks the step on show, at a value of the loss there.
pub fn playhead(panel: &mut Panel, step: usize, loss: f64) {
    panel.vertical(step as f64, Ink::Muted).hairline().named("this step");
    panel.dot([step as f64, loss], Ink::Magenta).named("this step");
}

fn sampled(values: &[f64]) -> impl Iterator<Item = (usize, f64)> {
    values.iter().copied().enumerate().step_by(values.len().div_ceil(MOST).max(1))
}

/// Keeps the lowest and the highest point in each two pixels of width, which draws much the same picture.
pub fn thinned(panel: &Panel, points: Vec<Point>) -> Vec<Point> {
    let bucket = (2.0 * points.len() as f64 / panel.scale.frame.width).ceil() as usize;
    if bucket <= 2 {
        return points;
    }
    let extremes = |chunk: &[Point]| {
        let widen = |[low, high]: [Point; 2], &p: &Point| {
            [if p[1] < low[1] { p } else { low }, if p[1] > high[1] { p } else { high }]
        };
        let [low, high] = chunk.iter().fold([chunk[0]; 2], widen);
        if low[0] <= high[0] { [low, high] } else { [high, low] }
    };
    points.chunks(bucket).flat_map(extremes).collect()
}
