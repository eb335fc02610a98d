//! The book's figures. A figure declares its controls, and turns their settings into a [`View`].
//! A [`Session`] does the rest: gestures, undo, playback, links, and work that outlasts a frame.

/// Declares a chapter's modules and lists their figures, so that a new figure takes one line.
macro_rules! figures {
    ($($module:ident,)*) => {
        $(mod $module;)*
        pub const FIGURES: &[crate::figure::Figure] = &[$($module::FIGURE,)*];
    };
}

mod chapters;
mod export;
mod frame;
mod info;
mod inputs;
mod link;
pub mod panels;
mod playback;
mod plotted;
pub mod prelude;
mod session;
mod source;
mod touch;
mod view;

pub use chapters::{CHAPTERS, find};
pub use export::Export;
pub use frame::Frame;
pub use info::{ControlInfo, FigureInfo};
pub use inputs::Inputs;
pub use playback::Playback;
pub use plotted::plotted;
pub use session::{Display, Session};
pub use view::{Action, Notice, Readout, Sheet, View};

use crate::Result;
use crate::settings::{Control, Settings};

pub struct Figure {
    /// The element's `name`, in kebab-case.
    pub name: &'static str,
    pub title: &'static str,
    /// The one point that the figure makes, in a sentence.
    pub summary: &'static str,
    /// In groups, so that figures can share some.
    pub controls: &'static [&'static [Control]],
    pub body: Body,
}

pub enum Body {
    /// A picture that follows from the settings at once.
    Still(fn(&Inputs, &mut View) -> Result<()>),
    /// A picture of work that takes steps. It is opened afresh whenever a setting changes the work.
    Live(fn(&Inputs) -> Result<Box<dyn Lesson>>),
}

pub trait Lesson {
    fn playback(&mut self) -> &mut dyn Playback;

    /// Shows the current step. On long work this is also called before the work is complete.
    fn show(&mut self, inputs: &Inputs, view: &mut View) -> Result<()>;
}

impl Figure {
    pub fn defaults(&self) -> Settings {
        Settings::new(self.controls.iter().copied().flatten())
    }
}
