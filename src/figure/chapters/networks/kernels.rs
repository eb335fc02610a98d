//! A support vector machine in the plane, and the same points lifted until a flat cut parts them.

use std::f64::consts::TAU;

use libm::{cos, hypot, sin};

use super::setting::{FEW_POINTS, ONE_CLASS, few_points};
use crate::api::controls::{COST, GAMMA, KERNEL};
use crate::data::{READ_OPTIONS, generate};
use crate::figure::panels::blank::empty_plane;
use crate::figure::panels::controls::SEED;
use crate::figure::panels::editing::TOOL;
use crate::figure::panels::points::{class_dots, class_scatter, positions};
use crate::figure::panels::regions::regions;
use crate::figure::panels::sample::COLUMNS;
use crate::figure::prelude::*;
use crate::model::exact::{Flaw, Kernel, Svm};

pub const FIGURE: Figure = Figure {
    name: "kernels",
    title: "Lifting the points",
    summary: "Rings that no line can part are parted by a plane, once a kernel has lifted them.",
    controls: &[CONTROLS, COLUMNS, READ_OPTIONS],
    body: Body::Still(show),
};

const CONTROLS: &[Control] = &[
    KERNEL.starting_on("quadratic").help("How alike two points count as."),
    GAMMA.range(0.01, 30.0).help("A larger γ allows sharper bends."),
    COST.range(0.01, 1000.0).help("The price of a point inside the margin."),
    Control::choice("pattern", "Data", &[("rings", "Rings"), ("xor", "XOR"), ("blobs", "Blobs"), ("spiral", "Spiral")])
        .help("The points to learn from."),
    TOOL.more(),
    Control::number("noise", "Noise", 0.1).range(0.0, 0.5).help("The scatter’s standard deviation.").more(),
    Control::number("lift", "Lift", 1.0).range(0.0, 1.0).help("How far the points are raised.").view_only().more(),
    Control::number("turn", "Turn", 25.0)
        .range(-180.0, 180.0)
        .help("The angle of view, in degrees.")
        .view_only()
        .more(),
    SEED.help("Fixes the points."),
    FEW_POINTS,
];

const REACH: Point = [1.6, 1.6];
/// What the machine depends on.
const FITTED_TO: &[&str] = &["kernel", "gamma", "cost", "pattern", "noise", "seed", "points", "x", "y"];

fn own_points(inputs: &Inputs) -> Dataset {
    let (rows, noise, seed) = (80, inputs.number("noise"), inputs.seed("seed"));
    match inputs.text("pattern") {
        "xor" => generate::xor(rows, noise, seed),
        "blobs" => generate::two_blobs(rows, 0.3 + noise, seed),
        "spiral" => generate::spiral(rows, 2, noise / 2.0, seed),
        _ => generate::rings(rows, 2, noise, seed),
    }
}

fn show(inputs: &Inputs, view: &mut View) -> Result<()> {
    let sample = few_points(inputs, &|| own_points(inputs))?;
    let (data, points) = (&sample.data, positions(&sample.data));
    if points.is_empty() {
        empty_plane(inputs, view, REACH);
        view.describe("There are no points yet.");
        return Ok(());
    }
    let kernel = Kernel::named(inputs.text("kernel"), inputs.number("gamma"));
    let fit = inputs.remember("machine", FITTED_TO, || match Svm::fit(data, kernel, inputs.number("cost")) {
        Err(Flaw::OneClass) => Ok(None),
        fit => Ok(Some(fit?)),
    })?;
    let [flat, lifted] = view.row(400.0, [slot("data", 1.0).narrow(280.0), slot("lift", 1.0).narrow(230.0)]);
    let mut flat = sample.plane(flat, REACH).isometric();
    let mut lifted = Panel::diagram(lifted);
    // With one class there is no machine, and every score is 0.
    let score =
        |features: &[Vec<f64>]| (*fit).as_ref().map_or(vec![0.0; features[0].len()], |svm| svm.scores(features));
    let scores = score(&data.features);
    if let Some(svm) = &*fit {
        let grid = Grid::over(&flat.scale, if points.len() > 100 { 9.0 } else { 6.0 });
        let field = grid.field(score(&grid.columns()));
        regions(&mut flat, &grid, std::slice::from_ref(&field.values), false);
        flat.lines([field.above(-1.0), field.above(1.0)].concat(), Ink::Text).dashed().size(1.0);
        let support: Vec<Point> =
            (0..points.len()).filter(|&row| svm.weights[row] != 0.0).map(|row| points[row]).collect();
        report(view, svm, support.len(), &scores, &data.response);
        let radius = flat.dot_radius(points.len()) + 3.0;
        flat.dots(support, Ink::Text).hollow().size(radius);
        flat.key(Swatch::Ring(Marker::Circle), Ink::Text, "support vector");
        flat.key(Swatch::Dashes, Ink::Text, "score ±1");
        if let Some(row) = flat.pointed(&points) {
            let numbers = format!("score {}, weight {}", number(scores[row]), number(svm.weights[row]));
            flat.explain(points[row], vec![format!("Point {}", row + 1), numbers]);
        }
    } else {
        view.describe("The points are all of one class.");
        view.notice(ONE_CLASS);
    }
    class_scatter(&mut flat, data, &[]);
    sample.offer_editing(&mut flat, view, inputs);
    lift(&mut lifted, inputs, data, &scores, &score);
    view.add(flat);
    view.add(lifted);
    view.hint = "[lift]Drag the knob to lower and lift the points. [data]Drag any point in the plane.";
    let is_own = inputs.table().is_none() && !inputs.given("points");
    view.only_if(is_own, &["pattern", "noise", "seed"]);
    view.only_if(kernel != Kernel::Linear, &["gamma"]);
    sample.report(view);
    Ok(())
}

fn report(view: &mut View, svm: &Svm, support: usize, scores: &[f64], classes: &[f64]) {
    let right = scores.iter().zip(classes).filter(|&(&score, &class)| f64::from(score >= 0.0) == class).count();
    let accuracy = right as f64 / scores.len() as f64;
    view.parameters = svm.parameters();
    view.readout("supportVectors", "support vectors", support as f64);
    view.readout("margin", "margin ⟦1/‖w‖⟧", svm.margin / 2.0);
    view.readout("accuracy", "accuracy", accuracy).percent();
    view.readout("objective", "objective ⟦½‖w‖² + CΣ hinge⟧", svm.objective).ink(Ink::Magenta);
    let (support, share) = (counted(support, "support vector"), percent(accuracy));
    view.describe(&format!(
        "The boundary rests on {support}. Lifted by their scores, {share} of the points are on their own side of a \
         level plane."
    ));
    if !svm.converged {
        view.notice("The solver stopped short of the optimum. Try a smaller C or γ.");
    }
}

/// The sheet on which the points lie, with each place raised by its score, seen from a little above.
fn lift(panel: &mut Panel, inputs: &Inputs, data: &Dataset, scores: &[f64], score: &dyn Fn(&[Vec<f64>]) -> Vec<f64>) {
    const SPOKES: usize = 48;
    const CIRCLES: usize = 12;
    let (Rect { width, height, .. }, points) = (panel.area.rect, positions(data));
    let radius = points.iter().fold(1e-9, |most: f64, &[x, y]| most.max(hypot(x, y)));
    let polar = |share: f64, spoke: usize| {
        let angle = TAU * spoke as f64 / SPOKES as f64;
        [share * radius * cos(angle), share * radius * sin(angle)]
    };
    let circle = |share: f64| (0..=SPOKES).map(move |spoke| polar(share, spoke));
    let sheet: Vec<Point> = (0..=CIRCLES).flat_map(|ring| circle(ring as f64 / CIRCLES as f64)).collect();
    let heights = score(&[0, 1].map(|axis| sheet.iter().map(|at| at[axis]).collect()));
    let [low, high] = heights.iter().chain(scores).fold([-1.0_f64, 1.0], |[low, high], &z| [low.min(z), high.max(z)]);

    let (lift, turn, unit) = (inputs.number("lift"), inputs.number("turn").to_radians(), 0.38 * width / radius);
    let rise = 0.7 * height / (high - low);
    // As the points come down, the eye rises, to see them as they lie in the plane.
    let (floor, depth) =
        (lift * (0.15 * height - low * rise) + (1.0 - lift) * 0.47 * height, (0.33 - 0.245 * lift) * height);
    let seen = |[x, y]: Point, z: f64| {
        let (across, away) = (x * cos(turn) + y * sin(turn), y * cos(turn) - x * sin(turn));
        [0.45 * width + unit * across, floor + depth * away / radius + lift * rise * z]
    };
    let mesh: Vec<Point> = sheet.iter().zip(&heights).map(|(&at, &z)| seen(at, z)).collect();
    let circles = mesh.chunks(SPOKES + 1).step_by(2).map(<[Point]>::to_vec);
    let spokes = (0..SPOKES).step_by(3).map(|spoke| mesh.iter().skip(spoke).step_by(SPOKES + 1).copied().collect());
    panel.lines(circles.chain(spokes).collect(), Ink::Muted).hairline();

    // The plane veils the points beneath it.
    let side = |panel: &mut Panel, is_above: bool| {
        let rows = (0..points.len()).filter(|&row| (lift * scores[row] >= 0.0) == is_above);
        let (places, classes): (Vec<_>, Vec<_>) =
            rows.map(|row| (seen(points[row], scores[row]), data.response[row])).unzip();
        class_dots(panel, &places, &classes, &[]);
    };
    side(panel, false);
    let cut: Vec<Point> = circle(1.12).map(|at| seen(at, 0.0)).collect();
    panel.polygon(cut.clone(), Ink::Muted.faded(0.12));
    panel.line(cut, Ink::Text).size(1.25);
    side(panel, true);
    panel.text([0.0, floor + 1.12 * depth], "score 0", Ink::Text).right();
    panel.text([0.0, height - 10.0], "each point, raised by its score", Ink::Muted).aligned(Align::Start);

    let (rail, foot, length) = (width - 16.0, 0.2 * height, 0.6 * height);
    panel.segment([rail, foot], [rail, foot + length], Ink::Muted.soft());
    panel.text([rail, foot], "lift", Ink::Muted).nudged(0.0, 20.0);
    let knob = panel.handle("The lift", [rail, foot + lift * length]).knob(Ink::Text);
    knob.on_drag(Direction::Up, move |settings, [_, y]| {
        settings.put("lift", (100.0 * (y - foot) / length).round() / 100.0)
    });
}
