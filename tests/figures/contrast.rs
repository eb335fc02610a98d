//! WCAG contrast inside the canvas: each shape that a figure draws, against the areas painted behind it.

use std::collections::{BTreeMap, BTreeSet};

use surprisal::render::{Colour, Form, Shape, Theme, flatten};
use surprisal::scene::{Geometry, Ink, Mark, Panel, Point, Scene};

use crate::every_figure::each_state;

/// Why some pale areas need no edge under WCAG 1.4.11, and where they are, as `figure/panel`.
const EXEMPT: &[(&str, &str)] = &[
    (
        "heat maps, whose shades are the measurement",
        "logistic-sgd/data separation/data softmax/data network/data network/network",
    ),
    ("the shading of a solid", "optimizers/surface"),
    (
        "cells, cards and tracks whose whole meaning is written on them",
        "threshold/confusion lab/data lab/errors model-map/chart naive-bayes/model",
    ),
    ("the ground behind an edged region", "initialization/seeds"),
];

type Rgb = [f64; 3];
type Spot = (i32, i32);

fn luminance(rgb: Rgb) -> f64 {
    let [r, g, b] =
        rgb.map(|c| c / 255.0).map(|c| if c <= 0.04045 { c / 12.92 } else { ((c + 0.055) / 1.055).powf(2.4) });
    0.2126 * r + 0.7152 * g + 0.0722 * b
}

pub fn ratio(a: Rgb, b: Rgb) -> f64 {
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

/// A colour as it is seen through the veils drawn after it. What a label's patch of paper hides is not judged.
fn veiled(rgb: Rgb, later: &[Shape], at: Spot) -> Rgb {
    later.iter().fold(rgb, |rgb, shape| match &shape.form {
        Form::Polygon(outline) if shape.colour.percent_opaque < 80 && encloses(outline, at) => over(shape.colour, rgb),
        _ => rgb,
    })
}

/// Grid lines, margins of paper, and the glow within a ring or round a knob, which is itself judged.
fn is_decoration(shape: &Shape, later: &[Shape], theme: Theme) -> bool {
    let is_ringed = |glow: &[Spot]| {
        let is_solid = |next: &&Shape| next.colour.percent_opaque == 100 && next.colour != theme.colour(Ink::Paper);
        later
            .iter()
            .take(2)
            .filter(is_solid)
            .any(|next| matches!(&next.form, Form::Markers { centres, .. } if centres == glow))
    };
    [Ink::Grid, Ink::Paper].iter().any(|&ink| theme.colour(ink).rgb == shape.colour.rgb)
        || matches!(&shape.form, Form::Markers { centres, .. } if shape.colour.percent_opaque < 50 && is_ringed(centres))
}

/// The worst ratio of each kind of shape that falls short.
fn shortfalls(scene: &Scene, theme: Theme) -> BTreeMap<String, f64> {
    let shapes = flatten(scene, theme);
    let mut worst = BTreeMap::new();
    for (index, shape @ Shape { form, colour, size }) in shapes.iter().enumerate() {
        let later = &shapes[index + 1..];
        let (what, least, spots, inside) = match form {
            Form::Text { at, text, .. } => (format!("“{text}”"), 4.5, std::slice::from_ref(at), None),
            _ if is_decoration(shape, later, theme) => continue,
            // Sizes are in eighths of a pixel. Smoothing pales a fine line, so it must start out opaque.
            Form::Path(spots) if *size < 4 || *size < 8 && colour.percent_opaque < 100 => {
                ("too fine a line".into(), 21.0, &spots[..], None)
            }
            Form::Path(spots) => ("a line".into(), 3.0, &spots[..], None),
            Form::Markers { centres, inside, .. } => ("a marker".into(), 3.0, &centres[..], *inside),
            Form::Polygon(_) => continue,
        };
        for &at in spots.iter().step_by(spots.len().div_ceil(24).max(1)) {
            let against = |beside: Spot| {
                let ground = behind(&shapes[..index], beside, theme);
                let stands_out =
                    |colour: Colour| ratio(veiled(over(colour, ground), later, at), veiled(ground, later, at));
                stands_out(*colour).max(inside.map_or(0.0, stands_out))
            };
            let mut found = against(at);
            // The edge of an area has to stand out on one of its two sides.
            if found < least && matches!(form, Form::Path(_)) && *size == 4 {
                found = [(-6, -6), (6, -6), (-6, 6), (6, 6)]
                    .map(|(x, y)| against((at.0 + x, at.1 + y)))
                    .into_iter()
                    .fold(found, f64::max);
            }
            if found < least {
                let entry = worst.entry(format!("{what} in {:02x?} at {}%", colour.rgb, colour.percent_opaque));
                entry.and_modify(|so_far| *so_far = found.min(*so_far)).or_insert(found);
            }
        }
    }
    worst
}

/// Whether each corner of an area is at the panel's border, or on a line.
fn is_traced(panel: &Panel, rings: &[Vec<Point>]) -> bool {
    let lines = panel.marks.iter().filter(|mark| ![Ink::Grid, Ink::Paper].contains(&mark.paint.ink));
    let lines = lines.filter_map(|mark| if let Geometry::Lines(lines) = &mark.geometry { Some(lines) } else { None });
    let strokes: Vec<_> = lines
        .flatten()
        .flat_map(|line| line.windows(2))
        .map(|ends| [0, 1].map(|i| panel.scale.to_pixel(ends[i])))
        .collect();
    let is_on = |[x, y]: Point, [[x0, y0], [x1, y1]]: [Point; 2]| {
        let along =
            (((x - x0) * (x1 - x0) + (y - y0) * (y1 - y0)) / ((x1 - x0).powi(2) + (y1 - y0).powi(2))).clamp(0.0, 1.0);
        (x0 + along * (x1 - x0) - x).hypot(y0 + along * (y1 - y0) - y) < 2.0
    };
    let inner = panel.scale.frame.grown(-6.0);
    let corners = rings.iter().flatten().map(|&corner| panel.scale.to_pixel(corner));
    corners.filter(|&at| inner.contains(at)).all(|at| strokes.iter().any(|&stroke| is_on(at, stroke)))
}

fn is_lost(panel: &Panel, mark: &Mark, theme: Theme) -> bool {
    let Geometry::Fill(rings) = &mark.geometry else { return false };
    let paper = over(theme.colour(Ink::Paper), [0.0; 3]);
    let is_pale = mark.paint.ink != Ink::Grid && ratio(over(theme.colour(mark.paint), paper), paper) < 3.0;
    is_pale && !mark.edged && !is_traced(panel, rings)
}

#[test]
fn the_ratio_is_wcags() {
    assert!((ratio([0.0; 3], [255.0; 3]) - 21.0).abs() < 1e-9);
    assert!((ratio([118.0; 3], [255.0; 3]) - 4.54).abs() < 0.005);
}

#[test]
fn text_lines_and_markers_stand_out_and_pale_areas_have_an_edge() {
    let mut faults = BTreeSet::new();
    each_state(|context, reader| {
        let (view, figure) = (reader.view(), reader.0.figure.name);
        for theme in [Theme::Light, Theme::Dark] {
            let found = shortfalls(view, theme);
            faults.extend(found.iter().map(|(what, ratio)| format!("{context}, {theme:?}: {what}: {ratio:.2}")));

            for panel in &view.panels {
                let place = format!("{figure}/{}", panel.area.name);
                let is_exempt = EXEMPT.iter().any(|(_, places)| places.split(' ').any(|exempt| exempt == place));
                let lost = panel.marks.iter().filter(|mark| !is_exempt && is_lost(panel, mark, theme));
                faults.extend(lost.map(|mark| format!("{place}: a pale {:?} area has no edge", mark.paint.ink)));
            }
        }
    });
    assert!(faults.is_empty(), "{}", Vec::from_iter(faults).join("\n"));
}
