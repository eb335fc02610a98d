//! §12.1: descending the cross entropy of a coin, a few flips at a time.

use super::coin::{self, Tally};
use crate::figure::panels::controls::{BATCH, DECAY, EPOCHS, RATE, SEED, SHUFFLE};
use crate::figure::panels::loss::{loss_panel, playhead};
use crate::figure::panels::points::class_dots;
use crate::figure::panels::sample::{Sample, Y};
use crate::figure::panels::training::{LENSES, LiveTraining};
use crate::figure::prelude::*;
use crate::model::{Model, Penalty, Problem};
use crate::{api, data};

pub const FIGURE: Figure = Figure {
    name: "bernoulli-sgd",
    title: "Learning a coin by descent",
    summary: "Noisy steps on a few flips at a time still find the share of heads.",
    controls: &[CONTROLS, LENSES, data::READ_OPTIONS],
    body: Body::Live(open),
};

const CONTROLS: &[Control] = &[
    RATE.range(0.0001, 1.0).starting_at(0.01),
    BATCH.range(1.0, 128.0).starting_at(8.0),
    EPOCHS.starting_at(10.0),
    Control::number("init", "Start θ₀", 0.05).range(0.001, 0.999).help("The first guess at the chance of heads."),
    DECAY,
    SEED,
    SHUFFLE,
    Y,
];

/// More flips than this are not drawn one by one.
const MOST_COINS: usize = 256;

struct Coin {
    sample: Sample,
    training: LiveTraining,
    tally: Tally,
}

fn open(inputs: &Inputs) -> Result<Box<dyn Lesson>> {
    let sample = coin::sample(inputs, &|| data::generate::coins(128, 87, 0))?;
    let problem = Problem::new(Model::Bernoulli, sample.data.clone(), Penalty::NONE)?;
    let training = LiveTraining::new(problem, vec![inputs.number("init")], api::plan(inputs))?;
    Ok(Box::new(Coin { tally: Tally::of(&sample.data.response), sample, training }))
}

impl Lesson for Coin {
    fn playback(&mut self) -> &mut dyn Playback {
        &mut self.training
    }

    fn show(&mut self, inputs: &Inputs, view: &mut View) -> Result<()> {
        let (tally, mle) = (self.tally, self.tally.mle());
        if inputs.switch("moments") {
            self.training.moments(view, 0.1, false, &|area, training| curve_panel(area, training, tally));
        } else {
            let [curve, loss] = view.row(300.0, [slot("curve", 1.0).narrow(230.0), slot("loss", 1.0)]);
            let mut curve = curve_panel(curve, &self.training, tally);
            let start = [inputs.number("init"), self.training.run.start_loss()];
            curve.handle("The start θ₀", start).knob(Ink::Text).sets_x("init");
            curve.text(start, "start", Ink::Text).right().nudged(7.0, -10.0);
            let mut loss = loss_panel(loss, &self.training.run, curve.y().clone());
            playhead(&mut loss, self.training.run.step(), self.training.objective());
            view.add(curve);
            view.add(loss);
            view.hint = "[curve]Drag the start along the curve. [loss]Press the loss to go to a step.";
        }
        self.show_flips(inputs, view);

        let theta = self.training.theta()[0];
        view.describe(&format!("θ is {}, and the share of heads is {}.", number(theta), number(mle)));
        view.readout("theta", "θ", theta).ink(Ink::Magenta);
        view.readout("mle", "MLE, ⟦Σx/m⟧", mle);
        self.training.report(inputs, view);
        self.sample.report(view);
        Ok(())
    }
}

/// The exact cross entropy, and how each epoch's first batch estimated it.
fn curve_panel(area: Area, training: &LiveTraining, tally: Tally) -> Panel {
    let (run, mle) = (&training.run, tally.mle());
    let top = (1.2 * run.start_loss()).max(2.6);
    let mut panel =
        Panel::new(area, Axis::new("chance of heads θ", 0.0, 1.0), Axis::new(&training.loss_label(), 0.0, top));
    panel.segment([mle, 0.0], [mle, tally.entropy()], Ink::Muted).size(1.0).dashed();
    panel.text([mle, 0.0], "MLE", Ink::Muted).right().above();
    panel.curve(&|theta| tally.cross_entropy(theta), Ink::Blue);

    let path = run.path();
    let epochs = path.iter().filter(|point| point.step % run.steps_per_epoch() == 0);
    let estimates: Vec<Point> = epochs.map(|point| [point.theta[0], run.losses()[point.step]]).collect();
    let stairs = estimates.windows(2).flat_map(|pair| [pair[0], [pair[1][0], pair[0][1]], pair[1]]);
    panel.line(stairs.collect(), Ink::Magenta).hairline().named("path");
    panel.dots(estimates, Ink::Magenta).hollow().size(3.5).named("one batch");
    let here = [training.theta()[0], training.objective()];
    if let Some(rejected) = run.ending().filter(|_| run.stop().is_some()).and_then(|ending| ending.rejected.as_ref()) {
        panel.arrow(here, [rejected[0].clamp(0.0, 1.0), here[1]], Ink::Red).dashed().named("the refused step");
    }
    panel.dot(here, Ink::Magenta).named("this step");
    panel.key(Swatch::Line, Ink::Blue, "exact");
    panel.key(Swatch::Ring(Marker::Circle), Ink::Magenta, "one batch");
    panel
}

impl Coin {
    fn show_flips(&self, inputs: &Inputs, view: &mut View) {
        let flips = &self.sample.data.response;
        if flips.len() > MOST_COINS {
            return view.only_if(false, &["surprisal", "lightBatch"]);
        }
        let across = if view.is_narrow() { 26 } else { 64 };
        let down = flips.len().div_ceil(across) as f64;
        let height = 26.0 + 14.0 * down;
        let [area] = view.row_in_pixels(height, [slot("flips", 1.0).narrow(height)]);
        let title = format!("{} of {}", counted(self.tally.heads as usize, "head"), count(flips.len()));
        let (x, y) = (Axis::new("", -0.5, across as f64 - 0.5), Axis::new("", 0.5 - down, 0.5));
        let mut panel = Panel::bare(area, x, y).titled(&title);
        let places: Vec<Point> =
            (0..flips.len()).map(|flip| [(flip % across) as f64, -((flip / across) as f64)]).collect();
        let names = if self.sample.scaling.is_some() {
            self.sample.classes.clone()
        } else {
            vec!["tails".into(), "heads".into()]
        };
        self.training.plot_rows(&mut panel, inputs, &places, &|panel| class_dots(panel, &places, flips, &names));
        // There is room in the legend only for the two sides.
        panel.keys.retain(|key| names.contains(&key.label));
        view.add(panel);
    }
}
