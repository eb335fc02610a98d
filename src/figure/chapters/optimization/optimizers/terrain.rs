//! A loss in two parameters, seen as a map or as a solid.

use super::super::course::{pair, start_knob};
use crate::data::{Response, builtin};
use crate::figure::panels::regions::{valley, valley_levels};
use crate::figure::panels::sample::Sample;
use crate::figure::prelude::*;
use crate::model::{Model, Objective, Penalty, Problem, Surface};
use crate::optim::Optimizer;
use crate::run::{Plan, Run, Stop};
use crate::sort;

pub const MOST_ROWS: usize = 3000;
/// Heights are known at so many places along each axis. A facet of the solid spans several.
const SIDE: usize = 73;
const FACET: usize = 4;

pub struct Terrain {
    pub objective: Box<dyn Fn() -> Box<dyn Objective>>,
    pub sample: Option<Sample>,
    pub start: Point,
    /// The least value of J.
    pub floor: f64,
    pub is_separable: bool,
    minima: Vec<Point>,
    axes: [Axis; 2],
    /// How far the highest place in view is above the floor.
    depth: f64,
    heights: Field,
}

/// Heights from 0 to 1, on a logarithmic scale so that steep walls do not hide the floor.
fn height(gap: f64, depth: f64) -> f64 {
    (1.0 + 20.0 * gap / depth).ln() / 21_f64.ln()
}

/// The rows for a model. The book's own are not centred, which tilts and narrows their valley.
fn sample(inputs: &Inputs, model: &Model) -> Result<Sample> {
    let response = if *model == Model::Linear { Response::Number } else { Response::TwoClasses };
    if let Some(table) = inputs.table() {
        return Ok(Sample::of_table(table, inputs.names("x"), inputs.text("y"), 1, response, true)?.at_most(MOST_ROWS));
    }
    let (table, x, y, [origin, x_unit, y_unit]) = match model {
        Model::Linear => ("ames", "area", "price", [0.0, 1000.0, 100.0]),
        _ => ("penguins", "bill_depth_mm", "sex", [15.0, 1.0, 1.0]),
    };
    let mut sample = Sample::of_table(&builtin(table)?, &[x.into()], y, 1, response, false)?;
    let data = Rc::make_mut(&mut sample.data);
    data.features[0].iter_mut().for_each(|x| *x = (*x - origin) / x_unit);
    data.response.iter_mut().for_each(|y| *y /= y_unit);
    Ok(sample)
}

impl Terrain {
    pub fn new(inputs: &Inputs) -> Result<Terrain> {
        let formula = |surface: Surface, minima: &[Point], [right, bottom, top]: [f64; 3], start: Point| {
            let axes = [Axis::new("θ₁", -right, right), Axis::new("θ₂", bottom, top)];
            Ok(Terrain::survey(Box::new(move || Box::new(surface.clone())), axes, minima.to_vec(), start))
        };
        let model = match inputs.text("surface") {
            "ravine" => return formula(Surface::ravine(2.0), &[[1.0; 2]], [2.0, -1.0, 2.6], [-1.1, 2.0]),
            "saddle" => return formula(Surface::saddle(), &[[0.0, 1.0], [0.0, -1.0]], [2.0, -1.6, 1.6], [-1.7, 0.02]),
            "linear" => Model::Linear,
            _ => Model::Logistic,
        };
        let sample = sample(inputs, &model)?;
        let problem = Problem::new(model, sample.data.clone(), Penalty::NONE)?;
        let plan = Plan { optimizer: Optimizer::Newton, epochs: 200, ..Plan::default() };
        let mut newton = Run::new(Box::new(problem.clone()), vec![0.0; 2], plan)?;
        newton.advance(plan.epochs);
        let (best, is_separable) = (pair(newton.parameters()), newton.stop() == Some(Stop::Separable));
        let [x, y] = if is_separable { [0.0; 2] } else { best };
        let axes = [Axis::new("intercept β₀", x - 2.5, x + 1.0), Axis::new("slope β₁", y - 0.9, y + 1.4)];
        let terrain =
            Terrain::survey(Box::new(move || Box::new(problem.clone())), axes, vec![best], [x - 2.1, y - 0.5]);
        Ok(Terrain { sample: Some(sample), is_separable, ..terrain })
    }

    fn survey(
        objective: Box<dyn Fn() -> Box<dyn Objective>>,
        axes: [Axis; 2],
        minima: Vec<Point>,
        start: Point,
    ) -> Terrain {
        let (loss, [xs, ys]) = (objective(), [0, 1].map(|i| axes[i].clone().padded(0.01).samples(SIDE)));
        let floor = loss.value(&minima[0]);
        let mut heights = Grid { xs, ys }.sample(&|x, y| loss.value(&[x, y]) - floor);
        let depth = heights.values.iter().copied().fold(0.0, f64::max);
        heights.values.iter_mut().for_each(|gap| *gap = height(*gap, depth));
        Terrain { objective, sample: None, start, floor, is_separable: false, minima, axes, depth, heights }
    }

    pub fn map(&self, area: Area, start: Point) -> Panel {
        let mut panel = Panel::new(area, self.axes[0].clone(), self.axes[1].clone());
        valley(&mut panel, &self.heights, &valley_levels(&self.heights, 0.0, 8), Ink::Muted);
        panel.dots(self.minima.clone(), Ink::Text).hollow().size(9.0).named("minimum");
        start_knob(&mut panel, start);
        panel
    }

    /// Where a place with this loss is seen in the solid. Off the surface's edge it is not seen at all.
    pub fn seen(&self, camera: Camera, theta: Point, loss: f64) -> Point {
        let [x, y] = [0, 1].map(|i| 2.0 * self.axes[i].share(theta[i]) - 1.0);
        let z = if x.abs().max(y.abs()) > 1.05 { f64::NAN } else { height(loss - self.floor, self.depth) };
        pair(&camera.project([x, y, z]))
    }

    pub fn solid(&self, area: Area, camera: Camera, start: Point, start_loss: f64) -> Panel {
        let mut panel = Panel::bare(area, Axis::new("", -1.5, 1.5), Axis::new("", -1.17, 1.27));
        let node = |index: usize| {
            let along = |place: usize| 1.02 * (2.0 * place as f64 / (SIDE - 1) as f64 - 1.0);
            camera.project([along(index % SIDE), along(index / SIDE), self.heights.values[index]])
        };
        let facets = (SIDE - 1) / FACET;
        let corner = |facet: usize| FACET * (facet / facets * SIDE + facet % facets);
        let middle = |facet: usize| corner(facet) + FACET / 2 * (SIDE + 1);
        let nearness: Vec<f64> = (0..facets * facets).map(|facet| node(middle(facet))[2]).collect();
        let base = [[1.02, -1.02], [-1.02, -1.02], [-1.02, 1.02], [1.02, 1.02]]
            .map(|[x, y]| pair(&camera.project([x, y, 0.0])));
        panel.polygon(base.to_vec(), Ink::Blue.tint(0.1));
        // Near facets are painted over far ones.
        for facet in sort::order(&nearness) {
            let corners = [0, 1, SIDE + 1, SIDE].map(|offset| corner(facet) + FACET * offset);
            let level = |index: usize| self.heights.values[index];
            let shadow = (level(corners[2]) - level(corners[0])).clamp(-0.1, 0.1);
            let paint = Ink::Muted.tint(0.39 - 0.26 * level(middle(facet)) - 0.9 * shadow);
            panel.polygon(corners.map(|index| pair(&node(index))).to_vec(), paint);
        }

        for (end, axis) in [base[0], base[2]].into_iter().zip(&self.axes) {
            panel.arrow(base[1], end, Ink::Muted).size(1.0);
            panel.text(end, &axis.label, Ink::Text).backed().below().nudged(0.0, 8.0);
        }
        panel.text(panel.at_share(0.0, 1.0), "height: loss, on a log scale", Ink::Text);
        let minima = self.minima.iter().map(|&theta| self.seen(camera, theta, self.floor));
        panel.dots(minima.collect(), Ink::Text).hollow().size(9.0);

        let (scale, grid) = (panel.scale.clone(), self.heights.grid.clone());
        let nodes: Vec<Point> = (0..SIDE * SIDE).map(|index| pair(&node(index))).collect();
        let knob = self.seen(camera, start, start_loss);
        if knob[1].is_finite() {
            start_knob(&mut panel, knob).on_drag(Direction::Any, move |settings, to| {
                if let Some(index) = scale.nearest(&nodes, to) {
                    settings.put("init", vec![grid.xs[index % SIDE], grid.ys[index / SIDE]]);
                }
            });
        }
        panel.on_carry("take hold of the surface", |settings, from, to| {
            let turn = (settings.number("turn") + 100.0 * (to[0] - from[0])).round();
            settings.put("turn", turn - 360.0 * (turn / 360.0 + 0.5).floor());
            settings.put("tilt", (settings.number("tilt") - 60.0 * (to[1] - from[1])).round());
        });
        panel
    }
}

/// The sine and cosine of the turn, and of the tilt.
#[derive(Clone, Copy)]
pub struct Camera([(f64, f64); 2]);

impl Camera {
    pub fn new(settings: &Settings) -> Camera {
        Camera(["turn", "tilt"].map(|angle| libm::sincos(settings.number(angle).to_radians())))
    }

    /// Across the screen, up it, and towards the reader along the ground.
    fn project(self, [x, y, z]: [f64; 3]) -> [f64; 3] {
        let [(sin, cos), (rise, upright)] = self.0;
        let away = x * sin + y * cos;
        [x * cos - y * sin, 0.8 * (away * rise + (z - 0.4) * upright), -away]
    }
}
