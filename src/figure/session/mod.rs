//! One figure in use: its settings, and the picture that they give.

mod history;
mod table;
mod work;

use super::link::Link;
use super::source::Source;
use super::touch::Grip;
use super::{Body, Figure, Inputs, Lesson, View, find};
use crate::data::READ_OPTIONS;
use crate::scene::{Point, Scene};
use crate::settings::{Settings, Value};
use crate::{Error, Result};

/// Where the figure is being shown.
#[derive(Clone)]
pub struct Display {
    pub width: f64,
    pub pointer: Option<Point>,
    pub finger: bool,
    /// The names of the panels to show. Empty shows them all.
    pub panels: Vec<String>,
}

pub struct Session {
    pub figure: &'static Figure,
    pub display: Display,
    /// The last picture that could be made. After a failure it stays, so that nothing is lost.
    pub view: View,
    /// Why the current settings give no picture.
    pub failure: Option<Error>,
    /// Why the last file was turned away.
    pub refusal: Option<Error>,
    /// A count that grows with every change of state.
    pub revision: usize,
    /// The first work comes from a link, and is stopped if it is huge.
    pub is_wary: bool,
    pub(super) settings: Settings,
    pub(super) grip: Option<Grip>,
    opening: Settings,
    history: Vec<Settings>,
    source: Source,
    /// What the lesson was opened on. It trails `settings` while young work finishes.
    inputs: Inputs,
    lesson: Option<Box<dyn Lesson>>,
    is_stale: bool,
    done: f64,
    /// Whether the lesson has caught up with the step on show.
    is_studied: bool,
    age: f64,
    /// `None` follows the end of the run.
    step: Option<usize>,
}

impl Session {
    pub fn new(name: &str) -> Result<Session> {
        let figure = find(name)?;
        Ok(Session::on(figure, figure.defaults()))
    }

    pub fn from_link(fragment: &str) -> Result<Session> {
        let Link { figure, settings, step, csv, .. } = Link::read(fragment)?;
        let mut session = Session { step, ..Session::on(figure, settings) };
        if let Some(text) = csv {
            session.load(text)?;
        }
        Ok(session)
    }

    fn on(figure: &'static Figure, settings: Settings) -> Session {
        Session {
            figure,
            display: Display { width: 960.0, pointer: None, finger: false, panels: Vec::new() },
            view: View::default(),
            failure: None,
            refusal: None,
            revision: 0,
            is_wary: false,
            grip: None,
            opening: settings.clone(),
            history: vec![settings.clone()],
            source: Source::default(),
            inputs: Inputs::new(settings.clone(), None),
            settings,
            lesson: None,
            is_stale: true,
            done: 1.0,
            is_studied: true,
            age: 0.0,
            step: None,
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The settings, with the figure's own proposals in place of those that are unset.
    pub fn settings_in_effect(&self) -> Settings {
        let mut settings = self.settings.clone();
        for (name, value) in self.view.proposed.iter().filter(|(name, _)| !self.settings.given(name)) {
            settings.put(name, value.clone());
        }
        settings
    }

    pub fn set(&mut self, name: &str, value: impl Into<Value>) -> Result<()> {
        let value = value.into();
        self.try_edit(&|settings| settings.set(name, value.clone()))
    }

    /// Makes the whole of an edit or, if it fails, none of it.
    pub fn try_edit(&mut self, edit: &dyn Fn(&mut Settings) -> Result<()>) -> Result<()> {
        let mut settings = self.settings.clone();
        edit(&mut settings)?;
        self.edit(&|current| current.clone_from(&settings));
        Ok(())
    }

    /// Every change of settings passes through here. Says whether anything changed.
    pub fn edit(&mut self, edit: &dyn Fn(&mut Settings)) -> bool {
        let before = self.settings.clone();
        edit(&mut self.settings);
        self.is_stale |= before.differences(&self.settings).any(|control| !control.view_only);
        self.refusal = self.source.follow(&before, &self.settings).err();
        let is_changed = before != self.settings;
        self.revision += usize::from(is_changed);
        is_changed
    }

    pub fn trouble(&self) -> Option<&Error> {
        self.refusal.as_ref().or(self.failure.as_ref())
    }

    /// Does all the work that is left, and shows the result.
    pub fn finish(&mut self) -> Result<&View> {
        while self.progress().is_some() {
            self.work(&|| 0.0, 1.0);
        }
        self.show();
        self.trouble().cloned().map_or(Ok(&self.view), Err)
    }

    pub fn lesson(&mut self) -> Option<&mut Box<dyn Lesson>> {
        self.lesson.as_mut()
    }

    /// Makes [`view`](Self::view) show the current step.
    pub fn show(&mut self) {
        match self.view_on(&self.display.clone()) {
            Some(Ok(view)) => (self.view, self.failure) = (view, None),
            Some(Err(error)) => self.failure = Some(error),
            None => {}
        }
    }

    pub(crate) fn view_on(&mut self, Display { width, pointer, finger, panels }: &Display) -> Option<Result<View>> {
        if !self.is_stale {
            self.inputs.settings.clone_from(&self.settings);
        }
        let scene =
            Scene { width: *width, pointer: *pointer, finger: *finger, wanted: panels.clone(), ..Scene::default() };
        let mut view = View { scene, ..View::default() };
        view.idle.extend(READ_OPTIONS.iter().filter(|_| self.source.text.is_none()).map(|option| option.name));
        let [step, ..] = self.timeline();
        let outcome = match self.figure.body {
            Body::Still(show) => show(&self.inputs, &mut view),
            Body::Live(_) => {
                let lesson = self.lesson.as_mut()?;
                lesson.playback().seek(step);
                lesson.show(&self.inputs, &mut view)
            }
        };
        Some(outcome.map(|()| view))
    }

    /// The reader's own table goes into the link only when asked for.
    pub fn link(&self, with_data: bool) -> String {
        let csv = self.csv().filter(|_| with_data).cloned();
        let omits_file = csv.is_none() && self.csv().is_some();
        Link { figure: self.figure, settings: self.settings.clone(), step: self.step, csv, omits_file }.write()
    }

    /// The picture at a width of the caller's choosing, without the reader's pointer. `None` if it cannot be redrawn.
    pub fn view_at(&mut self, width: f64, panels: Vec<String>) -> Option<View> {
        self.view_on(&Display { width, pointer: None, finger: false, panels })?.ok()
    }
}
