use surprisal::exercise::{self, Verdict};
use surprisal::settings::Value;

use super::{names_of, shown};

/// For each goal, settings that reach it, and then near misses.
const ROUTES: &[(&str, &str, &[&str])] = &[
    ("lopsided-kl", "q=0.57 0.29 0.14 0", &["q=0.5 0.25 0.125 0.125", "q=0 0.5 0.25 0.25"]),
    ("least-surprise", "line=1.6 0.57&sigma=0.65", &["line=1.655 0.5638", "line=2 0.57&sigma=0.65"]),
    ("tame-the-curve", "l2=0.001", &["l2=0.00001", "l2=0.1"]),
    ("sceptic", "strength=50", &["strength=40", "strength=60"]),
    ("screening", "threshold=0.098", &["threshold=0.1", "threshold=0.09", "threshold=0", "threshold=1"]),
    ("largest-rate", "rate=0.28", &["rate=0.27", "rate=0.2858", "rate=3"]),
    ("smallest-xor", "hiddenLayers=3&seed=5", &["hiddenLayers=3", "hiddenLayers=4&seed=1", "hiddenLayers="]),
];

fn attempt(name: &str, settings: &str) -> surprisal::Result<Verdict> {
    let exercise = exercise::find(name)?;
    let exercise::Task::Goal(goal) = &exercise.task else { panic!("{name} is not a goal") };
    exercise.mark(0, &goal.setup.open(settings)?.link(false))
}

#[test]
fn each_goal_can_be_reached_and_is_not_met_at_the_start() {
    assert_eq!(names_of("goal"), ROUTES.iter().map(|route| route.0).collect::<Vec<_>>());
    for (name, route, misses) in ROUTES {
        let verdict = attempt(name, route).unwrap();
        assert!(verdict.correct, "{name}: {}", verdict.message);
        for miss in misses.iter().chain([&""]) {
            assert!(!attempt(name, miss).unwrap().correct, "{name} is met by {miss:?}");
        }
    }
}

#[test]
fn changing_the_problem_is_refused() {
    for (name, loophole) in [
        ("lopsided-kl", "p=0.9 0.1 0 0"),
        ("least-surprise", "points=1 1 2 2 3 3"),
        ("tame-the-curve", "rows=200"),
        ("sceptic", "guess=0.6"),
        ("screening", "gap=4"),
        ("largest-rate", "decay=0.1"),
        ("smallest-xor", "features=x1-x2&hiddenLayers="),
        ("smallest-xor", "sampleSeed=1"),
    ] {
        assert!(attempt(name, loophole).unwrap_err().message.contains("must stay as it began"), "{name}");
    }
    let screening = exercise::find("screening").unwrap();
    let mut reader = shown("screening", 0);
    reader.0.load("score,y\n0.1,0\n0.9,1\n".into()).unwrap();
    for with_data in [true, false] {
        assert!(screening.mark(0, &reader.settle().0.link(with_data)).unwrap_err().message.contains("must stay"));
    }
    assert!(screening.mark(0, &shown("largest-rate", 0).0.link(false)).is_err());
}

#[test]
fn a_goal_is_judged_at_the_end_of_the_run() {
    let mut reader = shown("smallest-xor", 0);
    reader.set("hiddenLayers", Value::Numbers(vec![3.0])).set("seed", 5.0).seek(0);
    assert!(exercise::find("smallest-xor").unwrap().mark(0, &reader.0.link(false)).unwrap().correct);
}

#[test]
fn two_units_fall_short_of_xor() {
    for (layers, seed) in ["2", "1 1"].into_iter().flat_map(|layers| (0..20).map(move |seed| (layers, seed))) {
        assert!(!attempt("smallest-xor", &format!("hiddenLayers={layers}&seed={seed}")).unwrap().correct);
    }
}
