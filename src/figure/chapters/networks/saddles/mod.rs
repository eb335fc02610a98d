//! §12.5: the shape of a network's loss round the place that descent has reached.

mod ground;
mod slice;
mod tiny;

use nalgebra::DMatrix;

use self::ground::Ground;
use super::setting::chapter_network;
use crate::data::READ_OPTIONS;
use crate::figure::panels::controls::SEED;
use crate::figure::panels::loss::{loss_axis, loss_panel, playhead, trace};
use crate::figure::panels::narration::explain_ending;
use crate::figure::panels::sample::{COLUMNS, Sample};
use crate::figure::prelude::*;
use crate::model::{Activation, Init, Problem};
use crate::run::{Plan, Run};

pub const FIGURE: Figure = Figure {
    name: "saddles",
    title: "Level ground that is not the bottom",
    summary: "At a saddle the gradient vanishes and descent lingers, although there is still a way down.",
    controls: &[CONTROLS, COLUMNS, READ_OPTIONS],
    body: Body::Live(open),
};

const CONTROLS: &[Control] = &[
    Control::choice("network", "Network", &[("tiny", "2 parameters"), ("chapter", "137 parameters")])
        .help("One tanh unit, or the textbook’s network."),
    Control::choice("direction", "Slice along", slice::DIRECTIONS)
        .help("The line through θ to look along.")
        .view_only(),
    Control::number("eigenvector", "Eigenvector", 1.0)
        .range(1.0, 137.0)
        .whole()
        .help("Counted from the lowest eigenvalue.")
        .view_only()
        .more(),
    Control::number("stopAt", "Stop at step", 35.0)
        .range(1.0, tiny::STEPS as f64)
        .whole()
        .help("Where we lose patience."),
    // Almost on the one path that leads into the saddle.
    Control::numbers("init", "Start (w, v)", &[-0.8, 1.254_616_99])
        .range(-tiny::REACH, tiny::REACH)
        .items(2, 2, 1)
        .help("The tiny network’s weights at step 0.")
        .more(),
    SEED.starting_at(10.0).help("Fixes the starting weights and the batches."),
];

struct Saddles {
    run: Run,
    /// `None` for the tiny network.
    chapter: Option<(Sample, Problem)>,
    stop_at: usize,
    /// The step that was last examined.
    examined: Option<(usize, Result<Rc<Ground>>)>,
    /// A step that is half examined, with its θ and its Hessian.
    begun: Option<(usize, Vec<f64>, Result<DMatrix<f64>>)>,
}

fn open(inputs: &Inputs) -> Result<Box<dyn Lesson>> {
    if inputs.text("network") == "tiny" && inputs.table().is_none() {
        let plan = Plan { epochs: tiny::STEPS, ..Plan::default() };
        let run = Run::new(Box::new(tiny::loss()), inputs.numbers("init").to_vec(), plan)?;
        return Ok(Box::new(Saddles {
            run,
            chapter: None,
            stop_at: inputs.count("stopAt"),
            examined: None,
            begun: None,
        }));
    }
    let ((sample, problem), seed) = (chapter_network(inputs, Activation::Relu)?, inputs.seed("seed"));
    let plan = Plan { epochs: 80, seed, ..Plan::default() };
    let run = Run::new(Box::new(problem.clone()), problem.start(Init::Default, 1.0, seed), plan)?;
    Ok(Box::new(Saddles { run, chapter: Some((sample, problem)), stop_at: usize::MAX, examined: None, begun: None }))
}

/// The run goes on past `stop_at`, to show what patience would have brought.
impl Playback for Saddles {
    fn work(&mut self) -> f64 {
        Playback::work(&mut self.run)
    }

    fn steps(&self) -> usize {
        self.run.furthest().min(self.stop_at)
    }

    fn steps_per_epoch(&self) -> usize {
        self.run.steps_per_epoch()
    }

    fn seek(&mut self, step: usize) {
        self.run.seek(step);
    }

    /// The large network's Hessian takes half a frame, and so do its eigenvalues.
    fn study(&mut self) -> bool {
        let (step, objective, theta) = (self.run.step(), self.run.objective(), self.run.parameters());
        let is_current = |examined: &Option<(usize, _)>| examined.as_ref().is_some_and(|(at, _)| *at == step);
        if is_current(&self.examined) {
            return true;
        }
        if self.begun.is_none() {
            self.begun = Some((step, theta.to_vec(), objective.hessian(theta)));
            if self.chapter.is_some() {
                return false;
            }
        }
        let examine = |(at, theta, hessian)| (at, Ground::at(objective, theta, hessian).map(Rc::new));
        self.examined = self.begun.take().map(examine);
        is_current(&self.examined)
    }

    fn runs(&self) -> &[Run] {
        self.run.runs()
    }
}

impl Lesson for Saddles {
    fn playback(&mut self) -> &mut dyn Playback {
        self
    }

    fn show(&mut self, inputs: &Inputs, view: &mut View) -> Result<()> {
        let (step, ground) = loop {
            match &self.examined {
                Some((step, ground)) => break (*step, ground.clone()?),
                None => _ = self.study(),
            }
        };
        let is_tiny = self.chapter.is_none();
        let slots = [
            slot("curvature", 1.0).narrow(310.0),
            slot("slice", 1.0).narrow(190.0),
            slot("loss", 1.0).under().paired(),
        ];
        let [main, cut, loss] = view.row(420.0, slots);
        let label = if is_tiny { "mean squared error" } else { "cross entropy (nats)" };
        let verdict = ground.report(view, if is_tiny { "" } else { "nats" });
        let twin = slice::twin(&ground.theta, self.chapter.as_ref().map(|(_, problem)| problem));
        let slice = slice::Slice::choose(inputs, &ground, &twin);
        view.add(match is_tiny {
            true => tiny::landscape(main, inputs, &self.run, &ground, &slice)?.titled(verdict),
            false => ground.spectrum(main, slice.eigenvector).titled(verdict),
        });
        let [along_slice, along_run] = ["slice", "run"]
            .map(|way| if view.is_narrow() { format!("along the {way}") } else { format!("{label} along the {way}") });
        let cut =
            slice.panel(cut, Axis::new(&along_slice, 0.0, if is_tiny { 2.0 } else { 1.0 }), self.run.objective(), view);
        view.add(cut);
        let mut loss = loss_panel(loss, &self.run, loss_axis(&self.run, &along_run, false));
        loss.keys.retain(|_| !view.is_narrow());
        if self.stop_at < self.run.furthest() {
            loss.marks[0].size(1.0).dashed().named("if it ran on");
            trace(&mut loss, &self.run.losses()[..=self.stop_at], Ink::Blue, 2.0);
            loss.text([loss.x().max, self.run.losses()[self.run.furthest() - 1]], "if it ran on", Ink::Muted)
                .left()
                .above();
            view.action("Let it run on", |settings| settings.put("stopAt", tiny::STEPS as f64))
                .help("Continues descent past the saddle.");
        }
        playhead(&mut loss, step, ground.loss);
        view.add(loss);

        view.hint = "[loss]Press the loss to pick a step. [curvature]Press an eigenvalue to slice along its direction.";
        if let Some((sample, problem)) = &self.chapter {
            view.readout("accuracy", "accuracy", problem.accuracy(&ground.theta).unwrap_or(0.0)).percent().minor();
            sample.report(view);
        } else {
            view.hint = "[curvature]Drag the start. The nearer the path comes to the saddle, the longer it lingers.";
            view.action("Two minima", |settings| {
                settings.put("stopAt", tiny::STEPS as f64);
                settings.put("direction", "twin");
            })
            .help("Runs to a minimum, and slices from there to its mirror image.");
        }
        explain_ending(view, inputs, &self.run, f64::NAN);
        view.only_if(is_tiny, &["stopAt", "init"]);
        view.only_if(!is_tiny, &["seed"]);
        view.only_if(inputs.table().is_none(), &["network"]);
        view.only_if(inputs.text("direction") == "eigenvector", &["eigenvector"]);
        Ok(())
    }
}
