//! Batches, seeking, stopping and limits.

use surprisal::Code;
use surprisal::data::generate::chapter_network;
use surprisal::model::{Surface, shuffle, split_rows};
use surprisal::optim::Optimizer;
use surprisal::run::Stop;
use wasm_bindgen_test::wasm_bindgen_test;

use super::*;

fn fingerprint(theta: &[f64]) -> u64 {
    theta.iter().fold(0, |hash, value| (hash.rotate_left(5) ^ value.to_bits()).wrapping_mul(0x0100_0000_01b3))
}

/// The same numbers on every machine and in every browser. Saved links depend on them.
#[wasm_bindgen_test(unsupported = test)]
fn whole_runs_are_fixed_to_the_last_bit() {
    let chapter = problem(network(&[8, 8, 4], Activation::Relu, Output::Binary), chapter_network());
    let classes = random_problem(network(&[5, 3], Activation::Tanh, Output::Classes(3)), 101, 3, 0);
    let ordinal = random_problem(Model::Ordinal { classes: 4 }, 101, 3, 0);
    let runs = [
        run(&chapter, Plan { epochs: 80, ..Plan::default() }),
        run(&classes, Plan { optimizer: Optimizer::Adam, batch: 7, decay: 0.01, ..Plan::default() }),
        run(&ordinal, Plan { optimizer: Optimizer::Newton, ..Plan::default() }),
    ];
    assert_eq!(
        runs.map(|run| fingerprint(finished(run).parameters())),
        [10637071621449664542, 16586141998309130466, 92670900190900923]
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn the_shuffle_is_fixed_and_fair() {
    let mut order = [0; 10];
    shuffle(&mut order, 7, Stream::Shuffle, 3);
    assert_eq!(order, [5, 2, 7, 1, 6, 3, 8, 0, 4, 9]);

    let mut counts = [[0.0; 4]; 4];
    for epoch in 0..4000 {
        shuffle(&mut order[..4], 0, Stream::Shuffle, epoch);
        (0..4).for_each(|place| counts[place][order[place] as usize] += 1.0);
    }
    assert_close(counts.as_flattened(), &[1000.0; 16], 0.1);

    let ((training, test), (_, larger)) = (split_rows(50, 0.2, 1), split_rows(50, 0.4, 1));
    assert_eq!((training.len(), test.len(), split_rows(5, 1.0, 1).0.len()), (40, 10, 1));
    assert!(test.iter().all(|row| larger.contains(row) && !training.contains(row)));
}

#[wasm_bindgen_test(unsupported = test)]
fn seeking_gives_the_same_bits_as_playing() {
    let state = |run: &Run| (run.step(), run.parameters().to_vec(), run.last_update(), run.work());
    let models = prop_oneof![networks(5), Just(Model::Perceptron), Just(Model::Ordinal { classes: 3 })];
    let cases = (models, 0..6usize, 1..40usize, prop::collection::vec(0.0..1.1, 12), any::<u32>());
    for_all(48, cases, |(model, optimizer, batch, places, seed)| {
        let problem = random_problem(model, 37, 2, seed);
        let plan =
            Plan { optimizer: Optimizer::ALL[optimizer], batch, epochs: 9, decay: 0.01, seed, ..Plan::default() };
        let (mut played, mut sought) = (run(&problem, plan), run(&problem, plan));
        let mut states = vec![state(&played)];
        while played.next().is_some() {
            states.push(state(&played));
        }
        for place in places {
            let step = (place * played.steps() as f64) as usize;
            sought.seek(step);
            assert_eq!(state(&sought), states[step.min(played.step())]);
            assert!(sought.path().iter().all(|point| point.theta == states[point.step].1));
        }
        let sought = finished(sought);
        assert_eq!((sought.losses(), sought.ending()), (played.losses(), played.ending()));
    });
}

#[wasm_bindgen_test(unsupported = test)]
fn a_long_run_thins_its_path_and_can_still_go_back() {
    let plan = Plan { optimizer: Optimizer::Momentum, rate: 1e-6, epochs: 100_000, ..Plan::default() };
    let mut run = Run::new(Box::new(Surface::ravine(5.0)), vec![-1.0, 1.0], plan).unwrap();
    run.seek(33_333);
    let earlier = run.parameters().to_vec();
    run.seek(100_000);
    assert!((8_000..17_000).contains(&run.path().len()));
    run.seek(33_333);
    assert_eq!((run.parameters(), run.stop(), run.furthest()), (&earlier[..], None, 100_000));
}

#[wasm_bindgen_test(unsupported = test)]
fn an_epoch_sees_each_row_once_and_weighs_its_batches_by_rows() {
    let problem = random_problem(Model::Linear, 23, 2, 0);
    let mut run = run(&problem, Plan { rate: 0.0, batch: 10, epochs: 2, ..Plan::default() });
    let test = problem.clone();
    run.watch(Box::new(move |theta| test.objective(theta)));
    let mut seen = vec![];
    while run.next().is_some() {
        seen.extend(run.last_update().unwrap().rows);
    }
    assert_ne!(seen[..23], seen[23..]);
    assert!(seen.chunks(23).all(|epoch| (0..23).all(|row| epoch.contains(&row))));
    assert_close(&run.epoch_losses(), &[run.start_loss(); 2], 1e-14);
    assert_eq!((run.watched(), run.work().rows), (&[run.start_loss(); 3][..], 46.0));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_run_that_blows_up_keeps_its_last_valid_parameters() {
    let models = prop_oneof![networks(4), prop::sample::select(smooth_models().to_vec())];
    for_all(96, (models, 0..3usize, 0.0..308.0f64, any::<u32>()), |(model, optimizer, size, seed)| {
        let problem = random_problem(model, 20, 2, seed);
        let rate = if seed % 2 == 0 { size } else { 10f64.powf(size) };
        let run =
            finished(run(&problem, Plan { optimizer: Optimizer::ALL[optimizer], rate, batch: 3, ..Plan::default() }));
        assert!(run.parameters().iter().chain(run.losses()).all(|value| value.is_finite()));
        assert_eq!(problem.model().violation(run.parameters()), None);
        assert_eq!(run.stop() == Some(Stop::Finished), run.step() == run.steps());
    });

    let coins = problem(Model::Bernoulli, Dataset::from_flat(&[1.0; 4], 0));
    let run = finished(Run::new(Box::new(coins), vec![0.25], Plan { rate: 0.5, ..Plan::default() }).unwrap());
    assert_eq!((run.stop(), run.parameters()), (Some(Stop::OutOfDomain), &[0.25][..]));
    assert_eq!(run.ending().unwrap().rejected, Some(vec![2.25]));
}

#[wasm_bindgen_test(unsupported = test)]
fn bad_or_absurd_requests_are_refused_by_name() {
    let refusal = |model: Model, y: f64, plan: Plan| {
        let problem = Problem::new(model, Rc::new(Dataset::from_flat(&[0.0, y], 1)), Penalty::NONE);
        problem
            .and_then(|problem| Run::new(Box::new(problem.clone()), problem.start(Init::Default, 1.0, 0), plan))
            .err()
    };
    let wide = |hidden: &[usize]| network(hidden, Activation::Relu, Output::Binary);
    let usual = Plan::default();
    for (model, y, plan, code, mention) in [
        (Model::Linear, 0.0, Plan { epochs: 1_000_000_000, ..usual }, Code::TooLarge, "10,000,000"),
        (Model::Linear, 0.0, Plan { batch: 0, ..usual }, Code::BadSetting, "batch"),
        (Model::Linear, 0.0, Plan { rate: f64::NAN, ..usual }, Code::BadSetting, "rate"),
        (wide(&[usize::MAX, 1_000_000]), 0.0, usual, Code::TooLarge, "4,096"),
        (wide(&[1000, 1000]), 0.0, usual, Code::TooLarge, "200,000"),
        (wide(&[64, 64]), 0.0, Plan { optimizer: Optimizer::Newton, ..usual }, Code::TooLarge, "1,000"),
        (wide(&[4, 0]), 0.0, usual, Code::BadSetting, "hiddenLayers"),
        (Model::Poisson, 2.5, usual, Code::BadData, "2.5"),
        (Model::Exponential, -1.0, usual, Code::BadData, "−1"),
        (Model::Binomial { trials: 3 }, 4.0, usual, Code::BadData, "trials"),
    ] {
        let error = refusal(model, y, plan).unwrap();
        assert!(error.code == code && error.message.contains(mention), "{error:?}");
    }
}
