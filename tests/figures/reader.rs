//! A reader at a figure.

use surprisal::figure::{Session, View};
use surprisal::render::{Theme, to_svg};
use surprisal::scene::Point;
use surprisal::settings::Value;

pub struct Reader(pub Session);

/// Opens a figure, with settings written as in a link: `"rate=0.5&batch=8"`.
pub fn open(name: &str, settings: &str) -> Reader {
    let mut reader = Reader(Session::new(name).unwrap());
    for (name, value) in settings.split('&').filter_map(|pair| pair.split_once('=')) {
        reader.0.set(name, value).unwrap();
    }
    reader.0.begin_here();
    reader.settle();
    reader
}

pub fn svg(session: &mut Session, width: f64, theme: Theme) -> String {
    let fresh = session.view_at(width, session.display.panels.clone());
    let view = fresh.as_ref().unwrap_or(&session.view);
    to_svg(view, theme, &view.description)
}

#[track_caller]
pub fn assert_near(got: f64, expected: f64, tolerance: f64) {
    assert!((got - expected).abs() <= tolerance, "got {got}, expected {expected} ± {tolerance}");
}

impl Reader {
    pub fn settle(&mut self) -> &mut Reader {
        self.0.commit();
        self.0.finish().unwrap();
        self
    }

    pub fn view(&self) -> &View {
        &self.0.view
    }

    #[track_caller]
    pub fn readout(&self, name: &str) -> f64 {
        self.view().value(name).unwrap_or_else(|| panic!("no readout {name}"))
    }

    /// Whether a notice holds these words.
    pub fn is_told(&self, words: &str) -> bool {
        self.view().notices.iter().any(|notice| notice.text.contains(words))
    }

    pub fn set(&mut self, name: &str, value: impl Into<Value>) -> &mut Reader {
        self.0.set(name, value).unwrap();
        self.settle()
    }

    pub fn seek(&mut self, step: usize) -> &mut Reader {
        self.0.seek(step);
        self.settle()
    }

    /// Drags the handle whose label starts so, to a place in its panel's units.
    pub fn drag(&mut self, label: &str, to: Point) -> &mut Reader {
        let index = self.handle(label);
        let pixel = self.0.handles().nth(index).unwrap().0.scale.to_pixel(to);
        self.0.grab(index);
        self.0.drag(pixel);
        self.settle()
    }

    /// Presses the button or the handle whose label starts so.
    pub fn press(&mut self, label: &str) -> &mut Reader {
        let action = self.0.actions().position(|action| action.label.starts_with(label));
        match action {
            Some(index) => self.0.act(index),
            None => self.0.press(self.handle(label)),
        }
        self.settle()
    }

    /// Presses a panel, at a place in its own units.
    pub fn tap(&mut self, panel: &str, at: Point) -> &mut Reader {
        let index = self.view().panels.iter().position(|shown| shown.area.name == panel).unwrap();
        self.0.touch(index, self.view().panels[index].scale.to_pixel(at));
        self.settle()
    }

    fn handle(&self, label: &str) -> usize {
        let found = self.0.handles().position(|(_, handle)| handle.label.starts_with(label));
        found.unwrap_or_else(|| panic!("no handle {label}"))
    }
}
