//! A linear model that bends, on features made from x, and what too many of them cost on new rows.

use crate::api::controls::{DEGREE, TEST_SHARE};
use crate::data::{self, Basis, Response, Scale};
use crate::figure::panels::controls::{L2, SEED};
use crate::figure::panels::editing::XY_POINTS;
use crate::figure::panels::line::plane;
use crate::figure::panels::points::{positions, scatter};
use crate::figure::panels::sample::{COLUMNS, Sample};
use crate::figure::prelude::*;
use crate::model::exact::{Estimate, least_squares};
use crate::model::{Model, split};
use crate::random::{Random, Stream};

pub const FIGURE: Figure = Figure {
    name: "basis",
    title: "Bending the line",
    summary: "More features always fit the training rows better, but past a point they fit new rows worse.",
    controls: &[CONTROLS, COLUMNS, data::READ_OPTIONS],
    body: Body::Still(show),
};

const CONTROLS: &[Control] = &[
    Control::choice("basis", "Features", &[("powers", "Powers"), ("bumps", "Bumps")]).help("What x is turned into."),
    DEGREE
        .label("How many, n")
        .range(1.0, MOST_FEATURES as f64)
        .starting_at(12.0)
        .help("The polynomial’s degree, or the number of bumps."),
    L2.range(0.0, 1.0).help("Makes large weights costly.").main(),
    Control::number("rows", "Training rows m", 16.0)
        .range(1.0, 300.0)
        .whole()
        .logarithmic()
        .help("How many points the curve is fitted to."),
    Control::number("noise", "Noise σ", 0.25).range(0.0, 0.6).help("The scatter of y about the true curve.").more(),
    TEST_SHARE.range(0.1, 0.9).starting_at(0.3).more(),
    SEED.starting_at(2.0),
    XY_POINTS,
];

const MOST_FEATURES: usize = 15;
const TEST_ROWS: usize = 400;
const SHOWN_TEST_ROWS: usize = 80;
/// A longer table is sampled, because every change refits all fifteen models.
const MOST_ROWS: usize = 3000;
/// Where many curves fit equally well, a penalty this slight picks one with small weights.
const TIE_BREAK: f64 = 1e-12;

/// The rows, and a fit to them for each number of features.
struct Study {
    sample: Sample,
    training: Dataset,
    test: Dataset,
    fits: Vec<Fit>,
}

struct Fit {
    basis: Basis,
    estimate: Estimate,
    is_unique: bool,
    /// The mean squared error on the training rows, and on the test rows.
    errors: [f64; 2],
}

fn truth(x: f64) -> f64 {
    libm::sin(3.5 * x)
}

/// Steps of the golden ratio spread x evenly, however many rows there are.
fn noisy_rows(inputs: &Inputs, rows: usize, stream: Stream) -> Dataset {
    let mut random = Random::new(inputs.seed("seed"), stream);
    let first = random.uniform(0.0, 1.0);
    let xs: Vec<f64> = (0..rows).map(|row| 2.0 * (first + 0.618_034 * row as f64).fract() - 1.0).collect();
    let response = xs.iter().map(|&x| random.normal(truth(x), inputs.number("noise"))).collect();
    Dataset { features: vec![xs], response }
}

impl Study {
    fn new(inputs: &Inputs) -> Result<Study> {
        let made = || Sample::made(inputs, 1, 0, &|| noisy_rows(inputs, inputs.count("rows"), Stream::Data));
        let sample = Sample::supplied(inputs, 1, Response::Number, false)?.unwrap_or_else(made).at_most(MOST_ROWS);
        let (data, mut scale) = (&sample.data, Scale::SAME);
        let (training, test) = if sample.scaling.is_some() {
            // The features are made from x rescaled to about ±1, so that λ means the same in any units.
            let span = Axis::around("", &data.features[0]);
            scale = Scale { mean: span.value_at(0.5), deviation: (span.max - span.min) / 2.0 };
            split(data, inputs.number("testShare"), inputs.seed("seed"))
        } else {
            (Dataset::clone(data), noisy_rows(inputs, TEST_ROWS, Stream::Sample))
        };
        let fit = |count: usize| {
            let basis = match inputs.text("basis") {
                "bumps" => Basis::Bumps { count, low: scale.undo(-1.0), high: scale.undo(1.0) },
                _ => Basis::Powers { degree: count, scale },
            };
            let rows = basis.expand(&training);
            let exact = least_squares(&rows, inputs.number("l2"));
            let is_unique = exact.is_ok();
            let estimate = exact.or_else(|_| least_squares(&rows, TIE_BREAK)).ok()?;
            let error = |rows: &Dataset| estimate.mean_loss(&Model::Linear, rows).unwrap_or(f64::NAN);
            Some(Fit { errors: [error(&rows), error(&basis.expand(&test))], basis, estimate, is_unique })
        };
        Ok(Study { fits: (1..=MOST_FEATURES).map_while(fit).collect(), sample, training, test })
    }

    fn curve_panel(&self, area: Area, fit: Option<&Fit>) -> Panel {
        let mut panel = plane(area, &self.sample, [[-1.05, 1.05], [-2.5, 2.2]]);
        if self.sample.scaling.is_some() {
            // The features need room below the rows.
            panel.scale.y.min = panel.y().value_at(-0.18);
        }
        let stride = self.test.rows().div_ceil(SHOWN_TEST_ROWS).max(1);
        let held_out = positions(&self.test).into_iter().step_by(stride).collect();
        panel.dots(held_out, Ink::Magenta).shaped(Marker::Triangle).size(2.5);
        panel.key(Swatch::Dot(Marker::Circle), Ink::Blue, "training");
        panel.key(Swatch::Dot(Marker::Triangle), Ink::Magenta, "test");
        if self.sample.scaling.is_none() {
            panel.curve(&truth, Ink::Muted).size(1.25).dashed();
            panel.key(Swatch::Dashes, Ink::Muted, "truth");
        }
        if let Some(Fit { basis, estimate, .. }) = fit {
            let xs = panel.x().samples(240);
            let (columns, y) = (basis.columns(&xs), panel.y().clone());
            let floor = if matches!(basis, Basis::Bumps { .. }) { 0.0 } else { -1.0 };
            let in_strip = |(&x, value): (&f64, &f64)| [x, y.value_at(0.01 + 0.1 * (value - floor) / (1.0 - floor))];
            let strip = columns.iter().map(|column| xs.iter().zip(column).step_by(3).map(in_strip).collect());
            panel.lines(strip.collect(), Ink::Teal).hairline();
            panel.text(panel.at_share(0.5, 0.11), "the features", Ink::Teal).size(11.0).nudged(0.0, -7.0);
            let means = estimate.predict(&Model::Linear, &columns, xs.len()).swap_remove(0);
            panel.line(xs.iter().zip(means).map(|(&x, mean)| [x, mean]).collect(), Ink::Text);
            panel.key(Swatch::Line, Ink::Text, "fit");
        }
        scatter(&mut panel, &positions(&self.training), Ink::Blue);
        panel
    }

    fn error_panel(&self, area: Area, inputs: &Inputs) -> Panel {
        // The axis follows the spread of y, and not the errors, so that it holds still.
        let spread = self.sample.scaling.as_ref().map_or(1.0, |_| Scale::of(&self.sample.data.response).deviation);
        let y = Axis::log("mean squared error", 1e-3 * spread * spread, 10.0 * spread * spread);
        let label = if inputs.text("basis") == "bumps" { "number of bumps n" } else { "degree n" };
        let mut panel = Panel::new(area, Axis::new(label, 0.5, MOST_FEATURES as f64 + 0.5).whole(), y.clone());
        let (chosen, noise) = (inputs.number("degree"), inputs.number("noise"));
        if self.sample.scaling.is_none() && noise * noise > y.min {
            panel.horizontal(noise * noise, Ink::Muted).dashed();
            panel.text([0.5, noise * noise], "σ²", Ink::Muted).right().below();
        }
        panel.vertical(chosen, Ink::Muted).named("chosen");
        for (set, name) in ["training", "test"].into_iter().enumerate() {
            let place = |(index, fit): (usize, &Fit)| [index as f64 + 1.0, fit.errors[set].clamp(1e-300, 1e300)];
            let errors: Vec<Point> = self.fits.iter().enumerate().map(place).collect();
            panel.line(errors.clone(), Ink::of_class(set)).named(name);
            panel.dots(errors, Ink::of_class(set)).shaped(Marker::of_class(set)).size(3.0);
            panel.key(Swatch::Dot(Marker::of_class(set)), Ink::of_class(set), name);
        }
        panel
            .handle("The number of features", [chosen, y.value_at(16.0 / panel.scale.frame.height)])
            .knob(Ink::Text)
            .sets_x("degree");
        panel
    }
}

fn show(inputs: &Inputs, view: &mut View) -> Result<()> {
    let depends_on = ["basis", "l2", "rows", "noise", "testShare", "seed", "points", "x", "y"];
    let study = inputs.remember("study", &depends_on, || Study::new(inputs))?;
    let (sample, features) = (&study.sample, inputs.count("degree"));
    let fit = study.fits.get(features - 1);
    let [data, errors] = view.row(370.0, [slot("data", 1.3).narrow(290.0), slot("errors", 1.0).narrow(210.0)]);
    let mut data = study.curve_panel(data, fit);
    sample.offer_editing(&mut data, view, inputs);
    view.add(data);
    view.add(study.error_panel(errors, inputs));
    let is_made = sample.scaling.is_none();
    view.hint = if is_made {
        "[errors]Drag the knob along the errors. [data]Drag a training point."
    } else {
        "[errors]Drag the knob."
    };
    view.only_if(is_made && !inputs.given("points"), &["rows"]);
    view.only_if(is_made, &["noise"]);
    view.only_if(!is_made, &["testShare"]);
    sample.report(view);

    let Some(fit) = fit else {
        view.notice("There are no training rows to fit. Press the plot to add some.");
        view.describe("There is no curve yet.");
        return Ok(());
    };
    let test_errors: Vec<f64> = study.fits.iter().map(|fit| fit.errors[1]).collect();
    let best = crate::sort::order(&test_errors)[0];
    let [training, test] = fit.errors;
    view.parameters.clone_from(&fit.estimate.parameters);
    // The export is what was fitted: the features of the training rows.
    let names = (1..view.parameters.len()).map(|feature| subscripted("feature", feature));
    let names = names.chain(sample.names.last().cloned()).collect();
    (view.data, view.export.scaling) = (Some((names, Rc::new(fit.basis.expand(&study.training)))), None);
    view.export.fitted(&Model::Linear, if fit.is_unique { inputs.number("l2") } else { TIE_BREAK });
    view.readout("trainingError", "training MSE", training).ink(Ink::Blue);
    view.readout("testError", "test MSE", test).ink(Ink::Magenta);
    view.readout("bestDegree", "best n", if test.is_nan() { test } else { best as f64 + 1.0 });
    let largest = peak(&fit.estimate.parameters[1..]);
    view.readout("largestWeight", "largest weight", largest);
    view.readout("leastTestError", "least test MSE", test_errors[best]).minor();
    view.readout("objective", "training MSE + penalty", fit.estimate.objective).minor();
    let rows = counted(study.training.rows(), "training row");
    view.describe(&format!(
        "A curve with {} has a mean squared error of {} on {rows}, and {} on the test rows.",
        counted(features, "feature"),
        number(training),
        number(test)
    ));
    if !fit.is_unique {
        let text = format!(
            "{rows} cannot settle these {} parameters: many curves fit equally well, and one with small weights is \
             shown. Use fewer features, more rows, or a penalty.",
            features + 1
        );
        view.notice(&text).cure("Add a penalty", |settings| settings.put("l2", 0.001));
    }
    Ok(())
}
