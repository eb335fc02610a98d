//! What a figure gives to other programs: its rows and its trace as CSV.

mod python;

use super::Session;
use crate::data::{Scale, Scaling, write_csv};
use crate::decimal::decimal;
use crate::model::Model;
use crate::settings::Value;

/// The rows that are held as cells of text at one time.
const BLOCK: usize = 1000;

/// What [`View::data`](super::View::data) means.
#[derive(Default)]
pub struct Export {
    /// How the rows were standardized. They are exported in the file's own units.
    pub scaling: Option<Scaling>,
    /// The names that the response's codes stand for.
    pub classes: Vec<String>,
    /// The regression model that is fitted to the rows, and its λ.
    regression: Option<(Model, f64)>,
}

impl Export {
    /// Offers a Python script, if this is a regression model.
    pub fn fitted(&mut self, model: &Model, l2: f64) {
        self.regression = python::refit(model, l2).map(|_| (model.clone(), l2));
    }

    /// The scale of a feature or, one past the last, of the response.
    fn scale(&self, column: usize) -> Scale {
        self.scaling.as_ref().map_or(Scale::SAME, |scaling| *scaling.features.get(column).unwrap_or(&scaling.response))
    }
}

fn exact(value: f64) -> String {
    Value::Number(value).to_string()
}

/// A standardized value as the file had it, less the rounding of the trip there and back.
fn restored(value: f64, scale: Scale) -> String {
    let own = scale.undo(value);
    if scale == Scale::SAME || own == 0.0 {
        return exact(own);
    }
    let lost = libm::ceil(libm::log10(1.0 + (scale.mean / own).abs()));
    let digits = (14.0 - lost) as usize;
    exact(if lost > 14.0 { 0.0 } else { decimal(&format!("{own:.digits$e}")).unwrap_or(own) })
}

impl Session {
    pub fn exports(&mut self) -> Vec<&'static str> {
        let has_trace = self.lesson().is_some_and(|lesson| !lesson.playback().runs().is_empty());
        let has_data = self.view.data.is_some();
        let kinds =
            [("data", has_data), ("trace", has_trace), ("python", has_data && self.view.export.regression.is_some())];
        kinds.into_iter().filter(|(_, has)| *has).map(|(kind, _)| kind).collect()
    }

    /// The features, the response and, where its codes stand for a file's labels, the label.
    pub fn data_csv(&self) -> Option<String> {
        let ((names, data), export) = (self.view.data.as_ref()?, &self.view.export);
        let label = names.last().filter(|_| !export.classes.is_empty()).map(|name| format!("{name} (label)"));
        let mut text = write_csv(&[names.iter().cloned().chain(label).collect()]);
        let cells = |row: usize| {
            let columns = data.features.iter().chain([&data.response]).enumerate();
            let numbers = columns.map(|(column, values)| restored(values[row], export.scale(column)));
            numbers.chain(export.classes.get(data.response[row] as usize).cloned()).collect()
        };
        for first in (0..data.rows()).step_by(BLOCK) {
            text += &write_csv(&(first..data.rows().min(first + BLOCK)).map(cells).collect::<Vec<_>>());
        }
        Some(text)
    }

    /// Every step of every run, with its batch's loss. θ is given at the steps for which the run kept it.
    pub fn trace_csv(&mut self) -> Option<String> {
        let [present, last, _] = self.timeline();
        let playback = self.lesson()?.playback();
        let width = playback.runs().iter().map(|run| run.parameters().len()).max()?;
        playback.seek(last);
        let head = ["run", "optimizer", "step", "loss"].map(String::from);
        let mut text = write_csv(&[head.into_iter().chain((0..width).map(|i| format!("theta{i}"))).collect()]);
        for (index, run) in playback.runs().iter().enumerate() {
            let mut path = run.path().into_iter().peekable();
            for (step, &loss) in run.losses().iter().enumerate() {
                text += &format!("{},{},{step},{}", index + 1, run.plan().optimizer.name(), exact(loss));
                if let Some(point) = path.next_if(|point| point.step == step) {
                    point.theta.iter().for_each(|&value| text += &format!(",{}", exact(value)));
                }
                text.push('\n');
            }
        }
        playback.seek(present);
        Some(text)
    }
}
