//! What must hold for each figure in the registry.

use surprisal::figure::{CHAPTERS, Figure, Session};
use surprisal::render::Theme;
use surprisal::settings::{Kind, Value};

use crate::outline::outline;
use crate::reader::{Reader, open};

/// `FIGURES=entropy,mle cargo test` tries only those.
pub fn figures() -> impl Iterator<Item = &'static Figure> {
    let wanted = std::env::var("FIGURES").ok();
    let is_wanted = move |name| wanted.as_ref().is_none_or(|list| list.split(',').any(|item| item == name));
    CHAPTERS.iter().copied().flatten().filter(move |figure| is_wanted(figure.name))
}

/// States that no single choice or switch reaches.
const FURTHER: &[(&str, &str)] = &[
    ("network", "testShare=0.2&pinned=0 1 100 0.5&weight=20&frozen=true&epochs=2"),
    ("network", "testShare=0.2&activation=tanh&pattern=spiral&classCount=4&epochs=20"),
    ("network-regression", "upTo=0&epochs=20"),
    ("initialization", "opened=3&epochs=2"),
    ("least-squares", "points=2 1 2 3 2 4"),
    ("bernoulli-sgd", "rate=1"),
    ("mle", "model=normal&rounds=3"),
    ("lab", "l2=0.1"),
    ("lab", "x=bill_length_mm"),
];

/// Visits each figure as it opens, under each other option of each choice, and with each switch thrown.
pub fn each_state(mut visit: impl FnMut(&str, &mut Reader)) {
    for figure in figures() {
        let mut reader = open(figure.name, "");
        visit(figure.name, &mut reader);
        let (opening, idle) = (reader.0.settings().clone(), reader.view().idle.clone());
        for (control, now) in opening.entries().filter(|(control, _)| !idle.contains(&control.name)) {
            let values: Vec<Value> = match control.kind {
                Kind::Choice { options, .. } => options.iter().map(|option| option.0.into()).collect(),
                Kind::Switch { default } => vec![(!default).into()],
                _ => continue,
            };
            for value in values.into_iter().filter(|value| value != now) {
                reader.0.reset();
                if reader.0.set(control.name, value.clone()).is_ok() && reader.0.finish().is_ok() {
                    visit(&format!("{} with {}={value}", figure.name, control.name), &mut reader);
                }
            }
        }
        for (name, settings) in FURTHER.iter().filter(|(name, _)| *name == figure.name) {
            visit(&format!("{name} with {settings}"), &mut open(name, settings));
        }
    }
}

/// The figure shows a picture with no NaN in it or beside it, or else says why not.
pub fn assert_sound(session: &mut Session, context: &str) {
    if let Err(error) = session.finish() {
        return assert!(error.message.ends_with('.') && !error.message.contains("NaN"), "{context}: {error}");
    }
    let view = &session.view;
    assert!(view.panels.iter().any(|panel| !panel.marks.is_empty()), "{context}: an empty picture");
    assert!(!view.description.is_empty(), "{context}: no description");
    let shown = serde_json::to_string(&session.frame()).unwrap() + &crate::reader::svg(session, 360.0, Theme::Dark);
    assert!(!shown.contains("NaN") && !shown.contains("\"left\":null"), "{context}: NaN on screen");
}

#[test]
fn opens_on_its_snapshot() {
    for figure in figures() {
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(figure.name, outline(open(figure.name, "").view()));
        });
    }
}

#[test]
fn declares_each_control_once_with_help_and_a_valid_default() {
    for figure in figures() {
        let settings = figure.defaults();
        for (control, value) in settings.entries() {
            let context = format!("{} of {}", control.name, figure.name);
            assert!(!control.label.is_empty() && control.help.ends_with('.'), "{context} needs a label and help");
            assert_eq!(control.check(value.clone()).as_ref(), Ok(value), "{context}");
            assert_eq!(settings.controls().filter(|other| other.name == control.name).count(), 1, "{context}");
            let taken =
                "v figure csv step name link src controls panels theme autoplay caption title hidden style class";
            assert!(!taken.split(' ').any(|name| name == control.name), "{context} is the name of an attribute");
            if let Kind::Number { range, .. } = control.kind {
                assert!(range.min > f64::MIN && range.max < f64::MAX, "{context} needs a range");
            }
        }
    }
}

#[test]
fn makes_sense_at_both_ends_of_every_control() {
    for figure in figures() {
        for control in figure.defaults().controls() {
            let values: Vec<Value> = match control.kind {
                Kind::Number { range, .. } => vec![range.min.into(), range.max.into()],
                Kind::Choice { options, .. } => options.iter().map(|option| option.0.into()).collect(),
                Kind::Switch { default } => vec![(!default).into()],
                Kind::Numbers { range, fewest, stride, .. } => {
                    let lists = [(fewest, 0.0), (fewest.max(1), 1.0), (fewest.max(3), 1.0), (fewest.max(1), range.min)];
                    lists.iter().map(|&(items, value)| vec![value; items * stride].into()).collect()
                }
                Kind::Names { .. } => vec![Value::Names(Vec::new())],
                Kind::Text { .. } => vec!["no such thing".into()],
            };
            for value in values {
                let mut session = Session::new(figure.name).unwrap();
                if session.set(control.name, value.clone()).is_ok() {
                    let context = format!("{} with {}={value}", figure.name, control.name);
                    assert_sound(&mut session, &context);
                    session.seek(0);
                    assert_sound(&mut session, &context);
                }
            }
        }
    }
}

#[test]
fn comes_back_from_its_link() {
    for figure in figures() {
        let mut reader = open(figure.name, "");
        reader.0.nudge(0, [1.0, -1.0]);
        reader.settle().seek(3);
        let mut restored = Session::from_link(&reader.0.link(false)).unwrap();
        assert_eq!(outline(restored.finish().unwrap()), outline(reader.view()), "{}", figure.name);
        assert_eq!(restored.view.parameters, reader.view().parameters, "{}", figure.name);
    }
}
