//! What a figure is a function of: its settings, and the reader's table if there is one.

use std::any::Any;
use std::cell::RefCell;
use std::ops::Deref;
use std::rc::Rc;

use crate::Result;
use crate::data::Table;
use crate::settings::{Settings, Value};

pub struct Inputs {
    pub(super) settings: Settings,
    table: Option<Rc<Table>>,
    memories: RefCell<Vec<Memory>>,
}

struct Memory {
    topic: &'static str,
    depends_on: Vec<Value>,
    result: Rc<dyn Any>,
}

impl Inputs {
    pub fn new(settings: Settings, table: Option<Rc<Table>>) -> Inputs {
        Inputs { settings, table, memories: RefCell::default() }
    }

    /// The reader's own table.
    pub fn table(&self) -> Option<&Rc<Table>> {
        self.table.as_ref()
    }

    /// Computes something once, and again only after the table or one of the named settings has changed.
    pub fn remember<T: 'static>(
        &self,
        topic: &'static str,
        settings: &[&str],
        compute: impl FnOnce() -> Result<T>,
    ) -> Result<Rc<T>> {
        if let Some(Ok(known)) = self.recall(topic, settings).map(Rc::downcast) {
            return Ok(known);
        }
        let result = Rc::new(compute()?);
        self.store(topic, settings, result.clone());
        Ok(result)
    }

    fn recall(&self, topic: &str, settings: &[&str]) -> Option<Rc<dyn Any>> {
        let memories = self.memories.borrow();
        let memory = memories.iter().find(|memory| memory.topic == topic)?;
        memory.depends_on.iter().eq(settings.iter().map(|name| self.value(name))).then(|| memory.result.clone())
    }

    fn store(&self, topic: &'static str, settings: &[&str], result: Rc<dyn Any>) {
        let depends_on = settings.iter().map(|name| self.value(name).clone()).collect();
        let mut memories = self.memories.borrow_mut();
        memories.retain(|memory| memory.topic != topic);
        memories.push(Memory { topic, depends_on, result });
    }
}

impl Deref for Inputs {
    type Target = Settings;

    fn deref(&self) -> &Settings {
        &self.settings
    }
}
