//! Values as a histogram, with a distribution over them.

use crate::model::Model;
use crate::model::exact::log_density;
use crate::scene::{Area, Axis, Ink, Panel, Point, Swatch};

pub struct Histogram {
    model: Model,
    start: f64,
    width: f64,
    /// Each bin's share of the rows, over its width.
    heights: Vec<f64>,
    pub is_whole: bool,
}

impl Histogram {
    pub fn of(model: &Model, values: &[f64]) -> Histogram {
        let model = if *model == Model::Bernoulli { &Model::Binomial { trials: 1 } } else { model };
        let Axis { min, max, .. } = Axis::around("", values);
        let (start, end, is_whole) = match *model {
            Model::Binomial { trials } => (-0.5, trials as f64 + 0.5, true),
            // Large counts keep within a few square roots of their mean, and so far from 0.
            Model::Poisson if min > 30.0 => {
                ((min - 3.0 * min.sqrt()).round() - 0.5, (max + 3.0 * max.sqrt()).round() + 0.5, true)
            }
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
        Histogram { model: model.clone(), start, width, heights, is_whole }
    }

    /// Where a number of bins ends.
    fn edge(&self, bins: f64) -> f64 {
        self.start + self.width * bins
    }

    pub fn density(&self, theta: &[f64], x: f64) -> f64 {
        libm::exp(log_density(&self.model, theta, if self.is_whole { x.round() } else { x })).min(1e300)
    }

    /// The bars, the distribution at `theta`, and the `best` one dashed.
    pub fn panel(&self, area: Area, name: &str, theta: &[f64], best: Option<&[f64]>) -> Panel {
        let x = Axis::new(name, self.start, self.edge(self.heights.len() as f64));
        let tallest = self.heights.iter().copied().fold(0.0, f64::max);
        let y = Axis::new(if self.is_whole { "probability" } else { "density" }, 0.0, 1.45 * tallest);
        let mut panel = Panel::new(area, if self.is_whole { x.whole() } else { x }, y);
        let bar = |(bin, &height): (usize, &f64)| {
            let [left, right] = [0.04, 0.96].map(|share| self.edge(bin as f64 + share));
            vec![[left, 0.0], [right, 0.0], [right, height], [left, height]]
        };
        panel.rings(self.heights.iter().enumerate().map(bar).collect(), Ink::Blue.faded(0.3)).edged();
        panel.key(Swatch::Block, Ink::Blue.faded(0.3), "data");

        let has_a_bin_each = self.is_whole && self.width == 1.0;
        let xs = match has_a_bin_each {
            true => (0..self.heights.len()).map(|bin| self.edge(bin as f64 + 0.5)).collect(),
            false => panel.x().samples(150),
        };
        let graph = |theta: &[f64]| xs.iter().map(|&x| [x, self.density(theta, x)]).collect::<Vec<Point>>();
        panel.key(Swatch::Line, Ink::Magenta, "model");
        if let Some(best) = best {
            panel.line(graph(best), Ink::Text).size(1.0).dashed();
            panel.key(Swatch::Dashes, Ink::Text, "MLE");
        }
        panel.line(graph(theta), Ink::Magenta).size(if has_a_bin_each { 1.25 } else { 2.0 });
        if has_a_bin_each {
            panel.dots(graph(theta), Ink::Magenta).named("model").size(3.0);
        }
        panel
    }
}
