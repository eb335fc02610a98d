//! What stands in the way of a fit, with each way out as a button.

use super::choice::Choice;
use crate::data::{Cells, Table};
use crate::figure::prelude::*;
use crate::format::quoted;
use crate::{Code, Error};

/// Enough to tame separable classes, and little enough to leave standardized weights near their size.
const PRIOR: f64 = 0.01;
const MOST: usize = 3;

/// Tells of the columns that cannot be used as they stand, apart from the one that `told` is about.
pub fn explain_columns(view: &mut View, table: &Table, settings: &Settings, told: Option<&Error>) {
    let faults = table.columns.iter().filter_map(|column| match &column.cells {
        Cells::Unusable(error) if Some(error) != told => Some(error),
        _ => None,
    });
    for error in faults.take(MOST) {
        explain(view, error, settings);
    }
}

/// A notice, with a button for each reading of what is ambiguous.
fn explain(view: &mut View, error: &Error, settings: &Settings) {
    let notice = view.notice(&error.message);
    let option = error.culprits.get(1).filter(|name| error.code == Code::Ambiguous && settings.has(name));
    let Some(&Control { name, kind: crate::settings::Kind::Choice { options, .. }, .. }) =
        option.map(|name| settings.control(name))
    else {
        return;
    };
    for &(value, label) in options.iter().filter(|(value, _)| error.message.contains(&quoted(value))) {
        notice.cure(label, move |settings| settings.put(name, value));
    }
}

/// `has_rows` is whether the rows could be prepared. If they could not, a prior would not help.
pub fn explain_failure(
    view: &mut View,
    error: &Error,
    table: &Table,
    choice: &Choice,
    settings: &Settings,
    has_rows: bool,
) {
    explain(view, error, settings);
    let Some(notice) = view.notices.last_mut().filter(|_| error.code != Code::Ambiguous) else { return };
    let mut cure = |label: String, changes: Vec<(&'static str, Value)>| {
        notice.cure(&label, move |settings| changes.iter().for_each(|(name, value)| settings.put(name, value.clone())));
    };
    let blames = |name: &str| error.culprits.iter().any(|culprit| culprit == name);
    if has_rows && choice.takes_prior() && matches!(error.code, Code::Separable | Code::Collinear) {
        cure(format!("Add a prior, λ = {PRIOR}"), vec![("l2", PRIOR.into())]);
    }
    for name in choice.x.iter().filter(|name| blames(name)).take(MOST) {
        let rest: Vec<String> = choice.x.iter().filter(|other| *other != name).cloned().collect();
        cure(format!("Leave out {}", quoted(name)), vec![("x", rest.into()), ("query", Value::Unset)]);
    }
    if !choice.models.contains(&choice.model) {
        cure("Use a model that suits it".into(), vec![("model", Value::Unset)]);
    } else if let Some(other) = choice.responses.iter().find(|name| blames(&choice.y) && **name != choice.y) {
        let features: Vec<String> = choice.x.iter().filter(|name| *name != other).cloned().collect();
        let changes = vec![("y", other.clone().into()), ("x", features.into()), ("model", Value::Unset)];
        cure(format!("Predict {}", quoted(other)), changes);
    }
    if let (true, Ok(Cells::Labels { levels, .. })) = (blames("classes"), table.column(&choice.y).map(|y| &y.cells)) {
        cure("Start from that order".into(), vec![("classes", levels.clone().into())]);
    }
}
