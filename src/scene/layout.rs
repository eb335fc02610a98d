//! Sharing the picture's width among panels: side by side on a laptop, stacked on a phone.

use serde::Serialize;
use tsify::Tsify;

use super::{Point, Scene};

const GAP: Point = [22.0, 10.0];
const NARROW: f64 = 600.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct Rect {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
}

impl Rect {
    pub fn around([x, y]: Point, [width, height]: Point) -> Rect {
        Rect { left: x - width / 2.0, top: y - height / 2.0, width, height }
    }

    pub fn right(&self) -> f64 {
        self.left + self.width
    }

    pub fn bottom(&self) -> f64 {
        self.top + self.height
    }

    #[inline]
    pub fn contains(&self, [x, y]: Point) -> bool {
        x >= self.left && x <= self.right() && y >= self.top && y <= self.bottom()
    }

    pub fn inset(&self, left: f64, top: f64, right: f64, bottom: f64) -> Rect {
        let (width, height) = ((self.width - left - right).max(1.0), (self.height - top - bottom).max(1.0));
        Rect { left: self.left + left, top: self.top + top, width, height }
    }

    pub fn grown(&self, margin: f64) -> Rect {
        self.inset(-margin, -margin, -margin, -margin)
    }

    pub fn corners(&self) -> Vec<Point> {
        let (right, bottom) = (self.right(), self.bottom());
        vec![[self.left, self.top], [right, self.top], [right, bottom], [self.left, bottom]]
    }
}

/// The room for one panel.
#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub name: &'static str,
    pub rect: Rect,
    /// False where the host page has left this panel out.
    pub shown: bool,
    pub pointer: Option<Point>,
}

impl Area {
    /// A part of this area, for a picture inside a picture.
    pub fn part(self, rect: Rect) -> Area {
        Area { rect, ..self }
    }

    /// Equal parts, row by row.
    pub fn grid(self, columns: usize, rows: usize, gap: f64) -> Vec<Area> {
        let Rect { left, top, width, height } = self.rect;
        let (across, down) = ((width + gap) / columns as f64, (height + gap) / rows as f64);
        let cell = |index: usize| Rect {
            left: left + across * (index % columns) as f64,
            top: top + down * (index / columns) as f64,
            width: across - gap,
            height: down - gap,
        };
        (0..columns * rows).map(|index| self.part(cell(index))).collect()
    }
}

/// A request for room.
#[derive(Clone, Copy, Debug)]
pub struct Slot {
    name: &'static str,
    weight: f64,
    under: bool,
    paired: bool,
    narrow_height: Option<f64>,
}

/// Room for the panel of this name, as wide as its weight's share of the row.
pub fn slot(name: &'static str, weight: f64) -> Slot {
    Slot { name, weight, under: false, paired: false, narrow_height: None }
}

impl Slot {
    /// In a wide picture, shares the previous slot's column.
    pub fn under(self) -> Slot {
        Slot { under: true, ..self }
    }

    /// In a narrow picture, shares the previous slot's row.
    pub fn paired(self) -> Slot {
        Slot { paired: true, ..self }
    }

    /// The height in a narrow picture.
    pub fn narrow(self, height: f64) -> Slot {
        Slot { narrow_height: Some(height), ..self }
    }
}

impl Scene {
    pub fn bounds(&self) -> Rect {
        Rect { left: 0.0, top: 0.0, width: self.width, height: self.height }
    }

    /// The least side of a button in the picture.
    pub fn target(&self) -> f64 {
        if self.finger { 44.0 } else { 24.0 }
    }

    pub fn is_narrow(&self) -> bool {
        self.width < NARROW
    }

    /// Adds a row of panels at the foot of the picture. `height` is for a picture 960 pixels wide.
    pub fn row<const N: usize>(&mut self, height: f64, slots: [Slot; N]) -> [Area; N] {
        let share = if self.is_narrow() { 1.0 } else { (0.45 + 0.55 * self.width / 960.0).min(1.1) };
        self.row_in_pixels(share * height, slots)
    }

    /// A row whose height does not follow the picture's width.
    pub fn row_in_pixels<const N: usize>(&mut self, height: f64, slots: [Slot; N]) -> [Area; N] {
        let areas = self.row_of(height, &slots);
        std::array::from_fn(|index| areas[index])
    }

    fn row_of(&mut self, height: f64, slots: &[Slot]) -> Vec<Area> {
        let narrow = self.is_narrow();
        let mut areas = Vec::new();
        // Each group is a column of a wide picture, or a row of a narrow one.
        let mut groups: Vec<Vec<usize>> = Vec::new();
        let mut joins = false;
        for (index, slot) in slots.iter().enumerate() {
            let shown = self.wanted.is_empty() || self.wanted.iter().any(|name| name == slot.name);
            let rect = Rect { width: 300.0, height: 200.0, ..Rect::default() };
            areas.push(Area { name: slot.name, rect, shown, pointer: self.pointer.filter(|_| shown) });
            if !self.offered.contains(&slot.name) {
                self.offered.push(slot.name);
            }
            joins &= if narrow { slot.paired } else { slot.under };
            match groups.last_mut() {
                _ if !shown => continue,
                Some(group) if joins => group.push(index),
                _ => groups.push(vec![index]),
            }
            joins = true;
        }

        let weights: f64 = groups.iter().map(|group| slots[group[0]].weight).sum();
        let spare = self.width - GAP[0] * (groups.len() as f64 - 1.0);
        let mut column = Rect::default();
        for (position, group) in groups.iter().enumerate() {
            let (first, whole) = (slots[group[0]], areas[group[0]]);
            let parts = if narrow {
                let usual = if self.height == 0.0 { (0.78 * self.width).min(320.0) } else { 160.0 };
                whole.part(self.band(first.narrow_height.unwrap_or(usual.min(height)))).grid(group.len(), 1, 6.0)
            } else {
                let rest = match position {
                    0 => self.band(height),
                    _ => Rect { left: column.right() + GAP[0], ..column },
                };
                column = Rect { width: spare * first.weight / weights, ..rest };
                whole.part(column).grid(1, group.len(), GAP[1])
            };
            for (&index, part) in group.iter().zip(parts) {
                areas[index].rect = part.rect;
            }
        }
        areas
    }

    fn band(&mut self, height: f64) -> Rect {
        let top = if self.height == 0.0 { 0.0 } else { self.height + GAP[1] };
        self.height = top + height.round();
        Rect { left: 0.0, top, width: self.width, height: height.round() }
    }
}
