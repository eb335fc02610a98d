//! A function of the plane, behind the data: a classifier's regions, or the contours of a loss.

use crate::scene::{Field, Grid, Ink, Marker, Panel, Point};
use crate::settings::Control;

pub const REGIONS: Control = Control::choice("regions", "Regions", &[("hard", "Class"), ("soft", "Probability")])
    .help("What the colour behind the points shows.")
    .view_only();

/// Colours the plane by predicted class, and draws the boundary.
///
/// `scores` has one column, the log-odds of class 1, or a column for each class. Where `soft`, the colour deepens
/// each time the likeliest class's share against its nearest rival passes another tenth.
pub fn regions(panel: &mut Panel, grid: &Grid, scores: &[Vec<f64>], soft: bool) {
    let leads = leads(grid, scores);
    for (class, lead) in leads.iter().enumerate() {
        // A class covers all that it wins from the earlier ones, so no gap is left where three meet.
        let outline = if scores.len() > 2 { lead_over(grid, scores, class, class).above(0.0) } else { lead.above(0.0) };
        let ink = Ink::of_class(class);
        panel.rings(outline.clone(), ink.tint(if soft { 0.06 } else { 0.26 }));
        for share in [0.6_f64, 0.7, 0.8, 0.9].into_iter().filter(|_| soft) {
            panel.rings(lead.above((share / (1.0 - share)).ln()), ink.tint(0.9 * (share - 0.44)));
        }
        if class > 0 {
            panel.lines(outline, Ink::Text).size(1.5).named("boundary");
        }
    }
    for (class, lead) in leads.iter().enumerate() {
        name_region(panel, lead, class);
    }
}

/// Shows a class's marker where the class wins: in a corner, so that it seldom moves, or else at its peak.
fn name_region(panel: &mut Panel, lead: &Field, class: usize) {
    let (across, all) = (lead.grid.xs.len(), lead.values.len());
    // The words reach this many grid points to each side, and the class has to win all along them.
    let reach = (34.0 / panel.scale.frame.width * (across - 1) as f64).round().min(across as f64 / 2.0 - 1.0) as usize;
    let least = |index: usize| {
        let (row, column) = (&lead.values[index - index % across..][..across], index % across);
        row[column].min(row[column.saturating_sub(reach)]).min(row[(column + reach).min(across - 1)])
    };
    let roomy = lead.grid.field((0..all).map(least).collect());
    let corners = [reach, across - 1 - reach, all - across + reach, all - 1 - reach];
    // Corners often tie, and the words would flit between them, so the first good one is taken.
    let top = corners.iter().fold(0.0, |top, &corner| roomy.values[corner].max(top));
    let best = roomy
        .highest(&mut corners.into_iter().find(|&corner| roomy.values[corner] >= 0.4 * top).into_iter())
        .or_else(|| roomy.highest(&mut (0..all)))
        .or_else(|| lead.highest(&mut (0..all)));
    if let Some(at) = best {
        let at = panel.scale.to_data(panel.scale.to_pixel(at));
        let words = format!(" predicts {} ", Marker::of_class(class).glyph());
        panel.text(at, &words, Ink::Text).size(11.0).named(&format!("most surely class {class}"));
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
///
/// Where it has a negative part, a line runs along 0 and each side gets its sign, for a reader who cannot use colour.
pub fn signed_shades(panel: &mut Panel, field: &Field, limit: f64, steps: usize) {
    let negated = field.negated();
    for (ink, side) in [(Ink::Blue, &negated), (Ink::Magenta, field)] {
        for step in 0..steps {
            let level = limit * (step as f64 + 0.1) / steps as f64;
            panel.rings(side.above(level), ink.tint(0.85 * (step + 1) as f64 / steps as f64));
        }
    }
    let zero = negated.above(1e-6 * limit);
    if !zero.is_empty() {
        panel.lines(zero, Ink::Text).hairline().named("0");
        mark_signs(panel, [&negated, field]);
    }
}

/// Draws a minus sign where the first field is highest, and a plus sign where the second is.
fn mark_signs(panel: &mut Panel, [negated, field]: [&Field; 2]) {
    let (Grid { xs, ys }, mut strokes) = (&field.grid, Vec::new());
    let [width, height] = [xs, ys].map(|places| places[places.len() - 1] - places[0]);
    let pixels = width / (panel.x().max - panel.x().min) * panel.scale.frame.width;
    let arm = (1.0 + pixels / 16.0).min(5.0) / pixels;
    let (right, up) = (arm * width, arm * height);
    // A sign keeps off the edge, where it would be cut.
    let is_inner = |place: usize, places: usize| (places / 6..places - places / 6).contains(&place);
    for (side, arms) in [(negated, &[[right, 0.0]][..]), (field, &[[right, 0.0], [0.0, up]])] {
        let mut inner =
            (0..side.values.len()).filter(|i| is_inner(i % xs.len(), xs.len()) && is_inner(i / xs.len(), ys.len()));
        if let Some([x, y]) = side.highest(&mut inner) {
            strokes.extend(arms.iter().map(|[dx, dy]| vec![[x - dx, y - dy], [x + dx, y + dy]]));
        }
    }
    panel.lines(strokes, Ink::Text).size(1.25).named("signs");
}

/// Shades a loss like a map of a valley: the lower, the deeper the colour. `levels` run from high to low.
pub fn valley(panel: &mut Panel, loss: &Field, levels: &[f64], ink: Ink) {
    let depth = loss.negated();
    let contours: Vec<_> = levels.iter().map(|level| depth.above(-level)).collect();
    for (index, contour) in contours.iter().enumerate() {
        panel.rings(contour.clone(), ink.tint(0.4 * (index + 1) as f64 / levels.len() as f64));
    }
    panel.lines(contours.concat(), ink).hairline().named("contour");
}

/// `count` levels for [`valley`], which a quadratic bowl with this `floor` would show as evenly spaced rings.
pub fn valley_levels(loss: &Field, floor: f64, count: usize) -> Vec<f64> {
    let top = loss.values.iter().filter(|value| value.is_finite()).fold(floor, |top, &value| top.max(value));
    (0..count).rev().map(|ring| floor + (top - floor) * ((ring as f64 + 0.5) / count as f64).powi(2)).collect()
}
