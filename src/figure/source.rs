//! The reader's own file. It is read in slices, and replaces the one before only once it has been read whole.

use std::rc::Rc;

use crate::Result;
use crate::data::{READ_OPTIONS, Reading, Table};
use crate::settings::Settings;

#[derive(Default)]
pub struct Source {
    /// The text of the table in use.
    pub text: Option<Rc<str>>,
    incoming: Option<(Rc<str>, Reading)>,
    /// Whether the text last begun is a file that the reader has just brought, about which the settings know nothing.
    pub is_new: bool,
}

impl Source {
    pub fn begin(&mut self, text: Rc<str>, settings: &Settings) -> Result<()> {
        self.incoming = Some((text.clone(), Reading::new(text, settings)?));
        self.is_new = false;
        Ok(())
    }

    /// What was said about the last file does not hold for this one.
    pub fn begin_new(&mut self, text: Rc<str>) -> Result<()> {
        self.begin(text, &Settings::new(READ_OPTIONS))?;
        self.is_new = true;
        Ok(())
    }

    /// Starts again on the same text if the options for reading it have changed.
    pub fn follow(&mut self, before: &Settings, now: &Settings) -> Result<()> {
        let text = self.incoming.as_ref().map(|(text, _)| text).or(self.text.as_ref());
        match text {
            _ if self.is_new && self.incoming.is_some() => Ok(()),
            Some(text) if READ_OPTIONS.iter().any(|option| before.value(option.name) != now.value(option.name)) => {
                self.begin(text.clone(), now)
            }
            _ => Ok(()),
        }
    }

    /// The share that has been read, while a file is being read.
    pub fn progress(&self) -> Option<f64> {
        self.incoming.as_ref().map(|(_, reading)| reading.progress())
    }

    /// Reads a little more, and gives the table once it is whole.
    pub fn work(&mut self) -> Result<Option<Table>> {
        let Some((text, mut reading)) = self.incoming.take() else { return Ok(None) };
        let table = reading.work()?;
        match &table {
            Some(_) => self.text = Some(text),
            None => self.incoming = Some((text, reading)),
        }
        Ok(table)
    }

    pub fn cancel(&mut self) {
        self.incoming = None;
    }
}
