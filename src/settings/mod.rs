//! Named, checked settings. Each is declared once, as a [`Control`]; its widget, attribute, link key,
//! validation and reference entry all follow from that.

mod check;
mod control;
mod value;

use std::sync::OnceLock;

pub use control::{Control, Kind, Place, Range};
pub use value::Value;

use crate::format::quoted;
use crate::{Code, Result};

/// A valid value for each of a list of controls.
///
/// Asking for a name that was never declared, or for the wrong type, is our bug and panics.
#[derive(Clone, Debug)]
pub struct Settings {
    /// A default is made only when it is read, since a call of `fit` reads few.
    entries: Vec<(&'static Control, OnceLock<Value>)>,
}

impl Settings {
    /// Every control at its default.
    pub fn new(controls: impl IntoIterator<Item = &'static Control>) -> Settings {
        Settings { entries: controls.into_iter().map(|control| (control, OnceLock::new())).collect() }
    }

    pub fn controls(&self) -> impl Iterator<Item = &'static Control> {
        self.entries.iter().map(|entry| entry.0)
    }

    pub fn entries(&self) -> impl Iterator<Item = (&'static Control, &Value)> {
        (0..self.entries.len()).map(|index| (self.entries[index].0, self.at(index)))
    }

    /// The controls that are not at their defaults.
    pub fn changed(&self) -> impl Iterator<Item = (&'static Control, &Value)> {
        let known = self.entries.iter().filter_map(|(control, value)| Some((*control, value.get()?)));
        known.filter(|(control, value)| !control.is_default(value))
    }

    /// The controls whose values differ in `other`, which has the same ones.
    pub fn differences(&self, other: &Settings) -> impl Iterator<Item = &'static Control> {
        (0..self.entries.len()).filter(|&index| self.at(index) != other.at(index)).map(|index| self.entries[index].0)
    }

    /// Takes a value from outside, typed or as an attribute's text. [`Value::Unset`] restores the default.
    pub fn set(&mut self, name: &str, value: impl Into<Value>) -> Result<()> {
        self.assign(name, value.into())
    }

    fn assign(&mut self, name: &str, value: Value) -> Result<()> {
        let Some(index) = self.position(name) else {
            let known: Vec<&str> = self.controls().map(|control| control.name).collect();
            let message = format!("There is no setting {}. The settings are {}.", quoted(name), known.join(", "));
            return Err(Code::BadSetting.because(message).blaming(name));
        };
        self.entries[index].1 = self.entries[index].0.check(value)?.into();
        Ok(())
    }

    /// [`set`](Self::set), for chaining.
    pub fn with(mut self, name: &str, value: impl Into<Value>) -> Result<Settings> {
        self.set(name, value)?;
        Ok(self)
    }

    /// Takes a value from a gesture, which may overshoot: numbers are brought into range, never refused.
    pub fn put(&mut self, name: &str, value: impl Into<Value>) {
        self.approach(name, value.into());
    }

    fn approach(&mut self, name: &str, value: Value) {
        let index = self.declared(name);
        if let Some(value) = self.entries[index].0.nearest(value) {
            self.entries[index].1 = value.into();
        }
    }

    pub fn has(&self, name: &str) -> bool {
        self.position(name).is_some()
    }

    /// The value, if there is such a setting.
    pub fn get(&self, name: &str) -> Option<&Value> {
        Some(self.at(self.position(name)?))
    }

    pub fn control(&self, name: &str) -> &'static Control {
        self.entries[self.declared(name)].0
    }

    pub fn value(&self, name: &str) -> &Value {
        self.at(self.declared(name))
    }

    /// Whether an [optional](Control::optional) setting has a value.
    pub fn given(&self, name: &str) -> bool {
        *self.value(name) != Value::Unset
    }

    pub fn number(&self, name: &str) -> f64 {
        let Value::Number(number) = self.value(name) else { mistyped(name) };
        *number
    }

    pub fn count(&self, name: &str) -> usize {
        self.number(name) as usize
    }

    pub fn seed(&self, name: &str) -> u32 {
        self.number(name) as u32
    }

    pub fn switch(&self, name: &str) -> bool {
        let Value::Switch(on) = self.value(name) else { mistyped(name) };
        *on
    }

    /// A choice, or free text. Empty where unset.
    pub fn text(&self, name: &str) -> &str {
        match self.value(name) {
            Value::Text(text) => text,
            Value::Unset => "",
            _ => mistyped(name),
        }
    }

    /// Empty where unset.
    pub fn numbers(&self, name: &str) -> &[f64] {
        match self.value(name) {
            Value::Numbers(numbers) => numbers,
            Value::Unset => &[],
            _ => mistyped(name),
        }
    }

    /// Empty where unset.
    pub fn names(&self, name: &str) -> &[String] {
        match self.value(name) {
            Value::Names(names) => names,
            Value::Unset => &[],
            _ => mistyped(name),
        }
    }

    fn at(&self, index: usize) -> &Value {
        let (control, value) = &self.entries[index];
        value.get_or_init(|| control.default_value())
    }

    #[cfg_attr(bundle, optimize(speed))]
    fn position(&self, name: &str) -> Option<usize> {
        self.entries.iter().position(|(control, _)| control.name == name)
    }

    fn declared(&self, name: &str) -> usize {
        self.position(name).unwrap_or_else(|| panic!("the setting {name} was never declared"))
    }
}

impl PartialEq for Settings {
    fn eq(&self, other: &Settings) -> bool {
        self.entries.len() == other.entries.len() && self.differences(other).next().is_none()
    }
}

fn mistyped(name: &str) -> ! {
    panic!("the setting {name} is unset, or has another type")
}
