//! The book's exercises. Each is constant data, in `chapters/`; the three kinds are posed and marked here.

mod chapters;
mod compute;
mod formula;
mod goal;
mod predict;
mod setup;
mod typed;

pub use chapters::CHAPTERS;
pub use compute::{Compute, Slip, Variant};
pub use goal::Goal;
pub use predict::{Choice, Predict};
pub use setup::Setup;

use serde::Serialize;
use tsify::Tsify;

use crate::format::quoted;
use crate::{Code, Result};

pub struct Exercise {
    /// The element's `name`, in kebab-case. Progress is stored under it, so it must never change.
    pub name: &'static str,
    pub title: &'static str,
    /// Here and in all that an exercise says, the page sets what stands between ⟦ and ⟧ as mathematics.
    pub question: &'static str,
    pub task: Task,
}

pub enum Task {
    Predict(Predict),
    Compute(Compute),
    Goal(Goal),
}

/// An exercise as the reader meets it. Nothing here gives the answer away.
#[derive(Default, Serialize, Tsify)]
pub struct Posed {
    pub name: &'static str,
    pub title: &'static str,
    pub chapter: usize,
    #[tsify(type = "\"predict\" | \"compute\" | \"goal\"")]
    pub kind: &'static str,
    pub question: String,
    pub choices: Vec<&'static str>,
    /// Links to the figure: at the start and, for a prediction, after the change.
    pub links: Vec<String>,
    pub controls: &'static str,
    pub panels: &'static str,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Verdict {
    pub correct: bool,
    pub message: String,
    /// For a computation, the steps to the answer.
    pub working: Vec<String>,
}

impl Verdict {
    fn new(correct: bool, message: &str) -> Verdict {
        Verdict { correct, message: message.into(), working: Vec::new() }
    }
}

/// Every exercise, in the book's order.
pub fn all() -> impl Iterator<Item = &'static Exercise> {
    CHAPTERS.iter().copied().flatten()
}

pub fn find(name: &str) -> Result<&'static Exercise> {
    all().find(|exercise| exercise.name == name).ok_or_else(|| {
        let known: Vec<&str> = all().map(|exercise| exercise.name).collect();
        Code::BadSetting.because(format!("There is no exercise {}. The names are {}.", quoted(name), known.join(", ")))
    })
}

impl Exercise {
    /// Only a computation depends on the seed.
    pub fn pose(&self, seed: u32) -> Result<Posed> {
        let Exercise { name, title, question, .. } = *self;
        let before = CHAPTERS.iter().take_while(|chapter| chapter.iter().all(|other| other.name != name));
        let mut posed =
            Posed { name, title, chapter: before.count() + 1, question: question.into(), ..Posed::default() };
        match &self.task {
            Task::Predict(Predict { setup, change, choices }) => {
                posed.kind = "predict";
                posed.choices = choices.iter().map(|choice| choice.text).collect();
                setup.offer(&mut posed, &["", change])?;
            }
            Task::Compute(compute) => (posed.kind, posed.question) = ("compute", compute.variant(seed).fill(question)),
            Task::Goal(goal) => {
                posed.kind = "goal";
                goal.setup.offer(&mut posed, &[""])?;
            }
        }
        Ok(posed)
    }

    /// The answer is the text of a choice, a typed number, or a link to the figure as the reader has left it.
    /// One that cannot be marked is an error, and so does not count as a try.
    pub fn mark(&self, seed: u32, answer: &str) -> Result<Verdict> {
        match &self.task {
            Task::Predict(predict) => predict.mark(answer),
            Task::Compute(compute) => compute.mark(seed, answer),
            Task::Goal(goal) => goal.mark(answer),
        }
    }
}
