//! Every exercise: its right answer passes, a wrong one fails, and the book sets it.

mod computations;
mod goals;
mod predictions;

use surprisal::exercise::{self, CHAPTERS};
use surprisal::figure::Session;

use crate::reader::Reader;

/// The figure that the reader is shown: 0 at the start, and 1 after a prediction's change.
fn shown(name: &str, link: usize) -> Reader {
    let mut reader = Reader(Session::from_link(&exercise::find(name).unwrap().pose(0).unwrap().links[link]).unwrap());
    reader.settle();
    reader
}

fn names_of(kind: &str) -> Vec<&'static str> {
    exercise::all().filter(|exercise| exercise.pose(0).unwrap().kind == kind).map(|exercise| exercise.name).collect()
}

#[test]
fn each_chapter_has_four_exercises_and_all_three_kinds() {
    for (index, chapter) in CHAPTERS.iter().enumerate() {
        let posed: Vec<_> = chapter.iter().map(|exercise| exercise.pose(0).unwrap()).collect();
        assert!(posed.len() >= 4);
        assert!(posed.iter().all(|posed| posed.chapter == index + 1), "a name is used twice");
        assert!(["predict", "compute", "goal"].iter().all(|&kind| posed.iter().any(|posed| posed.kind == kind)));
    }
}

#[test]
fn each_chapter_of_the_book_sets_its_exercises_in_order() {
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/www/book")).unwrap().map(Result::unwrap) {
        let Ok(number @ 1..=7) = file.file_name().to_str().unwrap()[..1].parse::<usize>() else { continue };
        let text = std::fs::read_to_string(file.path()).unwrap();
        let set: Vec<_> = text.lines().filter_map(|line| line.strip_prefix("::: exercise ")).collect();
        assert_eq!(set, CHAPTERS[number - 1].iter().map(|exercise| exercise.name).collect::<Vec<_>>());
    }
}

#[test]
fn the_controls_and_panels_on_show_exist() {
    for name in [names_of("predict"), names_of("goal")].concat() {
        let (posed, reader) = (exercise::find(name).unwrap().pose(0).unwrap(), shown(name, 0));
        for control in posed.controls.split(' ') {
            assert!(reader.0.settings().has(control) && !reader.view().idle.contains(&control), "{name}: {control}");
        }
        for panel in posed.panels.split(' ').filter(|part| !["readouts", "transport"].contains(part)) {
            assert!(reader.view().offered.contains(&panel), "{name}: {panel}");
        }
    }
}

#[test]
fn an_unknown_name_is_told_the_known_ones() {
    assert!(exercise::find("nothing").err().unwrap().message.contains("coin-map"));
}
