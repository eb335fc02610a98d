//! The values as a histogram, with the model over them.

use super::study::Study;
use crate::figure::prelude::*;
use crate::model::Model;

pub fn panel(area: Area, study: &Study, theta: &[f64]) -> Panel {
    let bins = &study.histogram;
    let name = if study.sample.scaling.is_some() { &study.sample.names[0] } else { "x" };
    let mut panel = bins.panel(area, name, theta, study.best.as_deref());

    // The model is held by its mean. Each of these maps is its own inverse, apart from the factor.
    let (is_wait, setting) = (study.model == Model::Exponential, study.parameters[0].setting);
    let factor = if let Model::Binomial { trials } = study.model { trials as f64 } else { 1.0 };
    let turn = move |value: f64| if is_wait { 1.0 / value.max(1e-100) } else { value };
    let mean = factor * turn(theta[0]);
    let grip = [mean, if bins.is_whole { 0.0 } else { bins.density(theta, mean) }];
    panel
        .handle("The model’s mean", grip)
        .knob(Ink::Magenta)
        .on_drag(Direction::Across, move |settings, [x, _]| settings.put(setting, turn(x) / factor));
    panel.text(grip, "mean", Ink::Text).backed().nudged(if is_wait { 22.0 } else { 0.0 }, -20.0);
    if let [_, deviation] = *theta {
        let (shoulder, least) = ([mean + deviation, bins.density(theta, mean + deviation)], study.axes[1].min);
        panel.text(shoulder, "+ σ", Ink::Text).nudged(14.0, -18.0);
        panel
            .handle("The model’s deviation", shoulder)
            .knob(Ink::Magenta)
            .on_drag(Direction::Across, move |settings, [x, _]| settings.put("deviation", (x - mean).max(least)));
    }
    panel
}
