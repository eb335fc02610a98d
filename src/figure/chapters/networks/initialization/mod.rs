//! §12.5: the same network on the same rows, from 64 different seeds.

mod pictures;

use super::setting::{ONE_CLASS, ZERO_START, chapter_network, is_one_class};
use crate::api::controls::{ACTIVATION, SCALE, SCHEME};
use crate::data::READ_OPTIONS;
use crate::figure::panels::controls::{BATCH_OPTIMIZER, EPOCHS, RATE};
use crate::figure::panels::sample::{COLUMNS, Sample};
use crate::figure::prelude::*;
use crate::model::{Activation, Init, Problem, Survey};
use crate::run::{Plan, Run, Stop};
use crate::{api, sort};

pub const FIGURE: Figure = Figure {
    name: "initialization",
    title: "Sixty-four starts",
    summary: "The same network, trained on the same rows, ends well or badly by the luck of its start.",
    controls: &[CONTROLS, COLUMNS, READ_OPTIONS],
    body: Body::Live(open),
};

const SEEDS: usize = 64;
/// A run counts as having learnt the data from this accuracy up.
const LEARNT: f64 = 0.95;

const CONTROLS: &[Control] = &[
    SCHEME
        .options(&[("uniform", "Uniform"), ("glorot", "Glorot"), ("he", "He"), ("zero", "Zero")])
        .starting_on("uniform"),
    SCALE.range(0.1, 30.0).help("Multiplies every starting weight."),
    ACTIVATION.help("What a unit does to its weighted sum."),
    RATE.more(),
    EPOCHS.range(1.0, 200.0).starting_at(80.0).more(),
    BATCH_OPTIMIZER,
    Control::number("opened", "Opened seed", 0.0)
        .range(0.0, SEEDS as f64 - 1.0)
        .whole()
        .help("The run to show large.")
        .optional()
        .view_only()
        .in_picture(),
];

/// All that is kept of a finished run.
struct Outcome {
    theta: Vec<f64>,
    survey: Survey,
    has_diverged: bool,
    /// Epoch and mean loss.
    curve: Vec<Point>,
    /// The outline of class 1's region, in a square from 0 to 1.
    region: Vec<Vec<Point>>,
}

impl Outcome {
    fn is_cut_off(&self) -> bool {
        self.survey.dead.iter().any(|layer| !layer.contains(&false))
    }
}

struct Seeds {
    sample: Sample,
    problem: Problem,
    plan: Plan,
    scheme: Init,
    scale: f64,
    /// The places at which a small picture asks the network.
    places: Vec<Vec<f64>>,
    /// The run of the next seed, once it has begun.
    run: Option<Result<Run>>,
    outcomes: Vec<Outcome>,
}

fn open(inputs: &Inputs) -> Result<Box<dyn Lesson>> {
    let (sample, problem) =
        chapter_network(inputs, Activation::from_name(inputs.text("activation")).unwrap_or_default())?;
    Ok(Box::new(Seeds {
        places: pictures::places(&sample),
        sample,
        problem,
        plan: api::plan(inputs),
        scheme: Init::from_name(inputs.text("scheme")).unwrap_or_default(),
        scale: inputs.number("scale"),
        run: None,
        outcomes: Vec::new(),
    }))
}

impl Playback for Seeds {
    fn work(&mut self) -> f64 {
        let (problem, seed) = (&self.problem, self.outcomes.len() as u32);
        let begin = || {
            Run::new(
                Box::new(problem.clone()),
                problem.start(self.scheme, self.scale, seed),
                Plan { seed, ..self.plan },
            )
        };
        let Ok(run) = self.run.get_or_insert_with(begin) else { return 1.0 };
        let done = Playback::work(run);
        if done == 1.0 {
            let (theta, means) = (run.parameters(), run.epoch_losses());
            let means = (1..).zip(means).map(|(epoch, loss)| [f64::from(epoch) - 0.5, loss]);
            self.outcomes.push(Outcome {
                theta: theta.to_vec(),
                survey: problem.survey(theta),
                has_diverged: run.stop() == Some(Stop::Diverged),
                curve: [[0.0, run.start_loss()]].into_iter().chain(means).collect(),
                region: pictures::region(problem.model().scores(theta, &self.places).concat()),
            });
            self.run = None;
        }
        (f64::from(seed) + done) / SEEDS as f64
    }

    fn steps(&self) -> usize {
        0
    }

    fn steps_per_epoch(&self) -> usize {
        0
    }

    fn seek(&mut self, _: usize) {}
}

impl Lesson for Seeds {
    fn playback(&mut self) -> &mut dyn Playback {
        self
    }

    fn show(&mut self, inputs: &Inputs, view: &mut View) -> Result<()> {
        if let Some(Err(error)) = &self.run {
            return Err(error.clone());
        }
        let opened = inputs.given("opened").then(|| inputs.count("opened")).filter(|&seed| seed < self.outcomes.len());
        let least = (8.0 * view.target()).max(320.0);
        let slots =
            [slot("seeds", 1.25).narrow(least), slot("spread", 1.0).narrow(180.0), slot("loss", 1.0).under().paired()];
        let [main, spread, curves] = view.row(470.0, slots);
        let losses: Vec<f64> = self.outcomes.iter().map(|outcome| outcome.survey.objective).collect();
        view.add(opened.map_or_else(|| self.gallery(main), |seed| self.large(main, seed)));
        view.add(pictures::spread(spread, &losses, opened));
        view.add(self.curves(curves, opened));
        view.hint =
            "[seeds]Press a picture to open its run. The bar beneath it is its final loss; a cross marks a dead layer.";
        if opened.is_some() {
            view.hint = "[spread]Press a dot to open another run.";
            view.action("Show all 64", |settings| settings.put("opened", Value::Unset))
                .help("Closes this run, and shows every start.");
        }
        view.describe(&format!("{} of {SEEDS} runs have finished.", losses.len()));
        view.readout("runs", "runs finished", losses.len() as f64).minor();
        if !losses.is_empty() {
            self.report(view, &losses, opened);
        }
        view.only_if(self.scheme != Init::Zero, &["scale"]);
        self.sample.report(view);
        Ok(())
    }
}

impl Seeds {
    fn report(&self, view: &mut View, losses: &[f64], opened: Option<usize>) {
        let (order, last) = (sort::order(losses), losses.len() - 1);
        let ranked = |rank: usize| losses[order[rank]];
        let how_many = |test: &dyn Fn(&Outcome) -> bool| self.outcomes.iter().filter(|outcome| test(outcome)).count();
        let learnt = how_many(&|outcome| outcome.survey.accuracy >= Some(LEARNT));
        let (cut_off, diverged) = (how_many(&Outcome::is_cut_off), how_many(&|outcome| outcome.has_diverged));
        let median = ranked(last / 2).midpoint(ranked(last.div_ceil(2)));
        for (name, label, value, unit) in [
            ("best", "best loss", ranked(0), "nats"),
            ("median", "median", median, "nats"),
            ("worst", "worst", ranked(last), "nats"),
            ("learnt", "runs at least 95% right", learnt as f64, ""),
        ] {
            view.readout(name, label, value).unit(unit).minor = opened.is_some();
        }
        view.readout("cutOff", "runs with a dead layer", cut_off as f64).minor();
        let (best, worst) = (number(ranked(0)), number(ranked(last)));
        view.describe(&format!(
            "Their final losses run from {best} to {worst}, and {learnt} get at least 95% of the points right."
        ));

        // With no run open, these are the best run's.
        let seed = opened.unwrap_or(order[0]);
        let (shown, is_minor) = (&self.outcomes[seed], opened.is_none());
        view.parameters.clone_from(&shown.theta);
        view.readout("seed", if is_minor { "best seed" } else { "seed" }, seed as f64).minor = is_minor;
        view.readout("objective", "its cross entropy", losses[seed]).unit("nats").ink(Ink::Magenta).minor = is_minor;
        view.readout("accuracy", "its accuracy", shown.survey.accuracy.unwrap_or(0.0)).percent().minor = is_minor;
        view.readout("deadUnits", "its dead units, of 20", shown.survey.dead_units() as f64).minor = is_minor;

        if is_one_class(&self.sample) {
            view.notice(ONE_CLASS);
        } else if self.scheme == Init::Zero {
            view.notice(ZERO_START).cure("Draw them at random", |settings| settings.put("scheme", "he"));
        } else if diverged > 0 {
            view.notice(&format!(
                "{} diverged, and stopped early. Try a smaller scale or learning rate.",
                counted(diverged, "run")
            ));
        }
        if self.scheme != Init::Zero && if is_minor { 4 * cut_off > SEEDS } else { shown.is_cut_off() } {
            let runs = if is_minor { counted(cut_off, "run") } else { "this run".into() };
            view.notice(&format!(
                "In {runs}, all the units of a layer are dead. No gradient gets through, and the prediction is the \
                 same everywhere. Try a scale near 1, a smaller rate, or tanh."
            ))
            .cure("Use tanh", |settings| settings.put("activation", "tanh"));
        }
    }
}
