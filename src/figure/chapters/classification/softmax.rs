//! Softmax regression: a score for each class, and probabilities in proportion to their exponentials.

use super::best::Best;
use crate::data::{Response, Scale};
use crate::figure::panels::controls::{BATCH, EPOCHS, L2, MOMENTUM, OPTIMIZER, RATE, SEED};
use crate::figure::panels::regions::REGIONS;
use crate::figure::panels::sample::{COLUMNS, Sample};
use crate::figure::panels::training::{LiveTraining, SHOW_STEP, SURPRISAL};
use crate::figure::prelude::*;
use crate::model::{Model, Penalty, Problem};
use crate::{api, data};

pub const FIGURE: Figure = Figure {
    name: "softmax",
    title: "Three or more classes",
    summary: "Each class has a score of its own, and softmax turns the scores into probabilities.",
    controls: &[CONTROLS, COLUMNS, data::READ_OPTIONS],
    body: Body::Live(open),
};

const CONTROLS: &[Control] = &[
    L2.range(0.0, 1.0).starting_at(0.01).main(),
    Control::choice("source", "Data", &[("penguins", "Penguins"), ("blobs", "Blobs")]).help("The rows to learn from."),
    Control::number("classCount", "Classes", 5.0).range(2.0, MOST_CLASSES as f64).whole().help("One blob a class."),
    REGIONS.starting_on("soft"),
    Control::numbers("probe", "Probe", &[])
        .range(-1e300, 1e300)
        .items(2, 2, 1)
        .help("The place whose scores are shown, in the data’s own units.")
        .in_picture()
        .optional()
        .view_only(),
    OPTIMIZER,
    RATE.starting_at(0.5).more(),
    BATCH.starting_at(64.0).more(),
    EPOCHS.starting_at(40.0).more(),
    MOMENTUM,
    SEED,
    SURPRISAL.more(),
    SHOW_STEP.more(),
];

/// There are this many shapes of marker.
const MOST_CLASSES: usize = 6;

struct Classes {
    sample: Sample,
    training: LiveTraining,
    best: Rc<Best>,
}

fn open(inputs: &Inputs) -> Result<Box<dyn Lesson>> {
    let sample = match Sample::supplied(inputs, 2, Response::Classes, true)? {
        Some(sample) => sample,
        None if inputs.text("source") == "penguins" => Sample::clone(&*inputs.remember("penguins", &[], penguins)?),
        None => {
            let (classes, seed) = (inputs.count("classCount"), inputs.seed("seed"));
            Sample::made(inputs, 2, classes, &|| data::generate::blobs(50 * classes, classes, 0.25, seed))
        }
    };
    sample.check_classes(MOST_CLASSES)?;
    let classes = sample.classes.len();
    let problem = Problem::new(Model::Softmax { classes }, sample.data.clone(), Penalty::ridge(inputs.number("l2")))?;
    let best = Best::of(inputs, &problem)?;
    let training = LiveTraining::new(problem, vec![0.0; 3 * classes], api::plan(inputs))?;
    Ok(Box::new(Classes { sample, training, best }))
}

fn penguins() -> Result<Sample> {
    let bill = ["bill_length_mm".into(), "bill_depth_mm".into()];
    let mut sample = Sample::of_table(&data::builtin("penguins")?, &bill, "species", 2, Response::Classes, true)?;
    sample.names = ["bill length (mm)", "bill depth (mm)", "species"].map(String::from).into();
    Ok(sample)
}

impl Lesson for Classes {
    fn playback(&mut self) -> &mut dyn Playback {
        &mut self.training
    }

    fn show(&mut self, inputs: &Inputs, view: &mut View) -> Result<()> {
        let (sample, training) = (&self.sample, &self.training);
        let height = 50.0 + 22.0 * sample.classes.len() as f64;
        let slots = [
            slot("data", 1.2).narrow(260.0),
            slot("scores", 1.0).narrow(height),
            slot("loss", 1.0).under().narrow(125.0),
        ];
        let [plane, scores, loss] = view.row(400.0, slots);
        let mut plane = training.class_panel(plane, inputs, sample, [1.7, 1.7], plane.rect.width / 110.0);
        let scales =
            [0, 1].map(|i| sample.scaling.as_ref().map_or(Scale { mean: 0.0, deviation: 1.0 }, |s| s.features[i]));
        let probe = match *inputs.numbers("probe") {
            [x, y] => [(plane.x(), scales[0].apply(x)), (plane.y(), scales[1].apply(y))]
                .map(|(axis, value)| value.clamp(axis.min, axis.max)),
            _ => [0.4, 0.15],
        };
        let own_units = move |at: Point| [0, 1].map(|i| scales[i].undo(at[i]));
        plane.handle("The probe", probe).knob(Ink::Text).on_drag(Direction::Any, move |settings, at| {
            settings.put("probe", own_units(at).to_vec());
        });
        let (place, at) = plane.pointer().map_or(("probe", probe), |at| ("pointer", at));
        let title = format!("At the {place} {}", plane.spoken(at));
        if (sample.classes.len() > 3 || view.is_narrow()) && scores.shown {
            // A legend with no room of its own would cover the points, and the scores name the classes too.
            plane.keys.clear();
        }
        view.add(plane);
        view.add(self.scores_panel(scores, at, &title));
        let mut loss = training.loss_panel(loss, false);
        self.best.rule(&mut loss);
        if view.is_narrow() {
            // The long heading leaves no room for a legend.
            loss.keys.clear();
        }
        view.add(loss);
        view.hint = "[data]Drag the probe, or point anywhere, to read the model there.";

        training.report(inputs, view);
        self.best.report(view);
        let [scores, chances] = self.answers(probe);
        for (class, name) in sample.classes.iter().enumerate() {
            view.readout(&format!("score{class}"), &format!("score of {name} at the probe"), scores[class]).minor();
            view.readout(&format!("probability{class}"), &format!("P({name}) at the probe"), chances[class]).minor();
            view.describe(&format!("At the probe, {name} has the probability {}.", percent(chances[class])));
        }
        self.best.explain(view);
        let told = view.notices.len();
        sample.report(view);
        if inputs.table().is_none() {
            // The caption tells of the two penguins that were never measured.
            view.notices.truncate(told);
        }
        view.only_if(inputs.table().is_none(), &["source"]);
        view.only_if(sample.scaling.is_none(), &["classCount"]);
        Ok(())
    }
}

impl Classes {
    /// Each class's score at a place, and its probability.
    fn answers(&self, [x, y]: Point) -> [Vec<f64>; 2] {
        let (model, theta, place) = (self.training.problem.model(), self.training.theta(), [vec![x], vec![y]]);
        [model.scores(theta, &place).concat(), model.predict(theta, &place).concat()]
    }

    /// A line for each class, which reads from left to right: its score, the exponential, and its share of their sum.
    fn scores_panel(&self, area: Area, at: Point, title: &str) -> Panel {
        let [scores, chances] = self.answers(at);
        let lines = scores.len() as f64;
        let spare = ((area.rect.height - 20.0) / 38.0 - lines - 1.0).max(0.0);
        let mut panel =
            Panel::bare(area, Axis::new("", 0.0, 100.0), Axis::new("", -lines - 0.5 - spare, 0.6)).titled(title);
        for (x, heading) in [(38.0, "score z"), (63.0, "→ exp z"), (87.0, "→ probability")] {
            panel.text([x, 0.0], heading, Ink::Muted);
        }
        let reach = peak(&scores).max(3.0);
        // The probability's track stops short of its figure.
        let track = (26.0 - 100.0 * 46.0 / panel.scale.frame.width).max(0.0);
        for (class, name) in self.sample.classes.iter().enumerate() {
            let (y, ink, score) = (-1.0 - class as f64, Ink::of_class(class), scores[class]);
            panel.dot([1.5, y], ink).shaped(Marker::of_class(class)).size(4.0);
            let cut = name.char_indices().nth(area.rect.width as usize / 28);
            let name = cut.map_or(name.clone(), |(cut, _)| format!("{}…", &name[..cut]));
            panel.text([4.5, y], &name, ink).aligned(Align::Start);
            panel.rectangle([38.0, y - 0.36], [38.0 + 14.0 * score / reach, y + 0.36], ink.tint(0.9)).edged();
            let label = panel.text([38.0, y], &fixed(score, 2), Ink::Text);
            _ = if score < 0.0 { label.right() } else { label.left() };
            panel.text([63.0, y], &significant(libm::exp(score), 3), Ink::Text);
            panel.rectangle([74.0, y - 0.36], [74.0 + track, y + 0.36], Ink::Grid.faded(0.6));
            panel.rectangle([74.0, y - 0.36], [74.0 + track * chances[class], y + 0.36], ink.tint(0.7)).edged();
            panel.text([100.0, y], &percent(chances[class]), Ink::Text).left();
        }
        panel.segment([38.0, -0.5], [38.0, -lines - 0.5], Ink::Muted).size(1.0);
        panel
    }
}
