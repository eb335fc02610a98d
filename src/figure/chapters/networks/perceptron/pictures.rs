//! The line among the points, and the length of θ between its two bounds.

use super::{Mistakes, REACH};
use crate::figure::panels::loss::trace;
use crate::figure::panels::points::{class_scatter, positions};
use crate::figure::panels::regions::regions;
use crate::figure::prelude::*;
use crate::model::Model;

impl Mistakes {
    pub(super) fn data_panel(&self, area: Area) -> Panel {
        let mut panel = self.sample.plane(area, REACH).isometric();
        let grid = Grid::over(&panel.scale, 100.0);
        let scores = |theta: &[f64]| Model::Perceptron.scores(theta, &grid.columns());
        let level = |theta: &[f64], score: f64| grid.field(scores(theta).concat()).above(score);
        regions(&mut panel, &grid, &scores(&self.thetas[self.step]), false);
        // The boundary is far heavier than the margin's lines.
        panel.marks.iter_mut().filter(|mark| mark.name == "boundary").for_each(|mark| mark.size = 2.5);
        if let Some((unit, margin)) = self.widest {
            panel.lines([level(&unit, -margin), level(&unit, margin)].concat(), Ink::Teal).size(0.75);
            panel.key(Swatch::Line, Ink::Teal, "margin");
        }
        panel.key(Swatch::Dashes, Ink::Text, "before");
        panel.key(Swatch::Ring(Marker::Circle), Ink::Text, "last mistake");
        if let Some((row, before)) = self.last_mistake() {
            panel.lines(level(before, 0.0), Ink::Text).dashed().size(1.0);
            panel.dot(positions(&self.sample.data)[row], Ink::Text).hollow().size(9.0);
        }
        class_scatter(&mut panel, &self.sample.data, &[]);
        panel
    }

    /// A panel that counts the mistakes, at least as far as `reach`.
    pub(super) fn by_mistake(&self, area: Area, reach: f64, y: Axis) -> Panel {
        let mut panel =
            Panel::new(area, Axis::new("mistakes t", 0.0, reach.max(self.steps().max(2) as f64)).whole(), y);
        panel.seeks = true;
        panel
    }

    /// ‖θ‖ is caught between a line and a square root, and so the run must end before they cross.
    pub(super) fn length_panel(&self, area: Area, radius: f64, margin: f64, bound: f64) -> Panel {
        let made = self.steps().max(2) as f64;
        let reach = if bound > 0.0 { (1.1 * bound).min(25.0 * made).max(made) } else { made };
        let mut panel = self.by_mistake(area, reach, Axis::new("length ‖θ‖", 0.0, 1.15 * radius * f64::sqrt(reach)));
        let (ceiling, middle) = (|t: f64| radius * f64::sqrt(t), 0.45 * reach);
        panel.curve(&ceiling, Ink::Amber).size(1.5);
        panel.text([middle, ceiling(middle)], "R√t", Ink::Amber).left().above();
        if margin > 0.0 {
            panel.curve(&|t| margin * t, Ink::Teal).size(1.5);
            panel.text([0.6 * reach, 0.6 * reach * margin], "γt", Ink::Teal).right().nudged(0.0, 6.0).backed();
            panel.vertical(bound, Ink::Text).dashed();
            panel.text([bound, 0.0], "bound", Ink::Text).left().above();
        }
        trace(&mut panel, &self.lengths, Ink::Blue, 2.0);
        panel.dot([self.step as f64, self.lengths[self.step]], Ink::Magenta).size(4.0).named("this step");
        panel
    }
}
