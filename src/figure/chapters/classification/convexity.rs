//! Theorem 12.10 and Corollary 12.2: the cross entropy is convex, and the squared error of a sigmoid is not.

use crate::api;
use crate::data::{self, Response};
use crate::figure::panels::controls::{EPOCHS, RATE, SEED};
use crate::figure::panels::loss::{step_axis, trace};
use crate::figure::panels::path::trail;
use crate::figure::panels::points::positions;
use crate::figure::panels::regions::{valley, valley_levels};
use crate::figure::panels::sample::{COLUMNS, Sample};
use crate::figure::prelude::*;
use crate::linalg::symmetric_eigen;
use crate::model::{Model, Objective, Penalty, Problem, Surface, sigmoid};
use crate::random::{Random, Stream};
use crate::run::{Plan, Run};

pub const FIGURE: Figure = Figure {
    name: "convexity",
    title: "A bowl and a plateau",
    summary: "The cross entropy is one bowl. Squared error through a sigmoid has plateaus, where descent stalls.",
    controls: &[CONTROLS, COLUMNS, data::READ_OPTIONS],
    body: Body::Live(open),
};

const fn place(name: &'static str, label: &'static str, default: &'static [f64]) -> Control {
    Control::numbers(name, label, default).range(-REACH, REACH).items(2, 2, 1).more()
}

const CONTROLS: &[Control] = &[
    RATE.range(0.01, 10.0).starting_at(1.0),
    EPOCHS.range(1.0, 2000.0).starting_at(100.0).label("Steps").help("Each step uses all the rows."),
    place("init", "A (β₀, β₁)", &[-3.0, -6.5]).help("Where the chord and both descents start."),
    place("chordEnd", "B (β₀, β₁)", &[3.0, 6.5]).help("Where the chord ends.").view_only(),
    SEED.help("Draws other rows."),
];

/// The maps run this far from 0.
const REACH: f64 = 9.0;
/// Every place on a map costs a pass through the rows.
const MOST_ROWS: usize = 300;
/// An eigenvalue must be below this to be more than rounding error.
const NEGATIVE: f64 = -1e-9;

/// One of the two losses, and the names of its readouts.
struct Loss {
    name: &'static str,
    unit: &'static str,
    ink: Ink,
    /// The loss, its rise above the chord, and the Hessian's two eigenvalues.
    readouts: [&'static str; 4],
    panels: [&'static str; 2],
}

const LOSSES: [Loss; 2] = [
    Loss {
        name: "cross entropy",
        unit: "nats",
        ink: Ink::Blue,
        readouts: ["objective", "bulge", "leastEigenvalue", "greatestEigenvalue"],
        panels: ["map", "chord"],
    },
    Loss {
        name: "squared error",
        unit: "",
        ink: Ink::Magenta,
        readouts: ["squaredError", "squaredBulge", "squaredLeastEigenvalue", "squaredGreatestEigenvalue"],
        panels: ["squared-map", "squared-chord"],
    },
];

struct Race {
    sample: Sample,
    problem: Problem,
    runs: Vec<Run>,
    heights: Rc<[Field; 2]>,
}

fn open(inputs: &Inputs) -> Result<Box<dyn Lesson>> {
    let own = || Sample::made(inputs, 1, 2, &|| rows(inputs.seed("seed")));
    let sample = Sample::supplied(inputs, 1, Response::TwoClasses, true)?.unwrap_or_else(own).at_most(MOST_ROWS);
    let data = &sample.data;
    let squared = Surface::squared_sigmoid(data.features[0].clone(), data.response.clone());
    let problem = Problem::new(Model::Logistic, data.clone(), Penalty::NONE)?;
    let plan = Plan { batch: MOST_ROWS, ..api::plan(inputs) };
    let run = |loss: Box<dyn Objective>| Run::new(loss, inputs.numbers("init").to_vec(), plan);
    let runs = vec![run(Box::new(problem.clone()))?, run(Box::new(squared))?];
    let heights = inputs.remember("heights", &["seed", "x", "y"], || {
        let places = beta_axis("").padded(0.02).samples(81);
        let grid = Grid { xs: places.clone(), ys: places };
        Ok([0, 1].map(|index| grid.sample(&|a, b| runs[index].objective().value(&[a, b]))))
    })?;
    Ok(Box::new(Race { sample, problem, runs, heights }))
}

/// Forty rows from a logistic model with β₀ = 0 and β₁ = 2.
fn rows(seed: u32) -> Dataset {
    let mut random = Random::new(seed, Stream::Data);
    let x: Vec<f64> = (0..40).map(|row| f64::from(row) / 10.0 - 1.95).collect();
    Dataset { response: x.iter().map(|&x| f64::from(random.chance(sigmoid(2.0 * x)))).collect(), features: vec![x] }
}

fn beta_axis(label: &str) -> Axis {
    Axis::new(label, -REACH, REACH)
}

impl Lesson for Race {
    fn playback(&mut self) -> &mut dyn Playback {
        &mut self.runs
    }

    fn show(&mut self, inputs: &Inputs, view: &mut View) -> Result<()> {
        let [maps, chords, [fits, progress]] = lay_out(view);
        let ends = ["init", "chordEnd"].map(|name| [inputs.numbers(name)[0], inputs.numbers(name)[1]]);
        for (index, (loss, run)) in LOSSES.iter().zip(&self.runs).enumerate() {
            let (chord, bulge) = chord_panel(chords[index], loss, run.objective(), ends);
            view.add(map_panel(maps[index], loss, run, &self.heights[index], ends));
            view.add(chord);

            let bends = symmetric_eigen(run.objective().hessian(&ends[0])?).map_or(vec![f64::NAN; 2], |e| e.values);
            let (now, least) = (run.losses()[run.step()], denoised(bends[0], bends[1]));
            view.readout(loss.readouts[0], loss.name, now).unit(loss.unit).ink(loss.ink);
            view.readout(loss.readouts[1], "its rise above the chord", bulge).ink(loss.ink);
            view.readout(loss.readouts[2], "its least eigenvalue at A", least).ink(loss.ink);
            view.readout(loss.readouts[3], &format!("{}: greatest eigenvalue at A", loss.name), bends[1]).minor();
            view.describe(&format!(
                "The {} {} the chord, and at A it curves {}. Descent has taken it from {} to {}.",
                loss.name,
                if bulge > 0.0 { "rises above" } else { "stays below" },
                if least < NEGATIVE { "downwards in some direction" } else { "downwards in no direction" },
                number(run.start_loss()),
                number(now)
            ));
        }
        view.add(self.fits_panel(fits));
        view.add(self.progress_panel(progress));
        view.hint = "Drag A and B on a map. Both descents start at A.";

        view.parameters = self.runs[0].parameters().to_vec();
        for (run, (name, loss)) in self.runs.iter().zip(["accuracy", "squaredAccuracy"].into_iter().zip(&LOSSES)) {
            let accuracy = self.problem.accuracy(run.parameters()).unwrap_or(f64::NAN);
            view.readout(name, &format!("{}: accuracy", loss.name), accuracy).percent().minor();
        }
        self.sample.report(view);
        view.only_if(inputs.table().is_none(), &["seed"]);
        Ok(())
    }
}

/// The two maps, the two chords, and the two panels that compare the runs.
fn lay_out(view: &mut View) -> [[Area; 2]; 3] {
    let [maps, chords] = [0, 1].map(|row| [0, 1].map(|loss| slot(LOSSES[loss].panels[row], 1.0)));
    let both = [slot("data", 1.0), slot("loss", 1.0)];
    if view.is_narrow() {
        let rows = [(maps, 215.0), (chords, 135.0), (both, 145.0)];
        return rows.map(|([left, right], height)| view.row(height, [left.narrow(height), right.paired()]));
    }
    let [a, b, data] = view.row(310.0, [maps[0], maps[1], both[0]]);
    let [c, d, loss] = view.row(170.0, [chords[0], chords[1], both[1]]);
    [[a, b], [c, d], [data, loss]]
}

fn map_panel(area: Area, loss: &Loss, run: &Run, heights: &Field, ends: [Point; 2]) -> Panel {
    let title = loss.name[..1].to_ascii_uppercase() + &loss.name[1..];
    let mut panel = Panel::new(area, beta_axis("intercept β₀"), beta_axis("slope β₁")).titled(&title);
    let floor = heights.values.iter().fold(f64::INFINITY, |least, &height| least.min(height));
    valley(&mut panel, heights, &valley_levels(heights, floor, 10), loss.ink);
    panel.segment(ends[0], ends[1], Ink::Text).size(1.0).dashed().named("chord");
    trail(&mut panel, run.path().iter().map(|point| [point.theta[0], point.theta[1]]).collect(), loss.ink);
    for (at, (label, setting)) in ends.into_iter().zip([("A", "init"), ("B", "chordEnd")]) {
        panel.text(at, label, Ink::Text).bold().nudged(-19.0, 0.0);
        panel.handle(&format!("{label}, on the {}", loss.name), at).knob(Ink::Text).sets_pair(setting);
    }
    panel
}

/// The loss along the chord, and the most that it rises above it.
fn chord_panel(area: Area, loss: &Loss, objective: &dyn Objective, [a, b]: [Point; 2]) -> (Panel, f64) {
    let ticks = vec![Tick { at: 0.0, label: "A".into() }, Tick { at: 1.0, label: "B".into() }];
    let along = Axis::new("", 0.0, 1.0).ticked(ticks);
    let between = |from: f64, to: f64, share: f64| from + share * (to - from);
    let places = along.samples(121);
    let heights: Vec<f64> =
        places.iter().map(|&t| objective.value(&[between(a[0], b[0], t), between(a[1], b[1], t)])).collect();
    let line = |height: &dyn Fn(f64, f64) -> f64| -> Vec<Point> {
        places.iter().zip(&heights).map(|(&t, &loss)| [t, height(loss, between(heights[0], heights[120], t))]).collect()
    };
    let rise = line(&|loss, chord| denoised(loss - chord, 1.0 + chord));
    let (chord, bulge) = (line(&|_, chord| chord), rise.iter().fold(0.0, |most, point| point[1].max(most)));

    let label = if loss.unit.is_empty() { loss.name.into() } else { format!("{} ({})", loss.name, loss.unit) };
    let mut panel = Panel::new(area, along, Axis::from_zero(&label, &heights));
    panel.band(&chord, &line(&f64::max), Ink::Amber.tint(0.6));
    panel.segment(chord[0], chord[120], Ink::Text).size(1.0).dashed().named("chord");
    panel.line(line(&|loss, _| loss), loss.ink);
    if bulge > 0.0 {
        // The label takes the top corner at the chord's lower end.
        let side = f64::from(heights[0] > heights[120]);
        panel.text(panel.at_share(side, 1.0), "not convex", Ink::Amber).bold().backed().nudged(0.0, -4.0).unclipped();
    }
    (panel, bulge)
}

impl Race {
    fn fits_panel(&self, area: Area) -> Panel {
        let y = Axis::new("probability φ", 0.0, 1.0).padded(0.07);
        let mut panel = Panel::new(area, self.sample.axis(0, [-2.1, 2.1]), y);
        if area.rect.height > 200.0 {
            panel = panel.titled("The two fits");
        }
        // Here the colours stand for the losses, and a point's height already gives its class.
        panel.dots(positions(&self.sample.data), Ink::Muted).size(2.5).named("data");
        for (loss, run) in LOSSES.iter().zip(&self.runs) {
            let theta = run.parameters();
            panel.curve(&|x| sigmoid(theta[0] + theta[1] * x), loss.ink).named(loss.name).dashed = loss.unit.is_empty();
        }
        panel
    }

    fn progress_panel(&self, area: Area) -> Panel {
        let shares = |run: &Run| run.losses().iter().map(|loss| loss / run.start_loss()).collect::<Vec<_>>();
        let shares = [shares(&self.runs[0]), shares(&self.runs[1])];
        let y = Axis::from_zero("share of loss left", &shares.concat());
        let mut panel = Panel::new(area, step_axis(&self.runs[0]), y);
        panel.seeks = true;
        for ((loss, run), shares) in LOSSES.iter().zip(&self.runs).zip(&shares) {
            trace(&mut panel, shares, loss.ink, 2.0).named(loss.name).dashed = loss.unit.is_empty();
            let middle = shares.len() / 2;
            let label = panel.text([middle as f64, shares[middle]], loss.name, loss.ink).size(11.0).backed();
            _ = if loss.unit.is_empty() && shares[middle] > 0.5 {
                label.below()
            } else {
                label.nudged(0.0, if loss.unit.is_empty() { -26.0 } else { -12.0 })
            };
            panel.dot([run.step() as f64, shares[run.step()]], loss.ink).size(4.0).named("this step");
        }
        panel
    }
}
