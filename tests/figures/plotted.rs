//! The tables that are read off a picture.

use surprisal::figure::plotted;
use surprisal::scene::{Axis, Ink, Panel, Scene, Swatch, slot};

use crate::every_figure::figures;
use crate::reader::open;

fn rows(x: Axis, y: Axis, draw: impl Fn(&mut Panel)) -> Vec<String> {
    let mut scene = Scene { width: 800.0, ..Scene::default() };
    let [area] = scene.row(300.0, [slot("plot", 1.0)]);
    let mut panel = Panel::new(area, x, y);
    draw(&mut panel);
    scene.panels.push(panel);
    let sheet = plotted(&scene).remove(0);
    sheet.lines.into_iter().chain(sheet.rows.iter().map(|row| row.join("|"))).collect()
}

#[test]
fn a_curve_is_named_by_the_legend_and_read_from_end_to_end_in_the_axes_units() {
    let rows = rows(Axis::new("x", 0.0, 2.0).restored(100.0, 10.0), Axis::new("y", 0.0, 4.0), |panel| {
        panel.curve(&|x| x * x, Ink::Blue);
        panel.key(Swatch::Line, Ink::Blue, "square");
    });
    assert_eq!((rows.len(), &*rows[0], &*rows[20]), (21, "square|100|0", "square|120|4"));
}

#[test]
fn a_bar_is_told_by_its_category_and_its_height() {
    let rows = rows(Axis::categories("", &["cat".into(), "dog".into()]), Axis::new("y", 0.0, 1.0), |panel| {
        panel.rectangle([0.7, 0.0], [1.3, 0.25], Ink::Blue);
    });
    assert_eq!(rows, ["bar|dog|0 to 0.25"]);
}

#[test]
fn a_crowd_says_how_much_of_it_is_listed() {
    let rows = rows(Axis::new("x", 0.0, 3000.0), Axis::new("y", 0.0, 1.0), |panel| {
        panel.dots((0..3000).map(|x| [f64::from(x), 0.5]).collect(), Ink::Blue);
    });
    assert_eq!((rows.len(), &*rows[0]), (101, "point: 100 of 3,000 are listed."));
}

#[test]
fn every_figure_has_some() {
    for figure in figures() {
        let sheets = plotted(open(figure.name, "").view());
        assert!(!sheets.is_empty(), "{}", figure.name);
    }
}
