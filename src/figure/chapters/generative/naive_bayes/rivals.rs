//! The rows, the best fit of each model to them, and how surprised each model is.

use crate::data::Response;
use crate::figure::panels::sample::Sample;
use crate::figure::prelude::*;
use crate::model::exact::{naive_bayes, sample_naive_bayes};
use crate::model::information::{Unit, normalized};
use crate::model::{Model, Penalty, Problem};
use crate::random::{Random, Stream};
use crate::{Code, api};

/// Every possible row is listed, and their number doubles with each feature.
pub const MOST_FEATURES: usize = 8;
const NAMES: [&str; 5] = ["free", "prize", "click", "meeting", "spam"];
/// Where the emails come from: the chance of spam, then of each word in real mail, then in spam.
const SOURCE: [f64; 9] = [0.4, 0.2, 0.15, 0.35, 0.6, 0.75, 0.6, 0.65, 0.25];
/// Stands in for no penalty where logistic regression has no single best fit.
const SLIGHT: f64 = 1e-6;

pub struct Rivals {
    pub sample: Sample,
    /// The MLE of naive Bayes.
    pub counted: Vec<f64>,
    /// The best logistic regression, unless there is only one class.
    logistic: Option<Vec<f64>>,
    is_penalized: bool,
    /// An entropy and a cross entropy: joint for naive Bayes, conditional for it, and conditional for its rival.
    pub losses: [[f64; 2]; 3],
}

fn emails(inputs: &Inputs) -> Sample {
    let (rows, seed) = (inputs.count("rows"), inputs.seed("seed"));
    let write = || {
        let mut data = sample_naive_bayes(&SOURCE, rows, &mut Random::new(seed, Stream::Data));
        let mut random = Random::new(seed, Stream::Split);
        for row in (0..rows).filter(|_| random.chance(inputs.number("echo"))) {
            data.features[1][row] = data.features[0][row];
        }
        data
    };
    let mut sample = Sample::made(inputs, 4, 2, &write);
    (sample.names, sample.classes) = (NAMES.map(String::from).to_vec(), vec!["not spam".into(), "spam".into()]);
    sample
}

impl Rivals {
    pub fn new(inputs: &Inputs) -> Result<Rivals> {
        let features = match inputs.names("x").len() {
            0 => inputs.table().map_or(0, |table| table.columns.len().saturating_sub(1).clamp(1, MOST_FEATURES)),
            named => named,
        };
        if features > MOST_FEATURES {
            let message = format!("This figure draws at most {MOST_FEATURES} features. Name fewer columns in x.");
            return Err(Code::TooLarge.because(message).blaming("x"));
        }
        let mut sample =
            Sample::supplied(inputs, features, Response::TwoClasses, false)?.unwrap_or_else(|| emails(inputs));
        if sample.classes == ["0", "1"] || crate::data::yes_or_no(&sample.classes[1]).is_some() {
            let response = &sample.names[features];
            sample.classes = vec![format!("not {response}"), response.clone()];
        }
        sample.names.iter_mut().for_each(|name| name.truncate(name.trim_end_matches(" = yes").len()));
        let data = &sample.data;
        Model::NaiveBayes.check_support(data)?;
        let counted = naive_bayes(data, 0.0);
        let exact = api::maximum(&Model::Logistic, data, 0.0);
        let is_penalized = exact.is_err();
        let logistic = exact.or_else(|_| api::maximum(&Model::Logistic, data, SLIGHT)).ok().map(|fit| fit.parameters);

        let (every_row, shares) = empirical(data);
        let chances = |model: Model, theta: &[f64]| -> Result<Vec<f64>> {
            let surprisals = Problem::new(model, every_row.clone(), Penalty::NONE)?.losses(theta);
            Ok(surprisals.into_iter().map(|surprisal| libm::exp(-surprisal)).collect())
        };
        let (joint, nats) = (chances(Model::NaiveBayes, &counted)?, Unit::Nats);
        let given_x = |model: &[f64]| [&shares, model].map(|q| nats.conditional_cross_entropy(&shares, q, 2));
        let rival = match &logistic {
            Some(theta) => given_x(&chances(Model::Logistic, theta)?),
            None => [0.0, f64::NAN],
        };
        let losses = [[nats.entropy(&shares), nats.cross_entropy(&shares, &joint)], given_x(&joint), rival];
        Ok(Rivals { sample, counted, logistic, is_penalized, losses })
    }

    pub fn features(&self) -> usize {
        self.sample.data.features.len()
    }

    /// The chance of class 1 for a row, by naive Bayes and by logistic regression.
    pub fn verdicts(&self, row: &[f64]) -> [f64; 2] {
        let columns: Vec<Vec<f64>> = row.iter().map(|&x| vec![x]).collect();
        let rival = self.logistic.as_ref().map_or(f64::NAN, |theta| Model::Logistic.predict(theta, &columns)[0][0]);
        [Model::NaiveBayes.predict(&self.counted, &columns)[0][0], rival]
    }

    /// The first parameter that counting puts at 0 or 1.
    pub fn certainty(&self) -> Option<usize> {
        self.counted.iter().position(|&chance| chance == 0.0 || chance == 1.0)
    }

    pub fn parameter_name(&self, index: usize) -> String {
        let Sample { names, classes, .. } = &self.sample;
        match index.checked_sub(1) {
            None => format!("P({})", classes[1]),
            Some(index) => format!("P({} | {})", names[index % self.features()], classes[index / self.features()]),
        }
    }

    pub fn report(&self, view: &mut View, verdicts: [f64; 2]) {
        let names = [("joint", "joint, by counting"), ("conditional", "conditional, naive Bayes")];
        let names = names.into_iter().chain([("logistic", "conditional, logistic")]);
        for ((name, label), [entropy, cross_entropy]) in names.zip(self.losses) {
            view.readout(name, label, cross_entropy).unit("nats");
            let kl = denoised(cross_entropy - entropy, 1.0);
            view.readout(&format!("{name}Kl"), &format!("KL: {label}"), kl).unit("nats").minor();
            view.describe(&format!("Cross entropy, {label}: {} nats.", number(cross_entropy)));
        }
        view.readout("jointEntropy", "joint entropy", self.losses[0][0]).unit("nats").minor();
        view.readout("conditionalEntropy", "conditional entropy", self.losses[1][0]).unit("nats").minor();
        view.readout("bayesVerdict", "verdict of naive Bayes", verdicts[0]).minor();
        view.readout("logisticVerdict", "verdict of logistic regression", verdicts[1]).minor();
        let ([bayes, rival], class) = (verdicts.map(percent), &self.sample.classes[1]);
        view.describe(&format!(
            "The ticked row is {class} with chance {bayes} by naive Bayes, and {rival} by its rival."
        ));

        if self.logistic.is_none() {
            view.notice("Every row is in one class, so logistic regression has no best fit. Use more rows.");
        } else if let Some(index) = self.certainty() {
            view.notice(&format!(
                "Counting gives {} = {}, so naive Bayes calls some rows impossible, and SGD must stop short. More \
                 rows would help.",
                self.parameter_name(index),
                number(self.counted[index])
            ));
        }
        if self.is_penalized && self.logistic.is_some() {
            view.notice(
                "Features repeat one another, or part the classes, so logistic regression has no single best fit. \
                 A slight penalty, ⟦λ = 10⁻⁶⟧, picks one.",
            );
        }
    }
}

/// Every possible row, and its share of the data. A row's place is its features and then its class, read in binary.
fn empirical(data: &Dataset) -> (Rc<Dataset>, Vec<f64>) {
    let features = data.features.len();
    let mut counts = vec![0.0; 2 << features];
    for row in data.to_flat().chunks(features + 1) {
        counts[row.iter().fold(0, |place, &digit| 2 * place + digit as usize)] += 1.0;
    }
    let digits = |place: usize| (0..=features).rev().map(move |digit| (place >> digit & 1) as f64);
    let every_row: Vec<f64> = (0..counts.len()).flat_map(digits).collect();
    (Rc::new(Dataset::from_flat(&every_row, features)), normalized(&counts))
}
