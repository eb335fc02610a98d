//! Six update rules, racing from one start.

mod terrain;

use self::terrain::{Camera, MOST_ROWS, Terrain};
use super::course::{has_diverged, pair, runner, start, tell_trouble};
use crate::api;
use crate::data::READ_OPTIONS;
use crate::figure::panels::controls::{DECAY, EPOCHS, MOMENTUM, RATE};
use crate::figure::panels::sample::COLUMNS;
use crate::figure::prelude::*;
use crate::optim::Optimizer;
use crate::run::{Plan, Run};

pub const FIGURE: Figure = Figure {
    name: "optimizers",
    title: "Six ways down",
    summary: "Rules that use the curvature need far fewer steps, but each step costs more.",
    controls: &[CONTROLS, COLUMNS, READ_OPTIONS],
    body: Body::Live(open),
};

const SURFACES: &[(&str, &str)] =
    &[("logistic", "Logistic regression"), ("linear", "Linear regression"), ("ravine", "Ravine"), ("saddle", "Saddle")];

const CONTROLS: &[Control] = &[
    Control::choice("surface", "Loss", SURFACES).help("A model’s loss on real data, or a formula."),
    RATE.starting_at(0.08).help("For SGD, momentum and Adam."),
    Control::choice("compare", "Compare by", &[("steps", "Steps"), ("work", "Work")])
        .help("Work counts every gradient computed.")
        .view_only(),
    Control::choice("view", "View", &[("map", "Map"), ("3d", "3-D")]).help("Contours, or the surface.").view_only(),
    Control::number("turn", "Turn", 25.0).range(-180.0, 180.0).help("Degrees around.").more().view_only(),
    Control::number("tilt", "Tilt", 50.0).range(5.0, 90.0).help("Degrees above the ground.").more().view_only(),
    MOMENTUM.starting_at(0.8),
    DECAY,
    EPOCHS.starting_at(150.0).label("Steps").help("The length of the race.").more(),
    start(&[]).optional(),
];

/// The label of each of [`Optimizer::ALL`], and how the names of its readouts begin.
const RACERS: [(&str, &str); 6] = [
    ("SGD", "sgd"),
    ("Momentum", "momentum"),
    ("Adam", "adam"),
    ("Line search", "lineSearch"),
    ("Newton", "newton"),
    ("BFGS", "bfgs"),
];
/// A racer has arrived when its loss is this close to the least.
const FINISH: f64 = 1e-4;
const LOWEST: f64 = 1e-6;

struct Race {
    terrain: Rc<Terrain>,
    runs: Vec<Run>,
}

fn open(inputs: &Inputs) -> Result<Box<dyn Lesson>> {
    let terrain = inputs.remember("terrain", &["surface", "x", "y"], || Terrain::new(inputs))?;
    let start = if inputs.given("init") { inputs.numbers("init") } else { &terrain.start };
    let mut runs = Vec::new();
    for optimizer in Optimizer::ALL {
        let plan = Plan { optimizer, batch: MOST_ROWS, shuffle: false, ..api::plan(inputs) };
        runs.push(Run::new((terrain.objective)(), start.to_vec(), plan)?);
    }
    Ok(Box::new(Race { terrain, runs }))
}

impl Lesson for Race {
    fn playback(&mut self) -> &mut dyn Playback {
        &mut self.runs
    }

    fn show(&mut self, inputs: &Inputs, view: &mut View) -> Result<()> {
        let Race { terrain, runs } = &*self;
        let (by_work, is_solid) = (inputs.text("compare") == "work", inputs.text("view") == "3d");
        let (length, unit) = (runs[0].steps() as f64, if by_work { "gradient" } else { "step" });
        let now = runs.iter().filter(|run| run.stop().is_none()).fold(length, |now, run| now.min(run.step() as f64));
        let (start, start_loss, camera) = (pair(runs[0].path()[0].theta), runs[0].start_loss(), Camera::new(inputs));
        let [ground, loss, board] = view.row(
            410.0,
            [
                slot("surface", 1.5).narrow(235.0),
                slot("loss", 1.0).narrow(145.0),
                slot("finish", 1.0).under().narrow(125.0),
            ],
        );
        let mut ground =
            if is_solid { terrain.solid(ground, camera, start, start_loss) } else { terrain.map(ground, start) };
        let costs = Axis::new(&format!("{unit}s"), 0.0, length).whole();
        let gaps = Axis::log("loss above the least", LOWEST, (3.0 * (start_loss - terrain.floor)).max(10.0));
        let mut loss = Panel::new(loss, costs, gaps.padded(0.03));
        loss.seeks = true;
        loss.horizontal(FINISH, Ink::Text).dashed().named("finish");
        let mut board = Panel::bare(board, Axis::new("", -0.75, 1.55), Axis::new("", -5.5, 0.5))
            .titled(&format!("{} to get within 0.0001", if by_work { "Gradients" } else { "Steps" }));

        let mut lowest = f64::INFINITY;
        for (index, (run, (label, name))) in runs.iter().zip(RACERS).enumerate() {
            let (ink, marker, lane) = (Ink::of_class(index), Marker::of_class(index), -(index as f64));
            let (mut path, mut curve, mut arrival, mut here) = (Vec::new(), Vec::new(), f64::NAN, (start, start_loss));
            for point in run.path() {
                let cost = if by_work { point.work.evaluations } else { point.step as f64 };
                if cost > now {
                    break;
                }
                here = (pair(point.theta), run.losses()[point.step]);
                path.push(if is_solid { terrain.seen(camera, here.0, here.1) } else { here.0 });
                curve.push([cost, (here.1 - terrain.floor).max(LOWEST)]);
                if here.1 - terrain.floor <= FINISH {
                    arrival = arrival.min(cost);
                }
            }
            runner(&mut ground, path, ink, marker, label);
            // A curve ends where it reaches the foot of the panel.
            curve.truncate(curve.iter().position(|point| point[1] == LOWEST).map_or(usize::MAX, |last| last + 1));
            loss.dot(curve[curve.len() - 1], ink).shaped(marker).size(4.0).named(label);
            loss.line(curve, ink).size(1.5).named(label);

            let (spent, result) = match arrival.is_nan() {
                false => (arrival, count(arrival as usize)),
                true if has_diverged(run) && run.stop().is_some() => (run.step() as f64, "diverged".into()),
                true => (now, "not yet".into()),
            };
            board.text([-0.75, lane], label, Ink::Text).aligned(Align::Start);
            board.segment([0.0, lane], [spent / length, lane], ink).dashed = arrival.is_nan();
            board.dot([spent / length, lane], ink).shaped(marker);
            board.text([spent / length, lane], &result, Ink::Text).right().nudged(3.0, 0.0);

            view.readout(&format!("{name}Arrival"), &format!("{label}: {unit}s to arrive"), arrival).minor();
            view.readout(&format!("{name}Loss"), &format!("{label}: loss"), here.1).minor();
            view.describe(&format!("{label}, {unit}s to arrive: {result}."));
            tell_trouble(view, label, run, run.losses()[run.furthest()]);
            if here.1 < lowest {
                (lowest, view.parameters) = (here.1, here.0.to_vec());
            }
        }
        for panel in [ground, loss, board] {
            view.add(panel);
        }

        view.hint = if is_solid {
            "[surface]Drag the surface to turn it, or drag the start."
        } else {
            "[surface]Drag the start, then play the race."
        };
        view.only_if(is_solid, &["turn", "tilt"]);
        let nats = if inputs.text("surface") == "logistic" { "nats" } else { "" };
        view.readout("startLoss", "loss at the start", start_loss).unit(nats);
        view.readout("objective", "leader’s loss", denoised(lowest, 1.0)).unit(nats);
        view.readout("least", "least possible", denoised(terrain.floor, 1.0)).unit(nats);
        if terrain.is_separable {
            view.notice("A line parts these classes, so the loss has no minimum: it falls as the slope grows.");
        }
        match &terrain.sample {
            Some(sample) if inputs.table().is_some() => sample.report(view),
            sample => view.data = sample.as_ref().map(|sample| (sample.names.clone(), sample.data.clone())),
        }
        Ok(())
    }
}
