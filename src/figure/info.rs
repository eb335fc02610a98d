//! What the page is told of a figure and its controls, once. The TypeScript types are generated from these.

use serde::Serialize;
use tsify::Tsify;

use super::{CHAPTERS, Figure};
use crate::settings::{Control, Kind, Place, Value};

#[derive(Serialize, Tsify)]
pub struct FigureInfo {
    name: &'static str,
    title: &'static str,
    summary: &'static str,
    /// From 1. The lab comes after the last chapter.
    chapter: usize,
    #[serde(rename = "takesData")]
    takes_data: bool,
    controls: Vec<ControlInfo>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ControlInfo {
    name: &'static str,
    label: &'static str,
    help: &'static str,
    #[tsify(type = r#""number" | "choice" | "switch" | "text" | "numbers" | "names""#)]
    kind: &'static str,
    #[tsify(type = r#""main" | "more" | "picture""#)]
    place: &'static str,
    default: Value,
    /// What it allows, in words.
    allowed: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    min: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    max: Option<f64>,
    whole: bool,
    logarithmic: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    options: Option<Vec<&'static str>>,
    option_labels: Vec<&'static str>,
}

impl Figure {
    pub fn takes_data(&self) -> bool {
        self.controls.iter().copied().flatten().any(|control| control.name == "delimiter")
    }

    pub fn info(&self) -> FigureInfo {
        let Figure { name, title, summary, .. } = *self;
        let chapter = CHAPTERS.iter().take_while(|chapter| chapter.iter().all(|other| other.name != name)).count() + 1;
        let controls = self.controls.iter().copied().flatten().map(ControlInfo::of).collect();
        FigureInfo { name, title, summary, chapter, takes_data: self.takes_data(), controls }
    }
}

impl ControlInfo {
    pub(super) fn of(control: &Control) -> ControlInfo {
        let (kind, range, options) = match control.kind {
            Kind::Number { range, .. } => ("number", Some(range), &[][..]),
            Kind::Choice { options, .. } => ("choice", None, options),
            Kind::Switch { .. } => ("switch", None, &[][..]),
            Kind::Text { .. } => ("text", None, &[][..]),
            Kind::Numbers { .. } => ("numbers", None, &[][..]),
            Kind::Names { options, .. } => ("names", None, options),
        };
        ControlInfo {
            name: control.name,
            label: control.label,
            help: control.help,
            kind,
            place: match control.place {
                Place::Main => "main",
                Place::More => "more",
                Place::Picture => "picture",
            },
            default: control.default_value(),
            allowed: control.allowed(),
            min: range.map(|range| range.min),
            max: range.map(|range| range.max),
            whole: range.is_some_and(|range| range.whole),
            logarithmic: range.is_some_and(|range| range.logarithmic),
            options: (!options.is_empty()).then(|| options.iter().map(|option| option.0).collect()),
            option_labels: options.iter().map(|option| option.1).collect(),
        }
    }
}
