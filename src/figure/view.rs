//! Everything that a figure shows at one moment: its picture, its numbers and its words.

use std::ops::{Deref, DerefMut};
use std::rc::Rc;

use serde::Serialize;
use tsify::Tsify;

use super::export::Export;
use crate::data::Dataset;
use crate::format;
use crate::scene::{Edit, Ink, Panel, Scene};
use crate::settings::{Settings, Value};

#[derive(Default)]
pub struct View {
    pub scene: Scene,
    /// What the picture shows now, for a reader who cannot see it.
    pub description: String,
    /// One line on what can be done to the picture. Words after `[loss]` are for when that panel is shown.
    pub hint: &'static str,
    pub parameters: Vec<f64>,
    pub readouts: Vec<Readout>,
    pub notices: Vec<Notice>,
    pub actions: Vec<Action>,
    pub sheets: Vec<Sheet>,
    /// Controls that mean nothing under the current settings.
    pub idle: Vec<&'static str>,
    /// The choices for a text or list control, where they depend on the data.
    pub offers: Vec<(&'static str, Vec<String>)>,
    /// What the figure chose for itself, for settings that were left unset.
    pub proposed: Vec<(&'static str, Value)>,
    /// The rows behind the picture, for export: each feature's name, then the response's.
    pub data: Option<(Vec<String>, Rc<Dataset>)>,
    pub export: Export,
}

/// A number under the picture. Scripts, formulas and exercises know it by `name`.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Readout {
    pub name: String,
    pub label: String,
    /// NaN where it is undefined.
    pub value: f64,
    pub text: String,
    pub unit: &'static str,
    pub ink: Ink,
    pub minor: bool,
}

/// A sentence on what went wrong or is worth noticing, and what to try.
pub struct Notice {
    pub text: String,
    pub cures: Vec<Action>,
}

/// A button.
#[derive(Clone)]
pub struct Action {
    pub label: String,
    /// One line. A cure needs none, since its notice explains it.
    pub help: &'static str,
    pub edit: Edit,
}

/// Working, written out: lines of text, then a table.
#[derive(Clone, Debug, Default, Serialize, Tsify)]
pub struct Sheet {
    pub title: String,
    pub lines: Vec<String>,
    pub head: Vec<String>,
    pub rows: Vec<Vec<String>>,
    pub folded: bool,
    /// The control that it belongs with. Empty puts it at the foot of the figure.
    pub beside: &'static str,
}

fn pushed<T>(list: &mut Vec<T>, item: T) -> &mut T {
    list.push(item);
    list.last_mut().expect("an item was just pushed")
}

impl View {
    pub fn add(&mut self, panel: Panel) {
        if panel.area.shown {
            self.scene.panels.push(panel);
        }
    }

    /// Adds sentences to the description.
    pub fn describe(&mut self, sentences: &str) {
        if !self.description.is_empty() {
            self.description.push(' ');
        }
        self.description.push_str(sentences);
    }

    pub fn readout(&mut self, name: &str, label: &str, value: f64) -> &mut Readout {
        let (name, label, text) = (name.into(), label.into(), format::number(value));
        pushed(&mut self.readouts, Readout { name, label, value, text, unit: "", ink: Ink::Text, minor: false })
    }

    /// The value of the readout of this name, if it is shown.
    pub fn value(&self, name: &str) -> Option<f64> {
        self.readouts.iter().find(|readout| readout.name == name).map(|readout| readout.value)
    }

    pub fn notice(&mut self, text: &str) -> &mut Notice {
        pushed(&mut self.notices, Notice { text: text.into(), cures: Vec::new() })
    }

    pub fn action(&mut self, label: &str, edit: impl Fn(&mut Settings) + 'static) -> &mut Action {
        pushed(&mut self.actions, Action { label: label.into(), help: "", edit: Rc::new(edit) })
    }

    /// The hint, without what it says of hidden panels.
    pub fn shown_hint(&self) -> String {
        let mut hint = String::new();
        for part in self.hint.split('[') {
            let (name, words) = part.split_once(']').unwrap_or(("", part));
            if name.is_empty() || self.panels.iter().any(|panel| panel.area.name == name) {
                hint.push_str(words);
            }
        }
        hint
    }

    pub fn sheet(&mut self, title: &str) -> &mut Sheet {
        pushed(&mut self.sheets, Sheet { title: title.into(), ..Sheet::default() })
    }

    /// Shows these controls only where they have an effect.
    pub fn only_if(&mut self, relevant: bool, controls: &[&'static str]) {
        if !relevant {
            self.idle.extend(controls);
        }
    }

    pub fn offer(&mut self, control: &'static str, choices: Vec<String>) {
        self.offers.push((control, choices));
    }
}

/// A figure lays out its panels with `view.row(…)`.
impl Deref for View {
    type Target = Scene;

    fn deref(&self) -> &Scene {
        &self.scene
    }
}

impl DerefMut for View {
    fn deref_mut(&mut self) -> &mut Scene {
        &mut self.scene
    }
}

impl Readout {
    pub fn unit(&mut self, unit: &'static str) -> &mut Readout {
        self.unit = unit;
        self
    }

    /// The colour that the quantity has in the picture.
    pub fn ink(&mut self, ink: Ink) -> &mut Readout {
        self.ink = ink;
        self
    }

    /// Prints a share from 0 to 1 as a percentage.
    pub fn percent(&mut self) -> &mut Readout {
        self.printed(format::percent(self.value))
    }

    pub fn printed(&mut self, text: String) -> &mut Readout {
        self.text = text;
        self
    }

    /// Lists it only in the table behind "More".
    pub fn minor(&mut self) -> &mut Readout {
        self.minor = true;
        self
    }
}

impl Action {
    pub fn help(&mut self, help: &'static str) {
        self.help = help;
    }
}

impl Notice {
    pub fn cure(&mut self, label: &str, edit: impl Fn(&mut Settings) + 'static) -> &mut Notice {
        self.cures.push(Action { label: label.into(), help: "", edit: Rc::new(edit) });
        self
    }
}

impl Sheet {
    pub fn line(&mut self, line: String) -> &mut Sheet {
        self.lines.push(line);
        self
    }

    pub fn head(&mut self, columns: &[&str]) -> &mut Sheet {
        self.head = columns.iter().map(|&column| column.into()).collect();
        self
    }

    /// A row of the table: its name, then numbers.
    pub fn row(&mut self, name: &str, numbers: &[f64]) -> &mut Sheet {
        self.rows.push([name.into()].into_iter().chain(numbers.iter().map(|&n| format::number(n))).collect());
        self
    }

    /// Starts closed.
    pub fn folded(&mut self) -> &mut Sheet {
        self.folded = true;
        self
    }
}
