//! A session's hold on the reader's own table.

use std::rc::Rc;

use super::Session;
use crate::data::READ_OPTIONS;
use crate::figure::Inputs;
use crate::settings::{Kind, Settings, Value};
use crate::{Code, Result};

impl Session {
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
        let is_in_use = |(name, own)| ["", own].contains(&self.settings.text(name));
        self.source.text.as_ref().filter(|_| self.table_choice().is_none_or(is_in_use))
    }

    /// Where the figure has other tables too: the setting that picks one, and its value for the reader's own.
    fn table_choice(&self) -> Option<(&'static str, &'static str)> {
        self.settings.controls().find_map(|control| match control.kind {
            Kind::Choice { options, .. } if control.picks_table => Some((control.name, options[0].0)),
            _ => None,
        })
    }

    pub fn has_data(&self) -> bool {
        self.csv().is_some() || self.source.progress().is_some()
    }

    /// Unsets the choices that rest on the setting `cause`, which the reader is about to change.
    pub fn forget(&mut self, cause: &str) {
        self.edit(&|settings| forget(settings, cause));
    }

    pub(super) fn read_on(&mut self) {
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
        READ_OPTIONS.iter().for_each(|option| self.settings.put(option.name, Value::Unset));
        if let Some((name, own)) = self.table_choice() {
            forget(&mut self.settings, name);
            self.settings.put(name, own);
        }
        self.begin_here();
    }
}

/// Unsets the settings that rest on `cause`, and those that rest on them.
fn forget(settings: &mut Settings, cause: &str) {
    for control in settings.controls().collect::<Vec<_>>() {
        if control.rests_on.split_terminator(' ').any(|name| name == cause) {
            settings.put(control.name, Value::Unset);
            forget(settings, control.name);
        }
    }
}
