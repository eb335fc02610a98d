//! From a probability to a decision: the threshold trades misses for false alarms.

use crate::api::maximum;
use crate::data::{self, Response};
use crate::figure::panels::confusion::confusion_panel;
use crate::figure::panels::controls::SEED;
use crate::figure::panels::sample::{COLUMNS, Sample};
use crate::figure::prelude::*;
use crate::model::metrics::{Confusion, Curve, precision_recall, roc};
use crate::model::{Model, sigmoid};
use crate::random::{Random, Stream};

pub const FIGURE: Figure = Figure {
    name: "threshold",
    title: "Where to draw the line",
    summary: "Moving the threshold trades misses for false alarms, and their costs say where it belongs.",
    controls: &[CONTROLS, COLUMNS, data::READ_OPTIONS],
    body: Body::Still(show),
};

const fn cost(name: &'static str, label: &'static str) -> Control {
    Control::number(name, label, 1.0).range(1.0, 100.0).logarithmic()
}

const CONTROLS: &[Control] = &[
    Control::number("threshold", "Threshold t", 0.5).range(0.0, 1.0).help("Predicts class 1 where φ is at least t."),
    Control::number("prevalence", "Prevalence", 0.3).range(0.01, 0.99).help("The share of the rows in class 1."),
    cost("missCost", "Cost of a miss").starting_at(5.0).help("For a row of class 1 that is called 0."),
    cost("alarmCost", "Cost of a false alarm").help("For a row of class 0 that is called 1."),
    Control::number("gap", "Gap between classes", 1.8).range(0.1, 4.0).help("In standard deviations.").more(),
    SEED.help("Draws other rows."),
];

const ROWS: usize = 1000;
/// The axis of probabilities runs this far each way, in log-odds.
const REACH: f64 = 7.0;
const BINS: usize = 56;
/// Curves are drawn through about this many of their points.
const MOST: usize = 600;

struct Scores {
    sample: Sample,
    /// Where the probabilities were fitted: to which rows, and with what λ.
    fitted: Option<(Sample, f64)>,
    /// Each row's probability of class 1.
    chances: Vec<f64>,
    /// How many rows each class has in each bin of log-odds, and in all.
    bins: [[f64; BINS]; 2],
    totals: [f64; 2],
    roc: Curve,
    precision_recall: Curve,
}

fn show(inputs: &Inputs, view: &mut View) -> Result<()> {
    let scores = inputs.remember("scores", &["prevalence", "gap", "seed", "x", "y"], || Scores::new(inputs))?;
    let Scores { sample, roc, precision_recall, totals, .. } = &*scores;
    let [threshold, miss, alarm] = ["threshold", "missCost", "alarmCost"].map(|name| inputs.number(name));
    let confusion = Confusion::at_threshold(&sample.data.response, &scores.chances, threshold);
    let [precision, recall, alarm_rate, accuracy, f1] = [
        confusion.precision(1),
        confusion.recall(1),
        confusion.false_positive_rate(1),
        confusion.accuracy(),
        confusion.f1(1),
    ]
    .map(|ratio| ratio.unwrap_or(f64::NAN));
    let (rows, counts) = (totals[0] + totals[1], confusion.counts.concat());
    let cost_at = |(alarms, hits): (f64, f64)| (alarm * alarms * totals[0] + miss * (1.0 - hits) * totals[1]) / rows;
    let (cost, ideal) = (cost_at((alarm_rate, recall)), alarm / (alarm + miss));

    let [top] = view.row(230.0, [slot("scores", 1.0).narrow(190.0)]);
    let slots = [slot("confusion", 1.0), slot("cost", 1.0).paired(), slot("roc", 1.0), slot("precision", 1.0).paired()];
    let [matrix, costs, hits, precisions] = view.row(205.0, slots.map(|slot| slot.narrow(155.0)));
    view.add(scores.panel(top, threshold, &counts));
    let short_names = ["0".into(), "1".into()];
    view.add(confusion_panel(
        matrix,
        &confusion,
        if inputs.table().is_some() { &sample.classes } else { &short_names },
    ));

    let by_threshold = roc.thresholds.iter().zip(&roc.points).map(|(&t, &point)| [t.min(1.0), cost_at(point)]);
    let by_threshold: Vec<Point> = by_threshold.chain([[0.0, cost_at((1.0, 1.0))]]).collect();
    let heights: Vec<f64> = by_threshold.iter().map(|point| point[1]).collect();
    let mut costs = Panel::new(costs, share_axis("threshold t"), Axis::from_zero("cost per row", &heights));
    costs.vertical(ideal, Ink::Muted).dashed();
    costs.text([ideal, costs.y().max], "t*", Ink::Muted).right().below();
    costs.line(thinned(&by_threshold), Ink::Amber);
    costs.handle("The threshold, on the cost", [threshold, cost]).knob(Ink::Text).sets_x("threshold");
    view.add(costs);
    let (prevalence, operating) = (totals[1] / rows, [[alarm_rate, recall], [recall, precision]]);
    view.add(curve_panel(hits, ["false alarm rate", "ROC: recall"], roc, [0.0, 1.0], operating[0]));
    view.add(curve_panel(precisions, ["recall", "precision"], precision_recall, [prevalence; 2], operating[1]));
    view.hint = "Drag the threshold. The costs put the ideal one at t*.";
    view.action("Move to t*", move |settings| settings.put("threshold", ideal))
        .help("Moves the threshold to where the costs put it.");
    view.only_if(inputs.table().is_none(), &["prevalence", "gap", "seed"]);

    view.readout("precision", "precision", precision).percent();
    view.readout("recall", "recall", recall).percent();
    view.readout("falseAlarmRate", "false alarm rate", alarm_rate).percent();
    view.readout("accuracy", "accuracy", accuracy).percent();
    view.readout("cost", "cost per row", cost).ink(Ink::Amber);
    view.readout("auc", "area under ROC", roc.area);
    let sensitive = precision_recall.points.iter().filter(|point| point.0 >= 0.95);
    for (name, label, value) in [
        ("rejections", "correct rejections", counts[0] as f64),
        ("falseAlarms", "false alarms", counts[1] as f64),
        ("misses", "misses", counts[2] as f64),
        ("hits", "hits", counts[3] as f64),
        ("f1", "F₁", f1),
        ("averagePrecision", "average precision", precision_recall.area),
        ("bestPrecision", "best precision at ⟦recall ≥ 0.95⟧", sensitive.fold(0.0, |best, point| point.1.max(best))),
        ("idealThreshold", "ideal threshold t*", ideal),
        ("leastCost", "least cost on these rows", heights.iter().fold(cost, |least, &other| least.min(other))),
    ] {
        view.readout(name, label, value).minor();
    }
    let [t, precision, recall] = [number(threshold), percent(precision), percent(recall)];
    view.describe(&format!(
        "At the threshold {t} the model misses {} and raises {}. Precision is {precision} and recall is {recall}.",
        counted(counts[2], "row"),
        counted(counts[1], "false alarm"),
    ));
    match &scores.fitted {
        Some((standardized, l2)) => {
            standardized.report(view);
            view.export.fitted(&Model::Logistic, *l2);
        }
        None => sample.report(view),
    }
    Ok(())
}

fn log_odds(chance: f64) -> f64 {
    libm::log(chance / (1.0 - chance))
}

fn share_axis(label: &str) -> Axis {
    Axis::new(label, 0.0, 1.0).padded(0.03)
}

fn thinned(points: &[Point]) -> Vec<Point> {
    points.iter().step_by(points.len().div_ceil(MOST)).chain(points.last()).copied().collect()
}

/// `guessing` gives the height of a useless classifier's line at each end.
fn curve_panel(area: Area, [x, y]: [&str; 2], curve: &Curve, guessing: Point, present: Point) -> Panel {
    let mut panel = Panel::new(area, share_axis(x), share_axis(y));
    panel.segment([0.0, guessing[0]], [1.0, guessing[1]], Ink::Muted).size(1.0).dashed().named("guessing");
    let height = 0.6 * guessing[0] + 0.4 * guessing[1];
    if height > 0.2 {
        panel.text([0.2 + 0.5 * (guessing[1] - guessing[0]), height], "guessing", Ink::Muted).size(11.0).below();
    }
    panel.line(thinned(&curve.points.iter().map(|&(x, y)| [x, y]).collect::<Vec<_>>()), Ink::Magenta);
    // With no alarms there is no precision, and so no point on that curve.
    if !present[1].is_nan() {
        panel.dot(present, Ink::Text).named("at this threshold");
    }
    panel
}

/// Two normal classes, `gap` deviations apart. By Bayes' rule the log-odds of class 1 are then linear in x, so a
/// logistic model is exactly right, and these are its probabilities.
fn simulate(inputs: &Inputs) -> Dataset {
    let (gap, mut random) = (inputs.number("gap"), Random::new(inputs.seed("seed"), Stream::Data));
    let ones = (inputs.number("prevalence") * ROWS as f64).round();
    let response: Vec<f64> = (0..ROWS).map(|row| f64::from((row as f64) < ones)).collect();
    let chance = |class: &f64| sigmoid(gap * random.normal(gap * (class - 0.5), 1.0) + log_odds(ones / ROWS as f64));
    Dataset { features: vec![response.iter().map(chance).collect()], response }
}

impl Scores {
    fn new(inputs: &Inputs) -> Result<Scores> {
        let own = || Sample::made(inputs, 1, 2, &|| simulate(inputs));
        let sample = Sample::supplied(inputs, 1, Response::TwoClasses, false)?.unwrap_or_else(own);
        let (mut chances, classes, mut fitted) = (sample.data.features[0].clone(), &sample.data.response, None);
        // A column between 0 and 1 is taken to hold probabilities. Any other is given them by logistic regression.
        if !chances.iter().all(|score| (0.0..=1.0).contains(score))
            && let Some(standardized) = Sample::supplied(inputs, 1, Response::TwoClasses, true)?
        {
            let (data, model) = (&standardized.data, &Model::Logistic);
            let fit = |l2: f64| maximum(model, data, l2).map(|estimate| (estimate, l2));
            // Separable classes have no best fit without a prior.
            let (estimate, l2) = fit(0.0).or_else(|_| fit(1e-3))?;
            chances = estimate.predict(model, &data.features, data.rows()).swap_remove(0);
            fitted = Some((standardized, l2));
        }
        let mut bins = [[0.0; BINS]; 2];
        for (&chance, &class) in chances.iter().zip(classes) {
            let bin = (BINS as f64 * (log_odds(chance) + REACH) / (2.0 * REACH)) as usize;
            bins[class as usize][bin.min(BINS - 1)] += 1.0;
        }
        let [roc, precision_recall] = [roc, precision_recall].map(|trace| trace(classes, &chances).unwrap_or_default());
        Ok(Scores { totals: bins.map(|bins| bins.iter().sum()), sample, fitted, chances, bins, roc, precision_recall })
    }

    /// Class 0 above the line and class 1 below, so that the four parts lie as they do in the confusion matrix.
    fn panel(&self, area: Area, threshold: f64, counts: &[usize]) -> Panel {
        let tick = |chance: f64| Tick { at: log_odds(chance), label: number(chance) };
        let label = match self.fitted.is_none() {
            true => "probability φ of class 1, on a log-odds scale".into(),
            false => format!("probability φ fitted from {}, on a log-odds scale", self.sample.names[0]),
        };
        let x = Axis::new(&label, -REACH, REACH);
        // On a plain scale, a rare class would be too low to see.
        let top = 1.35 * Axis::from_zero("", self.bins.as_flattened()).max.sqrt();
        let y = Axis::new("rows (√ scale)", -top, top).whole();
        let unsigned = y.ticks(5).into_iter().map(|tick| Tick { label: number(tick.at * tick.at), ..tick }).collect();
        let mut panel = Panel::new(area, x.ticked([0.01, 0.1, 0.5, 0.9, 0.99].map(tick).into()), y.ticked(unsigned));
        let (cut, edges) = (log_odds(threshold).clamp(-REACH, REACH), panel.x().samples(BINS + 1));
        for (class, (bins, sign)) in self.bins.iter().zip([1.0, -1.0]).enumerate() {
            let ink = Ink::of_class(class);
            for (predicted, (from, to)) in [(-REACH, cut), (cut, REACH)].into_iter().enumerate() {
                let corner = |index: usize| [edges[index.div_ceil(2)].clamp(from, to), sign * bins[index / 2].sqrt()];
                let outline: Vec<Point> = (0..2 * BINS).map(corner).collect();
                panel.shade(&outline, if predicted == class { ink.tint(0.4) } else { ink.into() }).edged();
            }
            panel.key(Swatch::Block, ink, &format!("{}, {}", self.sample.classes[class], ["above", "below"][class]));
        }
        panel.horizontal(0.0, Ink::Muted).named("no rows");
        panel.vertical(cut, Ink::Text).size(1.5).named("threshold");
        for (cell, name) in ["correct rejections", "false alarms", "misses", "hits"].into_iter().enumerate() {
            let corner = panel.at_share((cell % 2) as f64, if cell < 2 { 0.95 } else { 0.07 });
            let text = if area.rect.width < 400.0 { name.into() } else { format!("{name}: {}", count(counts[cell])) };
            let label = panel.text(corner, &text, Ink::of_class(cell / 2));
            label.backed().bold = cell == 1 || cell == 2;
            _ = if cell % 2 == 0 { label.right() } else { label.left() };
        }

        panel.handle("The threshold", [cut, 0.0]).knob(Ink::Text).on_drag(Direction::Across, |settings, [x, _]| {
            settings.put("threshold", (1e3 * sigmoid(x)).round() / 1e3);
        });
        panel
    }
}
