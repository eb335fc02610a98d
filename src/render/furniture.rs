//! What surrounds a panel's marks: axes, headings, the legend, knobs and the note at the pointer.

use super::marks::shortened;
use super::shape::{Form, Sheet, spot};
use crate::scene::{Align, HAIRLINE, Ink, Key, Marker, Panel, Point, Rect, Scene, Swatch, text_width};

const SMALL: f64 = 11.0;
const USUAL: f64 = 12.0;
const LEADING: f64 = 16.0;

/// The middle of a pixel, where a hairline is sharp.
fn crisp(position: f64) -> f64 {
    position.floor() + 0.5
}

impl Sheet {
    pub fn axes(&mut self, panel: &Panel, gridded: bool) {
        if !panel.has_axes {
            return;
        }
        let (scale, frame, area) = (&panel.scale, panel.scale.frame, panel.area.rect);
        let (rule, foot, edge) = (Ink::Muted.tint(1.0), crisp(frame.bottom()), crisp(frame.left));
        for tick in scale.y_ticks() {
            let y = crisp(scale.to_pixel([scale.x.min, tick.at])[1]);
            match gridded && !scale.y.is_named() {
                true => self.path(&[[frame.left, y], [frame.right(), y]], Ink::Grid.into(), 1.0),
                false => self.path(&[[edge - 4.0, y], [edge - 1.0, y]], rule, 1.0),
            }
            let label = shortened(&tick.label, SMALL, frame.left - area.left - 6.0);
            self.text([frame.left - 7.0, y], &label, Align::End, Ink::Muted, SMALL);
        }
        self.path(&[[frame.left, foot], [frame.right(), foot]], rule, 1.0);
        let ticks = scale.x_ticks();
        let room = if scale.x.is_named() { frame.width / ticks.len() as f64 - 2.0 } else { frame.width };
        let mut taken = f64::NEG_INFINITY;
        for tick in ticks {
            let x = crisp(scale.to_pixel([tick.at, scale.y.min])[0]);
            self.path(&[[x, foot], [x, foot + 4.0]], rule, 1.0);
            let label = shortened(&tick.label, SMALL, room.max(2.0 * SMALL));
            let reach = text_width(&label, SMALL) / 2.0;
            let middle = x.min(area.right() - reach);
            // A number that would run into its neighbour is left out, and its tick stays.
            if scale.x.is_named() || middle - reach >= taken + 4.0 {
                self.text([middle, foot + 13.0], &label, Align::Middle, Ink::Muted, SMALL);
                taken = middle + reach;
            }
        }
        let label = shortened(&scale.x.label, USUAL, area.width);
        let middle = (frame.left + frame.width / 2.0).min(area.right() - text_width(&label, USUAL) / 2.0);
        self.text([middle, foot + 29.0], &label, Align::Middle, Ink::Text, USUAL);
    }

    /// The title, the vertical axis's label, and the legend: on one of their lines if it fits, else in the plot.
    pub fn headings(&mut self, panel: &Panel) {
        let (frame, area) = (panel.scale.frame, panel.area.rect);
        let mut lines = Vec::new();
        if panel.has_axes {
            let label = shortened(&panel.y().label, USUAL, area.width);
            self.text([area.left + 1.0, frame.top - 16.0], &label, Align::Start, Ink::Text, USUAL);
            lines.push((frame.top - 16.0, text_width(&label, USUAL)));
        }
        if !panel.title.is_empty() {
            let text = shortened(&panel.title, 13.5, area.width);
            lines.push((area.top + 9.0, text_width(&text, 13.5)));
            let at = spot([area.left + 1.0, area.top + 9.0]);
            self.push(Form::Text { at, text, align: Align::Start, bold: true }, Ink::Text.into(), 12.5);
        }

        let labels: Vec<String> = panel.keys.iter().map(|key| shortened(&key.label, SMALL, 0.6 * area.width)).collect();
        let widths: Vec<f64> = labels.iter().map(|label| text_width(label, SMALL) + 19.0).collect();
        let total = widths.iter().map(|width| width + 10.0).sum::<f64>() - 10.0;
        let widest = widths.iter().copied().fold(0.0, f64::max);
        let line = lines.iter().find(|(_, used)| area.left + used + 10.0 + total <= frame.right());
        let room = if line.is_some() { usize::MAX } else { (frame.height / LEADING) as usize };
        let keys = &panel.keys[..panel.keys.len().min(room)];
        let mut at =
            line.map_or([frame.right() - widest - 6.0, frame.top + 12.0], |(y, _)| [frame.right() - total, *y]);
        if line.is_none() && !keys.is_empty() {
            let height = LEADING * keys.len() as f64 + 4.0;
            self.backdrop(Rect { left: at[0] - 4.0, top: at[1] - 10.0, width: widest + 8.0, height }, 0.86);
        }
        for ((key, label), width) in keys.iter().zip(&labels).zip(widths) {
            let weight = panel.marks.iter().rfind(|mark| key.explains(mark)).map_or(2.0, |mark| mark.size.min(3.0));
            self.swatch(key, [at[0] + 7.0, at[1]], weight);
            self.text([at[0] + 19.0, at[1]], label, Align::Start, Ink::Muted, SMALL);
            at = if line.is_some() { [at[0] + width + 10.0, at[1]] } else { [at[0], at[1] + LEADING] };
        }
    }

    /// A line has the `weight` of its mark, which tells it from another without colour.
    fn swatch(&mut self, key: &Key, [x, y]: Point, weight: f64) {
        let ends = [[x - 7.0, y], [x + 7.0, y]];
        match key.swatch {
            Swatch::Line => self.line(&ends, key.paint, weight, false),
            Swatch::Upright => self.line(&[[x + 4.0, y - 5.0], [x + 4.0, y + 5.0]], key.paint, weight, false),
            Swatch::Dashes => self.line(&ends, key.paint, 1.5, true),
            Swatch::Block => {
                let corners = Rect::around([x + 2.0, y], [10.0; 2]).corners();
                self.polygon(&corners, key.paint);
                self.path(&[&corners, &corners[..1]].concat(), key.paint.ink.into(), HAIRLINE);
            }
            Swatch::Dot(marker) => self.markers(&[[x + 3.0, y]], marker, key.paint, 3.5, false),
            Swatch::Ring(marker) => self.markers(&[[x + 3.0, y]], marker, key.paint, 4.0, true),
        }
    }

    /// Everything that can be dragged has the same look: a dot with a halo.
    pub fn knobs(&mut self, panel: &Panel) {
        for handle in &panel.handles {
            let Some(ink) = handle.knob else { continue };
            for (paint, radius) in [(ink.faded(0.2), 11.5), (Ink::Paper.into(), 7.0), (ink.into(), 5.25)] {
                self.markers(&[panel.scale.to_pixel_inside(handle.at)], Marker::Circle, paint, radius, false);
            }
        }
    }

    pub fn tip(&mut self, panel: &Panel, scene: &Scene) {
        let Some((at, lines)) = &panel.tip else { return };
        let [x, y] = panel.scale.to_pixel_inside(*at);
        let lines: Vec<String> = lines.iter().map(|line| shortened(line, USUAL, scene.width - 20.0)).collect();
        let width = lines.iter().map(|line| text_width(line, USUAL)).fold(0.0, f64::max) + 16.0;
        let height = LEADING * lines.len() as f64 + 10.0;
        let left = (x - width / 2.0).min(scene.width - width - 1.0).max(1.0);
        let top = if y - height - 14.0 > 0.0 { y - height - 14.0 } else { y + 14.0 };
        self.polygon(&Rect { left, top, width, height }.corners(), Ink::Text.faded(0.92));
        for (index, line) in lines.iter().enumerate() {
            self.text([left + 8.0, top + 13.0 + LEADING * index as f64], line, Align::Start, Ink::Paper, USUAL);
        }
    }
}
