//! What a training figure shows while it has no rows, so that the reader can go on to add some.

use crate::Result;
use crate::figure::{Inputs, Lesson, Playback, View};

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
