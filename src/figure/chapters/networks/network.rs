//! §12.5: a network bending its boundary round the data.

use crate::api::controls::{ACTIVATION, HIDDEN_LAYERS};
use crate::data::Response;
use crate::figure::panels::controls::{BATCH, DECAY, EPOCHS, RATE, SEED, SHUFFLE};
use crate::figure::panels::regions::REGIONS;
use crate::figure::panels::sample::{COLUMNS, Sample};
use crate::figure::panels::training::{LENSES, Training};
use crate::figure::prelude::*;
use crate::model::{Activation, Init, Model, Output, Penalty, Problem};
use crate::{api, data};

pub const FIGURE: Figure = Figure {
    name: "network",
    title: "A network learning a boundary",
    summary: "Layers of simple units bend a boundary round data that no line can part.",
    controls: &[CONTROLS, LENSES, COLUMNS, data::READ_OPTIONS],
    body: Body::Live(open),
};

const CONTROLS: &[Control] = &[
    RATE,
    BATCH,
    EPOCHS.starting_at(80.0),
    REGIONS,
    HIDDEN_LAYERS.range(1.0, 64.0).items(0, 6, 1).more(),
    ACTIVATION.more(),
    DECAY,
    SEED.starting_at(10.0),
    SHUFFLE,
];

struct Network {
    sample: Sample,
    training: Training,
}

fn open(inputs: &Inputs) -> Result<Box<dyn Lesson>> {
    let chapter = || Sample::made(inputs, 2, 2, &data::generate::chapter_network);
    let sample = Sample::supplied(inputs, 2, Response::TwoClasses, true)?.unwrap_or_else(chapter);
    let hidden = inputs.numbers("hiddenLayers").iter().map(|&width| width as usize).collect();
    let activation = Activation::from_name(inputs.text("activation")).unwrap_or_default();
    let model = Model::Network { hidden, activation, output: Output::Binary };
    let problem = Problem::new(model, sample.data.clone(), Penalty::NONE)?;
    let start = problem.start(Init::Default, 1.0, inputs.seed("seed"));
    Ok(Box::new(Network { sample, training: Training::new(problem, start, api::plan(inputs))? }))
}

impl Lesson for Network {
    fn playback(&mut self) -> &mut dyn Playback {
        &mut self.training
    }

    fn show(&mut self, inputs: &Inputs, view: &mut View) -> Result<()> {
        let plane =
            |area: Area, training: &Training| training.class_panel(area, inputs, &self.sample, [1.75, 1.5], 5.0);
        if inputs.switch("moments") {
            self.training.moments(view, 750.0 / 1920.0, false, &plane);
        } else {
            let [data, loss] = view.row(380.0, [slot("data", 1.0), slot("loss", 1.0)]);
            view.add(plane(data, &self.training));
            view.add(self.training.loss_panel(loss, false));
            view.hint = "Point at a marker for its surprisal. Press the loss to go to a step.";
        }
        let parameters = self.training.theta().len();
        view.describe(&format!("A network with {} parts two classes.", counted(parameters, "parameter")));
        self.training.report(inputs, view);
        view.readout("parameters", "parameters", parameters as f64);
        self.sample.report(view);
        Ok(())
    }
}
