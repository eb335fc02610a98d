//! A function of the plane, behind the data: a classifier's regions, or the contours of a loss.

use crate::scene::{Field, Grid, Ink, Panel, Point};
use crate::settings::Control;

pub const REGIONS: Control = Control::choice("regions", "Regions", &[("hard", "Class"), ("soft", "Probability")])
    .help("What the colour behind the points shows.")
    .view_only();

/// Colours the plane by predicted class, and draws the boundary.
///
/// `scores` has one column, the log-odds of class 1, or a column for each class. Where `soft`, the colour deepens
/// each time the likeliest class's share against its nearest rival passes another tenth.
pub fn regions(panel: &mut Panel, grid: &Grid, scores: &[Vec<f64>], soft: bool) {
    for (class, lead) in leads(grid, scores).iter().enumerate() {
        // A class covers all that it wins from the earlier ones, so no gap is left where three meet.
        let outline = if scores.len() > 2 { lead_over(grid, scores, class, class).above(0.0) } else { lead.above(0.0) };
        let ink = Ink::of_class(class);
        panel.rings(outline.clone(), ink.tint(if soft { 0.06 } else { 0.26 }));
        for share in [0.6_f64, 0.7, 0.8, 0.9].into_iter().filter(|_| soft) {
            panel.rings(lead.above((share / (1.0 - share)).ln()), ink.tint(0.9 * (share - 0.44)));
        }
        if class > 0 {
            panel.lines(outline, Ink::Text).size(1.25);
        }
    }
}

/// The boundary alone.
pub fn boundary(grid: &Grid, scores: &[Vec<f64>]) -> Vec<Vec<Point>> {
    leads(grid, scores).iter().skip(1).flat_map(|lead| lead.above(0.0)).collect()
}

/// For each class, how far its score is ahead of the best of the others.
fn leads(grid: &Grid, scores: &[Vec<f64>]) -> Vec<Field> {
    if let [log_odds] = scores {
        // A tie goes to class 1.
        let behind = log_odds.iter().map(|score| -score - f64::MIN_POSITIVE).collect();
        return vec![grid.field(behind), grid.field(log_odds.clone())];
    }
    (0..scores.len()).map(|class| lead_over(grid, scores, class, scores.len())).collect()
}

/// How far a class is ahead of the best of its rivals among the `first` few classes.
fn lead_over(grid: &Grid, scores: &[Vec<f64>], class: usize, first: usize) -> Field {
    let lead = |point: usize| {
        let rivals = (0..first).filter(|&rival| rival != class);
        scores[class][point] - rivals.fold(f64::NEG_INFINITY, |best, rival| best.max(scores[rival][point]))
    };
    grid.field((0..scores[0].len()).map(lead).collect())
}

/// Shades a field from blue at `-limit`, through paper, to magenta at `limit`, in `steps` shades each way.
pub fn signed_shades(panel: &mut Panel, field: &Field, limit: f64, steps: usize) {
    for (ink, side) in [(Ink::Blue, &field.negated()), (Ink::Magenta, field)] {
        for step in 0..steps {
            let level = limit * (step as f64 + 0.1) / steps as f64;
            panel.rings(side.above(level), ink.tint(0.85 * (step + 1) as f64 / steps as f64));
        }
    }
}

/// Shades a loss like a map of a valley: the lower, the deeper the colour. `levels` run from high to low.
pub fn valley(panel: &mut Panel, loss: &Field, levels: &[f64], ink: Ink) {
    let depth = loss.negated();
    let contours: Vec<_> = levels.iter().map(|level| depth.above(-level)).collect();
    for (index, contour) in contours.iter().enumerate() {
        panel.rings(contour.clone(), ink.tint(0.5 * (index + 1) as f64 / levels.len() as f64));
    }
    panel.lines(contours.concat(), ink.faded(0.3)).size(0.75);
}

/// `count` levels for [`valley`], which a quadratic bowl with this `floor` would show as evenly spaced rings.
pub fn valley_levels(loss: &Field, floor: f64, count: usize) -> Vec<f64> {
    let top = loss.values.iter().filter(|value| value.is_finite()).fold(floor, |top, &value| top.max(value));
    (0..count).rev().map(|ring| floor + (top - floor) * ((ring as f64 + 0.5) / count as f64).powi(2)).collect()
}
