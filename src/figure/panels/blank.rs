//! What a training figure shows while it has no rows, so that the reader can go on to add some.

use super::sample::Sample;
use crate::figure::prelude::*;

/// The plane after its last point is erased. `reach` is how far each axis runs from 0.
pub fn empty_plane(inputs: &Inputs, view: &mut View, reach: Point) {
    let sample = Sample::made(inputs, 2, 2, &Dataset::default);
    let [area] = view.row(380.0, [slot("data", 1.0)]);
    let mut panel = sample.plane(area, reach);
    panel.text([0.0, 0.0], "no points", Ink::Muted);
    sample.offer_editing(&mut panel, view, inputs);
    view.add(panel);
    view.notice("There are no points to learn from. Add some of each class, or restore them.")
        .cure("Add points", |settings| settings.put("tool", "0"));
}

/// A lesson with a picture and nothing to play.
pub struct Blank(pub fn(&Inputs, &mut View));

impl Lesson for Blank {
    fn playback(&mut self) -> &mut dyn Playback {
        self
    }

    fn show(&mut self, inputs: &Inputs, view: &mut View) -> Result<()> {
        self.0(inputs, view);
        view.describe("There are no points yet, so there is nothing to learn from.");
        Ok(())
    }
}

impl Playback for Blank {
    fn work(&mut self) -> f64 {
        1.0
    }

    fn steps(&self) -> usize {
        0
    }

    fn steps_per_epoch(&self) -> usize {
        0
    }

    fn seek(&mut self, _: usize) {}
}
