//! All the rows, a few, or one: what a step's batch costs and what it buys.

use super::course::{pair, runner, start, start_knob, tell_trouble};
use crate::api;
use crate::data::{READ_OPTIONS, Response, builtin};
use crate::figure::panels::controls::{BATCH, DECAY, EPOCHS, RATE, SEED};
use crate::figure::panels::line::Bowl;
use crate::figure::panels::regions::{valley, valley_levels};
use crate::figure::panels::sample::{COLUMNS, Sample};
use crate::figure::prelude::*;
use crate::model::{Batch, Model, Objective, Penalty, Problem, shuffle};
use crate::platform;
use crate::random::Stream;
use crate::run::{Plan, Run};

pub const FIGURE: Figure = Figure {
    name: "batches",
    title: "All the rows, a few, or one",
    summary: "A small batch gives a noisy gradient, but one that is right on average and far cheaper.",
    controls: &[CONTROLS, COLUMNS, READ_OPTIONS],
    body: Body::Live(open),
};

const MOST_ROWS: usize = 256;
/// The batches in the cloud.
const DRAWS: usize = 200;

const CONTROLS: &[Control] = &[
    BATCH.range(1.0, MOST_ROWS as f64).starting_at(8.0),
    Control::choice("compare", "Compare by", &[("steps", "Steps"), ("rows", "Rows seen")])
        .help("What the three runs spend alike."),
    RATE.range(0.001, 2.0).starting_at(0.05),
    EPOCHS.range(1.0, 100.0).starting_at(25.0).help("The steps of the run on all rows.").more(),
    DECAY,
    start(&[-2.0, 2.0]),
    SEED,
];

/// Each run's label, readout, ink and marker.
const RUNNERS: [(&str, &str, Ink, Marker); 3] = [
    ("One row", "singleLoss", Ink::Amber, Marker::Triangle),
    ("Mini-batch", "objective", Ink::Magenta, Marker::Circle),
    ("All rows", "fullLoss", Ink::Blue, Marker::Square),
];

struct Batches {
    houses: Rc<(Sample, Bowl)>,
    problem: Problem,
    runs: Vec<Run>,
    epochs: usize,
    by_rows: bool,
}

/// The instructor's table, or else houses from all through the Ames data.
fn rows(inputs: &Inputs) -> Result<Sample> {
    if let Some(sample) = Sample::supplied(inputs, 1, Response::Number, true)? {
        return Ok(sample.at_most(MOST_ROWS));
    }
    let mut sample = Sample::of_table(&builtin("ames")?, &[], "", 1, Response::Number, true)?;
    let kept: Vec<usize> = (0..MOST_ROWS).map(|row| row * sample.data.rows() / MOST_ROWS).collect();
    sample.data = Rc::new(sample.data.select(&kept));
    Ok(sample)
}

fn open(inputs: &Inputs) -> Result<Box<dyn Lesson>> {
    let houses = inputs.remember("houses", &["x", "y"], || {
        let sample = rows(inputs)?;
        let bowl = Bowl::of(&sample.data);
        Ok((sample, bowl))
    })?;
    let problem = Problem::new(Model::Linear, houses.0.data.clone(), Penalty::NONE)?;
    let (plan, by_rows) = (api::plan(inputs), inputs.text("compare") == "rows");
    let mut runs = Vec::new();
    for batch in [1, plan.batch, MOST_ROWS] {
        let epochs = if by_rows { plan.epochs } else { plan.epochs.div_ceil(problem.rows().div_ceil(batch)) };
        runs.push(Run::new(
            Box::new(problem.clone()),
            inputs.numbers("init").to_vec(),
            Plan { batch, epochs, ..plan },
        )?);
    }
    Ok(Box::new(Batches { houses, problem, runs, epochs: plan.epochs, by_rows }))
}

/// The steps are the mini-batch run's. The other two keep pace with it, in steps or in rows.
impl Playback for Batches {
    fn work(&mut self) -> f64 {
        // A run may be planned for longer than the race, and what befalls it later must not be told.
        self.seek(self.steps());
        1.0
    }

    fn steps(&self) -> usize {
        self.epochs * self.steps_per_epoch()
    }

    fn steps_per_epoch(&self) -> usize {
        if self.by_rows { self.runs[1].steps_per_epoch() } else { 1 }
    }

    fn seek(&mut self, step: usize) {
        let per_epoch = self.steps_per_epoch();
        let (epochs, rows) = (step / per_epoch, step % per_epoch * self.runs[1].plan().batch);
        for run in &mut self.runs {
            run.seek(if self.by_rows { epochs * run.steps_per_epoch() + rows / run.plan().batch } else { step });
        }
    }

    fn runs(&self) -> &[Run] {
        &self.runs
    }
}

impl Lesson for Batches {
    fn playback(&mut self) -> &mut dyn Playback {
        self
    }

    fn show(&mut self, inputs: &Inputs, view: &mut View) -> Result<()> {
        let ((sample, bowl), start) = (&*self.houses, pair(self.runs[0].path()[0].theta));
        let [map, cloud, loss] = view.row(
            330.0,
            [slot("path", 1.5).narrow(260.0), slot("gradients", 1.0).narrow(200.0), slot("loss", 1.0).paired()],
        );
        let axis = |label: &str, start: f64, low: f64, high: f64| Axis::new(label, start.min(low), start.max(high));
        let mut map = Panel::new(map, axis("intercept β₀", start[0], -2.4, 1.2), axis("slope β₁", start[1], -0.6, 2.5));
        let errors = Grid::over(&map.scale, 5.0).sample(&|intercept, slope| bowl.error([intercept, slope]));
        valley(&mut map, &errors, &valley_levels(&errors, bowl.least, 8), Ink::Muted);
        start_knob(&mut map, start);
        let costs = match self.by_rows {
            true => Axis::log("rows seen", 1.0, (self.epochs * sample.data.rows()) as f64),
            false => Axis::new("steps", 0.0, self.epochs as f64).whole(),
        };
        let top = (2.0 * bowl.error(start)).max(20.0);
        let mut loss = Panel::new(loss, costs, Axis::log("MSE above the least", 7e-5, top));

        for (run, (label, name, ink, marker)) in self.runs.iter().zip(RUNNERS) {
            let (mut path, mut curve) = (Vec::new(), Vec::new());
            let mut due = 0;
            for point in run.path() {
                // Thousands of noisy steps would make a blot, so later ones are drawn ever more sparsely.
                if self.by_rows && point.step < due && point.step < run.step() {
                    continue;
                }
                due = point.step + 1 + point.step / 20;
                let cost = if self.by_rows { point.work.rows.max(1.0) } else { point.step as f64 };
                path.push(pair(point.theta));
                curve.push([cost, (bowl.error(pair(point.theta)) - bowl.least).max(1e-4)]);
            }
            runner(&mut map, path, ink, marker, label);
            map.key(Swatch::Dot(marker), ink, &format!("k = {}", run.plan().batch));
            loss.dot(curve[curve.len() - 1], ink).shaped(marker).size(4.0).named(label);
            loss.line(curve, ink).size(1.5).named(label);
            let error = bowl.error(pair(run.parameters()));
            view.readout(name, &format!("{} MSE", platform::lowercase(label)), error).ink(ink);
            view.describe(&format!("{label}: MSE {} after {}.", number(error), counted(run.step(), "step")));
            // From a start near the bottom, noise alone ends higher.
            let final_loss = if self.runs[1].step() == self.steps() { error - 1.0 } else { 0.0 };
            tell_trouble(view, &format!("The run “{label}”"), run, final_loss);
        }
        view.readout("least", "least possible", bowl.least);
        view.add(map);
        self.show_cloud(view, cloud, start, inputs.seed("seed"));
        view.add(loss);
        view.hint = "[gradients]Change k and watch the cloud. [path]Drag the start to the bottom of the valley.";
        view.parameters = self.runs[1].parameters().to_vec();
        sample.report(view);
        Ok(())
    }
}

impl Batches {
    /// The way down from the start, according to many batches and to all the rows.
    fn show_cloud(&self, view: &mut View, area: Area, start: Point, seed: u32) {
        let downhill = |batch: Batch| {
            let mut gradient = [0.0; 2];
            self.problem.evaluate(&start, batch, &mut gradient);
            gradient.map(|slope| -slope)
        };
        let (truth, size) = (downhill(Batch::All), self.runs[1].plan().batch);
        let mut order = vec![0; self.problem.rows()];
        let (mut cloud, mut squares) = (Vec::new(), 0.0);
        for draw in 0..DRAWS {
            shuffle(&mut order, seed, Stream::Sample, draw);
            let [x, y] = downhill(Batch::Rows(&order[..size]));
            squares += (x - truth[0]).powi(2) + (y - truth[1]).powi(2);
            cloud.push([x, y]);
        }
        let reach = (1.3 * truth[0].abs().max(truth[1].abs())).max(8.0);
        let [x, y] = ["−∂J/∂β₀", "−∂J/∂β₁ at the start"].map(|label| Axis::new(label, -reach, reach));
        let mut panel = Panel::new(area, x, y);
        panel.vertical(0.0, Ink::Grid);
        panel.dots(cloud, Ink::Magenta.soft()).size(1.5).named("a batch");
        panel.arrow([0.0; 2], truth, Ink::Blue).size(2.5).named("all rows");
        panel.text(panel.at_share(0.02, 0.96), "● batches", Ink::Magenta).aligned(Align::Start);
        panel.text(panel.at_share(0.02, 0.96), "→ all rows", Ink::Blue).aligned(Align::Start).nudged(0.0, 15.0);
        view.add(panel);
        view.readout("spread", "cloud’s spread", denoised((squares / DRAWS as f64).sqrt(), reach));
        view.readout("gradient", "true gradient’s length", truth[0].hypot(truth[1])).minor();
    }
}
