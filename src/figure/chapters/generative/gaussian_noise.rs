//! §12.2: under normal noise of fixed variance, the mean surprisal is the mean squared error in disguise
//! (Theorem 12.6).

use crate::data::{self, Response};
use crate::figure::panels::editing::XY_POINTS;
use crate::figure::panels::line::{Bowl, LINE, draggable_line, featured, height, own_line, plane, straight, through};
use crate::figure::panels::points::{positions, scatter};
use crate::figure::panels::sample::{COLUMNS, Sample};
use crate::figure::prelude::*;
use crate::model::Model;
use crate::model::exact::log_density;

pub const FIGURE: Figure = Figure {
    name: "gaussian-noise",
    title: "Bell curves along a line",
    summary: "Whatever σ is, the line with the least surprisal is the line with the least squared error.",
    controls: &[&[SIGMA, LINE, XY_POINTS], COLUMNS, data::READ_OPTIONS],
    body: Body::Still(show),
};

const SIGMA: Control = Control::number("sigma", "Noise σ", 1.0)
    .range(0.1, 3.0)
    .logarithmic()
    .help("The standard deviation of y about the line. Your own table is standardized first.");

const POINTS: &[f64] = &[1.0, 2.6, 2.5, 2.2, 4.0, 4.6, 5.5, 4.1, 7.0, 6.4, 8.5, 6.1];
/// More bells than this would run into one another.
const MOST_BELLS: usize = 8;

/// The surprisal of a point at this distance from the line.
fn surprisal(residual: f64, sigma: f64) -> f64 {
    -log_density(&Model::Normal, &[0.0, sigma], residual)
}

/// A point's surprisal is linear in its squared error, so the mean surprisal is that of a typical point.
fn mean_surprisal(mse: f64, sigma: f64) -> f64 {
    surprisal(mse.sqrt(), sigma)
}

fn show(inputs: &Inputs, view: &mut View) -> Result<()> {
    let made = || Sample::made(inputs, 1, 0, &|| Dataset::from_flat(POINTS, 1));
    let sample = Sample::supplied(inputs, 1, Response::Number, true)?.unwrap_or_else(made);
    let bowl = inputs.remember("bowl", &["points", "x", "y"], || Ok(Bowl::of(&sample.data)))?;
    let opening = if sample.scaling.is_some() { [0.0, 0.0] } else { [3.6, 0.15] };
    let (line, sigma) = (own_line(inputs).unwrap_or(opening), inputs.number("sigma"));

    let slots =
        [slot("data", 1.45).narrow(300.0), slot("mse", 1.0).narrow(190.0), slot("surprisal", 1.0).under().paired()];
    let [data, mse, mean] = view.row(400.0, slots);
    let mut data = plane(data, &sample, [[0.0, 10.0], [0.0, 9.0]]);
    bells(&mut data, &positions(&sample.data), line, sigma);
    if bowl.is_unique {
        straight(&mut data, bowl.best, Ink::Muted).size(1.0).dashed();
        data.key(Swatch::Dashes, Ink::Muted, "best line");
    }
    // The points come last, so that a large knob does not cover one on a phone.
    draggable_line(&mut data, line, Ink::Text);
    sample.offer_editing(&mut data, view, inputs);
    view.add(data);
    view.hint = "Drag a knob to move the line. [data]Point at a dot for its surprisal.";
    sample.report(view);
    view.export.fitted(&Model::Linear, 0.0);
    if sample.data.rows() == 0 {
        view.notice("There are no points to be surprised by. Press the plot to add some.");
        view.describe("A line, with no points.");
        view.height = view.panels.first().map_or(view.height, |panel| panel.area.rect.bottom());
        return Ok(());
    }

    let reach = if bowl.is_unique && bowl.y.deviation > 0.0 { 1.2 * bowl.y.deviation / bowl.x.deviation } else { 1.0 };
    let label = if sample.scaling.is_some() { "standardized slope β₁" } else { "slope β₁" };
    let slopes = Axis::new(label, bowl.best[1] - reach, bowl.best[1] + reach);
    let worst = bowl.error(through([bowl.x.mean, bowl.y.mean], slopes.max));
    let errors = Axis::from_zero("mean squared error", &[1.2 * worst, 1.0]);
    view.add(slope_panel(Panel::new(mse, slopes.clone(), errors), &bowl, line, Ink::Blue, &|mse| mse));
    let [floor, halfway] = [bowl.least, bowl.least.midpoint(worst)].map(|mse| mean_surprisal(mse, sigma));
    let nats = Axis::new("mean surprisal (nats)", floor.floor().min(0.0), (1.1 * halfway).max(5.0));
    view.add(slope_panel(Panel::new(mean, slopes, nats), &bowl, line, Ink::Magenta, &|mse| mean_surprisal(mse, sigma)));
    report(view, &bowl, line, sigma);
    Ok(())
}

/// The distribution of y at some of the points, on its side. A bar from each point to its bell is its density.
fn bells(panel: &mut Panel, points: &[Point], line: Point, sigma: f64) {
    // Narrow bells are drawn to a smaller scale, so that they keep clear of their neighbours.
    let width = (panel.x().max - panel.x().min) * 0.27 * sigma.min(1.0);
    let (mut bars, mut residuals) = (Vec::new(), Vec::new());
    let shown = featured(panel, points, MOST_BELLS);
    for &[x, y] in &shown {
        let mean = height(line, x);
        let on_bell = |y: f64| [x + width * libm::exp(-surprisal(y - mean, sigma)), y];
        let bell: Vec<Point> = (-21..=21).map(|step| on_bell(mean + sigma * f64::from(step) / 7.0)).collect();
        panel
            .segment([x, y.min(bell[0][1])], [x, y.max(mean + 3.0 * sigma)], Ink::Muted)
            .hairline()
            .named("a bell’s base");
        panel.polygon(bell.clone(), Ink::Magenta.faded(0.14));
        panel.line(bell, Ink::Magenta).size(1.0).named("bell");
        bars.push(vec![[x, y], on_bell(y)]);
        residuals.push(vec![[x, y], [x, mean]]);
    }
    panel.lines(residuals, Ink::Blue).size(2.5);
    panel.lines(bars, Ink::Magenta).size(3.5);
    panel.key(Swatch::Upright, Ink::Blue, "error");
    panel.key(Swatch::Line, Ink::Magenta, "density");
    scatter(panel, &shown, Ink::Text);
    if let Some([x, y]) = panel.pointed(points).map(|row| points[row]) {
        let residual = y - height(line, x);
        let nats = surprisal(residual, sigma);
        let verdict = format!("density {}, surprisal {} nats", number(libm::exp(-nats)), number(nats));
        panel.explain([x, y], vec![format!("squared error {}", number(residual * residual)), verdict]);
    }
}

/// An objective, given as a function of the mean squared error, while the line turns about its middle.
fn slope_panel(mut panel: Panel, bowl: &Bowl, line: Point, ink: Ink, objective: &dyn Fn(f64) -> f64) -> Panel {
    let pivot = [bowl.x.mean, height(line, bowl.x.mean)];
    let at = |slope: f64| objective(bowl.error(through(pivot, slope)));
    if bowl.is_unique {
        panel.vertical(bowl.best[1], Ink::Text).dashed();
        panel.text([bowl.best[1], panel.y().max], "best", Ink::Text).right().below();
    }
    panel.curve(&at, ink);
    let turn = move |settings: &mut Settings, [slope, _]: Point| settings.put("line", through(pivot, slope).to_vec());
    let label = format!("The slope, on the {}", panel.y().label);
    panel.handle(&label, [line[1], at(line[1])]).knob(ink).on_drag(Direction::Across, turn);
    panel
}

fn report(view: &mut View, bowl: &Bowl, line: Point, sigma: f64) {
    let (mse, best) = (bowl.error(line), bowl.best);
    let mean = mean_surprisal(mse, sigma);
    view.parameters = line.to_vec();
    view.readout("mse", "MSE", mse).ink(Ink::Blue);
    view.readout("surprisal", "mean surprisal", mean).unit("nats").ink(Ink::Magenta);
    view.readout("slope", "slope β₁", line[1]);
    view.readout("bestSlope", "best slope", if bowl.is_unique { best[1] } else { f64::NAN });
    view.readout("intercept", "intercept β₀", line[0]).minor();
    view.readout("offset", "constant ⟦½ log(2πσ²)⟧", surprisal(0.0, sigma)).unit("nats").minor();
    view.readout("stretch", "factor ⟦1/(2σ²)⟧", 0.5 / (sigma * sigma)).minor();
    view.readout("leastMse", "least MSE", bowl.least).minor();
    view.readout("bestSigma", "best σ for this line", mse.sqrt()).minor();
    view.describe(&format!(
        "Bell curves with σ = {} stand along a line with intercept and slope {}. The mean squared error is {}, and \
         the mean surprisal is {} nats. Both are least at {}.",
        number(sigma),
        vector(&line),
        number(mse),
        number(mean),
        vector(&best)
    ));
    view.action("Go to the best line", move |settings| settings.put("line", best.to_vec()))
        .help("Moves the line to the least squared error.");
    if !bowl.is_unique {
        view.notice("No two points differ in x, so every slope fits equally well. Add a point with another x.");
    }
}
