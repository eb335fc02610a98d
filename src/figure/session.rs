//! One figure in use: its settings and their history, the work that they call for, and the step on show.

use std::rc::Rc;

use super::link::{Link, too_much_work};
use super::source::{Source, forget};
use super::touch::Grip;
use super::{Body, Figure, Inputs, Lesson, View, find};
use crate::data::READ_OPTIONS;
use crate::render::{Theme, to_svg};
use crate::scene::{Point, Scene};
use crate::settings::{Settings, Value};
use crate::{Code, Error, Result};

/// Work younger than this many milliseconds is neither shown nor dropped. So a run that needs two frames still
/// reaches the screen whole during a drag, while a long one fills in as it goes and yields to the next change.
const PATIENCE: f64 = 60.0;
/// Work older than this gets a progress bar.
const LONG: f64 = 400.0;
const UNDO_DEPTH: usize = 100;

/// Where the figure is being shown.
#[derive(Clone)]
pub struct Display {
    pub width: f64,
    pub pointer: Option<Point>,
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
        let mut session = Session { step, is_wary: true, ..Session::on(figure, settings) };
        if let Some(text) = csv {
            session.load(text)?;
        }
        Ok(session)
    }

    fn on(figure: &'static Figure, settings: Settings) -> Session {
        Session {
            figure,
            display: Display { width: 960.0, pointer: None, panels: Vec::new() },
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

    /// Unsets the choices that rest on the setting `cause`, which the reader is about to change.
    pub fn forget(&mut self, cause: &str) {
        self.edit(&|settings| forget(settings, cause));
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
        let mut pairs = before.entries().iter().zip(self.settings.entries());
        self.is_stale |= pairs.any(|((control, old), (_, new))| !control.view_only && old != new);
        self.refusal = self.source.follow(&before, &self.settings).err();
        let is_changed = before != self.settings;
        self.revision += usize::from(is_changed);
        is_changed
    }

    /// Ends a gesture: one undo goes back to before it.
    pub fn commit(&mut self) {
        self.grip = None;
        if self.history.last() != Some(&self.settings) {
            self.history.drain(..self.history.len().saturating_sub(UNDO_DEPTH));
            self.history.push(self.settings.clone());
        }
    }

    pub fn can_undo(&self) -> bool {
        self.history.len() > 1
    }

    pub fn undo(&mut self) {
        self.commit();
        if self.can_undo() {
            self.history.pop();
            self.revert();
        }
    }

    /// Drops what has changed since the last [`commit`](Self::commit).
    pub fn revert(&mut self) {
        let settings = self.history[self.history.len() - 1].clone();
        self.edit(&|current| current.clone_from(&settings));
    }

    /// Makes the current settings the ones that [`reset`](Self::reset) returns to.
    pub fn begin_here(&mut self) {
        (self.opening, self.history) = (self.settings.clone(), vec![self.settings.clone()]);
    }

    pub fn can_reset(&self) -> bool {
        self.settings != self.opening
    }

    pub fn reset(&mut self) {
        let settings = self.opening.clone();
        self.edit(&|current| current.clone_from(&settings));
        self.commit();
        self.step = None;
    }

    /// Starts reading the reader's own table.
    pub fn load(&mut self, text: Rc<str>) -> Result<()> {
        if !self.figure.takes_data() {
            return Err(Code::BadSetting.because(format!("The figure {} takes no data.", self.figure.name)));
        }
        self.refusal = None;
        self.source.begin(text, &self.settings)
    }

    /// Starts on a file that the reader has brought. Once it is read whole, the figure starts afresh on it. If it
    /// cannot be read, only [`refusal`](Self::refusal) changes.
    pub fn bring(&mut self, text: Rc<str>) {
        self.refusal = self.source.begin_new(text).err();
    }

    /// The text of the reader's own table, unless a built-in one has been chosen in its place.
    pub fn csv(&self) -> Option<&Rc<str>> {
        let is_set_aside = self.settings.has("data") && !matches!(self.settings.text("data"), "" | "own");
        self.source.text.as_ref().filter(|_| !is_set_aside)
    }

    pub fn has_data(&self) -> bool {
        self.csv().is_some() || self.source.progress().is_some()
    }

    /// Whether the settings have moved on since the work began.
    pub fn is_stale(&self) -> bool {
        self.is_stale
    }

    pub fn trouble(&self) -> Option<&Error> {
        self.refusal.as_ref().or(self.failure.as_ref())
    }

    /// The progress of work that is long enough for a reader to wonder.
    pub fn long_progress(&self) -> Option<f64> {
        self.source.progress().or(self.progress().filter(|_| self.age >= LONG && self.done < 1.0))
    }

    /// The share of the work that is done, or `None` when nothing is left to do.
    pub fn progress(&self) -> Option<f64> {
        self.source.progress().or((self.is_stale || self.done < 1.0).then_some(self.done % 1.0))
    }

    /// Gives up on a file that is being read, or keeps a long run as far as it has come.
    pub fn cancel(&mut self) {
        match self.source.progress() {
            Some(_) => self.source.cancel(),
            None => self.done = 1.0,
        }
    }

    /// Works for about `budget` milliseconds by `clock`. Says whether there is a picture worth showing.
    pub fn work(&mut self, clock: &dyn Fn() -> f64, budget: f64) -> bool {
        let start = clock();
        while self.source.progress().is_some() {
            self.read_on();
            if clock() - start >= budget {
                return false;
            }
        }
        if self.is_stale && (self.done >= 1.0 || self.age >= PATIENCE) {
            self.reopen();
        }
        while let Some(lesson) = self.lesson.as_mut().filter(|_| self.done < 1.0) {
            self.done = lesson.playback().work();
            if clock() - start >= budget {
                break;
            }
        }
        self.age += clock() - start;
        if let Some(error) = too_much_work(self.done, self.age).filter(|_| self.is_wary) {
            (self.refusal, self.done) = (Some(error), 1.0);
        }
        self.is_wary &= self.done < 1.0;
        self.done >= 1.0 || self.age >= PATIENCE
    }

    /// Does all the work that is left, and shows the result.
    pub fn finish(&mut self) -> Result<&View> {
        self.work_to_the_end();
        self.show();
        self.trouble().cloned().map_or(Ok(&self.view), Err)
    }

    pub fn work_to_the_end(&mut self) {
        while self.progress().is_some() {
            self.work(&|| 0.0, 1.0);
        }
    }

    fn read_on(&mut self) {
        match self.source.work() {
            Ok(None) => {}
            Ok(Some(table)) => {
                if self.source.is_new {
                    self.start_afresh();
                }
                self.inputs = Inputs::new(self.settings.clone(), Some(Rc::new(table)));
                (self.is_stale, self.done, self.revision) = (true, 1.0, self.revision + 1);
            }
            Err(error) => self.refusal = Some(error),
        }
    }

    fn start_afresh(&mut self) {
        (self.settings, self.step) = (self.opening.clone(), None);
        forget(&mut self.settings, "data");
        READ_OPTIONS.iter().for_each(|option| self.settings.put(option.name, Value::Unset));
        // Only the lab has other tables to choose from.
        _ = self.settings.set("data", "own");
        self.begin_here();
    }

    fn reopen(&mut self) {
        self.inputs.settings = self.settings.clone();
        (self.lesson, self.failure, self.is_stale, self.done, self.age) = (None, None, false, 1.0, 0.0);
        if let Body::Live(open) = self.figure.body {
            match open(&self.inputs) {
                Ok(lesson) => (self.lesson, self.done) = (Some(lesson), 0.0),
                Err(error) => self.failure = Some(error),
            }
        }
    }

    pub fn lesson(&mut self) -> Option<&mut Box<dyn Lesson>> {
        self.lesson.as_mut()
    }

    /// The step on show, the last step, and the steps in an epoch.
    pub fn timeline(&mut self) -> [usize; 3] {
        let Some(playback) = self.lesson.as_mut().map(|lesson| lesson.playback()) else { return [0; 3] };
        let steps = playback.steps();
        [self.step.map_or(steps, |step| step.min(steps)), steps, playback.steps_per_epoch()]
    }

    /// Goes to a step. From the last step on, the figure follows the end of the run as settings change.
    pub fn seek(&mut self, step: usize) {
        let is_end = self.progress().is_none() && step >= self.timeline()[1];
        self.step = (!is_end).then_some(step);
    }

    /// Plays on by this many steps. Says whether there are more to come.
    pub fn advance(&mut self, steps: usize) -> bool {
        let [step, ..] = self.timeline();
        // Work that has not yet caught up with the step on show must not drag it back.
        if self.step.is_some_and(|wanted| wanted == step || self.progress().is_none()) {
            self.seek(step + steps);
        }
        self.step.is_some()
    }

    /// Makes [`view`](Self::view) show the current step.
    pub fn show(&mut self) {
        match self.view_on(&self.display.clone()) {
            Some(Ok(view)) => (self.view, self.failure) = (view, None),
            Some(Err(error)) => self.failure = Some(error),
            None => {}
        }
    }

    pub(crate) fn view_on(&mut self, Display { width, pointer, panels }: &Display) -> Option<Result<View>> {
        if !self.is_stale {
            self.inputs.settings.clone_from(&self.settings);
        }
        let scene = Scene { width: *width, pointer: *pointer, wanted: panels.clone(), ..Scene::default() };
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

    /// The picture at a width of the caller's choosing, without the reader's pointer.
    pub fn to_svg(&mut self, width: f64, theme: Theme) -> String {
        let fresh = self.view_on(&Display { width, pointer: None, panels: self.display.panels.clone() });
        let view = fresh.as_ref().and_then(|view| view.as_ref().ok()).unwrap_or(&self.view);
        to_svg(view, theme, &view.description)
    }
}
