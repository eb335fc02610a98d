//! What every figure owes a reader who cannot use colour, cannot see the picture, or sees only part of it.

use std::collections::BTreeSet;

use surprisal::figure::{View, plotted};
use surprisal::render::{Form, Theme, flatten};
use surprisal::scene::{Geometry, Ink, Key, Panel, Swatch};

use crate::every_figure::each_state;
use crate::reader::open;

/// A legend's entry, as it looks in grey.
fn look(panel: &Panel, key: &Key) -> String {
    let width = panel.marks.iter().rfind(|mark| key.explains(mark)).map_or(2.0, |mark| mark.size);
    match key.swatch {
        Swatch::Line => format!("line {}", if width >= 2.0 { "heavy" } else { "light" }),
        Swatch::Block => {
            format!("block {} {:?}", key.paint.tint.is_some(), key.label.split_once(", ").map(|(_, side)| side))
        }
        other => format!("{other:?}"),
    }
}

fn faults(view: &View) -> Vec<String> {
    let mut faults = Vec::new();
    for panel in &view.panels {
        let looks: BTreeSet<_> = panel.keys.iter().map(|key| look(panel, key)).collect();
        if looks.len() < panel.keys.len() {
            faults.push(format!("two keys of {} differ only in colour", panel.area.name));
        }
    }
    for sheet in plotted(view) {
        let nameless = sheet.rows.iter().filter(|row| ["", "line", "point", "bar", "arrow"].contains(&&*row[0]));
        faults.extend(nameless.map(|row| format!("{}: a {} has no name", sheet.title, row[0])));
    }
    let unhelped = view.actions.iter().filter(|action| !action.help.ends_with('.'));
    faults.extend(unhelped.map(|action| format!("“{}” has no help", action.label)));
    let named = view.hint.split('[').filter_map(|part| part.split_once(']')).map(|(name, _)| name);
    // These three are absent from some states.
    let unknown = named.filter(|name| {
        !name.is_empty() && !["coins", "network", "data"].contains(name) && !view.offered.contains(name)
    });
    faults.extend(unknown.map(|name| format!("the hint is for {name}, which is no panel")));
    faults
}

#[test]
fn keys_differ_in_form_marks_have_names_and_buttons_have_help() {
    let mut found = BTreeSet::new();
    each_state(|_, reader| {
        found.extend(faults(reader.view()).into_iter().map(|fault| format!("{}: {fault}", reader.0.figure.name)));
    });
    assert!(found.is_empty(), "{}", Vec::from_iter(found).join("\n"));
}

#[test]
fn a_hint_leaves_out_hidden_panels() {
    let mut reader = open("linear-sgd", "");
    assert_eq!(reader.view().shown_hint(), "Drag the start over the contours. Point at a house to see its error.");
    for (panel, hint) in [("data", "Point at a house to see its error."), ("loss", "")] {
        assert_eq!(reader.0.view_at(960.0, vec![panel.into()]).unwrap().shown_hint(), hint);
    }
}

#[test]
fn every_negative_weight_is_dashed_and_every_tanh_unit_shows_its_signs() {
    let reader = open("network", "activation=tanh&epochs=5");
    let diagram = reader.view().panels.iter().find(|panel| panel.area.name == "network").unwrap();
    let lines = || diagram.marks.iter().filter(|mark| matches!(mark.geometry, Geometry::Lines(_)));
    let links = |ink: Ink| lines().filter(move |mark| mark.paint.ink == ink);
    assert!(links(Ink::Blue).count() > 30 && links(Ink::Blue).all(|link| link.dashed));
    assert!(links(Ink::Magenta).count() > 30 && links(Ink::Magenta).all(|link| !link.dashed));
    let pictures = diagram.marks.split(|mark| mark.paint == Ink::Muted.tint(0.11)).skip(1);
    let is_shaded_blue = |marks: &&[surprisal::scene::Mark]| {
        marks.iter().any(|mark| {
            mark.paint.ink == Ink::Blue && matches!(&mark.geometry, Geometry::Fill(rings) if !rings.is_empty())
        })
    };
    let negative: Vec<_> = pictures.filter(is_shaded_blue).collect();
    assert!(negative.len() > 10 && negative.iter().all(|marks| marks.iter().any(|mark| mark.name == "signs")));
}

#[test]
fn each_region_says_which_class_it_predicts() {
    let reader = open("softmax", "");
    let (plane, theta) = (&reader.view().panels[0], &reader.view().parameters);
    for (class, marker) in ["●", "▲", "■"].into_iter().enumerate() {
        let mut places = plane.marks.iter().filter_map(|mark| match &mark.geometry {
            Geometry::Text(at, words) if words.contains(marker) => Some(*at),
            _ => None,
        });
        let [x, y] = places.next().unwrap();
        let score = |class: usize| theta[3 * class] + theta[3 * class + 1] * x + theta[3 * class + 2] * y;
        assert!((0..3).all(|rival| score(class) >= score(rival)), "class {class}");
    }
}

#[test]
fn the_two_classes_differ_in_lightness() {
    for theme in [Theme::Light, Theme::Dark] {
        let shapes = flatten(open("logistic-sgd", "").view(), theme);
        let clouds = shapes.iter().filter_map(|shape| match &shape.form {
            Form::Markers { centres, inside, .. } if centres.len() > 100 => inside.map(|it| it.rgb.map(f64::from)),
            _ => None,
        });
        let [zero, one] = clouds.collect::<Vec<_>>()[..] else { panic!("there are two classes") };
        assert!(crate::contrast::ratio(zero, one) > 1.8);
    }
}
