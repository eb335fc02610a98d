//! What a session does for every figure: undo, playback, a table of one's own, and refusing bad input.

use surprisal::Code;
use surprisal::figure::Session;

use crate::reader::{assert_near, open};

#[test]
fn a_figure_at_its_last_step_stays_there_and_any_other_keeps_its_step() {
    let mut reader = open("bernoulli-sgd", "");
    assert_eq!(reader.set("epochs", 20.0).0.timeline()[0], 320);
    assert_eq!(reader.seek(100).set("epochs", 30.0).0.timeline()[0], 100);
    assert_eq!(reader.set("rate", 1.0).0.timeline()[0], 0);
    assert_eq!(reader.set("rate", 0.01).0.timeline()[0], 100);
}

#[test]
fn playing_and_seeking_give_the_same_bits() {
    let mut reader = open("network", "");
    let sought = reader.seek(750).view().parameters.clone();
    reader.seek(0);
    (0..250).for_each(|_| assert!(reader.0.advance(3)));
    assert_eq!(reader.settle().view().parameters, sought);
    assert!(!reader.0.advance(5000));
}

#[test]
fn points_are_added_moved_and_deleted_and_each_edit_can_be_undone() {
    let mut reader = open("logistic-sgd", "points=-1 -1 0 1 1 1&tool=1");
    let points = |reader: &crate::reader::Reader| reader.0.settings().numbers("points").to_vec();
    assert_eq!(points(reader.tap("data", [0.5, 2.0]))[6..], [0.5, 2.0, 1.0]);
    assert_eq!(points(reader.drag("Point 1", [-1.5, 0.0]))[..3], [-1.5, 0.0, 0.0]);
    reader.0.remove(1);
    assert_eq!(points(&reader).len(), 6);
    reader.0.undo();
    assert_eq!(points(&reader).len(), 9);
    reader.0.reset();
    assert_eq!(points(&reader), [-1.0, -1.0, 0.0, 1.0, 1.0, 1.0]);
}

#[test]
fn a_table_of_ones_own_is_fitted_and_a_bad_one_changes_nothing() {
    let mut reader = open("linear-sgd", "standardize=false&rate=0.01&x=dose&y=yield");
    reader.0.load("yield;note;dose\n3,0;a;1\n5,0;b;2\n7,5;c;3\n".into()).unwrap();
    assert_near(reader.settle().readout("bestSlope"), 2.25, 1e-12);
    let refusal = reader.0.load("PK\u{3}\u{4}".into()).and_then(|()| reader.0.finish().map(|_| ()));
    assert_eq!(refusal.unwrap_err().code, Code::BadData);
    assert_near(reader.readout("bestSlope"), 2.25, 1e-12);
}

#[test]
fn a_bad_setting_is_named_with_what_is_allowed() {
    let mut session = Session::new("network").unwrap();
    let message = session.set("rate", "fast").unwrap_err().to_string();
    assert!(message.contains("rate") && message.contains("fast") && message.contains("0.001"), "{message}");
    assert!(session.set("rtae", 1.0).unwrap_err().message.contains("rtae"));
    assert!(Session::new("netwrok").is_err_and(|error| error.message.contains("network")));
}

#[test]
fn long_work_is_shown_as_it_goes_and_dropped_for_a_change() {
    let mut session = Session::new("network").unwrap();
    session.set("epochs", 1000.0).unwrap();
    let time = std::cell::Cell::new(0.0);
    let clock = || time.replace(time.get() + 10.0);
    assert!(!session.work(&clock, 5.0));
    while !session.work(&clock, 5.0) {}
    assert!((1..24_000).contains(&session.timeline()[1]));
    session.set("epochs", 1.0).unwrap();
    assert!(session.work(&clock, 5.0));
    assert_eq!((session.timeline()[1], session.progress()), (24, None));
}
