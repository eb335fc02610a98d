//! The values as a histogram, with the model over them.

use super::study::Study;
use crate::figure::prelude::*;
use crate::model::Model;
use crate::model::exact::log_density;

pub struct Histogram {
    start: f64,
    width: f64,
    /// Each bin's share of the rows, over its width.
    heights: Vec<f64>,
    is_whole: bool,
}

impl Histogram {
    pub fn of(model: &Model, values: &[f64]) -> Histogram {
        let Axis { min, max, .. } = Axis::around("", values);
        let (start, end, is_whole) = match *model {
            Model::Binomial { trials } => (-0.5, trials as f64 + 0.5, true),
            Model::Poisson => (-0.5, (1.2 * max).round().max(10.0) + 0.5, true),
            Model::Exponential => (0.0, 1.1 * max, false),
            _ => (min - 0.2 * (max - min), max + 0.2 * (max - min), false),
        };
        let width = if is_whole { ((end - start) / 60.0).ceil() } else { (end - start) / 18.0 };
        let mut heights = vec![0.0; ((end - start) / width - 1e-6).ceil() as usize];
        let last = heights.len() - 1;
        for value in values {
            heights[(((value - start) / width) as usize).min(last)] += 1.0 / (width * values.len() as f64);
        }
        Histogram { start, width, heights, is_whole }
    }

    /// Where a number of bins ends.
    fn edge(&self, bins: f64) -> f64 {
        self.start + self.width * bins
    }
}

pub fn panel(area: Area, study: &Study, theta: &[f64]) -> Panel {
    let bins = &study.histogram;
    let density = |theta: &[f64], x: f64| {
        libm::exp(log_density(&study.model, theta, if bins.is_whole { x.round() } else { x })).min(1e300)
    };
    let name = if study.sample.scaling.is_some() { &study.sample.names[0] } else { "x" };
    let x = Axis::new(name, bins.start, bins.edge(bins.heights.len() as f64));
    let tallest = bins.heights.iter().copied().fold(0.0, f64::max);
    let y = Axis::new(if bins.is_whole { "probability" } else { "density" }, 0.0, 1.45 * tallest);
    let mut panel = Panel::new(area, if bins.is_whole { x.whole() } else { x }, y);
    let bar = |(bin, &height): (usize, &f64)| {
        let [left, right] = [0.04, 0.96].map(|share| bins.edge(bin as f64 + share));
        vec![[left, 0.0], [right, 0.0], [right, height], [left, height]]
    };
    panel.rings(bins.heights.iter().enumerate().map(bar).collect(), Ink::Blue.faded(0.3));
    panel.key(Swatch::Block, Ink::Blue.faded(0.3), "data");

    let has_a_bin_each = bins.is_whole && bins.width == 1.0;
    let xs = match has_a_bin_each {
        true => (0..bins.heights.len()).map(|value| value as f64).collect(),
        false => panel.x().samples(150),
    };
    let graph = |theta: &[f64]| xs.iter().map(|&x| [x, density(theta, x)]).collect::<Vec<Point>>();
    panel.key(Swatch::Line, Ink::Magenta, "model");
    if let Some(best) = &study.best {
        panel.line(graph(best), Ink::Text).size(1.0).dashed();
        panel.key(Swatch::Dashes, Ink::Text, "MLE");
    }
    panel.line(graph(theta), Ink::Magenta).size(if has_a_bin_each { 1.25 } else { 2.0 });
    if has_a_bin_each {
        panel.dots(graph(theta), Ink::Magenta).size(3.0);
    }

    // The model is held by its mean. Each of these maps is its own inverse, apart from the factor.
    let (is_wait, setting) = (study.model == Model::Exponential, study.parameters[0].setting);
    let factor = if let Model::Binomial { trials } = study.model { trials as f64 } else { 1.0 };
    let turn = move |value: f64| if is_wait { 1.0 / value.max(1e-100) } else { value };
    let mean = factor * turn(theta[0]);
    let grip = [mean, if bins.is_whole { 0.0 } else { density(theta, mean) }];
    panel
        .handle("The model’s mean", grip)
        .knob(Ink::Magenta)
        .on_drag(Direction::Across, move |settings, [x, _]| settings.put(setting, turn(x) / factor));
    panel.text(grip, "mean", Ink::Text).nudged(if is_wait { 22.0 } else { 0.0 }, -20.0);
    if let [_, deviation] = *theta {
        let (shoulder, least) = ([mean + deviation, density(theta, mean + deviation)], study.axes[1].min);
panel.text(shoulder, "+ σ", Ink::Text).nudged(14.0, -18.0);
        panel
            .handle("The model’s deviation", shoulder)
            .knob(Ink::Magenta)
            .on_drag(Direction::Across, move |settings, [x, _]| settings.put("deviation", (x - mean).max(least)));
    }
    panel
}
