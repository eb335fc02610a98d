//! On separable data the logistic loss has no minimum. One point out of place, or a prior, brings it back.

use super::best::Best;
use crate::data::Response;
use crate::figure::panels::blank::{Blank, empty_plane};
use crate::figure::panels::controls::{EPOCHS, L2, RATE};
use crate::figure::panels::editing::{CLASS_POINTS, TOOL};
use crate::figure::panels::regions::REGIONS;
use crate::figure::panels::sample::{COLUMNS, Sample};
use crate::figure::panels::training::{LiveTraining, SHOW_STEP, SURPRISAL};
use crate::figure::prelude::*;
use crate::model::{Model, Penalty, Problem};
use crate::run::Plan;
use crate::{Code, api, data};

pub const FIGURE: Figure = Figure {
    name: "separation",
    title: "Weights that grow for ever",
    summary: "When a line can part the classes there is no best fit, until a prior restores one.",
    controls: &[CONTROLS, COLUMNS, data::READ_OPTIONS],
    body: Body::Live(open),
};

const CONTROLS: &[Control] = &[
    L2.range(0.0, 1.0).main(),
    EPOCHS.range(10.0, 100_000.0).starting_at(2000.0).label("Steps").help("Each step uses all the rows."),
    TOOL,
    RATE.starting_at(1.0).more(),
    REGIONS.starting_on("soft").more(),
    SURPRISAL.more(),
    SHOW_STEP.more(),
    CLASS_POINTS,
];

const REACH: Point = [2.5, 2.5];
/// Every step uses every row, and a sample will not do: it may be separable where the whole table is not.
const MOST_ROWS: usize = 10_000;

#[rustfmt::skip]
const POINTS: &[f64] = &[
    -0.5, -0.1, 0.0,   -1.2, 0.5, 0.0,   -1.8, -0.3, 0.0,   -1.0, -0.9, 0.0,
    0.2, -1.0, 0.0,   -0.3, -1.7, 0.0,   -1.6, -1.5, 0.0,   0.8, -1.8, 0.0,
    0.5, 0.2, 1.0,   1.3, -0.6, 1.0,   1.8, 0.4, 1.0,   1.0, 1.0, 1.0,
    -0.2, 1.1, 1.0,   0.4, 1.8, 1.0,   1.6, 1.6, 1.0,   -0.9, 1.8, 1.0,
];

struct Growth {
    sample: Sample,
    training: LiveTraining,
    best: Rc<Best>,
}

/// ‖β‖, which leaves out the intercept.
fn length(theta: &[f64]) -> f64 {
    libm::hypot(theta[1], theta[2])
}

fn open(inputs: &Inputs) -> Result<Box<dyn Lesson>> {
    let own = || Sample::made(inputs, 2, 2, &|| Dataset::from_flat(POINTS, 2));
    let sample = Sample::supplied(inputs, 2, Response::TwoClasses, true)?.unwrap_or_else(own);
    if sample.data.rows() == 0 {
        return Ok(Box::new(Blank(|inputs, view| empty_plane(inputs, view, REACH))));
    }
    if sample.data.rows() > MOST_ROWS {
        let (most, rows) = (count(MOST_ROWS), count(sample.data.rows()));
        return Err(
            Code::TooLarge.because(format!("This figure takes up to {most} rows, not {rows}. Use the lab for more."))
        );
    }
    let problem = Problem::new(Model::Logistic, sample.data.clone(), Penalty::ridge(inputs.number("l2")))?;
    let best = Best::of(inputs, &problem)?;
    let plan = Plan { batch: sample.data.rows(), shuffle: false, ..api::plan(inputs) };
    let mut training = LiveTraining::new(problem, vec![0.0; 3], plan)?;
    training.run.watch(Box::new(length));
    Ok(Box::new(Growth { sample, training, best }))
}

impl Lesson for Growth {
    fn playback(&mut self) -> &mut dyn Playback {
        &mut self.training
    }

    fn show(&mut self, inputs: &Inputs, view: &mut View) -> Result<()> {
        let slots =
            [slot("data", 1.0).narrow(300.0), slot("weights", 1.0).narrow(190.0), slot("loss", 1.0).under().paired()];
        let [data, weights, loss] = view.row(400.0, slots);
        let (present, best) = (length(self.training.theta()), self.best.fit().map(|fit| length(&fit.parameters)));
        let verdict = match best {
            Some(best) => format!("The best fit has ‖β‖ = {}", significant(best, 3)),
            None if self.best.is_separable() => "Separable: there is no best fit".into(),
            None => "There is no best fit".into(),
        };
        let mut plane = self.training.class_panel(data, inputs, &self.sample, REACH, 100.0).titled(&verdict);
        self.sample.offer_editing(&mut plane, view, inputs);
        view.add(plane);
        // The axes hold the whole run, and stay put unless it is a long way out.
        let lengths = self.training.run.watched();
        let reach = lengths.iter().chain(&best).fold(12.0, |most: f64, &length| most.max(1.1 * length));
        view.add(self.weights_panel(weights, reach, best));
        view.add(self.loss_panel(loss, reach, best));
        view.hint = "[data]Drag one point deep into the other class, or raise λ.";

        view.describe(&format!("{verdict}. The weights have the length {}.", number(present)));
        view.readout("length", "length ⟦‖β‖⟧", present).ink(Ink::Blue);
        view.readout("bestLength", "best length", best.unwrap_or(f64::NAN)).printed(best.map_or("none".into(), number));
        self.training.report(inputs, view);
        self.best.report(view);
        if !self.best.is_separable() {
            self.best.explain(view);
        }
        self.sample.report(view);
        Ok(())
    }
}

impl Growth {
    fn weights_panel(&self, area: Area, reach: f64, best: Option<f64>) -> Panel {
        let run = &self.training.run;
        let steps = Axis::log("gradient steps", 1.0, run.last_step().max(10) as f64);
        let mut panel = Panel::new(area, steps, Axis::new("weights’ length ‖β‖", 0.0, reach));
        panel.seeks = true;
        let at = |step: usize| [step.max(1) as f64, run.watched()[step]];
        let shown = panel.x().samples(200).into_iter().map(|step| at((step.round() as usize).min(run.furthest())));
        panel.line(shown.collect(), Ink::Blue);
        if let Some(best) = best {
            panel.horizontal(best, Ink::Text).dashed();
            panel.text([1.0, best], "best", Ink::Text).right().above();
        }
        panel.dot(at(run.step()), Ink::Blue).unclipped().named("this step");
        panel
    }

    /// J as the parameters are scaled up and down together, which keeps the boundary where it is.
    fn loss_panel(&self, area: Area, reach: f64, best: Option<f64>) -> Panel {
        let LiveTraining { problem, .. } = &self.training;
        let (theta, present) = (self.training.theta(), length(self.training.theta()));
        let objective = self.training.objective();
        let y = Axis::log("objective J (nats)", (objective / 3.0).min(1e-3), (2.0 * objective).max(3.0));
        let mut panel = Panel::new(area, Axis::new("‖β‖, same boundary", 0.0, reach), y);
        if present > 0.0 {
            let at = |length: f64| [length, problem.objective(&[0, 1, 2].map(|i| theta[i] * length / present))];
            // The curve bends most near 0, so its points crowd there.
            panel.line(panel.x().samples(48).into_iter().map(|x| at(x * x / reach)).collect(), Ink::Magenta);
        }
        if let Some(best) = best {
            panel.vertical(best, Ink::Text).dashed();
            panel.text([best, panel.y().min], "best", Ink::Text).right().above();
        }
        panel.dot([present, objective], Ink::Magenta).named("this step");
        panel
    }
}
