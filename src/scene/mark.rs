//! One thing drawn on a panel. Positions are in the panel's data units, and sizes in pixels.

use super::{Paint, Point};

pub const HAIRLINE: f64 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Marker {
    Circle,
    Triangle,
    Square,
    Diamond,
    Wedge,
    Cross,
    Star,
}

/// Which part of a text stands at its position.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Align {
    Start,
    Middle,
    End,
}

#[derive(Clone, Debug)]
pub enum Geometry {
    /// A NaN breaks a line.
    Lines(Vec<Vec<Point>>),
    /// Closed rings. One that runs the other way round cuts a hole.
    Fill(Vec<Vec<Point>>),
    Markers(Vec<Point>, Marker),
    Arrow(Point, Point),
    Text(Point, String),
}

#[derive(Clone, Debug)]
pub struct Mark {
    pub geometry: Geometry,
    /// What the table of numbers calls it, where the legend or a label does not say.
    pub name: String,
    pub paint: Paint,
    /// A line's width, a marker's radius or a text's height.
    pub size: f64,
    pub dashed: bool,
    pub hollow: bool,
    pub edged: bool,
    pub bold: bool,
    pub backed: bool,
    pub clipped: bool,
    pub align: Align,
    /// Pixels to the right and down.
    pub offset: Point,
}

impl Mark {
    pub fn new(geometry: Geometry, paint: Paint, size: f64) -> Mark {
        let (dashed, hollow, edged, bold, backed, clipped) = (false, false, false, false, false, true);
        let (name, align, offset) = (String::new(), Align::Middle, [0.0; 2]);
        Mark { geometry, name, paint, size, dashed, hollow, edged, bold, backed, clipped, align, offset }
    }

    pub fn named(&mut self, name: &str) -> &mut Mark {
        self.name = name.into();
        self
    }

    /// The finest line. Lesser marks are made thin, and not pale, so that they keep their contrast.
    pub fn hairline(&mut self) -> &mut Mark {
        self.size(HAIRLINE)
    }

    /// Draws a hairline round a pale area, in its plain ink.
    pub fn edged(&mut self) -> &mut Mark {
        self.edged = true;
        self.hairline()
    }

    pub fn size(&mut self, size: f64) -> &mut Mark {
        self.size = size;
        self
    }

    pub fn dashed(&mut self) -> &mut Mark {
        self.dashed = true;
        self
    }

    /// Outlines a marker without filling it.
    pub fn hollow(&mut self) -> &mut Mark {
        self.hollow = true;
        self
    }

    pub fn shaped(&mut self, shape: Marker) -> &mut Mark {
        if let Geometry::Markers(_, marker) = &mut self.geometry {
            *marker = shape;
        }
        self
    }

    pub fn bold(&mut self) -> &mut Mark {
        self.bold = true;
        self
    }

    /// Puts paper behind a text, so that it can be read over other marks.
    pub fn backed(&mut self) -> &mut Mark {
        self.backed = true;
        self
    }

    /// Lets the mark reach into the panel's margins.
    pub fn unclipped(&mut self) -> &mut Mark {
        self.clipped = false;
        self
    }

    pub fn aligned(&mut self, align: Align) -> &mut Mark {
        self.align = align;
        self
    }

    /// Shifts the mark by pixels, right and down.
    pub fn nudged(&mut self, right: f64, down: f64) -> &mut Mark {
        self.offset = [self.offset[0] + right, self.offset[1] + down];
        self
    }

    /// Sets a text just to the right of its position.
    pub fn right(&mut self) -> &mut Mark {
        self.aligned(Align::Start).nudged(8.0, 0.0)
    }

    pub fn left(&mut self) -> &mut Mark {
        self.aligned(Align::End).nudged(-8.0, 0.0)
    }

    pub fn above(&mut self) -> &mut Mark {
        self.nudged(0.0, -12.0)
    }

    pub fn below(&mut self) -> &mut Mark {
        self.nudged(0.0, 13.0)
    }
}

/// Roughly how wide a text is in Helvetica. Measuring would be slow in a page, and impossible in Node.
pub fn text_width(text: &str, size: f64) -> f64 {
    let ems = |letter: char| match letter {
        '\u{300}'..='\u{36f}' => 0.0,
        'i' | 'j' | 'l' | 'f' | 't' | 'I' | ' ' | '.' | ',' | ':' | ';' | '/' | '|' | '\'' => 0.28,
        'r' | '(' | ')' | '-' | '¹' | '²' | '³' | '\u{2070}'..='\u{209c}' => 0.37,
        'm' | 'w' | 'M' | 'W' | '%' | '→' | '…' => 0.86,
        'A'..='Z' => 0.69,
        '\u{2e80}'.. => 1.0,
        _ => 0.56,
    };
    size * text.chars().map(ems).sum::<f64>()
}
