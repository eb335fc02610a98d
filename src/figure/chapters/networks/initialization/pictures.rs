//! The runs side by side, one of them large, their final losses and their curves.

use super::{SEEDS, Seeds};
use crate::figure::panels::points::class_scatter;
use crate::figure::panels::regions::regions;
use crate::figure::panels::sample::Sample;
use crate::figure::prelude::*;

const REACH: Point = [1.75, 1.5];
/// The pictures in a row.
const ACROSS: usize = 8;
/// The places along each side of a small picture.
const FINENESS: usize = 28;

pub fn places(sample: &Sample) -> Vec<Vec<f64>> {
    let [xs, ys] = [0, 1].map(|feature| sample.axis(feature, [-REACH[feature], REACH[feature]]).samples(FINENESS));
    Grid { xs, ys }.columns()
}

/// From the score at each of the [`places`].
pub fn region(scores: Vec<f64>) -> Vec<Vec<Point>> {
    let shares = Axis::new("", 0.0, 1.0).samples(FINENESS);
    let mut rings = Grid { xs: shares.clone(), ys: shares }.field(scores).above(0.0);
    // Along the picture's edge, only the corners are needed.
    for ring in &mut rings {
        let is_between =
            |[a, b, c]: [Point; 3]| (0..2).any(|axis| a[axis] == b[axis] && b[axis] == c[axis] && a != b && b != c);
        let is_needed = |i: usize| i == 0 || i + 1 == ring.len() || !is_between([ring[i - 1], ring[i], ring[i + 1]]);
        *ring = (0..ring.len()).filter(|&i| is_needed(i)).map(|i| ring[i]).collect();
    }
    rings
}

/// A dot for each run, stacked by final loss.
pub fn spread(area: Area, losses: &[f64], opened: Option<usize>) -> Panel {
    const BINS: usize = 30;
    let [low, high] = losses.iter().fold([0.003_f64, 1.0], |[low, high], &loss| [low.min(loss), high.max(loss)]);
    let x = Axis::log("final loss (nats)", low.max(1e-9), high.min(1e9));
    let mut stacks = [0.0; BINS];
    let stack = |&loss: &f64| {
        let bin = ((x.share(loss) * BINS as f64) as usize).min(BINS - 1);
        stacks[bin] += 1.0;
        [x.value_at((bin as f64 + 0.5) / BINS as f64), stacks[bin]]
    };
    let dots: Vec<Point> = losses.iter().map(stack).collect();
    let tallest = stacks.into_iter().fold(15.0, f64::max);
    let mut panel = Panel::new(area, x, Axis::new("runs", 0.0, tallest + 1.0).whole());
    let radius = (panel.scale.frame.width / BINS as f64 / 2.0).min(4.0);
    panel.dots(dots.clone(), Ink::Blue).size(radius).named("a run");
    if let Some(seed) = opened {
        panel.dot(dots[seed], Ink::Magenta).size(radius + 2.0).named("the open run");
    }
    if let Some(seed) = panel.pointed(&dots) {
        panel.explain(dots[seed], vec![caption(seed, losses[seed])]);
    }
    let scale = panel.scale.clone();
    panel.on_tap("open the nearest run", move |settings, at| {
        let [x, y] = scale.to_pixel(at);
        let gaps: Vec<f64> = dots.iter().map(|&dot| scale.to_pixel(dot)).map(|[a, b]| (a - x).hypot(b - y)).collect();
        if let Some(&seed) = crate::sort::order(&gaps).first() {
            settings.put("opened", seed as f64);
        }
    });
    panel
}

fn caption(seed: usize, loss: f64) -> String {
    format!("Seed {seed}: loss {}", significant(loss, 3))
}

impl Seeds {
    /// All the pictures share a few marks, which is far quicker to draw than a panel for each.
    pub(super) fn gallery(&self, area: Area) -> Panel {
        let mut panel = Panel::diagram(area);
        let [across, down] = [area.rect.width, area.rect.height].map(|length| length / ACROSS as f64);
        let (width, height) = (across - 4.0, down - 10.0);
        let [mut waiting, mut tiles, mut rings, mut bars] = [const { Vec::<Vec<Point>>::new() }; 4];
        let mut crosses = Vec::new();
        for seed in 0..SEEDS {
            let corner = [across * (seed % ACROSS) as f64 + 2.0, down * (ACROSS - 1 - seed / ACROSS) as f64 + 9.0];
            let place = |&[x, y]: &Point| [corner[0] + x * width, corner[1] + y * height];
            let tile = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]].iter().map(place).collect();
            let Some(outcome) = self.outcomes.get(seed) else {
                waiting.push(tile);
                continue;
            };
            tiles.push(tile);
            rings.extend(outcome.region.iter().map(|ring| ring.iter().map(place).collect()));
            // A full bar is log 2, the loss of a fair guess.
            let (loss, middle) = (outcome.survey.objective, place(&[0.5, 0.5]));
            let length = (width * loss / std::f64::consts::LN_2).clamp(1.0, width);
            bars.push(vec![[corner[0], corner[1] - 3.0], [corner[0] + length, corner[1] - 3.0]]);
            crosses.extend(outcome.is_cut_off().then_some(middle));
            panel
                .handle(&caption(seed, loss), middle)
                .sized(across, down)
                .on_press(move |settings| settings.put("opened", seed as f64));
        }
        panel.rings(waiting, Ink::Grid.faded(0.5));
        panel.rings(tiles, Ink::Blue.tint(0.52));
        panel.rings(rings, Ink::Magenta.tint(0.18)).edged();
        panel.lines(bars, Ink::Text).size(2.5);
        panel.dots(crosses, Ink::Text).shaped(Marker::Cross).size(5.0);
        panel
    }

    pub(super) fn large(&self, area: Area, seed: usize) -> Panel {
        let outcome = &self.outcomes[seed];
        let mut panel = self.sample.plane(area, REACH).titled(&caption(seed, outcome.survey.objective));
        let grid = Grid::over(&panel.scale, 5.0);
        regions(&mut panel, &grid, &self.problem.model().scores(&outcome.theta, &grid.columns()), false);
        class_scatter(&mut panel, &self.sample.data, &self.sample.classes);
        panel
    }

    pub(super) fn curves(&self, area: Area, opened: Option<usize>) -> Panel {
        let epochs = self.plan.epochs;
        let highest = self
            .outcomes
            .iter()
            .filter_map(|outcome| outcome.curve.last())
            .fold(0.8, |most: f64, end| most.max(1.1 * end[1]));
        let mut panel = Panel::new(
            area,
            Axis::new("epochs", 0.0, epochs as f64).whole(),
            Axis::new("cross entropy (nats)", 0.0, highest),
        );
        let thinned =
            self.outcomes.iter().map(|outcome| outcome.curve.iter().step_by(epochs.div_ceil(40)).copied().collect());
        for (seed, curve) in thinned.enumerate() {
            panel.line(curve, Ink::Blue).hairline().named(&format!("seed {seed}"));
        }
        if let Some(seed) = opened {
            panel.line(self.outcomes[seed].curve.clone(), Ink::Magenta).size(2.5).named("the open run");
        }
        panel
    }
}
