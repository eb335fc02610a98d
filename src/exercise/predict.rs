//! Predict, then see: the reader commits to an outcome, and the figure runs the change.

use super::{Setup, Verdict};
use crate::{Code, Result};

pub struct Predict {
    pub setup: Setup,
    /// The settings that the question changes, written as in a link.
    pub change: &'static str,
    pub choices: &'static [Choice],
}

pub struct Choice {
    pub text: &'static str,
    /// Said to a reader who picks it.
    pub why: &'static str,
    pub correct: bool,
}

pub const fn right(text: &'static str, why: &'static str) -> Choice {
    Choice { text, why, correct: true }
}

pub const fn wrong(text: &'static str, why: &'static str) -> Choice {
    Choice { text, why, correct: false }
}

impl Predict {
    pub(super) fn mark(&self, text: &str) -> Result<Verdict> {
        match self.choices.iter().find(|choice| choice.text == text) {
            Some(choice) => Ok(Verdict::new(choice.correct, choice.why)),
            None => Err(Code::BadData.because("Choose an outcome first.")),
        }
    }
}
