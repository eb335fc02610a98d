//! A normal prior on a line's slope: its MAP is ridge regression, and its posterior is a spread of lines.

use crate::data::{READ_OPTIONS, Response};
use crate::figure::panels::controls::SEED;
use crate::figure::panels::editing::XY_POINTS;
use crate::figure::panels::line::{Bowl, height, plane, straight};
use crate::figure::panels::points::{positions, scatter};
use crate::figure::panels::regions::valley;
use crate::figure::panels::sample::{COLUMNS, Sample};
use crate::figure::prelude::*;
use crate::model::Model;
use crate::model::exact::{GaussianPosterior, least_squares};
use crate::random::{Random, Stream};

pub const FIGURE: Figure = Figure {
    name: "ridge-prior",
    title: "Ridge regression is a prior",
    summary: "A normal prior pulls the slope towards zero exactly as a ridge penalty does.",
    controls: &[CONTROLS, COLUMNS, READ_OPTIONS],
    body: Body::Still(show),
};

const CONTROLS: &[Control] = &[
    Control::number("tau", "Prior’s width τ", 0.5)
        .range(0.01, 100.0)
        .logarithmic()
        .help("The slope’s deviation before any data."),
    Control::number("sigma", "Noise σ", 0.5).range(0.05, 5.0).logarithmic().help("How far points stray from the line."),
    Control::number("draws", "Lines drawn", 12.0).range(0.0, 50.0).whole().help("Samples from the posterior."),
    Control::switch("shrinkIntercept", "Prior on the intercept too", false).help("Otherwise its prior is flat.").more(),
    SEED,
    XY_POINTS,
];

const POINTS: &[f64] = &[-0.3, -0.9, 0.2, 0.3, 0.6, 0.1, 1.0, 1.5];
/// 95% of a normal distribution lies within so many deviations.
const BAND: f64 = 1.959964;
/// Contours at two deviations and at one, squared.
const LEVELS: [f64; 2] = [4.0, 1.0];

struct Lines<'a> {
    sample: &'a Sample,
    bowl: &'a Bowl,
    noise: f64,
    /// The prior's deviation for the intercept, and for the slope.
    widths: Point,
    posterior: GaussianPosterior,
    map: Point,
    draws: Vec<Point>,
}

fn show(inputs: &Inputs, view: &mut View) -> Result<()> {
    let own = || Sample::made(inputs, 1, 0, &|| Dataset::from_flat(POINTS, 1));
    let sample = &Sample::supplied(inputs, 1, Response::Number, true)?.unwrap_or_else(own);
    let (data, tau, noise) = (&sample.data, inputs.number("tau"), inputs.number("sigma"));
    let bowl = &*inputs.remember("bowl", &["points", "x", "y"], || Ok(Bowl::of(data)))?;
    let is_ridge = data.rows() > 0 && !inputs.switch("shrinkIntercept");
    let widths = [if is_ridge { f64::INFINITY } else { tau }, tau];
    let posterior = GaussianPosterior::new(data, noise, tau, widths[0])?;
    let mut random = Random::new(inputs.seed("seed"), Stream::Sample);
    let pair = |theta: Vec<f64>| [denoised(theta[0], 1.0), denoised(theta[1], 1.0)];
    let draws = (0..inputs.count("draws")).map(|_| pair(posterior.sample(&mut random))).collect();
    let lines = Lines { sample, bowl, noise, widths, map: pair(posterior.mean()), posterior, draws };

    let [left, right] = view.row(380.0, [slot("data", 1.15).narrow(250.0), slot("parameters", 1.0).narrow(260.0)]);
    let mut panel = lines.data_panel(left);
    sample.offer_editing(&mut panel, view, inputs);
    view.add(panel);
    view.add(lines.parameter_panel(right, if is_ridge { "MAP = ridge" } else { "MAP" }));
    if inputs.table().is_none() {
        view.hint = "[data]Press to add a point, or drag one. [parameters]Drag the prior’s edge to change its width.";
        view.action("Clear the points", |settings| settings.put("points", Vec::<f64>::new()))
            .help("Removes every point, which leaves only the prior.");
    }

    let mle = if bowl.is_unique { bowl.best[1] } else { f64::NAN };
    view.parameters = lines.map.to_vec();
    view.readout("mleSlope", "least-squares slope", mle);
    view.readout("slope", "MAP slope", lines.map[1]).ink(Ink::Magenta);
    let l2 = if is_ridge { 2.0 * noise * noise / (data.rows() as f64 * tau * tau) } else { f64::NAN };
    let ridge = if is_ridge { pair(least_squares(data, l2)?.parameters)[1] } else { f64::NAN };
    view.readout("ridgeSlope", "ridge slope", ridge).minor = !is_ridge;
    view.readout("l2", "at ⟦λ = 2σ²/(mτ²)⟧", l2).ink(Ink::Blue).minor = !is_ridge;
    view.readout("slopeDeviation", "slope’s deviation", lines.posterior.covariance()[(1, 1)].sqrt());
    view.readout("intercept", "MAP intercept", lines.map[0]).minor();
    view.readout("rows", "rows m", data.rows() as f64).minor();
    let (points, mle, map) = (counted(data.rows(), "point"), number(mle), number(lines.map[1]));
    view.describe(&format!("On {points}, the least-squares slope is {mle} and the MAP slope is {map}."));
    if data.rows() == 0 {
        view.notice("With no points, the lines come from the prior, here put on the intercept too. Press to add one.");
    } else if !bowl.is_unique {
        view.notice("Least squares needs two different values of x to choose a slope. The posterior does not.");
    }
    sample.report(view);
    if is_ridge {
        view.export.fitted(&Model::Linear, l2);
    }
    Ok(())
}

impl Lines<'_> {
    fn data_panel(&self, area: Area) -> Panel {
        let mut panel = plane(area, self.sample, [[-2.0, 1.6], [-4.0, 3.0]]);
        let edge = |side: f64| {
            let at = |x: f64| [x, height(self.map, x) + side * self.posterior.predictive(&[x]).deviation];
            panel.x().samples(40).into_iter().map(at).collect::<Vec<_>>()
        };
        let (lower, upper) = (edge(-BAND), edge(BAND));
        panel.band(&lower, &upper, Ink::Magenta.tint(0.16)).edged();
        let ends = [panel.x().min, panel.x().max];
        let draws = self.draws.iter().map(|&line| ends.map(|x| [x, height(line, x)]).to_vec());
        panel.lines(draws.collect(), Ink::Magenta).hairline().named("a draw");
        scatter(&mut panel, &positions(&self.sample.data), Ink::Text);
        straight(&mut panel, self.map, Ink::Magenta).size(3.0);
        panel.key(Swatch::Line, Ink::Magenta, "MAP");
        if self.bowl.is_unique {
            straight(&mut panel, self.bowl.best, Ink::Text).size(1.5).dashed();
            panel.key(Swatch::Dashes, Ink::Text, "least squares");
        }
        panel.key(Swatch::Block, Ink::Magenta.tint(0.3), "95% of new y");
        panel
    }

    /// Twice the surprisal of a line under the prior and under the likelihood, each measured from its least.
    fn costs(&self, line: Point) -> Point {
        let rows = self.sample.data.rows() as f64;
        let misfit = if rows > 0.0 { rows * (self.bowl.error(line) - self.bowl.least) } else { 0.0 };
        [(line[0] / self.widths[0]).powi(2) + (line[1] / self.widths[1]).powi(2), misfit / self.noise.powi(2)]
    }

    fn parameter_panel(&self, area: Area, estimate: &str) -> Panel {
        let Bowl { best, is_unique, .. } = *self.bowl;
        let axis = |label: &str, index: usize, low: f64, high: f64| {
            let [a, b] = [self.map[index], best[index]].map(|value| value + 0.6 * value.signum());
            Axis::new(label, low.min(a).min(b), high.max(a).max(b))
        };
        let slope = if self.sample.scaling.is_some() { "slope β₁ (standardized)" } else { "slope β₁" };
        let mut panel = Panel::new(area, axis("intercept β₀", 0, -1.6, 1.6), axis(slope, 1, -1.5, 3.0));
        let grid = Grid::over(&panel.scale, 4.0);
        let costs = |intercept: f64, slope: f64| self.costs([intercept, slope]);
        let [prior, likelihood] = [0, 1].map(|part| grid.sample(&|intercept, slope| -costs(intercept, slope)[part]));
        let total = |intercept: f64, slope: f64| costs(intercept, slope).iter().sum::<f64>();
        let least = total(self.map[0], self.map[1]);
        for (level, depth) in LEVELS.into_iter().zip([0.12, 0.26]) {
            panel.rings(prior.above(-level), Ink::Blue.tint(depth)).edged();
        }
        valley(&mut panel, &grid.sample(&|intercept, slope| total(intercept, slope) - least), &LEVELS, Ink::Magenta);
        panel.lines(prior.above(-1.0), Ink::Blue).size(1.0).named("prior");
        panel.lines(LEVELS.map(|level| likelihood.above(-level)).concat(), Ink::Text).size(1.0).dashed();
        panel.dots(self.draws.clone(), Ink::Magenta).size(1.75).named("a draw");
        if is_unique {
            panel.dot(best, Ink::Text).shaped(Marker::Star);
            panel.text(best, "MLE", Ink::Text).bold().backed().left().nudged(-2.0, 0.0);
        }
        panel.dot(self.map, Ink::Magenta);
        let is_near_edge = panel.x().share(self.map[0]) > 0.6;
        let label = panel.text(self.map, estimate, Ink::Magenta).bold().backed();
        if is_near_edge {
            label.left().nudged(-3.0, 0.0)
        } else {
            label.right().nudged(3.0, 0.0)
        };

        panel.key(Swatch::Dashes, Ink::Text, "likelihood");
        panel.key(Swatch::Block, Ink::Magenta.tint(0.6), "posterior");
        let across = if self.widths[0].is_finite() { 0.0 } else { panel.x().value_at(0.08) };
        panel.handle("The prior’s width τ", [across, self.widths[1]]).knob(Ink::Blue).sets_y("tau");
        panel.text([across, self.widths[1]], "prior: τ", Ink::Text).bold().above().nudged(0.0, -8.0);
        panel
    }
}
