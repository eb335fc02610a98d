//! What the page is told with each picture. The TypeScript types are generated from these.

use serde::Serialize;
use tsify::Tsify;

use super::info::ControlInfo;
use super::{Readout, Session, Sheet};
use crate::scene::{Direction, Panel, Point, Rect};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Frame<'a> {
    width: f64,
    height: f64,
    step: usize,
    steps: usize,
    steps_per_epoch: usize,
    description: &'a str,
    hint: String,
    /// How far down each panel ends.
    feet: Vec<f64>,
    tip: String,
    /// Where the reader is pointing, in the axes' units.
    place: String,
    failure: &'a str,
    refusal: &'a str,
    readouts: &'a [Readout],
    /// Each notice, and the labels of its cures.
    notices: Vec<(&'a str, Vec<&'a str>)>,
    /// Each button's label and help.
    actions: Vec<[&'a str; 2]>,
    sheets: &'a [Sheet],
    idle: &'a [&'a str],
    offers: &'a [(&'a str, Vec<String>)],
    panel_names: &'a [&'a str],
    surfaces: Vec<Surface<'a>>,
    handles: Vec<Target<'a>>,
    /// The box and the position of a slider in the picture.
    #[serde(skip_serializing_if = "Option::is_none")]
    entry: Option<(ControlInfo, f64)>,
    can_undo: bool,
    can_reset: bool,
}

/// A panel that answers the pointer.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Surface<'a> {
    panel: usize,
    name: &'a str,
    rect: Rect,
    invitation: &'a str,
    follows_pointer: bool,
    #[tsify(type = r#""none" | "seek" | "tap" | "stroke" | "carry" | "fetch""#)]
    press: &'static str,
}

#[derive(Serialize, Tsify)]
pub struct Target<'a> {
    panel: usize,
    label: String,
    rect: Rect,
    #[serde(skip_serializing_if = "Option::is_none")]
    drags: Option<Direction>,
    presses: bool,
    removes: bool,
    opens: &'a str,
}

impl Session {
    pub fn frame(&mut self) -> Frame<'_> {
        let [step, steps, steps_per_epoch] = self.timeline();
        let view = &self.view;
        let tip = view.panels.iter().find_map(|panel| panel.tip.as_ref());
        let notices =
            view.notices.iter().map(|notice| (&*notice.text, notice.cures.iter().map(|c| &*c.label).collect()));
        Frame {
            width: view.width,
            height: view.height,
            step,
            steps,
            steps_per_epoch,
            description: &view.description,
            hint: view.shown_hint(),
            feet: view.panels.iter().map(|panel| panel.area.rect.bottom()).collect(),
            tip: tip.map_or(String::new(), |(_, lines)| lines.join("; ")),
            place: self.place().unwrap_or_default(),
            failure: self.failure.as_ref().map_or("", |error| &error.message),
            refusal: self.refusal.as_ref().map_or("", |error| &error.message),
            readouts: &view.readouts,
            notices: notices.collect(),
            actions: view.actions.iter().map(|action| [&*action.label, action.help]).collect(),
            sheets: &view.sheets,
            // After a failure the picture is an old one, and the cure may be among the controls that it hid.
            idle: if self.failure.is_some() { &[] } else { &view.idle },
            offers: &view.offers,
            panel_names: &view.offered,
            surfaces: self.surfaces(),
            handles: self.targets(),
            entry: self.entry().map(|(control, handle)| (ControlInfo::of(control), handle.at[0])),
            can_undo: self.can_undo(),
            can_reset: self.can_reset(),
        }
    }

    fn place(&self) -> Option<String> {
        let pixel = self.display.pointer?;
        let panel = self.view.panels.iter().find(|panel| panel.has_axes && panel.scale.frame.contains(pixel))?;
        Some(panel.spoken(panel.scale.to_data(pixel)))
    }

    fn surfaces(&self) -> Vec<Surface<'_>> {
        let mut surfaces = Vec::new();
        for (index, panel) in self.view.panels.iter().enumerate() {
            let press = match panel {
                _ if panel.seeks => "seek",
                _ if panel.tap.is_some() => "tap",
                _ if panel.carries => "carry",
                _ if panel.stroke.is_some() => "stroke",
                _ if panel.has_one_slider() => "fetch",
                _ if panel.follows_pointer || panel.handles.iter().any(|handle| handle.drag.is_some()) => "none",
                _ => continue,
            };
            let (name, rect, follows_pointer) = (panel.area.name, panel.scale.frame, panel.follows_pointer);
            surfaces.push(Surface { panel: index, name, rect, invitation: &panel.invitation, follows_pointer, press });
        }
        surfaces
    }

    fn targets(&self) -> Vec<Target<'_>> {
        let mut targets = Vec::new();
        for (index, panel) in self.view.panels.iter().enumerate() {
            targets.extend(panel.handles.iter().map(|handle| Target {
                panel: index,
                label: match handle.drag {
                    Some((direction, _)) => format!("{}, at {}", handle.label, direction.spoken(panel, handle.at)),
                    None => handle.label.clone(),
                },
                rect: Rect::around(panel.scale.to_pixel_inside(handle.at), handle.size),
                drags: handle.drag.as_ref().map(|(direction, _)| *direction),
                presses: handle.press.is_some(),
                removes: handle.remove.is_some(),
                opens: handle.opens.unwrap_or(""),
            }));
        }
        targets
    }
}

impl Direction {
    fn spoken(self, panel: &Panel, [x, y]: Point) -> String {
        match self {
            Direction::Across => panel.x().spoken(x, x),
            Direction::Up => panel.y().spoken(y, y),
            Direction::Any => panel.spoken([x, y]),
        }
    }
}
