//! What a picture plots, as tables. They are read off the scene, so no figure has to list its own.

use super::Sheet;
use crate::data::date_text;
use crate::format::{count, number};
use crate::scene::{Axis, Geometry, Ink, Mark, Panel, Point, Scene};

/// The most rows for one curve, and for one set of points or bars.
const ALONG_A_CURVE: usize = 21;
const IN_A_SET: usize = 100;

/// A table for each plot. A diagram has no axes, so it gives its words.
pub fn plotted(scene: &Scene) -> Vec<Sheet> {
    scene.panels.iter().map(sheet).filter(|sheet| sheet.rows.len() + sheet.lines.len() > 0).collect()
}

fn sheet(panel: &Panel) -> Sheet {
    let name = if panel.title.is_empty() { panel.area.name } else { &panel.title };
    let mut sheet = Sheet { title: format!("Panel: {name}"), folded: true, ..Sheet::default() };
    if !panel.has_axes {
        let words: Vec<&str> = panel.marks.iter().filter_map(words).collect();
        sheet.lines.extend((!words.is_empty()).then(|| words.join("; ")));
        return sheet;
    }
    sheet.head(&["", &panel.x().label, &panel.y().label]);
    for (index, mark) in panel.marks.iter().enumerate().filter(|(_, mark)| !is_backdrop(mark)) {
        let (kind, most, spans) = spans(panel, mark);
        // A curve that has no other name is the graph of what the vertical axis measures.
        let name = name_of(panel, index).unwrap_or(if most == ALONG_A_CURVE { &panel.y().label } else { kind });
        if spans.len() > most && most == IN_A_SET {
            sheet.line(format!("{name}: {most} of {} are listed.", count(spans.len())));
        }
        let shown = spans.len().min(most);
        for [from, to] in (0..shown).map(|row| spans[row * (spans.len() - 1) / (shown - 1).max(1)]) {
            sheet.rows.push(vec![name.into(), panel.x().spoken(from[0], to[0]), panel.y().spoken(from[1], to[1])]);
        }
    }
    sheet
}

fn is_backdrop(mark: &Mark) -> bool {
    matches!(mark.paint.ink, Ink::Grid | Ink::Paper)
}

fn words(mark: &Mark) -> Option<&str> {
    if let Geometry::Text(_, text) = &mark.geometry { Some(text) } else { None }
}

/// What a mark is, how many rows it may take, and the two ends of each row. A point's ends are the same.
fn spans(panel: &Panel, mark: &Mark) -> (&'static str, usize, Vec<[Point; 2]>) {
    let frame = panel.scale.frame.grown(1.0);
    let seen = |points: &[Point]| -> Vec<[Point; 2]> {
        points.iter().filter(|&&at| frame.contains(panel.scale.to_pixel(at))).map(|&at| [at, at]).collect()
    };
    match &mark.geometry {
        Geometry::Lines(lines) if lines.iter().all(|line| line.len() == 2) => {
            ("line", IN_A_SET, lines.iter().map(|line| [line[0], line[1]]).collect())
        }
        Geometry::Lines(lines) => ("curve", ALONG_A_CURVE, seen(&lines.concat())),
        Geometry::Markers(points, _) => ("point", IN_A_SET, seen(points)),
        Geometry::Arrow(from, to) => ("arrow", 1, vec![[*from, *to]]),
        Geometry::Text(at, _) => ("", 1, seen(&[*at])),
        Geometry::Fill(rings) => {
            let bar = |ring: &Vec<Point>| match ring[..] {
                [a, b, c, d] if b == [c[0], a[1]] && d == [a[0], c[1]] => Some([a, c]),
                _ => None,
            };
            ("bar", IN_A_SET, rings.iter().filter_map(bar).collect())
        }
    }
}

/// A mark's name, its own words, its entry in the legend, the label drawn straight after it, or the only one in its colour.
fn name_of(panel: &Panel, index: usize) -> Option<&str> {
    let mark = &panel.marks[index];
    let key = panel.keys.iter().find(|key| key.explains(mark)).map(|key| &*key.label);
    let label = panel.marks.get(index + 1).filter(|next| next.paint.ink == mark.paint.ink).and_then(words);
    let is_coloured = !matches!(mark.paint.ink, Ink::Text | Ink::Muted);
    let mut alike = panel.marks.iter().filter(|other| is_coloured && other.paint == mark.paint).filter_map(words);
    let own = Some(&*mark.name).filter(|name| !name.is_empty());
    own.or(words(mark)).or(key).or(label).or(alike.next().filter(|_| alike.next().is_none()))
}

impl Panel {
    /// "(1, −2.5)", as the axes would read it.
    pub(super) fn spoken(&self, [x, y]: Point) -> String {
        format!("({}, {})", self.x().place(x), self.y().place(y))
    }
}

impl Axis {
    /// A place, or a stretch, as the ticks would read it.
    pub(super) fn spoken(&self, from: f64, to: f64) -> String {
        let (from, to) = (self.place(from), self.place(to));
        if from == to { from } else { format!("{from} to {to}") }
    }

    /// Ticks that a figure wrote itself may be on any scale, so a place among them is told by the nearest.
    fn place(&self, value: f64) -> String {
        if self.dated {
            // A pixel seldom falls on midnight, and over many days the hour is only noise.
            let is_long = self.reading(self.max) - self.reading(self.min) > 20.0;
            return date_text(if is_long { (self.reading(value) + 1e-6).floor() } else { self.reading(value) });
        }
        if !self.is_named() {
            return number(self.reading(value));
        }
        let ticks = self.ticks(0);
        let are_categories = [self.min, self.max] == [-0.5, ticks.len() as f64 - 0.5];
        let gaps: Vec<f64> = ticks.iter().map(|tick| (tick.at - value).abs()).collect();
        match crate::sort::order(&gaps).first() {
            Some(&nearest) if are_categories || gaps[nearest] < 1e-9 => ticks[nearest].label.clone(),
            Some(&nearest) => format!("near {}", ticks[nearest].label),
            None => String::new(),
        }
    }
}
