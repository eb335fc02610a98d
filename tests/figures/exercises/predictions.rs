use surprisal::exercise;

use super::{names_of, shown};

/// Which of a prediction's choices the figure bears out, in their order.
fn what_happens(name: &str) -> [bool; 3] {
    let (start, end) = (shown(name, 0), shown(name, 1));
    let (before, after) = (|readout: &str| start.readout(readout), |readout: &str| end.readout(readout));
    let ratio = |readout: &str| after(readout) / before(readout);
    let near = |value: f64, target: f64, share: f64| (value / target - 1.0).abs() < share;
    match name {
        "more-flips" => {
            assert!(near(before("likelihood"), 1e-3, 0.05) && after("heads") == 70.0);
            [1e-3, 1e-4, 1e-30].map(|guess| near(after("likelihood"), guess, 0.3))
        }
        "echo" => {
            let verdicts = ["bayesVerdict", "logisticVerdict"];
            assert!(verdicts.iter().all(|verdict| near(before(verdict), 0.9, 0.03)));
            let [bayes, logistic] = verdicts.map(|verdict| ratio(verdict) < 0.95);
            [bayes && logistic, !bayes && logistic, !bayes && !logistic]
        }
        "wider-noise" => {
            // The best slope is found afresh, from the surprisal that the figure shows for each line.
            let [narrow, wide] = [0, 1].map(|link| {
                let mut reader = shown(name, link);
                let mut surprisal = |step: i32| {
                    reader.set("line", vec![before("intercept") - 2.0, f64::from(step) / 50.0]).readout("surprisal")
                };
                (0..50).map(|step| (surprisal(step), step)).min_by(|a, b| a.0.total_cmp(&b.0)).unwrap().1
            });
            assert!((1..49).contains(&narrow) && ratio("stretch") == 0.25 && ratio("bestSlope") == 1.0);
            [wide == narrow, wide < narrow, wide > narrow]
        }
        "more-rows" => {
            assert!(near(after("trainingError"), 0.0625, 0.15) && near(after("testError"), 0.0625, 0.15));
            let [training, test] = ["trainingError", "testError"].map(|error| ratio(error) > 1.0);
            [!training && !test, training && test, training && !test]
        }
        "flat-prior" => {
            assert!(near(before("map"), 0.55, 0.01) && near(before("mean"), 0.55, 0.01));
            let at = |map, mean| near(after("map"), map, 1e-9) && near(after("mean"), mean, 1e-9);
            [at(0.8, 0.8), at(0.8, 9.0 / 12.0), at(0.5, 0.5)]
        }
        "rare-class" => {
            assert!(near(after("accuracy"), 0.98, 0.005));
            let (rises, recall) = (ratio("accuracy") > 1.0, ratio("recall"));
            [!rises && recall < 1.0, rises && recall < 0.2, rises && recall > 0.8]
        }
        "endless-weights" => {
            assert!(near(before("length"), 10.6, 0.005));
            [10.6, 15.0, 100.0].map(|guess| near(after("length"), guess, 0.1))
        }
        "double-the-rate" => {
            let (slow, fast) = (&start.view().parameters, &end.view().parameters);
            assert!(before("objective") < 0.01 && near(after("factor"), -1.4, 1e-9));
            let [first, second] = [0, 1].map(|index| fast[index].abs() > 3.0);
            [!first && !second, first && second, first && fast[1].abs() < slow[1].abs()]
        }
        "bigger-batch" => [1.0 / 16.0, 0.25, 1.0].map(|guess| near(ratio("spread"), guess, 0.2)),
        "zero-start" => {
            assert!(before("accuracy") > 0.98);
            let moved = end.view().parameters.split_last().unwrap().1.iter().any(|&weight| weight != 0.0);
            [after("accuracy") > 0.9, moved && after("accuracy") <= 0.9, !moved && after("accuracy") == 0.5]
        }
        _ => panic!("nothing shows what happens in {name}"),
    }
}

#[test]
fn the_choice_marked_right_is_the_one_that_happens() {
    for name in names_of("predict") {
        let exercise = exercise::find(name).unwrap();
        let verdicts: Vec<_> =
            exercise.pose(0).unwrap().choices.iter().map(|text| exercise.mark(0, text).unwrap()).collect();
        let marked: Vec<bool> = verdicts.iter().map(|verdict| verdict.correct).collect();
        assert_eq!(marked, what_happens(name), "{name}");
        assert_eq!(marked.iter().filter(|&&correct| correct).count(), 1, "{name}");
        let explanations: std::collections::BTreeSet<_> = verdicts.iter().map(|verdict| &verdict.message).collect();
        assert_eq!(explanations.len(), marked.len(), "{name} explains each choice in its own words");
        assert!(exercise.mark(0, "").is_err());
    }
}
