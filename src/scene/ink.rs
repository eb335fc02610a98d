//! Colours by role. The theme decides what each one looks like.

use serde::Serialize;
use tsify::Tsify;

use super::Marker;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Ink {
    Text,
    Muted,
    Grid,
    Paper,
    Blue,
    Magenta,
    Teal,
    Amber,
    Violet,
    Red,
}

/// A plain [`Ink`] has enough contrast for text and lines. A tint is for areas behind them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paint {
    pub ink: Ink,
    /// An opaque mix, from 0 (paper) to 1 (the ink's region colour).
    pub tint: Option<f64>,
    pub opacity: f64,
}

impl Ink {
    pub fn of_class(class: usize) -> Ink {
        [Ink::Blue, Ink::Magenta, Ink::Teal, Ink::Amber, Ink::Violet, Ink::Red, Ink::Muted][class % 7]
    }

    /// Blue below zero and magenta above, as for scores and weights.
    pub fn of_sign(value: f64) -> Ink {
        Ink::of_class(usize::from(value >= 0.0))
    }

    pub fn tint(self, strength: f64) -> Paint {
        Paint { tint: Some(strength), ..self.into() }
    }

    /// As faint as a line or a point may be on plain paper, where it still has a contrast of 3:1.
    pub fn soft(self) -> Paint {
        self.faded(0.75)
    }

    pub fn faded(self, opacity: f64) -> Paint {
        Paint { opacity, ..self.into() }
    }
}

impl Marker {
    /// Classes differ in shape as well as in colour.
    pub fn of_class(class: usize) -> Marker {
        [Marker::Circle, Marker::Triangle, Marker::Square, Marker::Diamond, Marker::Wedge, Marker::Cross][class % 6]
    }

    /// The same shape, to stand in a line of text.
    pub fn glyph(self) -> char {
        match self {
            Marker::Circle => '●',
            Marker::Triangle => '▲',
            Marker::Square => '■',
            Marker::Diamond => '◆',
            Marker::Wedge => '▼',
            Marker::Cross => '×',
            Marker::Star => '★',
        }
    }
}

impl From<Ink> for Paint {
    fn from(ink: Ink) -> Paint {
        Paint { ink, tint: None, opacity: 1.0 }
    }
}
