//! The four objectives, one under another over the same θ.

use crate::figure::chapters::likelihood::coin::Tally;
use crate::figure::prelude::*;

/// The height of the first two plots, in nats. The third is m times as high, so all three show the same curve.
pub const TOP: f64 = 1.7;
/// Pixels under the last plot, for the axis that they share.
const FOOT: f64 = 36.0;

const OBJECTIVES: [(&str, &str, Ink); 4] = [
    ("KL divergence", "= the mismatch", Ink::Magenta),
    ("Cross entropy", "= KL + entropy", Ink::Violet),
    ("Data surprisal", "= m × cross entropy", Ink::Amber),
    ("Likelihood", "= exp(−data surprisal)", Ink::Teal),
];

/// An area for each objective.
pub fn strips(area: Area) -> Vec<Area> {
    area.part(area.rect.inset(0.0, 0.0, 0.0, FOOT)).grid(1, 4, 0.0)
}

pub fn show(view: &mut View, area: Area, x: &Axis, tally: Tally, theta: f64) {
    let (mle, entropy) = (tally.mle(), tally.entropy());
    let thetas = samples(mle);
    for (index, (strip, (name, recipe, ink))) in strips(area).into_iter().zip(OBJECTIVES).enumerate() {
        // Each plot has a unit of height of its own, which its one tick names.
        let (height, unit): (&dyn Fn(f64) -> f64, String) = match index {
            0 => (&|theta| tally.kl(theta), "1 nat".into()),
            1 => (&|theta| tally.cross_entropy(theta), "1 nat".into()),
            2 => (&|theta| tally.surprisal(theta) / tally.rows, counted(tally.rows as usize, "nat")),
            _ => (&|theta| libm::exp(tally.surprisal(mle) - tally.surprisal(theta)), tally.likelihood(mle, 2)),
        };
        let is_last = index == 3;
        let mut panel = frame(strip, x, unit, is_last);
        let curve: Vec<Point> = thetas.iter().map(|&theta| [theta, height(theta).min(1e3)]).collect();
        let floor = if index == 1 || index == 2 { entropy } else { 0.0 };
        let fill = if is_last { Ink::Teal } else { Ink::Magenta };
        if floor > 0.0 {
            panel.rectangle([0.0, 0.0], [1.0, floor], Ink::Blue.tint(0.3)).edged().named("entropy");
        }
        panel.band(&[[0.0, floor], [1.0, floor]], &curve, fill.tint(0.25)).edged();
        if floor > 0.3 {
            let label = if index == 1 { "entropy" } else { "m × entropy" };
            let is_room_on_left = theta.min(mle) > 1.0 - theta.max(mle);
            let label = panel.text([f64::from(!is_room_on_left), floor / 2.0], label, Ink::Text).size(11.0);
            _ = if is_room_on_left { label.right() } else { label.left() };
        }

        // These two lines run on through the margins, so that they are unbroken from the first plot to the last.
        let (low, high) = (if is_last { 0.0 } else { -TOP }, if index == 0 { TOP } else { 2.0 * TOP });
        panel.segment([mle, low], [mle, high], Ink::Text).size(1.0).dashed().unclipped().named("best θ");
        panel.segment([theta, low], [theta, high], Ink::Muted).hairline().unclipped().named("θ");
        panel.line(curve, ink).size(2.25).named(name);
        let here = [theta, height(theta).min(1e3)];
        panel.segment([theta, 0.0], [theta, floor], Ink::Blue).size(4.0).named("entropy");
        panel.segment([theta, floor], here, fill).size(4.0).named(if is_last { name } else { "KL" });
        panel.dot([mle, height(mle)], Ink::Text).shaped(Marker::Star).size(6.0).named("best θ");
        panel.handle(&format!("θ on the {name}"), here).knob(ink).sets_x("theta");

        let corner = panel.at_share(0.0, 1.0);
        panel.text(corner, name, ink).bold().backed().unclipped().aligned(Align::Start).nudged(0.0, -10.0);
        let after = text_width(name, 13.0) + 4.0;
        panel.text(corner, recipe, Ink::Text).backed().unclipped().aligned(Align::Start).nudged(after, -10.0);
        if index == 0 {
            let best = format!("best θ = {} / {}", number(tally.heads), number(tally.rows));
            panel.text([mle, 0.85 * TOP], &best, Ink::Text).bold().backed();
        }
        view.add(panel);
    }
}

fn frame(strip: Area, x: &Axis, unit: String, is_last: bool) -> Panel {
    let plot = strip.rect.inset(52.0, 0.25 * strip.rect.height, 12.0, 0.0);
    // A long table's numbers have too many digits for the margin.
    let unit = if text_width(&unit, 11.0) <= 46.0 { unit } else { ["m nats", "peak"][usize::from(is_last)].into() };
    let ticks = vec![Tick { at: 0.0, label: "0".into() }, Tick { at: 1.0, label: unit }];
    let y = Axis::new("", 0.0, if is_last { 1.15 } else { TOP }).ticked(ticks);
    let mut panel = match is_last {
        true => Panel::new(strip.part(strip.rect.inset(0.0, 0.0, 0.0, -FOOT)), x.clone(), y),
        false => Panel::new(strip, Axis::new("", x.min, x.max).ticked(Vec::new()), y),
    };
    panel.scale.frame = plot;
    panel
}

/// Values of θ, closest together where the curves bend most: at the two ends, and at the optimum.
fn samples(mle: f64) -> Vec<f64> {
    let eased = || (0..=60).map(|step| f64::from(step) / 60.0).map(|t| t * t * (3.0 - 2.0 * t));
    eased().map(|t| t * mle).chain(eased().map(|t| 1.0 - (1.0 - t) * (1.0 - mle))).collect()
}
