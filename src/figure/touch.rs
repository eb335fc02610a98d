//! Turning the page's pointer and key events, in pixels, into edits of the settings.

use super::{Action, Session};
use crate::Result;
use crate::scene::{Direction, Handle, Panel, Point, Projection, Stroke};
use crate::settings::{Control, Value};

/// A drag in progress. It keeps the scale that it began with, since axes may refit as the data moves.
pub struct Grip {
    scale: Projection,
    stroke: Stroke,
    last: Point,
}

impl Session {
    /// Every handle in the picture. The page knows each by its place in this order.
    pub fn handles(&self) -> impl Iterator<Item = (&Panel, &Handle)> {
        self.view.panels.iter().flat_map(|panel| panel.handles.iter().map(move |handle| (panel, handle)))
    }

    /// Every button: first the figure's own, then the cures in its notices.
    pub fn actions(&self) -> impl Iterator<Item = &Action> {
        self.view.actions.iter().chain(self.view.notices.iter().flat_map(|notice| &notice.cures))
    }

    /// Moves the reader's pointer. Says whether any panel cares.
    pub fn point(&mut self, pixel: Option<Point>) -> bool {
        let before = std::mem::replace(&mut self.display.pointer, pixel);
        let is_over = |panel: &Panel| [before, pixel].iter().flatten().any(|&at| panel.scale.frame.contains(at));
        self.view.panels.iter().any(|panel| panel.follows_pointer && is_over(panel))
    }

    pub fn grab(&mut self, handle: usize) {
        let held = self.handles().nth(handle);
        self.grip = held.and_then(|(panel, handle)| {
            let (direction, edit) = handle.drag.clone()?;
            let [x, y] = handle.at;
            let stroke: Stroke = std::rc::Rc::new(move |settings, _, to| match direction {
                Direction::Across => edit(settings, [to[0], y]),
                Direction::Up => edit(settings, [x, to[1]]),
                Direction::Any => edit(settings, to),
            });
            Some(Grip { scale: panel.scale.clone(), stroke, last: handle.at })
        });
    }

    /// A press on a panel itself. It taps, starts a stroke, or fetches the panel's only handle.
    pub fn touch(&mut self, panel: usize, pixel: Point) {
        let Some(touched) = self.view.panels.get(panel) else { return };
        let at = touched.scale.to_data(pixel);
        if touched.seeks {
            self.seek(at[0].round() as usize);
        } else if let Some(tap) = touched.tap.clone() {
            self.edit(&|settings| tap(settings, at));
        } else if let Some(stroke) = touched.stroke.clone() {
            self.grip = Some(Grip { scale: touched.scale.clone(), stroke: stroke.clone(), last: at });
            self.edit(&|settings| stroke(settings, at, at));
        } else if touched.has_one_slider() {
            self.grab(self.view.panels[..panel].iter().map(|earlier| earlier.handles.len()).sum());
        }
        self.drag(pixel);
    }

    /// Moves whatever is held. Says whether that changed anything.
    pub fn drag(&mut self, pixel: Point) -> bool {
        let Some(grip) = &mut self.grip else { return false };
        let (stroke, to) = (grip.stroke.clone(), grip.scale.to_data(pixel));
        let from = std::mem::replace(&mut grip.last, to);
        from != to && self.edit(&|settings| stroke(settings, from, to))
    }

    /// An arrow key on a handle. The move grows until it counts, because the setting may be a whole number.
    pub fn nudge(&mut self, handle: usize, [right, down]: Point) {
        let Some((panel, held)) = self.handles().nth(handle) else { return };
        let ([x, y], frame) = (panel.scale.to_pixel_inside(held.at), panel.scale.frame);
        let (right, down) = match held.drag {
            Some((Direction::Across, _)) => (right - down, 0.0),
            Some((Direction::Up, _)) => (0.0, down - right),
            _ => (right, down),
        };
        self.grab(handle);
        let pixel = |share: f64| [x + right * share * frame.width, y + down * share * frame.height];
        (1..=50).any(|fiftieths| self.drag(pixel(f64::from(fiftieths) / 50.0)));
        self.commit();
    }

    pub(super) fn entry(&self) -> Option<(&'static Control, &Handle)> {
        self.handles().find_map(|(_, handle)| Some((handle.typed?, handle)))
    }

    /// Moves the picture's slider to a typed position.
    pub fn enter(&mut self, typed: Value) -> Result<()> {
        let Some((control, handle)) = self.entry() else { return Ok(()) };
        if let (Value::Number(x), Some((_, edit)), [_, y]) = (control.check(typed)?, handle.drag.clone(), handle.at) {
            self.edit(&|settings| edit(settings, [x, y]));
        }
        Ok(())
    }

    pub fn press(&mut self, handle: usize) {
        let edit = self.handles().nth(handle).and_then(|(_, handle)| handle.press.clone());
        self.perform(edit);
    }

    pub fn remove(&mut self, handle: usize) {
        let edit = self.handles().nth(handle).and_then(|(_, handle)| handle.remove.clone());
        self.perform(edit);
    }

    pub fn act(&mut self, action: usize) {
        let edit = self.actions().nth(action).map(|action| action.edit.clone());
        self.perform(edit);
    }

    fn perform(&mut self, edit: Option<crate::scene::Edit>) {
        if let Some(edit) = edit {
            self.edit(&*edit);
            self.commit();
        }
    }
}

impl Panel {
    /// Whether the panel's only gesture is to drag one handle, which can then follow a press anywhere.
    pub fn has_one_slider(&self) -> bool {
        matches!(&self.handles[..], [only] if only.drag.is_some())
    }
}
