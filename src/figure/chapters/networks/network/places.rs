//! Where the diagram's units and links lie, in pixels from its bottom left, and which one is under the pointer.

use super::features::FEATURES;
use crate::figure::prelude::*;
use crate::model::Layout;
use crate::sort::order;

/// Room for the features' names, and for the outputs'.
const MARGINS: Point = [42.0, 15.0];
/// The share of its cell that a picture fills.
const FILL: f64 = 0.88;
/// A wider layer may wrap.
pub const MOST_IN_LINE: usize = 12;
/// Past this many, only the strongest links between two layers are drawn.
const MOST_LINKS: usize = 64;
const STRONGEST: usize = 40;

/// Level 0 holds the features that are switched on, and the last level the outputs.
#[derive(Clone, Copy, PartialEq)]
pub struct Unit {
    pub level: usize,
    pub index: usize,
}

pub struct Column {
    pub x: f64,
    /// The side of each unit's picture.
    pub size: f64,
    /// From `x` to the column's edge.
    pub reach: f64,
    pub centres: Vec<Point>,
}

pub struct Link {
    pub units: [Unit; 2],
    pub ends: [Point; 2],
    /// Its place in θ.
    pub parameter: usize,
}

pub struct Places {
    /// The height of a line of buttons.
    pub line: f64,
    pub columns: Vec<Column>,
    /// Where each of the seven features stands, on or off.
    pub slots: Vec<Point>,
    /// From one column to the next.
    pub pitch: f64,
    pub links: Vec<Link>,
    /// Whether weak links were left out.
    pub is_thinned: bool,
}

/// The closed outline of a picture.
pub fn square(centre: Point, side: f64) -> Vec<Point> {
    let mut corners = Rect::around(centre, [side; 2]).corners();
    corners.push(corners[0]);
    corners
}

impl Column {
    /// A wide layer wraps into a block, in whichever shape leaves its pictures largest.
    fn new(units: usize, x: f64, width: f64, [bottom, top]: Point, line: f64) -> Column {
        let cell = |across: usize| ((top - bottom) / units.div_ceil(across) as f64).min(width / across as f64);
        let most_across = if units > MOST_IN_LINE { 6 } else { 1 };
        let across = (1..=most_across).fold(1, |best, across| if cell(across) > cell(best) { across } else { best });
        let (cell, down) = (cell(across), units.div_ceil(across));
        let step = if across == 1 { ((top - bottom) / down as f64).min(line.max(1.4 * cell)) } else { cell };
        let offset = |place: usize, places: usize| place as f64 - (places - 1) as f64 / 2.0;
        let centre = |unit: usize| {
            let y = (top + bottom) / 2.0 - step * offset(unit / across, down);
            [(x + cell * offset(unit % across, across)).round(), y.round()]
        };
        let size = (2.0 * (FILL / 2.0 * cell).floor()).max(2.0);
        Column { x, size, reach: (size + cell * (across - 1) as f64) / 2.0, centres: (0..units).map(centre).collect() }
    }
}

impl Places {
    pub fn new(rect: Rect, layout: &Layout, features: &[usize], line: f64) -> Places {
        let depth = layout.layers.len();
        let half = (FILL / 2.0 * (rect.height - line) / FEATURES.len() as f64).min(18.0);
        let left = MARGINS[0] + half;
        let pitch = (rect.width - left - MARGINS[1] - half) / depth as f64;
        let head = if pitch >= 2.0 * line { line } else { 2.0 * line };
        let end_width = (0.62 * pitch).min((2.0 * half / FILL).ceil());
        let mut first = Column::new(FEATURES.len(), left, end_width, [line, rect.height], line);
        let on = features.iter().map(|&feature| first.centres[feature]).collect();
        let slots = std::mem::replace(&mut first.centres, on);
        let mut columns = vec![first];
        for (level, layer) in (1..).zip(&layout.layers) {
            let is_block = level < depth && layer.outputs > MOST_IN_LINE;
            let width = if is_block { 0.62 * pitch } else { end_width };
            columns.push(Column::new(
                layer.outputs,
                left + pitch * level as f64,
                width,
                [line, rect.height - head],
                line,
            ));
        }
        Places { line, columns, slots, pitch, links: Vec::new(), is_thinned: false }
    }

    /// Lays the links, weakest first. `strengths` has an entry for each parameter. `focus` keeps all of its links.
    pub fn connect(&mut self, layout: &Layout, strengths: &[f64], focus: Option<Unit>) {
        for (level, layer) in layout.layers.iter().enumerate() {
            let first = layer.weight(0, 0);
            let sizes: Vec<f64> = strengths[first..layer.bias(0)].iter().map(|strength| strength.abs()).collect();
            let weak = if sizes.len() > MOST_LINKS { sizes.len() - STRONGEST } else { 0 };
            self.is_thinned |= weak > 0;
            let (source, target) = (&self.columns[level], &self.columns[level + 1]);
            for (rank, link) in order(&sizes).into_iter().enumerate() {
                let (from, to) = (link / layer.outputs, link % layer.outputs);
                let units = [Unit { level, index: from }, Unit { level: level + 1, index: to }];
                if rank >= weak || focus.is_some_and(|unit| units.contains(&unit)) {
                    let start = [source.x + source.reach, source.centres[from][1]];
                    let end = [target.x - target.reach, target.centres[to][1]];
                    self.links.push(Link { units, ends: [start, end], parameter: first + link });
                }
            }
        }
    }

    pub fn centre(&self, unit: Unit) -> Point {
        self.columns[unit.level].centres[unit.index]
    }

    pub fn unit_at(&self, [x, y]: Point) -> Option<Unit> {
        self.columns.iter().enumerate().find_map(|(level, column)| {
            let is_over = |at: &Point| (at[0] - x).abs().max((at[1] - y).abs()) <= column.size / 2.0 + 1.0;
            column.centres.iter().position(is_over).map(|index| Unit { level, index })
        })
    }

    /// The nearest link, if one is within a few pixels.
    pub fn link_at(&self, [x, y]: Point) -> Option<&Link> {
        let mut best = (None, 8.0);
        for link in &self.links {
            let [[x0, y0], [x1, y1]] = link.ends;
            let distance = ((x1 - x0) * (y - y0) - (y1 - y0) * (x - x0)).abs() / (x1 - x0).hypot(y1 - y0);
            if (x0..=x1).contains(&x) && distance <= best.1 {
                best = (Some(link), distance);
            }
        }
        best.0
    }
}
