//! A picture as data: panels with axes, the marks on them, and the handles that a reader can move.

mod axis;
mod field;
mod gesture;
mod ink;
mod layout;
mod mark;
mod panel;
mod projection;

pub use axis::{Axis, Tick};
pub use field::{Field, Grid};
pub use gesture::{Direction, Edit, EditAt, Handle, Stroke};
pub use ink::{Ink, Paint};
pub use layout::{Area, Rect, Slot, slot};
pub use mark::{Align, Geometry, HAIRLINE, Mark, Marker, text_width};
pub use panel::{Key, Panel, Swatch};
pub use projection::Projection;

pub type Point = [f64; 2];

/// Sizes are in CSS pixels.
#[derive(Default)]
pub struct Scene {
    pub width: f64,
    pub height: f64,
    pub panels: Vec<Panel>,
    /// Where the reader is pointing.
    pub pointer: Option<Point>,
    /// Whether the reader points with a finger, which needs larger buttons.
    pub finger: bool,
    /// The names of the panels to show. Empty shows them all.
    pub wanted: Vec<String>,
    /// The name of every panel that the figure laid out, shown or not.
    pub offered: Vec<&'static str>,
}
