//! One model learning from one set of rows, and what every figure of that has in common.

use std::cell::RefCell;
use std::rc::Rc;

use super::loss::{loss_axis, loss_panel, playhead};
use super::narration::{explain_ending, parameter_name, write_update};
use super::points::{class_scatter, light_batch, loss_halos, positions};
use super::regions::regions;
use super::sample::Sample;
use crate::Result;
use crate::figure::{Playback, View};
use crate::format::{count, number, percent, significant};
use crate::model::{Model, Output, Penalty, Problem, Survey};
use crate::optim::Optimizer;
use crate::run::{Plan, Run, Stop};
use crate::scene::{Area, Grid, Ink, Panel, Point, slot};
use crate::settings::{Control, Settings};

pub const MOMENTS: Control =
    Control::switch("moments", "Three moments", false).help("The start, part way, and the end.").view_only();
pub const SURPRISAL: Control = Control::switch("surprisal", "Each point’s surprisal", false)
    .help("A halo’s area is the point’s loss.")
    .view_only();
pub const LIGHT_BATCH: Control =
    Control::switch("lightBatch", "Light the batch", false).help("Picks out the rows of this step.").view_only();
pub const SHOW_STEP: Control =
    Control::switch("showStep", "Show this step", false).help("The last update, written out.").view_only();

/// The ways of looking at a run.
pub const LENSES: &[Control] = &[MOMENTS, SURPRISAL, LIGHT_BATCH, SHOW_STEP];

pub struct LiveTraining {
    pub problem: Problem,
    pub run: Run,
    /// J at the last step, once the run has been there.
    final_loss: f64,
    /// The last θ that was surveyed, and what was found. A picture asks several times.
    surveyed: RefCell<Option<(Vec<f64>, Rc<Survey>)>>,
}

fn is_on(settings: &Settings, lens: Control) -> bool {
    settings.has(lens.name) && settings.switch(lens.name)
}

impl LiveTraining {
    pub fn new(problem: Problem, start: Vec<f64>, plan: Plan) -> Result<LiveTraining> {
        let run = Run::new(Box::new(problem.clone()), start, plan)?;
        Ok(LiveTraining::of(problem, run))
    }

    /// From a run on this problem that has not yet begun.
    pub fn of(problem: Problem, run: Run) -> LiveTraining {
        LiveTraining { problem, run, final_loss: f64::NAN, surveyed: RefCell::default() }
    }

    /// The parameters at the step on show.
    pub fn theta(&self) -> &[f64] {
        self.run.parameters()
    }

    /// J at the step on show.
    pub fn objective(&self) -> f64 {
        self.survey().objective
    }

    /// J, the accuracy and the dead units, at the step on show.
    pub fn survey(&self) -> Rc<Survey> {
        let mut surveyed = self.surveyed.borrow_mut();
        surveyed.take_if(|(theta, _)| theta != self.theta());
        surveyed.get_or_insert_with(|| (self.theta().to_vec(), Rc::new(self.problem.survey(self.theta())))).1.clone()
    }

    fn is_squared(&self) -> bool {
        matches!(self.problem.model(), Model::Linear | Model::Network { output: Output::Number, .. })
    }

    /// What J is called, and its unit.
    pub fn loss_name(&self) -> (&'static str, &'static str) {
        match (self.is_squared(), self.problem.penalty() == Penalty::NONE) {
            (true, true) => ("mean squared error", ""),
            (true, false) => ("squared error + penalty", ""),
            (false, true) => ("cross entropy", "nats"),
            (false, false) => ("cross entropy + penalty", "nats"),
        }
    }

    pub fn loss_label(&self) -> String {
        match self.loss_name() {
            (name, "") => name.into(),
            (name, unit) => format!("{name} ({unit})"),
        }
    }

    /// The loss along the run, with a mark at the step on show.
    pub fn loss_panel(&self, area: Area, logarithmic: bool) -> Panel {
        let mut panel = loss_panel(area, &self.run, loss_axis(&self.run, &self.loss_label(), logarithmic));
        playhead(&mut panel, self.run.step(), self.objective());
        panel
    }

    /// A classifier's regions, behind its rows. `reach` is how far each axis runs from 0, and `spacing` the pixels
    /// between the places where the model is asked.
    pub fn class_panel(&self, area: Area, settings: &Settings, sample: &Sample, reach: Point, spacing: f64) -> Panel {
        let mut panel = sample.plane(area, reach);
        let grid = Grid::over(&panel.scale, spacing);
        let soft = settings.has("regions") && settings.text("regions") == "soft";
        regions(&mut panel, &grid, &self.problem.model().scores(self.theta(), &grid.columns()), soft);
        let points = positions(&sample.data);
        self.plot_rows(&mut panel, settings, &points, &|panel| class_scatter(panel, &sample.data, &sample.classes));
        panel
    }

    /// Has `draw` put the rows on a panel at `points`, between their halos and the lit batch. Pointing at one
    /// gives its numbers.
    pub fn plot_rows(&self, panel: &mut Panel, settings: &Settings, points: &[Point], draw: &dyn Fn(&mut Panel)) {
        let is_squared = self.is_squared();
        if is_on(settings, SURPRISAL) {
            let losses = self.problem.losses(self.theta());
            // A squared error has the response's units, so it is measured against the run's best.
            let unit = if is_squared { 4.0 * self.final_loss.min(self.objective()) } else { 1.0 };
            loss_halos(panel, points, &losses, unit, if is_squared { "squared error" } else { "surprisal" });
        }
        draw(panel);
        if let Some(update) = is_on(settings, LIGHT_BATCH).then(|| self.run.last_update()).flatten() {
            light_batch(panel, points, &update.rows);
        }
        // A long legend would have to cover the points.
        if panel.keys.len() > 3 {
            panel.keys.iter_mut().for_each(|key| key.label = key.label.trim_start_matches("class ").into());
        }
        if let Some(row) = panel.pointed(points) {
            panel.explain(points[row], self.row_numbers(row, panel, points[row]));
        }
    }

    fn row_numbers(&self, row: usize, panel: &Panel, at: Point) -> Vec<String> {
        let (data, loss) = (self.problem.data(), self.problem.losses(self.theta())[row]);
        let place = match data.features.len() {
            0 => format!(": {}", number(data.response[row])),
            _ => format!(" at {}", panel.spoken(at)),
        };
        let verdict = match self.is_squared() {
            true => format!("squared error {}", number(loss)),
            false => format!("probability {}, surprisal {} nats", number((-loss).exp()), number(loss)),
        };
        vec![format!("Row {}{place}", count(row + 1)), verdict]
    }

    /// The readouts, notices and description of the run, and "show this step".
    pub fn report(&self, settings: &Settings, view: &mut View) {
        let (run, objective, (label, unit)) = (&self.run, self.objective(), self.loss_name());
        view.parameters = self.theta().to_vec();
        view.export.fitted(self.problem.model(), self.problem.penalty().l2);
        view.readout("objective", label, objective).unit(unit).ink(Ink::Magenta);
        let (step, steps, start) = (count(run.step()), count(run.last_step()), number(run.start_loss()));
        view.describe(&format!("At step {step} of {steps} the {label} is {}; it began at {start}.", number(objective)));
        if let Some(accuracy) = self.survey().accuracy {
            view.readout("accuracy", "accuracy", accuracy).percent();
            view.describe(&format!("The model puts {} of the points in the right class.", percent(accuracy)));
        }
        if run.stop() == Some(Stop::Converged) {
            view.describe("The run has converged.");
        }
        explain_ending(view, settings, run, self.final_loss);
        if is_on(settings, SHOW_STEP) {
            let features = self.problem.data().features.len();
            write_update(view, run, &|index| parameter_name(self.problem.model(), features, index));
        }
        let optimizer = run.plan().optimizer;
        view.only_if(!optimizer.uses_all_rows(), &["rate", "decay", "batch", "shuffle", "lightBatch"]);
        view.only_if(optimizer == Optimizer::Momentum, &["momentum"]);
    }

    /// "Three moments": `picture` at the start, at the share `middle` of the run and at its end, over the loss.
    pub fn moments(
        &mut self,
        view: &mut View,
        middle: f64,
        logarithmic: bool,
        picture: &dyn Fn(Area, &LiveTraining) -> Panel,
    ) {
        let (present, last) = (self.run.step(), self.run.furthest());
        let areas = view.row(310.0, [slot("data", 1.0).narrow(220.0); 3]);
        let [loss] = view.row(170.0, [slot("loss", 1.0)]);
        let mut loss = self.loss_panel(loss, logarithmic);
        for (area, step) in areas.into_iter().zip([0, (middle * last as f64).round() as usize, last]) {
            self.run.seek(step);
            let title = format!("Step {}: loss {}", count(step), significant(self.objective(), 3));
            let mut panel = picture(area, self).titled(&title);
            panel.keys.clear();
            view.add(panel);
            loss.dot([step as f64, self.objective()], Ink::Text).hollow().size(7.0).named("pictured above");
        }
        self.run.seek(present);
        view.add(loss);
    }
}

impl Playback for LiveTraining {
    fn work(&mut self) -> f64 {
        let done = Playback::work(&mut self.run);
        if done == 1.0 {
            self.final_loss = self.objective();
        }
        done
    }

    fn steps(&self) -> usize {
        self.run.furthest()
    }

    fn steps_per_epoch(&self) -> usize {
        self.run.steps_per_epoch()
    }

    fn seek(&mut self, step: usize) {
        self.run.seek(step);
    }

    fn runs(&self) -> &[Run] {
        self.run.runs()
    }
}
