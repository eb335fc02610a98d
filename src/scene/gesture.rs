//! What a reader can do to a picture. Every gesture is an edit of the settings, so that links, undo and the
//! keyboard work without a figure's help.

use std::rc::Rc;

use serde::Serialize;
use tsify::Tsify;

use super::{Ink, Point};
use crate::settings::{Control, Settings};

pub type Edit = Rc<dyn Fn(&mut Settings)>;
/// An edit at a place, in the panel's data units.
pub type EditAt = Rc<dyn Fn(&mut Settings, Point)>;
/// An edit for each move of a drag, from one place to the next.
pub type Stroke = Rc<dyn Fn(&mut Settings, Point, Point)>;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    Across,
    Up,
    Any,
}

/// A place in a panel that can be dragged, pressed or deleted. The page makes a real button of it.
#[derive(Clone)]
pub struct Handle {
    /// Its name for a screen reader.
    pub label: String,
    pub at: Point,
    /// The target, in pixels.
    pub size: Point,
    /// The ink of its knob. Without one, the figure's own mark shows where it is.
    pub knob: Option<Ink>,
    pub drag: Option<(Direction, EditAt)>,
    pub press: Option<Edit>,
    pub remove: Option<Edit>,
    /// The name of a figure that pressing it opens.
    pub opens: Option<&'static str>,
    /// For a slider that is no setting of its own: the control whose box takes a typed position.
    pub typed: Option<&'static Control>,
}

impl Handle {
    pub fn new(label: &str, at: Point) -> Handle {
        let size = [28.0; 2];
        Handle {
            label: label.into(),
            at,
            size,
            knob: None,
            drag: None,
            press: None,
            remove: None,
            opens: None,
            typed: None,
        }
    }

    pub fn knob(&mut self, ink: Ink) -> &mut Handle {
        self.knob = Some(ink);
        self
    }

    pub fn sized(&mut self, width: f64, height: f64) -> &mut Handle {
        self.size = [width, height];
        self
    }

    pub fn on_drag(&mut self, direction: Direction, edit: impl Fn(&mut Settings, Point) + 'static) -> &mut Handle {
        self.drag = Some((direction, Rc::new(edit)));
        self
    }

    /// Dragging sideways sets this number.
    pub fn sets_x(&mut self, name: &'static str) -> &mut Handle {
        self.on_drag(Direction::Across, move |settings, [x, _]| settings.put(name, x))
    }

    /// Dragging up and down sets this number.
    pub fn sets_y(&mut self, name: &'static str) -> &mut Handle {
        self.on_drag(Direction::Up, move |settings, [_, y]| settings.put(name, y))
    }

    pub fn sets_both(&mut self, x_name: &'static str, y_name: &'static str) -> &mut Handle {
        self.on_drag(Direction::Any, move |settings, [x, y]| {
            settings.put(x_name, x);
            settings.put(y_name, y);
        })
    }

    /// Dragging sets this list of two numbers.
    pub fn sets_pair(&mut self, name: &'static str) -> &mut Handle {
        self.on_drag(Direction::Any, move |settings, at| settings.put(name, at.to_vec()))
    }

    pub fn on_press(&mut self, edit: impl Fn(&mut Settings) + 'static) -> &mut Handle {
        self.press = Some(Rc::new(edit));
        self
    }

    pub fn on_remove(&mut self, edit: impl Fn(&mut Settings) + 'static) -> &mut Handle {
        self.remove = Some(Rc::new(edit));
        self
    }

    pub fn opens(&mut self, figure: &'static str) -> &mut Handle {
        self.opens = Some(figure);
        self
    }
}
