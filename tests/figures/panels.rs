//! The pieces that figures share.

use surprisal::figure::panels::calendar::dated;
use surprisal::figure::panels::regions::regions;
use surprisal::scene::{Axis, Geometry, Grid, Ink, Panel, Point, Scene, slot};

use crate::reader::{Reader, open};

fn on_table(settings: &str, text: &str) -> Reader {
    let mut reader = open("linear-sgd", settings);
    reader.0.load(text.into()).unwrap();
    reader.settle();
    reader
}

#[test]
fn a_column_of_dates_is_ticked_in_dates() {
    let reader = on_table("standardize=false", "day,sales\n2024-01-20,3\n2024-02-11,5\n2024-03-05,4\n2024-04-09,8");
    let labels: Vec<String> = reader.view().panels[0].scale.x_ticks().into_iter().map(|tick| tick.label).collect();
    assert_eq!(labels, ["2024-02", "2024-03", "2024-04"]);
}

#[test]
fn the_pointer_reads_a_date_as_a_date() {
    for settings in ["standardize=false", "standardize=true"] {
        let mut reader = on_table(settings, "day,sales\n2024-01-20,3\n2024-02-11,5\n2024-03-05,4\n2024-04-09,8");
        let rows = reader.view().data.clone().unwrap().1;
        let pixel = reader.view().panels[0].scale.to_pixel([rows.features[0][1], rows.response[1]]);
        reader.0.point(Some(pixel));
        reader.0.show();
        let (_, lines) = reader.view().panels[0].tip.clone().unwrap();
        assert_eq!(lines[0].contains("(2024-02-11, 5)"), settings.ends_with("false"), "{lines:?}");
    }
}

#[test]
fn dates_of_any_span_have_a_few_ticks_on_the_axis() {
    for power in 0..120 {
        let axis = dated(Axis::new("", -400.3, -400.3 + 0.1 * 1.12_f64.powi(power)));
        let ticks = axis.ticks(5);
        assert!((2..=4).contains(&ticks.len()), "{axis:?}");
        assert!(ticks.iter().all(|tick| (0.0..=1.0).contains(&axis.share(tick.at))), "{axis:?}");
    }
}

#[test]
fn a_figure_finds_its_feature_in_any_case_and_with_spaces() {
    let reader = on_table("x=FLOOR area", "price,floor area\n3,1\n5,2\n4,3");
    assert_eq!(reader.view().data.as_ref().unwrap().0, ["floor area", "price"]);
}

/// The last region painted at a place.
fn ink_at(panel: &Panel, [x, y]: Point) -> Option<Ink> {
    let crosses = |edge: &&[Point]| {
        let ([x0, y0], [x1, y1]) = (edge[0], edge[1]);
        (y0 > y) != (y1 > y) && x < x0 + (y - y0) / (y1 - y0) * (x1 - x0)
    };
    let top = panel.marks.iter().rfind(|mark| match &mark.geometry {
        Geometry::Fill(rings) => rings.iter().flat_map(|ring| ring.windows(2)).filter(crosses).count() % 2 == 1,
        _ => false,
    });
    top.map(|mark| mark.paint.ink)
}

#[test]
fn no_gap_is_left_where_three_classes_meet() {
    let [area] = Scene { width: 400.0, ..Scene::default() }.row(300.0, [slot("plane", 1.0)]);
    let mut panel = Panel::new(area, Axis::new("", -1.0, 1.0), Axis::new("", -1.0, 1.0));
    let grid = Grid::over(&panel.scale, 30.0);
    let classes = [[1.0, 0.0], [-0.5, 0.9], [-0.5, -0.9]];
    let scores = classes.map(|[a, b]| grid.sample(&|x, y| a * (x - 0.07) + b * (y - 0.11)).values);
    regions(&mut panel, &grid, &scores, false);
    assert!(ink_at(&panel, [0.07, 0.11]).is_some());
    for (class, [a, b]) in classes.into_iter().enumerate() {
        assert_eq!(ink_at(&panel, [0.07 + 0.3 * a, 0.11 + 0.3 * b]), Some(Ink::of_class(class)));
    }
}

#[test]
fn a_narrow_axis_drops_the_labels_that_would_collide() {
    let [area] = Scene { width: 130.0, ..Scene::default() }.row(300.0, [slot("plane", 1.0)]);
    let panel = Panel::new(area, Axis::log("", 1.0, 1000.0), Axis::new("", 0.0, 1.0));
    let labels: Vec<String> = panel.scale.x_ticks().into_iter().map(|tick| tick.label).collect();
    assert_eq!(labels, ["1", "10", "100"]);
}
