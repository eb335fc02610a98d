//! §12.5: a curve built up from ReLU pieces, one for each hidden unit.

use std::f64::consts::PI;

use crate::data::Response;
use crate::figure::panels::blank::Blank;
use crate::figure::panels::controls::{BATCH, BATCH_OPTIMIZER, DECAY, EPOCHS, L2, MOMENTUM, RATE, SEED, SHUFFLE};
use crate::figure::panels::editing::XY_POINTS;
use crate::figure::panels::points::{positions, scatter};
use crate::figure::panels::sample::{COLUMNS, Sample};
use crate::figure::panels::training::{LIGHT_BATCH, LiveTraining, SHOW_STEP, SURPRISAL};
use crate::figure::prelude::*;
use crate::model::{Activation, Init, Model, Output, Problem};
use crate::random::{Random, Stream};
use crate::{api, data};

pub const FIGURE: Figure = Figure {
    name: "network-regression",
    title: "A curve from straight pieces",
    summary: "Each hidden ReLU adds one bend, and enough bends can follow any curve.",
    controls: &[CONTROLS, COLUMNS, data::READ_OPTIONS],
    body: Body::Live(open),
};

const CONTROLS: &[Control] = &[
    Control::number("units", "Hidden units", 8.0).range(1.0, 64.0).whole().logarithmic().help("The layer’s width."),
    Control::choice("pattern", "Data", &[("wave", "Wave"), ("bowl", "Bowl"), ("step", "Step")])
        .help("The curve that the points scatter round."),
    RATE.starting_at(0.03).help("Sets the size of each step."),
    EPOCHS.starting_at(600.0),
    Control::number("noise", "Noise", 0.06).range(0.0, 0.5).help("The scatter’s standard deviation.").more(),
    BATCH_OPTIMIZER.starting_on("adam"),
    MOMENTUM,
    BATCH.starting_at(16.0).more(),
    DECAY.starting_at(0.001),
    L2,
    SEED,
    SURPRISAL.more(),
    LIGHT_BATCH.more(),
    SHOW_STEP.more(),
    SHUFFLE,
    Control::number("upTo", "Pieces up to", 0.0)
        .range(-1e3, 1e3)
        .help("Adds up only the pieces that bend to the left of this x.")
        .optional()
        .view_only()
        .in_picture(),
    XY_POINTS,
];

const REACH: f64 = 2.0;
/// Points for each unit of x, in the figure's own data and in a drawing.
const DENSITY: f64 = 20.0;

struct Pieces {
    sample: Sample,
    training: LiveTraining,
}

/// One hidden unit's share of the prediction: v · max(0, wx + b).
struct Piece {
    w: f64,
    b: f64,
    v: f64,
}

impl Piece {
    fn at(&self, x: f64) -> f64 {
        self.v * (self.w * x + self.b).max(0.0)
    }

    fn bend(&self) -> f64 {
        -self.b / self.w
    }
}

fn sample(inputs: &Inputs) -> Result<Sample> {
    let made = || {
        let mut random = Random::new(inputs.seed("seed"), Stream::Data);
        let point = |index: usize| {
            let x = (index as f64 + 0.5) / DENSITY - REACH;
            let mean = match inputs.text("pattern") {
                "wave" => libm::sin(0.75 * PI * x),
                "bowl" => 0.5 * x * x - 1.0,
                _ => 0.8 * x.signum(),
            };
            [x, random.normal(mean, inputs.number("noise"))]
        };
        Dataset::from_flat(&(0..(2.0 * REACH * DENSITY) as usize).flat_map(point).collect::<Vec<_>>(), 1)
    };
    let made = || Sample::made(inputs, 1, 0, &made);
    Ok(Sample::supplied(inputs, 1, Response::Number, true)?.unwrap_or_else(made))
}

fn open(inputs: &Inputs) -> Result<Box<dyn Lesson>> {
    let (sample, units) = (sample(inputs)?, inputs.count("units"));
    if sample.data.rows() == 0 {
        return Ok(Box::new(Blank(show_blank)));
    }
    let model = Model::Network { hidden: vec![units], activation: Activation::Relu, output: Output::Number };
    let problem = Problem::new(model, sample.data.clone(), api::penalty(inputs))?;
    // Every ramp starts out rising to the right, with the bends spread evenly over the data, so that none is dead.
    let mut start = problem.start(Init::Default, 1.0, inputs.seed("seed"));
    let span = Axis::around("", &sample.data.features[0]);
    for unit in 0..units {
        (start[unit], start[units + unit]) = (1.0, -span.value_at(unit as f64 / units as f64));
    }
    Ok(Box::new(Pieces { sample, training: LiveTraining::new(problem, start, api::plan(inputs))? }))
}

/// The panel of the points, and the areas for the pieces and the loss.
fn lay_out(view: &mut View, inputs: &Inputs, sample: &Sample) -> (Panel, [Area; 2]) {
    let slots =
        [slot("data", 1.25).narrow(220.0), slot("pieces", 1.0).narrow(170.0), slot("loss", 1.0).under().narrow(125.0)];
    let [data, pieces, loss] = view.row(400.0, slots);
    let mut panel = Panel::new(data, sample.axis(0, [-REACH, REACH]), sample.axis(1, [-1.6, 1.6]));
    if sample.scaling.is_none() {
        let shown = sample.data.clone();
        panel.on_stroke("draw a point", move |settings, from, to| draw(settings, &shown, from, to));
        view.action("Clear the points", |settings| settings.put("points", Vec::<f64>::new()))
            .help("Removes every point, for you to draw a curve.");
    }
    if inputs.given("points") {
        view.action("Restore the points", |settings| settings.put("points", Value::Unset))
            .help("Brings back the points that the figure began with.");
    }
    view.only_if(sample.scaling.is_none() && !inputs.given("points"), &["pattern", "noise"]);
    (panel, [pieces, loss])
}

/// A stroke lays points along itself, in place of those that it passes above or below.
fn draw(settings: &mut Settings, shown: &Dataset, [x0, y0]: Point, [x1, y1]: Point) {
    let column = |x: f64| (x * DENSITY).floor() as i32;
    let crossed = column(x0.min(x1))..=column(x0.max(x1));
    let before = if settings.given("points") { settings.numbers("points").to_vec() } else { shown.to_flat() };
    let mut points = before.as_chunks::<2>().0.to_vec();
    points.retain(|&[x, _]| !crossed.contains(&column(x)));
    for x in crossed.map(|column| (f64::from(column) + 0.5) / DENSITY).filter(|x| x.abs() < REACH) {
        let along = if x0 == x1 { 1.0 } else { ((x - x0) / (x1 - x0)).clamp(0.0, 1.0) };
        points.push([x, y0 + along * (y1 - y0)]);
    }
    settings.put("points", points.concat().iter().map(|value| (value * 1e4).round() / 1e4).collect::<Vec<_>>());
}

fn show_blank(inputs: &Inputs, view: &mut View) {
    let Ok(sample) = sample(inputs) else { return };
    let (mut panel, _) = lay_out(view, inputs, &sample);
    panel.text([0.0, 0.0], "Drag here to draw a curve", Ink::Muted);
    view.add(panel);
}

impl Lesson for Pieces {
    fn playback(&mut self) -> &mut dyn Playback {
        &mut self.training
    }

    fn show(&mut self, inputs: &Inputs, view: &mut View) -> Result<()> {
        let (theta, units) = (self.training.theta(), inputs.count("units"));
        let piece = |unit: usize| Piece { w: theta[unit], b: theta[units + unit], v: theta[2 * units + unit] };
        let pieces: Vec<Piece> = (0..units).map(piece).collect();
        let (mut data, [ramps, loss]) = lay_out(view, inputs, &self.sample);
        let x = data.x().clone();
        let up_to = if inputs.given("upTo") { inputs.number("upTo").clamp(x.min, x.max) } else { x.max };
        let is_added = |piece: &Piece| up_to >= x.value_at(0.995) || piece.bend() <= up_to;
        let sum = |at: f64, all: bool| {
            let added = pieces.iter().filter(|piece| all || is_added(piece));
            added.fold(theta[3 * units], |sum, piece| sum + piece.at(at))
        };

        let mut corners: Vec<f64> = pieces.iter().map(Piece::bend).filter(|&at| x.min < at && at < x.max).collect();
        let bends = corners.len();
        corners.extend([x.min, x.max]);
        let corners = crate::sort::sorted(&corners);
        let graph = |function: &dyn Fn(f64) -> f64| corners.iter().map(|&at| [at, function(at)]).collect::<Vec<_>>();

        let (points, curve) = (positions(&self.sample.data), graph(&|at| sum(at, false)));
        self.training.plot_rows(&mut data, inputs, &points, &|panel| scatter(panel, &points, Ink::Blue));
        let added = pieces.iter().filter(|piece| is_added(piece)).count();
        if added < units {
            data.line(graph(&|at| sum(at, true)), Ink::Muted).size(1.25).dashed();
            data.key(Swatch::Dashes, Ink::Muted, "all");
        }
        let joints = curve[1..=bends].iter().filter(|joint| added == units || joint[0] <= up_to).copied().collect();
        data.line(curve, Ink::Magenta).size(2.5);
        data.dots(joints, Ink::Text).shaped(Marker::Diamond).size(if units > 20 { 2.5 } else { 4.0 });
        data.key(Swatch::Line, Ink::Magenta, &format!("sum of {}", counted(added, "piece")));
        data.key(Swatch::Dot(Marker::Diamond), Ink::Text, "bend");
        view.add(data);

        let mut ramps = Panel::new(ramps, x.clone(), Axis::new("each unit’s piece", -3.0, 3.0));
        let pointed = ramps.pointer().map(|[at, y]| {
            let misses: Vec<f64> = pieces.iter().map(|piece| (piece.at(at) - y).abs()).collect();
            (crate::sort::order(&misses)[0], at)
        });
        for (unit, piece) in pieces.iter().enumerate() {
            let ink = if is_added(piece) { Ink::Magenta } else { Ink::Muted };
            let line = [x.min, piece.bend().max(x.min).min(x.max), x.max].map(|at| [at, piece.at(at)]);
            ramps
                .line(line.to_vec(), ink)
                .size(if is_added(piece) && units <= 20 { 1.5 } else { 0.75 })
                .named(&format!("unit {}", unit + 1))
                .dashed = !is_added(piece);
        }
        ramps.dots(graph(&|_| 0.0)[1..=bends].to_vec(), Ink::Text).shaped(Marker::Diamond).size(2.5).named("bend");
        if let Some((unit, at)) = pointed {
            let [v, w, b] = [pieces[unit].v, pieces[unit].w, pieces[unit].b].map(|value| significant(value, 3));
            let formula = format!("{v} × max(0, {w}x + {b})").replace("+ −", "− ");
            ramps.explain([at, pieces[unit].at(at)], vec![format!("Unit {}", unit + 1), formula]);
        }
        ramps.vertical(up_to, Ink::Text).named("added up to");
        ramps.handle("The last piece to add", [up_to, 0.0]).knob(Ink::Text).sets_x("upTo");
        view.add(ramps);
        view.add(self.training.loss_panel(loss, true));

        view.hint = "[data]Draw over the points to change them. [pieces]Drag the knob to add up the pieces one by one.";
        let (bent, width) = (counted(bends, "bend"), counted(units, "ReLU unit"));
        view.describe(&format!("A layer of {width} makes a curve of straight pieces, with {bent} in view."));
        self.training.report(inputs, view);
        view.readout("bends", "bends in view", bends as f64);
        view.readout("piecesAdded", "pieces added", added as f64).minor();
        view.readout("parameters", "parameters", theta.len() as f64);
        self.sample.report(view);
        Ok(())
    }
}
