//! §12.4: a straight boundary moving into place.

use super::best::Best;
use crate::data::Response;
use crate::figure::panels::blank::{Blank, empty_plane};
use crate::figure::panels::controls::{BATCH, DECAY, EPOCHS, L2, MOMENTUM, OPTIMIZER, RATE, SEED, SHUFFLE};
use crate::figure::panels::editing::{CLASS_POINTS, TOOL};
use crate::figure::panels::regions::REGIONS;
use crate::figure::panels::sample::{COLUMNS, Sample};
use crate::figure::panels::training::{LENSES, LiveTraining};
use crate::figure::prelude::*;
use crate::model::{Init, Model, Penalty, Problem};
use crate::{api, data};

pub const FIGURE: Figure = Figure {
    name: "logistic-sgd",
    title: "A boundary moving into place",
    summary: "Descent on the cross entropy swings a straight boundary between two classes.",
    controls: &[CONTROLS, LENSES, COLUMNS, data::READ_OPTIONS],
    body: Body::Live(open),
};

const CONTROLS: &[Control] = &[
    OPTIMIZER.main(),
    RATE.range(0.001, 100.0),
    EPOCHS.starting_at(30.0),
    REGIONS,
    BATCH.more(),
    DECAY,
    MOMENTUM,
    L2,
    TOOL.more(),
    SEED,
    SHUFFLE,
    CLASS_POINTS,
];

const REACH: Point = [2.0, 4.0];

struct Boundary {
    sample: Sample,
    training: LiveTraining,
    best: Rc<Best>,
}

fn open(inputs: &Inputs) -> Result<Box<dyn Lesson>> {
    let bands = || Sample::made(inputs, 2, 2, &data::generate::chapter_logistic);
    let sample = Sample::supplied(inputs, 2, Response::TwoClasses, true)?.unwrap_or_else(bands);
    if sample.data.rows() == 0 {
        return Ok(Box::new(Blank(|inputs, view| empty_plane(inputs, view, REACH))));
    }
    let problem = Problem::new(Model::Logistic, sample.data.clone(), Penalty::ridge(inputs.number("l2")))?;
    let best = Best::of(inputs, &problem)?;
    let start = problem.start(Init::Default, 1.0, inputs.seed("seed"));
    Ok(Box::new(Boundary { sample, best, training: LiveTraining::new(problem, start, api::plan(inputs))? }))
}

impl Lesson for Boundary {
    fn playback(&mut self) -> &mut dyn Playback {
        &mut self.training
    }

    fn show(&mut self, inputs: &Inputs, view: &mut View) -> Result<()> {
        let sample = &self.sample;
        // The score is linear, so a coarse grid already gives exact contours.
        let plane = |area: Area, training: &LiveTraining| training.class_panel(area, inputs, sample, REACH, 100.0);
        if inputs.switch("moments") {
            self.training.moments(view, 1.0 / 8.0, false, &plane);
        } else {
            let [data, loss] = view.row(380.0, [slot("data", 1.0).narrow(290.0), slot("loss", 1.0).narrow(190.0)]);
            let mut data = plane(data, &self.training);
            sample.offer_editing(&mut data, view, inputs);
            view.add(data);
            let mut loss = self.training.loss_panel(loss, false);
            self.best.rule(&mut loss);
            view.add(loss);
            view.hint = "[data]Point at a marker for its surprisal, or drag it. [loss]Press the loss to go to a step.";
        }

        let theta = self.training.theta();
        view.describe(&format!("A straight boundary with (β₀, β₁, β₂) = {} parts two classes.", vector(theta)));
        self.training.report(inputs, view);
        self.best.report(view);
        for (index, name) in ["beta0", "beta1", "beta2"].into_iter().enumerate() {
            view.readout(name, &subscripted("β", index), theta[index]);
        }
        self.best.explain(view);
        sample.report(view);
        Ok(())
    }
}
