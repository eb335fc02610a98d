//! Keeping one run's loss as a ghost curve, to compare the next run with.

use crate::figure::prelude::*;
use crate::run::Run;

/// Few enough points for a link.
const MOST: usize = 80;

pub fn offer(run: &Run, settings: &Settings, view: &mut View) {
    if let Some(&loss) = settings.numbers("pinned").last() {
        view.readout("pinnedLoss", "pinned run’s last loss", loss).minor();
        view.action("Unpin", |settings| settings.put("pinned", Value::Unset)).help("Removes the pinned curve.");
    }
    if run.furthest() > 0 {
        let curve = outline(run);
        view.action("Pin this run", move |settings| settings.put("pinned", curve.clone()))
            .help("Keeps this loss curve on show, to compare with the next.");
    }
}

/// Steps and losses by turns: the start, then the mean over each stretch of whole epochs.
fn outline(run: &Run) -> Vec<f64> {
    let stretch = run.furthest().div_ceil(MOST * run.steps_per_epoch()) * run.steps_per_epoch();
    let mut curve = vec![0.0, run.start_loss()];
    for (index, losses) in run.losses()[..run.furthest()].chunks(stretch).enumerate() {
        let steps = losses.len() as f64;
        curve.extend([(index * stretch) as f64 + (steps - 1.0) / 2.0, losses.iter().sum::<f64>() / steps]);
    }
    curve.iter().map(|value| (value * 1e5).round() / 1e5).collect()
}

pub fn draw(loss: &mut Panel, settings: &Settings) {
    let curve = settings.numbers("pinned").as_chunks::<2>().0.to_vec();
    if curve.is_empty() {
        return;
    }
    // The axes hold both runs, but a ghost that diverged may not flatten the live one.
    let Projection { x, y, .. } = &mut loss.scale;
    let ceiling = 3.0 * y.max;
    for &[step, value] in &curve {
        (x.max, y.max) = (x.max.max(step), y.max.max(value.min(ceiling)));
    }
    loss.line(curve, Ink::Text.soft()).size(1.5).dashed();
    loss.key(Swatch::Dashes, Ink::Text.soft(), "pinned");
}
