use std::collections::BTreeSet;

use surprisal::exercise::{self, Task};
use surprisal::format::{number, significant};

use super::names_of;
use crate::reader::{assert_near, open};

const SEEDS: u32 = 300;

/// The numbers in a question, as a reader sees them.
fn numbers_in(text: &str) -> Vec<f64> {
    let text = text.replace('−', "-");
    let words = text.split(|c: char| !(c.is_ascii_digit() || ".-".contains(c)));
    words.filter_map(|word| word.trim_end_matches('.').parse().ok()).collect()
}

fn slope(f: impl Fn(f64) -> f64, at: f64) -> f64 {
    (f(at + 1e-5) - f(at - 1e-5)) / 2e-5
}

/// The lowest point of a valley, by bisection on its slope.
fn lowest(f: impl Fn(f64) -> f64, mut low: f64, mut high: f64) -> f64 {
    for _ in 0..50 {
        let middle = (low + high) / 2.0;
        if slope(&f, middle) > 0.0 { high = middle } else { low = middle }
    }
    low
}

/// Solves a question from its printed numbers alone: by a figure, or from the definitions, and not by its formula.
fn solve(name: &str, numbers: &[f64]) -> f64 {
    match (name, numbers) {
        ("coin-cross-entropy", &[theta, heads, tails]) => {
            -(theta.powf(heads) * (1.0 - theta).powf(tails)).ln() / (heads + tails)
        }
        ("waiting-mle", waits) => {
            lowest(|rate| waits.iter().map(|x| -(rate * (-rate * x).exp()).ln()).sum(), 0.01, 5.0)
        }
        ("spam-chance", &[spam, a, b, c, d]) => {
            let odds = spam / (100.0 - spam) * (a / b) * (100.0 - c) / (100.0 - d);
            odds / (1.0 + odds)
        }
        ("best-slope", points) => open("least-squares", "").set("points", points.to_vec()).readout("slope"),
        ("line-step", &[_, b, x, y, u, v, rate]) => {
            b - rate * slope(|b| ((y - b * x).powi(2) + (v - b * u).powi(2)) / 2.0, b)
        }
        ("coin-map", &[a, b, heads, tails]) => {
            let density = |p: f64| p.powf(a - 1.0) * (1.0 - p).powf(b - 1.0) * p.powf(heads) * (1.0 - p).powf(tails);
            lowest(|p| -density(p).ln(), 0.001, 0.999)
        }
        ("prior-to-penalty", &[rows, sigma, _, tau, _]) => {
            let points: Vec<f64> = (0..2 * rows as u32).map(f64::from).collect();
            // The figure's σ stops at 5, and only the ratio matters.
            open("ridge-prior", &format!("sigma={}&tau={}", sigma / 2.0, tau / 2.0)).set("points", points).readout("l2")
        }
        ("row-surprisal", &[intercept, weight, x, _]) => (intercept + weight * x).exp().ln_1p(),
        ("momentum-steps", &[half, start, rate, momentum]) => {
            let (mut theta, mut velocity) = (start, 0.0);
            for _ in 0..2 {
                velocity = momentum * velocity + slope(|theta| half * theta * theta, theta);
                theta -= rate * velocity;
            }
            theta
        }
        ("count-parameters", &[features, first, second]) => {
            let names = ["x1", "x2", "x1-squared", "x2-squared", "x1-x2", "sin-x1"][..features as usize].join(" ");
            open("network", &format!("features={names}&hiddenLayers={first} {second}&rows=12&epochs=1"))
                .readout("parameters")
        }
        ("backward-pass", &[_, w, v, x, _]) => slope(|w| (-v * (w * x).max(0.0)).exp().ln_1p(), w),
        _ => panic!("nothing solves {name} from {numbers:?}"),
    }
}

#[test]
fn the_answer_follows_from_the_question_as_printed() {
    for name in names_of("compute") {
        let exercise = exercise::find(name).unwrap();
        let Task::Compute(compute) = &exercise.task else { unreachable!() };
        for seed in 0..40 {
            let solved = solve(name, &numbers_in(&exercise.pose(seed).unwrap().question));
            assert_near(compute.variant(seed).answer, solved, 1e-6);
        }
    }
}

#[test]
fn right_answers_pass_and_each_slip_is_named() {
    for name in names_of("compute") {
        let exercise = exercise::find(name).unwrap();
        let Task::Compute(compute) = &exercise.task else { unreachable!() };
        for seed in (0..SEEDS).chain([u32::MAX]) {
            let (variant, mark) = (compute.variant(seed), |text: &str| exercise.mark(seed, text).unwrap());
            let answer = variant.answer;
            let rounded = significant(answer, if answer.abs() < 10.0 { 2 } else { 3 });
            for text in [answer.to_string(), number(answer).replace('.', ","), format!("{}/7", 7.0 * answer), rounded] {
                assert!(mark(&text).correct, "{name} {seed}: {text} for {answer}");
            }
            for wrong in [answer * 1.06, answer * 0.94, answer + 1.0, 0.0] {
                assert!(!mark(&wrong.to_string()).correct, "{name} {seed}: {wrong} for {answer}");
            }
            for (slip, message) in variant.slips {
                let verdict = mark(&format!("{slip:.2e}"));
                assert_eq!((verdict.correct, &*verdict.message), (false, message), "{name} {seed}: {slip}");
            }
            let working = mark("0").working;
            assert!(working.last().unwrap().contains(&number(answer)) && !working.concat().contains("undefined"));
        }
    }
}

#[test]
fn seeds_give_many_questions() {
    for name in names_of("compute") {
        let exercise = exercise::find(name).unwrap();
        let questions: BTreeSet<_> = (0..SEEDS).map(|seed| exercise.pose(seed).unwrap().question).collect();
        assert!(questions.len() >= 30, "{name} has only {}", questions.len());
    }
}

#[test]
fn answers_are_read_as_people_type_them() {
    let exercise = exercise::find("waiting-mle").unwrap();
    let Task::Compute(compute) = &exercise.task else { unreachable!() };
    let seed = (0..).find(|&seed| compute.variant(seed).answer == 4.0 / 24.0).unwrap();
    let mark = |text: &str| exercise.mark(seed, text).map(|verdict| verdict.correct).ok();
    for text in ["1/6", " 4 / 24 ", "0,167", ".17", "0.1667", "0.166", "16,7 %", "1.67e-1", "+0.167", "0,5/3", "−1/−6"]
    {
        assert_eq!(mark(text), Some(true), "{text}");
    }
    for text in ["0.2", "0.16", "0.169", "167", "1/7", "−1/6"] {
        assert_eq!(mark(text), Some(false), "{text}");
    }
    for text in ["", " ", "a sixth", "1/0", "1/2/3", "1 1/6", "NaN", "inf", "1/", "<b>1</b>"] {
        assert_eq!(mark(text), None, "{text}");
    }
}

#[test]
fn a_count_must_be_exact() {
    let exercise = exercise::find("count-parameters").unwrap();
    let Task::Compute(compute) = &exercise.task else { unreachable!() };
    for seed in 0..SEEDS {
        assert!(!exercise.mark(seed, &(compute.variant(seed).answer - 1.0).to_string()).unwrap().correct);
    }
}
