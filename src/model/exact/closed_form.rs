//! Models whose MLE is an average: the five distributions, and naive Bayes.

use super::{Estimate, Flaw};
use crate::data::{Dataset, Scale};
use crate::model::row::{self, Row, Totals};
use crate::model::{Model, Objective, Problem};
use crate::random::Random;

/// The MLE, with standard errors from the Fisher information. `None` for a model that has no such formula.
pub fn closed_form(problem: &Problem) -> Option<Result<Estimate, Flaw>> {
    let rows = problem.rows() as f64;
    let response = &problem.data().response;
    let average = response.iter().sum::<f64>() / rows;
    let estimates: Vec<(f64, f64)> = match *problem.model() {
        Model::Bernoulli => vec![proportion(average, rows)],
        Model::Binomial { trials } => vec![proportion(average / trials as f64, rows * trials as f64)],
        Model::Poisson => vec![(average, f64::sqrt(average / rows))],
        Model::Exponential if average == 0.0 => return Some(Err(Flaw::NoSpread)),
        Model::Exponential => vec![(1.0 / average, 1.0 / (average * f64::sqrt(rows)))],
        Model::Normal => match Scale::of(response) {
            Scale { deviation: 0.0, .. } => return Some(Err(Flaw::NoSpread)),
            Scale { mean, deviation } => {
                vec![(mean, deviation / f64::sqrt(rows)), (deviation, deviation / f64::sqrt(2.0 * rows))]
            }
        },
        Model::NaiveBayes if average == 0.0 || average == 1.0 => return Some(Err(Flaw::OneClass)),
        Model::NaiveBayes => count_features(problem.data(), 0.0),
        _ => return None,
    };
    let (parameters, errors): (Vec<f64>, Vec<f64>) = estimates.into_iter().unzip();
    let objective = problem.mean_loss(&parameters);
    let estimate = Estimate {
        // On the edge of the domain the formula gives 0, which no one should believe.
        standard_errors: (!errors.contains(&0.0)).then_some(errors),
        objective,
        log_likelihood: 0.0 - rows * objective,
        centred: parameters.clone(),
        parameters,
        ..Estimate::default()
    };
    Some(if objective.is_finite() { Ok(estimate) } else { Err(Flaw::Overflow) })
}

/// ln p(y; θ) for one of the five distributions: −∞ outside its support.
pub fn log_density(model: &Model, theta: &[f64], y: f64) -> f64 {
    if model.check_support(&Dataset { features: Vec::new(), response: vec![y] }).is_err() {
        return f64::NEG_INFINITY;
    }
    0.0 - row::loss(model, theta, Row { columns: &[], index: 0 }, y, &mut Totals::default())
}

/// Naive Bayes' parameters. `smoothing` adds so many made-up ones and zeros to each feature in each class: 0 gives the
/// MLE, and 1 is Laplace's rule. A class with no rows has chances of ½.
pub fn naive_bayes(data: &Dataset, smoothing: f64) -> Vec<f64> {
    count_features(data, smoothing).into_iter().map(|(chance, _)| chance).collect()
}

/// New rows from naive Bayes: first the class, and then its features.
pub fn sample_naive_bayes(theta: &[f64], rows: usize, random: &mut Random) -> Dataset {
    let features = theta.len() / 2;
    let mut values = Vec::new();
    for _ in 0..rows {
        let class = usize::from(random.chance(theta[0]));
        values.extend(theta[1 + class * features..][..features].iter().map(|&chance| f64::from(random.chance(chance))));
        values.push(class as f64);
    }
    Dataset::from_flat(&values, features)
}

fn count_features(data: &Dataset, smoothing: f64) -> Vec<(f64, f64)> {
    let share = |ones: f64, rows: f64| proportion(if rows > 0.0 { ones / rows } else { 0.5 }, rows);
    let mut estimates = vec![share(data.response.iter().sum(), data.rows() as f64)];
    for class in [0.0, 1.0] {
        let members = || (0..data.rows()).filter(|&row| data.response[row] == class);
        let rows = members().count() as f64 + 2.0 * smoothing;
        for column in &data.features {
            estimates.push(share(members().fold(smoothing, |ones, row| ones + column[row]), rows));
        }
    }
    estimates
}

/// A share of so many trials, and its standard error.
fn proportion(share: f64, trials: f64) -> (f64, f64) {
    (share, f64::sqrt(share * (1.0 - share) / trials))
}
