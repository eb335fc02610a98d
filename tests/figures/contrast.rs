//! WCAG contrast inside the canvas: each shape that a figure draws, against the areas painted behind it.

use std::collections::BTreeMap;

use surprisal::render::{Colour, Form, Shape, Theme, flatten};
use surprisal::scene::{Ink, Scene};
use surprisal::settings::{Kind, Settings, Value};

use crate::every_figure::figures;
use crate::reader::open;

type Rgb = [f64; 3];
type Spot = (i32, i32);

fn luminance(rgb: Rgb) -> f64 {
    let [r, g, b] =
        rgb.map(|c| c / 255.0).map(|c| if c <= 0.04045 { c / 12.92 } else { ((c + 0.055) / 1.055).powf(2.4) });
    0.2126 * r + 0.7152 * g + 0.0722 * b
}

fn ratio(a: Rgb, b: Rgb) -> f64 {
    let (a, b) = (luminance(a) + 0.05, luminance(b) + 0.05);
    a.max(b) / a.min(b)
}

fn over(colour: Colour, behind: Rgb) -> Rgb {
    let opacity = f64::from(colour.percent_opaque) / 100.0;
    [0, 1, 2].map(|i| opacity * f64::from(colour.rgb[i]) + (1.0 - opacity) * behind[i])
}

fn encloses(outline: &[Spot], (x, y): Spot) -> bool {
    let turn = |(&(x0, y0), &(x1, y1)): (&Spot, &Spot)| {
        let side = i64::from(x1 - x0) * i64::from(y - y0) - i64::from(x - x0) * i64::from(y1 - y0);
        i32::from(y0 <= y && y < y1 && side > 0) - i32::from(y1 <= y && y < y0 && side < 0)
    };
    outline.iter().zip(outline.iter().cycle().skip(1)).map(turn).sum::<i32>() != 0
}

/// The colour that these shapes leave at a spot. Of markers, only those large enough to stand on count.
fn behind(shapes: &[Shape], at: Spot, theme: Theme) -> Rgb {
    shapes.iter().fold(over(theme.colour(Ink::Paper), [0.0; 3]), |rgb, shape| match &shape.form {
        Form::Polygon(outline) if encloses(outline, at) => over(shape.colour, rgb),
        Form::Markers { centres, inside: Some(inside), .. } if shape.size > 52 && centres.contains(&at) => {
            over(*inside, rgb)
        }
        _ => rgb,
    })
}

/// Translucent lines and markers are context, such as contours, unless the legend names them.
fn is_meaningful(scene: &Scene, colour: Colour, theme: Theme) -> bool {
    let is_keyed = scene.panels.iter().flat_map(|panel| &panel.keys).any(|key| theme.colour(key.paint) == colour);
    let is_backdrop = [Ink::Grid, Ink::Paper].iter().any(|&ink| theme.colour(ink) == colour);
    (colour.percent_opaque == 100 || is_keyed) && !is_backdrop
}

/// The worst ratio of each kind of shape that falls short.
fn shortfalls(scene: &Scene, theme: Theme) -> BTreeMap<String, f64> {
    let shapes = flatten(scene, theme);
    let mut worst = BTreeMap::new();
    for (index, Shape { form, colour, .. }) in shapes.iter().enumerate() {
        let (what, least, spots, inside) = match form {
            Form::Text { at, text, .. } => (format!("“{text}”"), 4.5, std::slice::from_ref(at), None),
            _ if !is_meaningful(scene, *colour, theme) => continue,
            Form::Path(spots) => ("a line".into(), 3.0, &spots[..], None),
            Form::Markers { centres, inside, .. } => ("a marker".into(), 3.0, &centres[..], *inside),
            Form::Polygon(_) => continue,
        };
        for &at in spots.iter().step_by(spots.len().div_ceil(24).max(1)) {
            let ground = behind(&shapes[..index], at, theme);
            let stands_out = |colour: Colour| ratio(over(colour, ground), ground);
            let found = stands_out(*colour).max(inside.map_or(0.0, stands_out));
            if found < least {
                let entry = worst.entry(format!("{what} in {:02x?} at {}%", colour.rgb, colour.percent_opaque));
                entry.and_modify(|so_far| *so_far = found.min(*so_far)).or_insert(found);
            }
        }
    }
    worst
}

/// The opening state, then each other option of each choice, and each switch thrown.
fn variants(opening: &Settings) -> Vec<(&'static str, Value)> {
    let (first, value) = &opening.entries()[0];
    let mut variants = vec![(first.name, value.clone())];
    for (control, now) in opening.entries() {
        let values: Vec<Value> = match control.kind {
            Kind::Choice { options, .. } => options.iter().map(|option| option.0.into()).collect(),
            Kind::Switch { default } => vec![(!default).into()],
            _ => continue,
        };
        variants.extend(values.into_iter().filter(|value| value != now).map(|value| (control.name, value)));
    }
    variants
}

#[test]
fn the_ratio_is_wcags() {
    assert!((ratio([0.0; 3], [255.0; 3]) - 21.0).abs() < 1e-9);
    assert!((ratio([118.0; 3], [255.0; 3]) - 4.54).abs() < 0.005);
}

#[test]
fn text_lines_and_markers_stand_out_from_what_is_behind_them() {
    let mut faults = Vec::new();
    for figure in figures() {
        let mut reader = open(figure.name, "");
        let opening = reader.0.settings().clone();
        for (name, value) in variants(&opening) {
            reader.0.reset();
            if reader.0.set(name, value.clone()).is_err() || reader.0.finish().is_err() {
                continue;
            }
            for theme in [Theme::Light, Theme::Dark] {
                let context = format!("{} with {name}={value}, {theme:?}", figure.name);
                let found = shortfalls(reader.view(), theme);
                faults.extend(found.iter().map(|(what, ratio)| format!("{context}: {what}: {ratio:.2}")));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
