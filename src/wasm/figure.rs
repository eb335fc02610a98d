//! A figure's [`Session`], as the element drives it. Structured answers cross as JSON, whose types are declared here.

use std::rc::Rc;

use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::convert;
use crate::figure::{CHAPTERS, Figure, Session};
use crate::render::{Canvas, Theme, to_svg};
use crate::settings::Value;
use crate::{Result, data, random};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

#[wasm_bindgen]
pub struct LiveFigure {
    session: Session,
    canvas: Option<Canvas>,
}

pub(super) fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("plain data has a JSON form")
}

/// A table crosses as `TextEncoder`'s bytes. A string would cross a letter at a time, into up to thrice its room.
fn text(encoded: &[u8]) -> Rc<str> {
    str::from_utf8(encoded).unwrap_or_default().into()
}

fn theme(dark: bool) -> Theme {
    if dark { Theme::Dark } else { Theme::Light }
}

/// JSON for `FigureInfo[]`.
#[wasm_bindgen(js_name = figureList)]
pub fn figure_list() -> String {
    json(&CHAPTERS.iter().copied().flatten().map(Figure::info).collect::<Vec<_>>())
}

/// Opening a figure, and its settings.
#[wasm_bindgen]
impl LiveFigure {
    #[wasm_bindgen(constructor)]
    pub fn new(name: &str) -> Result<LiveFigure> {
        Ok(LiveFigure { session: Session::new(name)?, canvas: None })
    }

    #[wasm_bindgen(js_name = fromLink)]
    pub fn from_link(fragment: &str, is_trusted: bool) -> Result<LiveFigure> {
        let mut session = Session::from_link(fragment)?;
        session.is_wary = !is_trusted;
        Ok(LiveFigure { session, canvas: None })
    }

    /// Gives back the memory of its tables and runs. Unlike `free`, it leaves a late event something to call.
    pub fn close(&mut self) -> Result<()> {
        *self = LiveFigure::new(self.session.figure.name)?;
        Ok(())
    }

    pub fn link(&self, with_data: bool) -> String {
        self.session.link(with_data)
    }

    /// JSON for `FigureInfo`.
    pub fn info(&self) -> String {
        json(&self.session.figure.info())
    }

    #[wasm_bindgen(unchecked_return_type = "Record<string, Value>")]
    pub fn settings(&self) -> JsValue {
        (&self.session.settings_in_effect()).into()
    }

    pub fn set(&mut self, changes: &JsValue) -> Result<()> {
        self.session.try_edit(&|settings| convert::apply(settings, changes))
    }

    #[wasm_bindgen(js_name = typedNumber)]
    pub fn typed_number(&self, text: &str) -> Option<f64> {
        data::parse_number(text).ok()
    }

    #[wasm_bindgen(js_name = newSeed)]
    pub fn new_seed(&mut self) {
        self.session.edit(&|settings| settings.put("seed", f64::from(random::new_seed())));
        self.session.commit();
    }

    pub fn load(&mut self, encoded: &[u8]) -> Result<()> {
        self.session.load(text(encoded))
    }

    /// Whether a file of this size may be read. If not, the figure says why.
    pub fn admits(&mut self, bytes: f64) -> bool {
        self.session.refusal = data::check_size(bytes as usize).err();
        self.session.refusal.is_none()
    }

    pub fn bring(&mut self, encoded: &[u8]) {
        self.session.bring(text(encoded));
    }

    pub fn forget(&mut self, cause: &str) {
        self.session.forget(cause);
    }

    #[wasm_bindgen(js_name = hasData)]
    pub fn has_data(&self) -> bool {
        self.session.has_data()
    }

    /// A count that grows with every change of state.
    pub fn revision(&self) -> usize {
        self.session.revision
    }

    pub fn commit(&mut self) {
        self.session.commit();
    }

    pub fn revert(&mut self) {
        self.session.revert();
    }

    pub fn undo(&mut self) {
        self.session.undo();
    }

    pub fn reset(&mut self) {
        self.session.reset();
    }

    #[wasm_bindgen(js_name = beginHere)]
    pub fn begin_here(&mut self) {
        self.session.begin_here();
    }
}

/// Work and playback.
#[wasm_bindgen]
impl LiveFigure {
    pub fn work(&mut self, milliseconds: f64) -> bool {
        self.session.work(&now, milliseconds)
    }

    pub fn progress(&self) -> Option<f64> {
        self.session.progress()
    }

    #[wasm_bindgen(js_name = longProgress)]
    pub fn long_progress(&self) -> Option<f64> {
        self.session.long_progress()
    }

    #[wasm_bindgen(js_name = isStale)]
    pub fn is_stale(&self) -> bool {
        self.session.is_stale()
    }

    pub fn cancel(&mut self) {
        self.session.cancel();
    }

    #[wasm_bindgen(unchecked_return_type = "Error | undefined")]
    pub fn failure(&self) -> JsValue {
        self.session.trouble().map_or(JsValue::UNDEFINED, |error| error.clone().into())
    }

    pub fn step(&mut self) -> usize {
        self.session.timeline()[0]
    }

    pub fn seek(&mut self, step: f64) {
        self.session.seek(step as usize);
    }

    /// Called once an animation frame. Says whether there is more to play.
    pub fn advance(&mut self, steps: usize) -> bool {
        self.session.advance(steps)
    }
}

/// Pictures.
#[wasm_bindgen]
impl LiveFigure {
    pub fn paint(
        &mut self,
        element: HtmlCanvasElement,
        width: f64,
        density: f64,
        dark: bool,
        panels: Vec<String>,
        finger: bool,
    ) -> std::result::Result<(), JsValue> {
        self.session.display.finger = finger;
        (self.session.display.width, self.session.display.panels) = (width, panels);
        self.session.show();
        let canvas = match &mut self.canvas {
            Some(canvas) => canvas,
            empty => empty.insert(Canvas::new(element)?),
        };
        canvas.draw(&self.session.view, theme(dark), density)
    }

    /// JSON for `Frame`.
    pub fn frame(&mut self) -> String {
        json(&self.session.frame())
    }

    /// JSON for `Sheet[]`: what the picture plots.
    pub fn plotted(&self) -> String {
        json(&crate::figure::plotted(&self.session.view))
    }

    /// The readouts' values, in the frame's order. JSON has no infinity.
    pub fn readouts(&self) -> Vec<f64> {
        self.session.view.readouts.iter().map(|readout| readout.value).collect()
    }

    pub fn parameters(&self) -> Vec<f64> {
        self.session.view.parameters.clone()
    }

    pub fn thumbnail(&mut self, dark: bool) -> Result<String> {
        self.session.display.width = 360.0;
        let first = self.session.finish()?.offered[0];
        self.session.display.panels = vec![first.into()];
        let view = self.session.finish()?;
        Ok(to_svg(view, theme(dark), &view.description))
    }
}

/// Exports.
#[wasm_bindgen]
impl LiveFigure {
    /// The text of the reader's own file.
    pub fn file(&self) -> Option<String> {
        self.session.csv().map(|text| text.to_string())
    }

    /// Which of "data", "trace" and "python" this figure has.
    pub fn exports(&mut self) -> Vec<String> {
        self.session.exports().into_iter().map(Into::into).collect()
    }

    #[wasm_bindgen(js_name = exportText)]
    pub fn export_text(&mut self, kind: &str) -> Option<String> {
        match kind {
            "data" => self.session.data_csv(),
            "trace" => self.session.trace_csv(),
            _ => self.session.python(),
        }
    }

    /// These panels as SVG, and on the canvas if there is one.
    pub fn picture(
        &mut self,
        width: f64,
        dark: bool,
        panels: Vec<String>,
        canvas: Option<HtmlCanvasElement>,
        density: f64,
    ) -> std::result::Result<String, JsValue> {
        let fresh = self.session.view_at(width, panels);
        let view = fresh.as_ref().unwrap_or(&self.session.view);
        if let Some(canvas) = canvas {
            Canvas::new(canvas)?.draw(view, theme(dark), density)?;
        }
        Ok(to_svg(view, theme(dark), &view.description))
    }
}

/// Gestures. Positions are in the picture's pixels.
#[wasm_bindgen]
impl LiveFigure {
    /// Says whether the picture needs redrawing.
    pub fn point(&mut self, x: Option<f64>, y: Option<f64>) -> bool {
        self.session.point(x.zip(y).map(Into::into))
    }

    pub fn grab(&mut self, handle: usize) {
        self.session.grab(handle);
    }

    pub fn touch(&mut self, panel: usize, x: f64, y: f64) {
        self.session.touch(panel, [x, y]);
    }

    pub fn drag(&mut self, x: f64, y: f64) {
        self.session.drag([x, y]);
    }

    pub fn nudge(&mut self, handle: usize, right: f64, down: f64) {
        self.session.nudge(handle, [right, down]);
    }

    pub fn enter(&mut self, typed: &JsValue) -> Result<()> {
        self.session.enter(convert::value(typed).unwrap_or(Value::Unset))
    }

    pub fn press(&mut self, handle: usize) {
        self.session.press(handle);
    }

    pub fn remove(&mut self, handle: usize) {
        self.session.remove(handle);
    }

    pub fn act(&mut self, action: usize) {
        self.session.act(action);
    }
}
