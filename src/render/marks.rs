//! A figure's marks, as shapes.

use super::clip;
use super::shape::{Form, Sheet, spot};
use crate::scene::{Align, Geometry, HAIRLINE, Mark, Paint, Panel, Point, Rect, text_width};

/// Far enough out to stand in for infinity, and near enough to clip accurately.
const FAR: f64 = 1e12;

pub fn is_region(mark: &Mark) -> bool {
    matches!(mark.geometry, Geometry::Fill(_)) && mark.paint.tint.is_some()
}

impl Sheet {
    pub fn mark(&mut self, panel: &Panel, mark: &Mark) {
        let frame = if mark.clipped { panel.scale.frame.grown(0.01) } else { panel.area.rect };
        let pixel = |point: Point| {
            let [x, y] = panel.scale.to_pixel(point);
            [(x + mark.offset[0]).clamp(-FAR, FAR), (y + mark.offset[1]).clamp(-FAR, FAR)]
        };
        let pixels = |points: &[Point]| points.iter().map(|&point| pixel(point)).collect::<Vec<_>>();
        match &mark.geometry {
            Geometry::Lines(lines) => {
                for piece in lines.iter().flat_map(|line| clip::line(&pixels(line), &frame)) {
                    self.line(&piece, mark.paint, mark.size, mark.dashed);
                }
            }
            Geometry::Fill(rings) => {
                self.fill(rings.iter().map(|ring| clip::polygon(pixels(ring), &frame)), mark.paint);
                for ring in rings.iter().filter(|ring| mark.edged && !ring.is_empty()) {
                    for piece in clip::line(&pixels(&[ring, &ring[..1]].concat()), &frame) {
                        self.path(&piece, mark.paint.ink.into(), mark.size);
                    }
                }
            }
            Geometry::Markers(points, marker) => {
                let mut centres = pixels(points);
                centres.retain(|&centre| frame.contains(centre));
                self.markers(&centres, *marker, mark.paint, mark.size, mark.hollow);
            }
            Geometry::Arrow(from, to) => self.arrow(pixel(*from), pixel(*to), mark, &frame),
            Geometry::Text(at, text) if panel.area.rect.grown(1.0).contains(panel.scale.to_pixel(*at)) => {
                self.label(pixel(*at), text, mark, &frame);
            }
            Geometry::Text(..) => {}
        }
    }

    pub fn line(&mut self, points: &[Point], paint: Paint, width: f64, dashed: bool) {
        if dashed {
            // Each dash is a call to the canvas, and a network has scores of dashed hairlines, so theirs are long.
            let (dash, gap) = if width > HAIRLINE { (4.0, 3.0 + width) } else { (10.0, 6.0) };
            clip::dashes(points, dash, gap).iter().for_each(|dash| self.path(dash, paint, width));
        } else {
            self.path(points, paint, width);
        }
    }

    /// Plotters fills one outline at a time, so the rings are joined by threads of no width.
    fn fill(&mut self, rings: impl Iterator<Item = Vec<Point>>, paint: Paint) {
        let mut outline = Vec::new();
        for ring in rings.filter(|ring| ring.len() > 2) {
            outline.extend(&ring);
            outline.extend([ring[0], outline[0]]);
        }
        if !outline.is_empty() {
            self.polygon(&outline, paint);
        }
    }

    fn arrow(&mut self, from: Point, to: Point, mark: &Mark, frame: &Rect) {
        let length = (to[0] - from[0]).hypot(to[1] - from[1]);
        let head = (4.5 + 2.0 * mark.size).min(0.7 * length);
        let (dx, dy) = ((to[0] - from[0]) / length * head, (to[1] - from[1]) / length * head);
        let neck = [to[0] - dx, to[1] - dy];
        for piece in clip::line(&[from, neck], frame) {
            self.line(&piece, mark.paint, mark.size, mark.dashed);
        }
        let barb = |side: f64| [neck[0] + side * dy, neck[1] - side * dx];
        self.fill([clip::polygon(vec![to, barb(0.45), barb(-0.45)], frame)].into_iter(), mark.paint);
    }

    /// Slides the text, where it must, so that none of it is cut off.
    fn label(&mut self, [x, y]: Point, text: &str, mark: &Mark, frame: &Rect) {
        let text = &shortened(text, mark.size, frame.width);
        let width = text_width(text, mark.size) * if mark.bold { 1.07 } else { 1.0 };
        let lead = match mark.align {
            Align::Start => 0.0,
            Align::Middle => width / 2.0,
            Align::End => width,
        };
        let left = (x - lead).min(frame.right() - width - 1.0).max(frame.left + 1.0);
        let y = y.min(frame.bottom() - 0.6 * mark.size).max(frame.top + 0.6 * mark.size);
        if mark.backed {
            self.backdrop(Rect::around([left + width / 2.0, y], [width + 6.0, mark.size + 4.0]), 0.86);
        }
        let form = Form::Text { at: spot([left + lead, y]), text: text.into(), align: mark.align, bold: mark.bold };
        self.push(form, mark.paint, mark.size);
    }
}

/// The text, ending in an ellipsis where it is wider than `room`.
pub fn shortened(text: &str, size: f64, room: f64) -> String {
    if text_width(text, size) <= room {
        return text.into();
    }
    let mut used = size;
    let fits = |letter: &char| {
        used += text_width(letter.encode_utf8(&mut [0; 4]), size);
        used <= room
    };
    text.chars().take_while(fits).chain(['…']).collect()
}
