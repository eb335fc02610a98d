//! Ordinal regression: one score, cut into ordered classes. All three panels share the score as their axis.

use super::best::Best;
use crate::data::{self, Response};
use crate::figure::panels::controls::{L2, SEED};
use crate::figure::panels::points::class_dots;
use crate::figure::panels::sample::{COLUMNS, Sample};
use crate::figure::prelude::*;
use crate::model::{Model, Penalty, Problem, class_bounds, sigmoid};
use crate::random::{Random, Stream};
use crate::{Code, api};

pub const FIGURE: Figure = Figure {
    name: "ordinal",
    title: "Classes in order",
    summary: "One score and a few cut points give a probability to every class on an ordered scale.",
    controls: &[CONTROLS, COLUMNS, data::READ_OPTIONS],
    body: Body::Still(show),
};

const CONTROLS: &[Control] = &[
    Control::number("slope", "Slope β₁", 2.0).range(-STEEPEST, STEEPEST).help("A row’s score is β₁x."),
    Control::numbers("cuts", "Cut points", &[])
        .range(-FURTHEST, FURTHEST)
        .items(1, MOST_CLASSES - 1, 1)
        .help("The scores that part each class from the next, in rising order.")
        .in_picture()
        .optional(),
    Control::number("probe", "Probe", 1.0).range(-FURTHEST, FURTHEST).help("The score to look at.").in_picture(),
    api::CLASSES.in_picture(),
    L2,
    SEED.help("Draws other rows."),
];

const MOST_CLASSES: usize = 11;
const STEEPEST: f64 = 10.0;
const FURTHEST: f64 = 1000.0;
const LN_3: f64 = 1.0986;

/// Ratings from a model with the slope 2.5 and these cut points.
fn ratings(seed: u32) -> Dataset {
    let mut random = Random::new(seed, Stream::Data);
    let x: Vec<f64> = (0..200).map(|_| random.uniform(-2.0, 2.0)).collect();
    let mut rating = |x: f64| {
        let luck = random.uniform(0.0, 1.0);
        [-1.5, 0.5, 3.5].iter().filter(|&&cut| luck > sigmoid(cut - 2.5 * x)).count() as f64
    };
    Dataset { response: x.iter().map(|&x| rating(x)).collect(), features: vec![x] }
}

/// The reader's cut points, or evenly spaced ones.
fn cuts(inputs: &Inputs, classes: usize) -> Result<Vec<f64>> {
    let cuts = inputs.numbers("cuts");
    if cuts.is_empty() {
        return Ok((1..classes).map(|cut| 12.0 * cut as f64 / classes as f64 - 6.0).collect());
    }
    if cuts.len() + 1 != classes || !cuts.is_sorted_by(|a, b| a < b) {
        let message =
            format!("For {classes} classes, give cuts {}, each above the last.", counted(classes - 1, "number"));
        return Err(Code::BadSetting.because(message).blaming("cuts"));
    }
    Ok(cuts.to_vec())
}

fn show(inputs: &Inputs, view: &mut View) -> Result<()> {
    let sample = Sample::supplied(inputs, 1, Response::OrderedClasses, true)?.unwrap_or_else(|| {
        let mut own = Sample::made(inputs, 1, 4, &|| ratings(inputs.seed("seed")));
        own.classes = ["poor", "fair", "good", "great"].map(String::from).into();
        own
    });
    sample.check_classes(MOST_CLASSES)?;
    let (names, model) = (&sample.classes, Model::Ordinal { classes: sample.classes.len() });
    let (slope, probe, cuts) = (inputs.number("slope"), inputs.number("probe"), cuts(inputs, names.len())?);
    let problem = Problem::new(model.clone(), sample.data.clone(), Penalty::ridge(inputs.number("l2")))?;
    let theta = [&[slope], &cuts[..]].concat();
    let scores = model.scores(&theta, &sample.data.features).swap_remove(0);
    let chances = model.predict(&[&[1.0], &cuts[..]].concat(), &[vec![probe]]).concat();

    let reach = scores.iter().chain(&cuts).chain([&probe]).fold(7.0, |most: f64, score| most.max(score.abs()));
    let axis = |label: &str| Axis::new(label, -reach, reach);
    let [stack] = view.row(200.0, [slot("probabilities", 1.0).narrow(185.0)]);
    let [bell] = view.row(150.0, [slot("latent", 1.0).narrow(140.0)]);
    let [rows] = view.row(165.0, [slot("data", 1.0).narrow(170.0)]);
    let mut rows = Panel::new(rows, axis("score s = β₁x"), Axis::categories("each row’s class", names));
    let aligned = |area: Area, y: Axis| {
        let mut panel = Panel::new(area, axis(""), y);
        panel.scale.frame = Rect { left: rows.scale.frame.left, width: rows.scale.frame.width, ..panel.scale.frame };
        panel
    };
    let mut stack = aligned(stack, Axis::new("probability of each class, stacked", 0.0, 1.0));
    let mut bell = aligned(bell, Axis::new("density of one score plus noise", 0.0, 0.4).ticked(Vec::new()));
    draw_stack(&mut stack, &cuts, probe, names);
    draw_bell(&mut bell, &cuts, probe, &chances);

    // Steps of the golden ratio spread the rows evenly within each class's strip.
    let spread = |row: usize| [scores[row], sample.data.response[row] + 0.6 * (0.618_034 * row as f64).fract() - 0.3];
    class_dots(&mut rows, &(0..scores.len()).map(spread).collect::<Vec<_>>(), &sample.data.response, names);
    rows.keys.clear();
    rows.marks.iter_mut().for_each(|mark| mark.size = mark.size.min(3.0));
    // In the stack, a cut point's rule hangs from its knob, clear of the classes' names.
    for (mut panel, height) in [(stack, 0.5), (bell, 1.0), (rows, 1.0)] {
        let rule = |&cut: &f64| vec![[cut, panel.y().min], [cut, panel.y().value_at(height)]];
        panel.lines(cuts.iter().map(rule).collect(), Ink::Text).size(0.75).dashed().named("cut point");
        view.add(panel);
    }
    view.hint = "[probabilities]Drag the cut points to lower the cross entropy. [latent]Drag the bell to look at another score.";

    let objective = problem.objective(&theta);
    let label = if inputs.number("l2") > 0.0 { "cross entropy + penalty" } else { "cross entropy" };
    let best = Best::of(inputs, &problem)?;
    view.readout("objective", label, objective).unit("nats");
    best.report(view);
    view.readout("accuracy", "accuracy", problem.accuracy(&theta).unwrap_or(f64::NAN)).percent();
    for (index, &cut) in cuts.iter().enumerate() {
        view.readout(&format!("cut{}", index + 1), &subscripted("c", index + 1), cut).minor = cuts.len() > 3;
    }
    view.describe(&format!("The cut points are {}, and the {label} is {}.", vector(&cuts), number(objective)));
    for (class, name) in names.iter().enumerate() {
        view.readout(&format!("probability{class}"), &format!("P({name}) at the probe"), chances[class]).minor();
        view.describe(&format!("At the probe, {name} has the probability {}.", percent(chances[class])));
    }
    view.parameters = theta;
    offer_fit(view, &best);
    view.only_if(inputs.table().is_none(), &["seed"]);
    sample.report(view);
    view.export.fitted(problem.model(), problem.penalty().l2);
    Ok(())
}

fn offer_fit(view: &mut View, best: &Best) {
    match best.fit().map(|fit| fit.parameters.clone()) {
        None => best.explain(view),
        Some(theta) if theta[0].abs() > STEEPEST => {
            view.notice("The classes barely overlap, so the best slope is steeper than this figure can show.")
                .cure("Add a prior", |settings| settings.put("l2", 0.01));
        }
        Some(theta) => view
            .action("Fit", move |settings| {
                settings.put("slope", theta[0]);
                settings.put("cuts", theta[1..].to_vec());
            })
            .help("Moves the slope and the cut points to the least cross entropy."),
    }
}

/// Each class is the band between two of the curves P(y ≤ j) = σ(cⱼ − s). A curve passes ½ at its cut point.
fn draw_stack(panel: &mut Panel, cuts: &[f64], probe: f64, names: &[String]) {
    let curve = |panel: &Panel, cut: f64| -> Vec<Point> {
        panel.x().samples(100).into_iter().map(|score| [score, sigmoid((cut - score).clamp(-40.0, 40.0))]).collect()
    };
    for class in 0..names.len() {
        let (below, above) = class_bounds(cuts, class);
        panel.band(&curve(panel, below), &curve(panel, above), Ink::of_class(class).tint(0.45));
    }
    // The probe's line leaves a gap for the classes' names.
    panel
        .lines(vec![vec![[probe, 0.0], [probe, 0.68]], vec![[probe, 0.82], [probe, 1.0]]], Ink::Text)
        .size(1.5)
        .named("probe");
    panel.lines(cuts.iter().map(|&cut| curve(panel, cut)).collect(), Ink::Text).size(1.0).named("between classes");
    for (class, name) in names.iter().enumerate() {
        let (below, above) = class_bounds(cuts, class);
        // The names stand above the knobs, at the height ¾, which each curve passes log 3 before its cut point.
        let (from, to) = ((below - LN_3).max(panel.x().min), (above - LN_3).min(panel.x().max));
        if text_width(name, 12.0) < (panel.x().share(to) - panel.x().share(from)) * panel.scale.frame.width {
            panel.text([(from + to) / 2.0, 0.75], name, Ink::Text).bold();
        }
    }
    for (index, &cut) in cuts.iter().enumerate() {
        let (name, cuts) = (subscripted("c", index + 1), cuts.to_vec());
        panel.text([cut, 0.5], &name, Ink::Text).nudged(-11.0, 19.0);
        // A cut point stops just short of its neighbours, since a class of no width would be impossible.
        let (floor, ceiling) = (class_bounds(&cuts, index).0, class_bounds(&cuts, index + 1).1);
        let margin = ((ceiling - floor) / 3.0).min(0.05);
        let handle = panel.handle(&format!("Cut point {}", index + 1), [cut, 0.5]).knob(Ink::Text);
        handle.on_drag(Direction::Across, move |settings, [score, _]| {
            let mut moved = cuts.clone();
            moved[index] = score.clamp(floor + margin, ceiling - margin);
            settings.put("cuts", moved);
        });
    }
}

/// Logistic noise around the probe's score. The area between two cut points is that class's probability.
fn draw_bell(panel: &mut Panel, cuts: &[f64], probe: f64, chances: &[f64]) {
    let density = |score: f64| sigmoid(score - probe) * sigmoid(probe - score);
    for (class, &chance) in chances.iter().enumerate() {
        let (below, above) = class_bounds(cuts, class);
        let span = Axis::new("", below.max(panel.x().min), above.min(panel.x().max));
        let outline: Vec<Point> = span.samples(50).into_iter().map(|score| [score, density(score)]).collect();
        panel.shade(&outline, Ink::of_class(class).tint(0.6));
        let width = (span.max - span.min) / (panel.x().max - panel.x().min) * panel.scale.frame.width;
        if width > text_width(&percent(chance), 12.0) {
            panel.text([span.value_at(0.5), 0.37], &percent(chance), Ink::of_class(class)).bold();
        }
    }
    panel.segment([probe, 0.0], [probe, density(probe)], Ink::Text).size(1.5).named("probe");
    panel.curve(&density, Ink::Text).size(1.25);
    panel.handle("The probe", [probe, density(probe)]).knob(Ink::Text).sets_x("probe");
}
