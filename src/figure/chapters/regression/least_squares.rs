//! §12.3: each residual's square, and the line that makes their total least (Theorem 12.8, Corollary 12.1).

use crate::data::{self, Response};
use crate::figure::panels::editing::XY_POINTS;
use crate::figure::panels::line::{Bowl, LINE, draggable_line, featured, height, own_line, plane, straight, through};
use crate::figure::panels::points::{positions, scatter};
use crate::figure::panels::sample::{COLUMNS, Sample};
use crate::figure::prelude::*;
use crate::linalg::dot;
use crate::model::Model;

pub const FIGURE: Figure = Figure {
    name: "least-squares",
    title: "The least squares",
    summary: "Of all lines, one makes the squares on its residuals smallest in total.",
    controls: &[&[LINE, XY_POINTS], COLUMNS, data::READ_OPTIONS],
    body: Body::Still(show),
};

/// Small enough numbers to check by hand.
const POINTS: &[f64] = &[1.0, 1.0, 2.0, 3.5, 4.0, 2.0, 6.0, 5.5, 8.0, 4.0, 9.0, 6.5];
/// With more rows than this, only some have their squares drawn.
const MOST_SQUARES: usize = 40;
const MOST_LISTED: usize = 30;

fn show(inputs: &Inputs, view: &mut View) -> Result<()> {
    let made = || Sample::made(inputs, 1, 0, &|| Dataset::from_flat(POINTS, 1));
    let sample = Sample::supplied(inputs, 1, Response::Number, false)?.unwrap_or_else(made);
    let bowl = inputs.remember("bowl", &["points", "x", "y"], || Ok(Bowl::of(&sample.data)))?;
    let (points, centre) = (positions(&sample.data), [bowl.x.mean, bowl.y.mean]);

    let areas = view.row(370.0, [slot("best", 1.0).narrow(255.0), slot("own", 1.0).narrow(255.0)]);
    let [best, yours] = areas.map(|area| plane(area, &sample, [[0.0, 10.0], [0.0, 8.0]]));
    let line = own_line(inputs).unwrap_or([yours.y().value_at(0.375), 0.0]);
    let rows = points.len() as f64;
    let (least, own) = (rows * bowl.least, rows * bowl.error(line));
    let mut best = best.titled(&format!("Least squares: total {}", number(least)));
    let mut yours = yours.titled(&format!("Your line: total {}", number(own)));
    squares(&mut best, &points, bowl.best, Ink::Blue);
    squares(&mut yours, &points, line, Ink::Magenta);
    if !points.is_empty() {
        let steepness = (best.y().max - best.y().min) / (best.x().max - best.x().min);
        for tilt in [-1.0, -0.4, 0.4, 1.0].into_iter().filter(|_| !bowl.is_unique) {
            straight(&mut best, through(centre, tilt * steepness), Ink::Blue).size(1.0).dashed().named("as good");
        }
        straight(&mut best, bowl.best, Ink::Blue).named("best line");
        best.dot(centre, Ink::Text).shaped(Marker::Cross).size(4.0);
        best.key(Swatch::Dot(Marker::Cross), Ink::Text, "the means");
    }
    sample.offer_editing(&mut best, view, inputs);
    // One set of buttons serves both panels.
    sample.offer_editing(&mut yours, &mut View::default(), inputs);
    draggable_line(&mut yours, line, Ink::Magenta);
    view.add(best);
    view.add(yours);
    view.hint = match sample.scaling {
        None => "[own]Drag the ends of your line. []Drag a point, press to add one, or select one to delete it.",
        Some(_) => "[own]Drag the ends of your line.",
    };

    let known = |value: f64| if bowl.is_unique { value } else { f64::NAN };
    view.parameters = bowl.best.to_vec();
    view.readout("intercept", "intercept β₀", known(bowl.best[0])).ink(Ink::Blue);
    view.readout("slope", "slope β₁", known(bowl.best[1])).ink(Ink::Blue);
    view.readout("sse", "least SSE", least).ink(Ink::Blue);
    view.readout("ownSse", "your SSE", own).ink(Ink::Magenta);
    view.readout("ownIntercept", "your intercept", line[0]).minor();
    view.readout("ownSlope", "your slope", line[1]).minor();
    view.readout("objective", "least mean squared error", least / rows).minor();
    view.describe(&format!(
        "The squares of {} total {} for your line, with intercept and slope {}. \
         The least possible is {}.",
        counted(points.len(), "residual"),
        number(own),
        vector(&line),
        number(least)
    ));
    write_working(view, &sample.data, &bowl);
    offer_changes(view, &sample, &bowl);
    sample.report(view);
    view.export.fitted(&Model::Linear, 0.0);
    Ok(())
}

/// The points, each with a square that reaches the line. The squares are square on the screen, whatever the units.
fn squares(panel: &mut Panel, points: &[Point], line: Point, ink: Ink) {
    let (frame, middle) = (panel.scale.frame, panel.x().value_at(0.5));
    let aspect = (panel.x().max - panel.x().min) / frame.width * frame.height / (panel.y().max - panel.y().min);

    let shown = featured(panel, points, MOST_SQUARES);
    for &[x, y] in &shown {
        let mean = height(line, x);
        // Each opens towards the middle, where there is room for it.
        let far = x + (aspect * (y - mean)).copysign(middle - x);
        panel
            .rectangle([x, y], [far, mean], ink.faded(if shown.len() > 20 { 0.07 } else { 0.16 }))
            .edged()
            .named("square");
    }

    scatter(panel, &shown, Ink::Text);
    if let Some([x, y]) = panel.pointed(points).map(|row| points[row]) {
        let residual = denoised(y - height(line, x), y);
        let note = format!("residual {}, square {}", number(residual), number(residual * residual));
        panel.explain([x, y], vec![panel.spoken([x, y]), note]);
    }
}

/// The normal equations, and Corollary 12.1 row by row. Homework is checked against these, so they have more digits.
fn write_working(view: &mut View, data: &Dataset, bowl: &Bowl) {
    let (xs, ys, rows) = (&data.features[0], &data.response, data.rows() as f64);
    let (sum_x, sum_y, sum_xx, sum_xy) = (xs.iter().sum(), ys.iter().sum(), dot(xs, xs), dot(xs, ys));
    let spread = rows * (bowl.x.deviation * bowl.x.deviation);
    let together = bowl.best[1] * spread;
    for (name, label, value) in [
        ("rows", "m", rows),
        ("sumX", "sum ⟦Σx⟧", sum_x),
        ("sumY", "sum ⟦Σy⟧", sum_y),
        ("sumXx", "sum ⟦Σx²⟧", sum_xx),
        ("sumXy", "sum ⟦Σxy⟧", sum_xy),
        ("meanX", "mean ⟦x̄⟧", sum_x / rows),
        ("meanY", "mean ⟦ȳ⟧", sum_y / rows),
        ("sxx", "sum ⟦Σ(x − x̄)²⟧", spread),
        ("sxy", "sum ⟦Σ(x − x̄)(y − ȳ)⟧", together),
        ("determinant", "determinant of ⟦XᵀX⟧", rows * spread),
    ] {
        view.readout(name, label, value).minor();
    }

    let exact = |value: f64| significant(value, 7);
    let cells =
        |name: &str, values: &[f64]| [name.into()].into_iter().chain(values.iter().map(|&v| exact(v))).collect();
    let sheet = view.sheet("The normal equations, ⟦XᵀXθ = Xᵀy⟧");
    for [first, second, total] in [[rows, sum_x, sum_y], [sum_x, sum_xx, sum_xy]] {
        sheet.line(format!("⟦{}β₀ + {}β₁ = {}⟧", exact(first), exact(second), exact(total)).replace("+ −", "− "));
    }
    let determinant = exact(rows * spread);
    let [intercept, slope] = bowl.best.map(exact);
    if !bowl.is_unique {
        sheet.line(format!("⟦XᵀX⟧ has determinant {determinant}, so these have no single solution."));
        return;
    }
    sheet.line(format!("⟦XᵀX⟧ has determinant {determinant}. The one solution is ⟦β₀ = {intercept}⟧, ⟦β₁ = {slope}⟧."));

    let sheet = view.sheet("Corollary 12.1, row by row").folded();
    sheet.line(format!("The means are ⟦x̄ = {}⟧ and ⟦ȳ = {}⟧.", exact(bowl.x.mean), exact(bowl.y.mean)));
    sheet.line(format!("⟦β₁ = {}/{} = {slope}⟧, and ⟦β₀ = ȳ − β₁x̄ = {intercept}⟧.", exact(together), exact(spread)));
    sheet.head(&["row", "x", "y", "gap ⟦x − x̄⟧", "gap ⟦y − ȳ⟧", "product ⟦(x − x̄)(y − ȳ)⟧", "square ⟦(x − x̄)²⟧"]);
    for (row, (&x, &y)) in xs.iter().zip(ys).enumerate().take(MOST_LISTED) {
        let (across, up) = (denoised(x - bowl.x.mean, x), denoised(y - bowl.y.mean, y));
        sheet.rows.push(cells(&count(row + 1), &[x, y, across, up, across * up, across * across]));
    }
    sheet.rows.push(cells(&format!("sum of {}", count(xs.len())), &[sum_x, sum_y, 0.0, 0.0, together, spread]));
}

fn offer_changes(view: &mut View, sample: &Sample, bowl: &Bowl) {
    let (best, data) = (bowl.best, &sample.data);
    if data.rows() == 0 {
        view.notice("There are no points, so every line has a total of 0. Press the plot to add some.");
    } else if !bowl.is_unique {
        view.notice(
            "No two points differ in x, so ⟦XᵀX⟧ is singular: every line through ⟦(x̄, ȳ)⟧ has the same total. \
             A point with another x settles the slope.",
        );
    } else {
        view.action("Match the best line", move |settings| settings.put("line", best.to_vec()))
            .help("Moves your line to the least squares.");
        if sample.scaling.is_none() {
            let stacked: Vec<f64> = data.response.iter().flat_map(|&y| [bowl.x.mean.round(), y]).collect();
            view.action("Stack the points", move |settings| settings.put("points", stacked.clone()))
                .help("Gives every point the same x, so that no one slope is best.");
            view.action("Clear the points", |settings| settings.put("points", Vec::<f64>::new()))
                .help("Removes every point, for you to add your own.");
        }
    }
}
