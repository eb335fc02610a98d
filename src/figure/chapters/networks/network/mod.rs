//! §12.5: a network bending its boundary round the data, and the network itself, unit by unit.

mod controls;
mod diagram;
mod features;
mod pass;
mod pinned;
mod places;
mod plane;
mod reshape;
mod rows;
mod weights;

use self::pass::Followed;
use self::rows::Rows;
use super::setting::ZERO_START;
use crate::figure::panels::blank::Blank;
use crate::figure::panels::held_out::{hold_out, report_test, test_curve};
use crate::figure::panels::loss::{loss_axis, loss_panel, playhead};
use crate::figure::panels::sample::COLUMNS;
use crate::figure::panels::training::LiveTraining;
use crate::figure::prelude::*;
use crate::model::{Activation, Layout, Model, Objective, Problem};
use crate::{api, data};

pub const FIGURE: Figure = Figure {
    name: "network",
    title: "A network learning a boundary",
    summary: "Layers of simple units bend a boundary round data that no line can part.",
    controls: &[controls::CONTROLS, COLUMNS, data::READ_OPTIONS],
    body: Body::Live(open),
};

struct Network {
    rows: Rc<Rows>,
    training: LiveTraining,
    test: Option<Problem>,
    layout: Layout,
    is_zero_start: bool,
}

fn open(inputs: &Inputs) -> Result<Box<dyn Lesson>> {
    let rows = Rows::of(inputs)?;
    if rows.sample.data.rows() == 0 {
        return Ok(Box::new(Blank(show_blank)));
    }
    let model = api::network(inputs, rows.output());
    let layout = model.layout(rows.features.len()).expect("a network has layers");
    let problem = Problem::new(model, rows.training.inputs.clone(), api::penalty(inputs))?;
    let mut settings = Settings::clone(inputs);
    if inputs.numbers("init").len() != problem.dimension() {
        settings.put("init", Value::Unset);
    }
    let mut plan = api::plan(inputs);
    if inputs.switch("frozen") {
        plan.epochs = 0;
    }
    let start = api::start(&problem, &settings);
    let is_zero_start = start.iter().all(|&value| value == 0.0);
    let mut training = LiveTraining::new(problem, start, plan)?;
    let test = hold_out(&mut training, &rows.test.inputs)?;
    Ok(Box::new(Network { rows, training, test, layout, is_zero_start }))
}

/// The blank picture has the same areas, so that a stroke which begins there carries on.
fn main_areas(view: &mut View) -> [Area; 2] {
    // The diagram's seven features and its foot are each a line of buttons.
    let least = 8.0 * view.target();
    let slots = [slot("data", 1.0).narrow(215.0), slot("network", 1.2).narrow(least.max(205.0))];
    if view.finger { view.row_in_pixels(least, slots) } else { view.row(360.0, slots) }
}

fn show_blank(inputs: &Inputs, view: &mut View) {
    let Ok(rows) = Rows::of(inputs) else { return };
    let [area, _] = main_areas(view);
    let mut panel = plane::axes(area, &rows.sample);
    panel.text([0.0, 0.0], "Drag here to paint points", Ink::Muted);
    plane::offer_painting(&mut panel, view, inputs, &rows.sample);
    view.add(panel);
    controls::offer(inputs, view, &rows);
}

impl Lesson for Network {
    fn playback(&mut self) -> &mut dyn Playback {
        &mut self.training
    }

    fn show(&mut self, inputs: &Inputs, view: &mut View) -> Result<()> {
        let followed = Followed::of(self, inputs);
        if inputs.switch("moments") {
            let plane = |area: Area, training: &LiveTraining| plane::panel(area, inputs, &self.rows, training, None);
            self.training.moments(view, 750.0 / 1920.0, false, &plane);
        } else {
            self.draw(inputs, view, followed.as_ref());
        }
        self.report(inputs, view);
        controls::offer(inputs, view, &self.rows);
        if let Some(followed) = followed {
            followed.report(self, view);
        }
        weights::offer(self, inputs, view);
        pinned::offer(&self.training.run, inputs, view);
        Ok(())
    }
}

impl Network {
    fn draw(&self, inputs: &Inputs, view: &mut View, followed: Option<&Followed>) {
        let [data, network] = main_areas(view);
        let (diagram, pointed) = diagram::panel(network, inputs, self, followed, view.target());
        let mut data = plane::panel(data, inputs, &self.rows, &self.training, pointed);
        if let Some(followed) = followed {
            followed.offer_knob(&mut data, &self.rows);
        }
        plane::offer_painting(&mut data, view, inputs, &self.rows.sample);
        view.add(data);
        view.add(diagram);
        weights::slider(self, inputs, view);

        let [loss] = view.row(150.0, [slot("loss", 1.0).narrow(120.0)]);
        let run = &self.training.run;
        let mut loss = loss_panel(loss, run, loss_axis(run, &self.training.loss_label(), false));
        test_curve(&mut loss, run);
        pinned::draw(&mut loss, inputs);
        // Last, because a pinned run may have stretched the axes.
        playhead(&mut loss, run.step(), self.training.objective());
        if view.is_narrow() && loss.keys.len() > 2 {
            // There is room to name only the curves that were added.
            loss.keys.retain(|key| key.paint.ink != Ink::Blue);
        }
        view.add(loss);
        if view.hint.is_empty() {
            view.hint =
                "[network]Point at a unit to enlarge it. Press a weight to change it, or a feature to switch it.";
        }
    }

    fn report(&self, inputs: &Inputs, view: &mut View) {
        let (survey, parameters) = (self.training.survey(), self.training.theta().len());
        let (units, dead) = (survey.dead.iter().map(Vec::len).sum(), survey.dead_units());
        view.describe(&format!(
            "A network with {} in {}, and {}, learns from {}.",
            counted(units, "unit"),
            counted(survey.dead.len(), "hidden layer"),
            counted(parameters, "parameter"),
            counted(self.rows.training.inputs.rows(), "point"),
        ));
        self.training.report(inputs, view);
        if let Some(test) = &self.test {
            report_test(view, &self.training, test);
        }
        view.readout("parameters", "parameters", parameters as f64);
        view.readout("hiddenUnits", "hidden units", units as f64).minor();
        view.readout("deadUnits", "dead units", dead as f64).minor = self.activation() != Activation::Relu;
        // No activation rescues a zero start, so that cause is named before the dead units that it makes.
        if units > 0 && self.is_zero_start {
            view.notice(ZERO_START).cure("Draw them at random", |settings| {
                weights::forget(settings);
                settings.put("scheme", Value::Unset);
                settings.put("scale", Value::Unset);
            });
        } else if let Some(layer) = survey.dead.iter().position(|layer| !layer.contains(&false)) {
            view.notice(&format!(
                "Every unit of layer {} is dead: it gives 0 at each point, so no gradient gets through and the \
                 prediction is the same everywhere. Try a smaller learning rate, another start, or tanh.",
                layer + 1
            ))
            .cure("Use tanh", |settings| settings.put("activation", "tanh"));
        }
        let classes = &self.rows.training.inputs.response;
        if survey.accuracy.is_some() && classes.iter().all(|&class| class == classes[0]) {
            view.notice("All the training points have one class, so there is no boundary to learn. Add another.");
        }
        self.rows.sample.report(view);
    }

    fn model(&self) -> &Model {
        self.training.problem.model()
    }

    fn activation(&self) -> Activation {
        activation(self.model())
    }
}

fn activation(model: &Model) -> Activation {
    if let Model::Network { activation, .. } = model { *activation } else { Activation::Linear }
}
