//! The perceptron, one mistake at a time, beside the two bounds which prove that it stops.

mod pictures;

use super::setting::{FEW_POINTS, ONE_CLASS, few_points, is_one_class};
use crate::data::{READ_OPTIONS, generate};
use crate::figure::panels::blank::{Blank, empty_plane};
use crate::figure::panels::controls::{EPOCHS, SEED};
use crate::figure::panels::editing::TOOL;
use crate::figure::panels::loss::{playhead, trace};
use crate::figure::panels::sample::{COLUMNS, Sample};
use crate::figure::panels::training::SHOW_STEP;
use crate::figure::prelude::*;
use crate::linalg::{add_scaled, dot};
use crate::model::exact::{Kernel, SvmSolver, separation};
use crate::model::{Model, Penalty, Problem};
use crate::run::{Plan, Run, Stop};

pub const FIGURE: Figure = Figure {
    name: "perceptron",
    title: "Learning from mistakes",
    summary: "Each mistake turns the line. The wider the margin, the fewer mistakes there can be.",
    controls: &[CONTROLS, COLUMNS, READ_OPTIONS],
    body: Body::Live(open),
};

const CONTROLS: &[Control] = &[
    Control::choice("pattern", "Data", &[("apart", "Two groups"), ("xor", "XOR")]).help("The points to learn from."),
    Control::number("gap", "Gap", 0.5).range(0.02, 0.8).logarithmic().help("The clear ground between the groups."),
    TOOL,
    SHOW_STEP.help("The last mistake, written out."),
    EPOCHS.starting_at(100.0).help("The most passes through the points.").more(),
    SEED.starting_at(15.0).help("Fixes the points."),
    FEW_POINTS,
];

const REACH: Point = [2.0, 2.0];
const NO_LINE: &str = "No line parts these classes, so the mistakes never end: it takes a kernel or a hidden layer.";
const XOR: &[f64] = &[-1.0, -1.0, 0.0, 1.0, -1.0, 1.0, 1.0, 1.0, 0.0, -1.0, 1.0, 1.0];

fn own_points(inputs: &Inputs) -> Dataset {
    if inputs.text("pattern") == "xor" {
        return Dataset::from_flat(XOR, 2);
    }
    // The quadrants serve only as a scatter, which is folded on to the two sides of a slanting street.
    let mut values = generate::xor(20, 0.0, inputs.seed("seed")).to_flat();
    for (index, row) in values.chunks_exact_mut(3).enumerate() {
        let depth = if index < 4 { 0.0 } else { 0.6 * row[1].abs() };
        let (along, across) = (row[0], 0.35 + (2.0 * row[2] - 1.0) * (inputs.number("gap") / 2.0 + depth));
        (row[0], row[1]) = (0.8 * along + 0.6 * across, 0.8 * across - 0.6 * along);
    }
    Dataset::from_flat(&values, 2)
}

/// Row i as y(1, x), with y = ±1. A mistake on that row adds this to θ.
fn signed_row(data: &Dataset, row: usize) -> [f64; 3] {
    [1.0, data.features[0][row], data.features[1][row]].map(|value| value * (2.0 * data.response[row] - 1.0))
}

/// The unit θ whose least signed score is greatest, and that score γ, if it is above 0.
fn widest(rows: &[[f64; 3]]) -> Option<([f64; 3], f64)> {
    // The widest street between the signed rows and their mirror images passes through the origin.
    let mirrored: Vec<f64> = rows.iter().flat_map(|&[a, b, c]| [a, b, c, 1.0, -a, -b, -c, 0.0]).collect();
    let mirrored = Dataset::from_flat(&mirrored, 3);
    let mut solver = SvmSolver::new(&mirrored, Kernel::Linear, 1e8).ok()?;
    (0..20).any(|_| solver.work());
    let weights = solver.finish().weights;
    let mut normal = [0.0; 3];
    rows.iter().zip(weights.chunks(2)).for_each(|(row, pair)| add_scaled(&mut normal, pair[0] - pair[1], row));
    let unit = normal.map(|value| value / f64::sqrt(dot(&normal, &normal)));
    let margin = rows.iter().fold(f64::INFINITY, |least, row| least.min(dot(row, &unit)));
    (margin > 1e-9 && margin.is_finite()).then_some((unit, margin))
}

/// The run, with only its mistakes counted as steps.
struct Mistakes {
    sample: Sample,
    problem: Problem,
    run: Run,
    rows: Vec<[f64; 3]>,
    widest: Option<([f64; 3], f64)>,
    is_hopeless: bool,
    /// For the start and after each mistake: the run's own step, θ, ‖θ‖, and how many rows are wrong.
    visits: Vec<usize>,
    thetas: Vec<Vec<f64>>,
    lengths: Vec<f64>,
    wrong: Vec<f64>,
    /// How many mistakes had been made when each pass began.
    passes: Vec<usize>,
    /// The number of mistakes after which everything repeats.
    cycle: Option<usize>,
    step: usize,
}

fn open(inputs: &Inputs) -> Result<Box<dyn Lesson>> {
    let sample = few_points(inputs, &|| own_points(inputs))?;
    if sample.data.rows() == 0 {
        return Ok(Box::new(Blank(|inputs, view| empty_plane(inputs, view, REACH))));
    }
    let problem = Problem::new(Model::Perceptron, sample.data.clone(), Penalty::NONE)?;
    let plan = Plan { rate: 1.0, epochs: inputs.count("epochs"), shuffle: false, ..Plan::default() };
    let rows: Vec<_> = (0..sample.data.rows()).map(|row| signed_row(&sample.data, row)).collect();
    let is_hopeless = !is_one_class(&sample) && separation(&sample.data, 2, false).is_none();
    let mut mistakes = Mistakes {
        run: Run::new(Box::new(problem.clone()), vec![0.0; 3], plan)?,
        widest: if is_hopeless { None } else { widest(&rows) },
        is_hopeless,
        sample,
        problem,
        rows,
        visits: vec![],
        thetas: vec![],
        lengths: vec![],
        wrong: vec![],
        passes: vec![0],
        cycle: None,
        step: 0,
    };
    mistakes.record();
    Ok(Box::new(mistakes))
}

impl Playback for Mistakes {
    /// One pass through the rows.
    fn work(&mut self) -> f64 {
        for _ in 0..self.rows.len() {
            self.run.next();
            if self.run.parameters() != self.thetas[self.steps()] {
                self.record();
            }
        }
        // The order is fixed, so a pass that begins where an earlier one did will repeat it. Three rounds show that.
        let repeats: Vec<_> =
            self.passes.iter().filter(|&&start| self.thetas[start] == self.run.parameters()).collect();
        if let ([_, _, last], None) = (&repeats[..], self.run.stop()) {
            self.cycle = Some(self.steps() - **last);
        }
        self.passes.push(self.steps());
        let is_over = self.cycle.is_some() || self.run.stop().is_some();
        if is_over { 1.0 } else { self.run.step() as f64 / self.run.steps() as f64 }
    }

    fn steps(&self) -> usize {
        self.thetas.len() - 1
    }

    fn steps_per_epoch(&self) -> usize {
        1
    }

    fn seek(&mut self, step: usize) {
        self.step = step;
    }
}

impl Lesson for Mistakes {
    fn playback(&mut self) -> &mut dyn Playback {
        self
    }

    fn show(&mut self, inputs: &Inputs, view: &mut View) -> Result<()> {
        let slots =
            [slot("data", 1.0).narrow(300.0), slot("bound", 1.0).narrow(190.0), slot("wrong", 1.0).under().paired()];
        let [data, length, wrong] = view.row(400.0, slots);
        let radius = f64::sqrt(self.rows.iter().fold(0.0, |most: f64, row| most.max(dot(row, row))));
        let margin = self.widest.map_or(f64::NAN, |(_, margin)| margin);
        let bound = radius * radius / (margin * margin);
        let mut data = self.data_panel(data);
        self.sample.offer_editing(&mut data, view, inputs);
        view.add(data);
        view.add(self.length_panel(length, radius, margin, bound));
        let mut wrong = self.by_mistake(wrong, 0.0, Axis::from_zero("points wrong", &self.wrong).whole());
        trace(&mut wrong, &self.wrong, Ink::Blue, 2.0);
        playhead(&mut wrong, self.step, self.wrong[self.step]);
        view.add(wrong);
        view.hint = "Step through the mistakes. [data]Drag a point into the gap.";

        let (theta, wrong) = (&self.thetas[self.step], self.wrong[self.step]);
        view.parameters.clone_from(theta);
        view.readout("mistakes", "mistakes", self.step as f64).ink(Ink::Magenta);
        let or_none = |value: f64| if value.is_nan() { "none".into() } else { number(value) };
        view.readout("bound", "bound ⟦(R/γ)²⟧", bound).printed(or_none(bound));
        view.readout("margin", "margin γ", margin).ink(Ink::Teal).printed(or_none(margin));
        view.readout("radius", "radius R", radius).ink(Ink::Amber);
        view.readout("accuracy", "accuracy", 1.0 - wrong / self.rows.len() as f64).percent();
        view.readout("objective", "perceptron loss", self.problem.objective(theta)).minor();
        let (made, rows) = (counted(self.step, "mistake"), counted(self.rows.len(), "point"));
        view.describe(&format!("After {made}, θ is {}, and gets {} of {rows} wrong.", vector(theta), number(wrong)));
        if let Some(cycle) = self.cycle {
            let cycle = counted(cycle, "mistake");
            view.notice(&format!("{NO_LINE} The same {cycle} come round for ever."));
        } else if self.run.stop() == Some(Stop::Finished) && self.wrong[self.steps()] > 0.0 {
            view.notice(match self.is_hopeless {
                true => NO_LINE,
                false => "The passes ran out before the mistakes did. Widen the gap, or allow more epochs.",
            });
        } else if is_one_class(&self.sample) {
            view.notice(ONE_CLASS);
        }
        if inputs.switch("showStep") {
            self.write_step(view);
        }
        let is_own = inputs.table().is_none() && !inputs.given("points");
        view.only_if(is_own, &["pattern"]);
        view.only_if(is_own && inputs.text("pattern") != "xor", &["gap", "seed"]);
        self.sample.report(view);
        Ok(())
    }
}

impl Mistakes {
    fn record(&mut self) {
        let (theta, rows) = (self.run.parameters(), self.rows.len() as f64);
        self.visits.push(self.run.step());
        self.thetas.push(theta.to_vec());
        self.lengths.push(f64::sqrt(dot(theta, theta)));
        self.wrong.push((rows * (1.0 - self.problem.accuracy(theta).unwrap_or(0.0))).round());
    }

    /// The row of the mistake on show, and θ before it.
    fn last_mistake(&self) -> Option<(usize, &[f64])> {
        let before = &self.thetas[self.step.checked_sub(1)?];
        Some(((self.visits[self.step] - 1) % self.rows.len(), before))
    }

    fn write_step(&self, view: &mut View) {
        let sheet = view.sheet("This step");
        let Some((row, before)) = self.last_mistake() else {
            sheet.line("θ starts at zero. Go forward to the first mistake.".into());
            return;
        };
        let added = &self.rows[row];
        let (y, score) = (number(added[0]), number(added[0] * dot(added, before)));
        sheet.line(format!("Point {} has ⟦y = {y}⟧, but its score was {score}.", row + 1));
        sheet.head(&["", "β₀", "β₁", "β₂"]).row("θ before", before).row("add ⟦y(1, x)⟧", added);
        sheet.row("θ after", &self.thetas[self.step]);
    }
}
