//! §12.3: the regression line moving into place on the Ames houses.

use crate::api::controls::STANDARDIZE;
use crate::data::Response;
use crate::figure::panels::controls::{BATCH, DECAY, EPOCHS, RATE, SEED, SHUFFLE};
use crate::figure::panels::line::{Bowl, height, straight};
use crate::figure::panels::path::trail;
use crate::figure::panels::points::{positions, scatter};
use crate::figure::panels::regions::{valley, valley_levels};
use crate::figure::panels::sample::{COLUMNS, Sample};
use crate::figure::panels::training::{LENSES, LiveTraining};
use crate::figure::prelude::*;
use crate::format::quoted;
use crate::model::{Model, Penalty, Problem};
use crate::run::Stop;
use crate::{Code, api, data};

pub const FIGURE: Figure = Figure {
    name: "linear-sgd",
    title: "A line moving into place",
    summary: "Descent on the squared error carries a poor line to the least-squares one.",
    controls: &[CONTROLS, LENSES, COLUMNS, data::READ_OPTIONS],
    body: Body::Live(open),
};

const CONTROLS: &[Control] = &[
    RATE.range(1e-8, 10.0),
    BATCH.starting_at(256.0),
    EPOCHS.starting_at(5.0),
    STANDARDIZE.help("To mean 0 and deviation 1."),
    Control::numbers("init", "Start (β₀, β₁)", &[-10.0, 3.0])
        .range(-1e9, 1e9)
        .items(2, 2, 1)
        .help("The first line’s intercept and slope.")
        .more(),
    DECAY,
    SEED.starting_at(6.0),
    SHUFFLE,
];

struct Line {
    houses: Rc<Houses>,
    training: LiveTraining,
}

struct Houses {
    sample: Sample,
    labels: [String; 2],
    bowl: Bowl,
}

fn open(inputs: &Inputs) -> Result<Box<dyn Lesson>> {
    let houses = inputs.remember("houses", &["standardize", "x", "y"], || Houses::new(inputs))?;
    let problem = Problem::new(Model::Linear, houses.sample.data.clone(), Penalty::NONE)?;
    let training = LiveTraining::new(problem, inputs.numbers("init").to_vec(), api::plan(inputs))?;
    Ok(Box::new(Line { houses, training }))
}

impl Lesson for Line {
    fn playback(&mut self) -> &mut dyn Playback {
        &mut self.training
    }

    fn show(&mut self, inputs: &Inputs, view: &mut View) -> Result<()> {
        let houses = &self.houses;
        if inputs.switch("moments") {
            self.training.moments(view, 1.0 / 12.0, true, &|area, training| houses.panel(area, inputs, training));
        } else {
            let slots = [slot("data", 1.1).narrow(260.0), slot("path", 1.0), slot("loss", 1.0).under()];
            let [data, path, loss] = view.row(400.0, slots);
            view.add(houses.panel(data, inputs, &self.training));
            view.add(houses.path_panel(path, inputs, &self.training));
            view.add(self.training.loss_panel(loss, true));
            view.hint = "[path]Drag the start over the contours. [data]Point at a house to see its error.";
        }

        let (theta, best) = (self.training.theta(), vector(&houses.bowl.best));
        view.describe(&format!("The line’s intercept and slope are {}; least squares gives {best}.", vector(theta)));
        view.readout("intercept", "intercept β₀", theta[0]);
        view.readout("slope", "slope β₁", theta[1]);
        self.training.report(inputs, view);
        if !inputs.switch("standardize") {
            houses.explain_units(view, &self.training);
        }
        view.readout("least", "least possible", houses.bowl.least);
        view.readout("bestIntercept", "least-squares intercept", houses.bowl.best[0]).minor();
        view.readout("bestSlope", "least-squares slope", houses.bowl.best[1]).minor();
        houses.sample.report(view);
        Ok(())
    }
}

/// The intercept and slope at each step so far.
fn path_of(training: &LiveTraining) -> Vec<Point> {
    training.run.path().iter().map(|point| [point.theta[0], point.theta[1]]).collect()
}

impl Houses {
    fn new(inputs: &Inputs) -> Result<Houses> {
        let standardize = inputs.switch("standardize");
        let (sample, units) = match Sample::supplied(inputs, 1, Response::Number, standardize)? {
            Some(sample) => (sample, [""; 2]),
            None => {
                let ames = Sample::of_table(&data::builtin("ames")?, &[], "", 1, Response::Number, standardize)?;
                (ames, [" (square feet)", " ($1,000s)"])
            }
        };
        let Sample { data, names, .. } = &sample;
        let labels = [0, 1].map(|i| names[i].clone() + if standardize { " (standardized)" } else { units[i] });
        let bowl = Bowl::of(data);
        if !bowl.is_unique {
            let message = format!(
                "{} is the same in every row, so no slope can be learnt. Name another column in x.",
                quoted(&names[0])
            );
            return Err(Code::Collinear.because(message).blaming(&names[0]));
        }
        Ok(Houses { sample, labels, bowl })
    }

    fn panel(&self, area: Area, inputs: &Inputs, training: &LiveTraining) -> Panel {
        let data = &self.sample.data;
        // There is room below the houses, because that is where the line comes from.
        let heights = Axis::around(&self.labels[1], &data.response);
        let y = Axis::new(&self.labels[1], heights.min.min(self.bowl.y.undo(-4.0)), heights.max);
        let x = Axis::around(&self.labels[0], &data.features[0]);
        let mut panel = Panel::new(area, if inputs.switch("standardize") { x } else { self.sample.dated(0, x) }, y);
        let points = positions(data);
        training.plot_rows(&mut panel, inputs, &points, &|panel| scatter(panel, &points, Ink::Blue));
        // The switches explain the halos and the rings, and a longer legend would cover the houses.
        panel.keys.clear();
        let (path, ends) = (path_of(training), [panel.x().min, panel.x().max]);
        // The first steps are the long ones. Lines for all the later ones would only hide the houses.
        let earlier = (0..path.len()).filter(|step| *step < 8 || step.is_power_of_two()).map(|step| &path[step]);
        let earlier = earlier.map(|&line| ends.map(|x| [x, height(line, x)]).to_vec());
        if !inputs.switch("surprisal") {
            panel.lines(earlier.collect(), Ink::Magenta).hairline().named("earlier");
        }
        straight(&mut panel, [training.theta()[0], training.theta()[1]], Ink::Magenta).size(2.5).named("descent");
        straight(&mut panel, self.bowl.best, Ink::Text).size(1.0).dashed().named("best line");
        panel.key(Swatch::Line, Ink::Magenta, "descent");
        panel.key(Swatch::Dashes, Ink::Text, "best line");
        panel
    }

    fn path_panel(&self, area: Area, inputs: &Inputs, training: &LiveTraining) -> Panel {
        let path = path_of(training);
        let axis = |label: &str, index: usize, reach: f64| {
            let (best, start) = (self.bowl.best[index], path[0][index]);
            Axis::new(label, (best - reach).min(start), (best + reach).max(start)).padded(0.05)
        };
        let rise = self.bowl.y.deviation.max(1e-9);
        let (x, y) = (axis("intercept β₀", 0, 11.0 * rise), axis("slope β₁", 1, 3.0 * rise / self.bowl.x.deviation));
        let mut panel = Panel::new(area, x, y);
        if inputs.switch("standardize") {
            // The bowl is then round, and should look it.
            panel = panel.isometric();
        }
        let errors = Grid::over(&panel.scale, 5.0).sample(&|intercept, slope| self.bowl.error([intercept, slope]));
        valley(&mut panel, &errors, &valley_levels(&errors, self.bowl.least, 9), Ink::Blue);
        panel.dot(self.bowl.best, Ink::Text).shaped(Marker::Star).named("best line");
        panel.handle("The start", path[0]).knob(Ink::Text).sets_pair("init");
        panel.text(path[0], "start", Ink::Text).below().nudged(0.0, 6.0);
        trail(&mut panel, path, Ink::Magenta);
        panel
    }

    fn explain_units(&self, view: &mut View, training: &LiveTraining) {
        // Descent is stable below 2 ÷ the Hessian's largest eigenvalue, and its trace is a close bound on that.
        let limit = 1.0 / (1.0 + self.bowl.x.mean.powi(2) + self.bowl.x.deviation.powi(2));
        let has_diverged = training.run.ending().is_some_and(|ending| ending.stop == Stop::Diverged);
        if has_diverged {
            // The usual advice, to halve the rate, might have to be taken twenty times.
            view.notices.clear();
        }
        let notice = view.notice(&format!(
            "{}In raw units the valley is a narrow ravine. Rates above about {} overshoot its walls, and smaller ones \
             barely move along its floor.",
            if has_diverged { "The run diverged. " } else { "" },
            significant(limit, 2)
        ));
        if has_diverged {
            notice.cure("Use a stable rate", move |settings| {
                settings.put("rate", 10_f64.powf((limit / 2.0).log10().floor()))
            });
        }
        notice.cure("Standardize", |settings| {
            settings.put("standardize", true);
            settings.put("rate", Value::Unset);
            settings.put("init", Value::Unset);
        });
    }
}
