//! The picture that suits a model and its number of features. All are in the file's own units.

use super::study::Rows;
use crate::api::{Fit, Learned};
use crate::data::{Input, InputKind};
use crate::figure::panels::calendar::dated;
use crate::figure::panels::confusion::confusion_panel;
use crate::figure::panels::points::{class_dots, positions, scatter};
use crate::figure::panels::regions::{boundary, regions};
use crate::figure::prelude::*;

/// Points that move at every step are drawn afresh each time, so there are fewer of them.
const MOST_MOVING: usize = 500;

pub struct Pictures<'a> {
    pub rows: &'a Rows,
    pub learned: &'a dyn Learned,
    pub theta: &'a [f64],
    /// The fit that descent is heading for, to draw dashed.
    pub goal: Option<&'a Fit>,
    /// Whether the run is part of the way through, where a pass over all rows would slow its playing.
    pub is_midway: bool,
}

impl Pictures<'_> {
    fn classes(&self) -> &[String] {
        &self.rows.design.encoder.classes
    }

    /// How many features there are, if all are numbers.
    fn dimensions(&self) -> usize {
        let inputs = &self.rows.design.encoder.inputs;
        if inputs.iter().all(|input| input.levels().is_empty()) { inputs.len() } else { 0 }
    }

    /// Whether there is a [`detail`](Self::detail) to add to the main picture.
    pub fn has_detail(&self) -> bool {
        self.rows.histogram.is_none() && (self.classes().is_empty() || (1..=2).contains(&self.dimensions()))
    }

    /// The main picture, and what it shows.
    pub fn main(&self, area: Area) -> (Panel, &'static str) {
        if let Some(histogram) = &self.rows.histogram {
            let (name, best) = (&self.rows.design.encoder.response.name, self.goal.map(|fit| &fit.parameters[..]));
            return (histogram.panel(area, name, self.theta, best), "a histogram under the model’s distribution");
        }
        match (self.dimensions(), self.classes().len()) {
            (1, _) => (self.curve(area), "the model’s curve among the rows"),
            (_, 0) => (self.errors(area, false), "each row’s value against its prediction"),
            (2, _) => (self.plane(area), "the model’s boundary among the rows"),
            _ => (self.confusion(area), "the confusion matrix"),
        }
    }

    pub fn detail(&self, area: Area) -> Panel {
        if self.classes().is_empty() { self.errors(area, true) } else { self.confusion(area) }
    }

    fn axis(&self, input: usize) -> Axis {
        let Input { name, kind, .. } = &self.rows.design.encoder.inputs[input];
        let axis = Axis::around(name, &self.rows.drawn[0].features[input]);
        if *kind == InputKind::Date { dated(axis) } else { axis }
    }

    /// With one feature: the mean, or each class's probability. A class's rows stand at a height of their own.
    fn curve(&self, area: Area) -> Panel {
        let (data, classes) = (&self.rows.drawn[0], self.classes());
        let is_score = self.learned.gives_scores();
        let y = match classes {
            [] => Axis::around(&self.rows.design.encoder.response.name, &data.response),
            _ if is_score => Axis::new("score", -3.0, 3.0),
            [_, one] => Axis::new(&format!("P({one})"), -0.06, 1.06),
            _ => Axis::new("probability", -0.06, 1.3).ticked(Axis::new("", 0.0, 1.0).ticks(6)),
        };
        let mut panel = Panel::new(area, self.axis(0), y);
        let height = |y: f64| match classes.len() {
            0 => y,
            _ if is_score => 2.0 * y - 1.0,
            2 => y,
            count => 1.06 + 0.2 * y / (count - 1) as f64,
        };
        let points: Vec<Point> = data.features[0].iter().zip(&data.response).map(|(&x, &y)| [x, height(y)]).collect();
        match classes {
            [] => scatter(&mut panel, &points, Ink::Blue),
            _ => class_dots(&mut panel, &points, &data.response, classes),
        }
        let xs = panel.x().samples(120);
        let graphs = |learned: &dyn Learned| -> Vec<Vec<Point>> {
            let outputs = learned.predict_columns(vec![xs.clone()], xs.len()).unwrap_or_default();
            outputs.iter().map(|ys| xs.iter().zip(ys).map(|(&x, &y)| [x, y]).collect()).collect()
        };
        for (class, graph) in graphs(self.learned).into_iter().enumerate() {
            let (ink, name) =
                if classes.len() > 2 { (Ink::of_class(class), &*classes[class]) } else { (Ink::Magenta, "model") };
            let few = graph.iter().skip(10).step_by(20).copied().filter(|_| classes.len() > 2).collect();
            panel.line(graph, ink).size(2.5).named(name);
            panel.dots(few, ink).shaped(Marker::of_class(class)).size(4.5).named(name);
        }
        if let Some(fit) = self.goal {
            draw_goal(&mut panel, graphs(fit));
        }
        panel
    }

    fn plane(&self, area: Area) -> Panel {
        let data = &self.rows.drawn[0];
        let mut panel = Panel::new(area, self.axis(0), self.axis(1));
        // Where three classes meet, a coarse grid would cut the corner.
        let grid = Grid::over(&panel.scale, if self.classes().len() > 2 { 5.0 } else { 10.0 });
        // Logarithms of the probabilities are nearly straight between grid points, so the contours are smooth.
        let scores = |learned: &dyn Learned| {
            let mut outputs = learned.predict_columns(grid.columns(), grid.xs.len() * grid.ys.len()).ok()?;
            let is_pair = outputs.len() == 1;
            for p in outputs.iter_mut().flatten().filter(|_| !learned.gives_scores()) {
                *p = libm::log(if is_pair { *p / (1.0 - *p) } else { *p }).clamp(-700.0, 40.0);
            }
            Some(outputs)
        };
        if let Some(scores) = scores(self.learned) {
            regions(&mut panel, &grid, &scores, false);
        }
        class_dots(&mut panel, &positions(data), &data.response, self.classes());
        if let Some(scores) = self.goal.and_then(|fit| scores(fit)) {
            draw_goal(&mut panel, boundary(&grid, &scores));
        }
        panel
    }

    /// Each row's actual value or its residual, against its prediction.
    fn errors(&self, area: Area, as_residuals: bool) -> Panel {
        let (plain, y) = (&self.rows.plain, &self.rows.design.encoder.response.name);
        let moving: Vec<usize> = (0..plain.rows()).step_by(plain.rows().div_ceil(MOST_MOVING).max(1)).collect();
        let predict = |learned: &dyn Learned| {
            learned.fitted(&learned.design().data.select(&moving).features, moving.len()).concat()
        };
        let values: Vec<f64> = moving.iter().map(|&row| plain.response[row]).collect();
        let actual = Axis::around(y, &values);
        // The exact fit's residuals give a scale that holds still while the run plays.
        let reach = self.goal.map_or(actual.max / 2.0 - actual.min / 2.0, |fit| {
            let widest = values.iter().zip(predict(fit)).fold(0.0, |most, (y, best)| (y - best).abs().max(most));
            (1.2 * widest).max(1e-3 * (actual.max - actual.min))
        });
        let up = if as_residuals { Axis::new("residual", -reach, reach) } else { actual.clone() };
        let mut panel = Panel::new(area, Axis::new(&format!("predicted {y}"), actual.min, actual.max), up);
        let point = |predicted: f64, actual: f64| [predicted, if as_residuals { actual - predicted } else { actual }];
        panel
            .segment(point(actual.min, actual.min), point(actual.max, actual.max), Ink::Muted)
            .size(1.0)
            .named("no error");
        let points: Vec<Point> =
            values.iter().zip(predict(self.learned)).map(|(&y, predicted)| point(predicted, y)).collect();
        scatter(&mut panel, &points, Ink::Blue);
        name_sample(&mut panel, moving.len(), plain.rows());
        panel
    }

    fn confusion(&self, area: Area) -> Panel {
        let all = &*self.rows.design.data;
        let data = if self.is_midway { &self.rows.drawn[1] } else { all };
        let confusion = self.learned.confusion(&data.response, &self.learned.outputs(&data.features, data.rows()));
        let mut panel = confusion_panel(area, &confusion, self.classes());
        name_sample(&mut panel, data.rows(), all.rows());
        panel
    }
}

fn name_sample(panel: &mut Panel, shown: usize, rows: usize) {
    if shown < rows {
        panel.scale.y.label += &format!(", for {} of the rows", count(shown));
    }
}

fn draw_goal(panel: &mut Panel, lines: Vec<Vec<Point>>) {
    panel.lines(lines, Ink::Text).size(1.25).dashed().named("exact fit");
    // A longer key would cover the rows.
    if panel.keys.len() <= 2 {
        panel.key(Swatch::Dashes, Ink::Text, "exact fit");
    }
}
