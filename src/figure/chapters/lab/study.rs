//! All that follows from the rows and the model alone. It is kept while the reader tries other ways of descending.

use crate::Error;
use crate::api::{self, Fit, Fitting, Learned};
use crate::data::{Cells, Design, Table};
use crate::figure::panels::histogram::Histogram;
use crate::figure::panels::points::drawn_rows;
use crate::figure::prelude::*;
use crate::model::Model;
use crate::model::exact::log_density;

const SURPRISES: usize = 5;

/// The rows that are in use.
pub struct Rows {
    pub design: Design,
    /// The training rows in the file's own units.
    pub plain: Rc<Dataset>,
    /// Those of them that are drawn, in the same units and in the design's.
    pub drawn: [Dataset; 2],
    pub histogram: Option<Histogram>,
}

impl Rows {
    pub fn new(table: &Table, settings: &Settings) -> Result<Rows> {
        // A support vector machine's rows are the same as a perceptron's.
        let mut settings = settings.clone();
        if settings.text("model") == "svm" {
            settings.put("model", "perceptron");
        }
        let (design, model) = api::prepare(table, &settings)?;
        let (encoder, data) = (&design.encoder, &design.data);
        // Undoing the standardizing would not give back the last digit, so numbers come from the table again.
        let from_file = |name: &str| match &table.column(name).ok()?.cells {
            Cells::Numbers(values) | Cells::Dates(values) => {
                Some((0..data.rows()).map(|row| values[design.table_row(row)]).collect())
            }
            _ => None,
        };
        let feature = |j: usize| {
            let undone = || data.features[j].iter().map(|&value| encoder.scaling.features[j].undo(value)).collect();
            let name = &encoder.input_of(j).name;
            (*name == encoder.name_of(j)).then(|| from_file(name)).flatten().unwrap_or_else(undone)
        };
        let response = encoder.classes.is_empty().then(|| from_file(&encoder.response.name)).flatten();
        let plain = Dataset {
            features: (0..data.features.len()).map(feature).collect(),
            response: response.unwrap_or_else(|| data.response.clone()),
        };
        let chosen: Vec<usize> = drawn_rows(data.rows()).collect();
        let histogram = (!settings.given("x")).then(|| Histogram::of(&model, &data.response));
        Ok(Rows { drawn: [plain.select(&chosen), data.select(&chosen)], plain: Rc::new(plain), histogram, design })
    }
}

/// The exact fit, as far as it has come.
#[derive(Default)]
pub enum Exact {
    #[default]
    Waiting,
    Fitting(Box<Fitting>),
    Found(Box<Fit>, Vec<Surprise>),
    Failed(Error),
    /// The model has no one best fit.
    Absent,
}

impl Exact {
    /// Does one more piece of the work. Gives the share that is done, or `None` if nothing was left to do.
    pub fn work(&mut self, design: &Design, settings: &Settings) -> Option<f64> {
        if !self.is_pending() {
            return None;
        }
        let next = match std::mem::take(self) {
            Exact::Fitting(mut fitting) => fitting.work().and_then(|is_done| match is_done {
                true => fitting.finish().map(|fit| {
                    let surprises = surprises(&fit, &fit.parameters);
                    Exact::Found(Box::new(fit), surprises)
                }),
                false => Ok(Exact::Fitting(fitting)),
            }),
            _ => Fitting::on(design.clone(), settings).map(|fitting| Exact::Fitting(Box::new(fitting))),
        };
        *self = next.unwrap_or_else(Exact::Failed);
        Some(if let Exact::Fitting(fitting) = self { fitting.progress() } else { 1.0 })
    }

    pub fn is_pending(&self) -> bool {
        matches!(self, Exact::Waiting | Exact::Fitting(_))
    }

    pub fn fit(&self) -> Option<&Fit> {
        if let Exact::Found(fit, _) = self { Some(fit) } else { None }
    }
}

/// The model at one step of descent.
pub struct Moment<'a> {
    pub design: &'a Design,
    pub model: &'a Model,
    pub theta: &'a [f64],
}

impl Learned for Moment<'_> {
    fn design(&self) -> &Design {
        self.design
    }

    fn model(&self) -> Option<&Model> {
        Some(self.model)
    }

    fn outputs(&self, features: &[Vec<f64>], rows: usize) -> Vec<Vec<f64>> {
        self.model.predict_rows(self.theta, features, rows)
    }
}

pub struct Surprise {
    /// Of the table.
    pub row: usize,
    /// The mean, or the probability of the row's own class, or the score.
    pub expected: f64,
    /// In nats or, from a score, how far the row is on the wrong side.
    pub size: f64,
}

/// The training rows that a model expects least, the worst first.
pub fn surprises(learned: &dyn Learned, theta: &[f64]) -> Vec<Surprise> {
    let design @ Design { encoder, data, .. } = learned.design();
    let outputs = learned.fitted(&data.features, data.rows());
    let miss = |row: usize| encoder.scaling.response.undo(data.response[row]) - outputs[0][row];
    let sigma = f64::sqrt((0..data.rows()).map(|row| miss(row) * miss(row)).sum::<f64>() / data.rows() as f64);
    let (is_score, least) = (learned.gives_scores(), libm::log(sigma * f64::sqrt(std::f64::consts::TAU)));
    let distribution = learned.model().filter(|model| model.layout(0).is_none() && model.classes().is_none());
    let mut worst: Vec<Surprise> = Vec::new();
    for (row, &y) in data.response.iter().enumerate() {
        let first = outputs[0][row];
        let (expected, size) = match distribution {
            _ if is_score => (first, (1.0 - 2.0 * y) * first),
            _ if !encoder.classes.is_empty() => {
                let own = if outputs.len() > 1 { outputs[y as usize][row] } else { (1.0 - y - first).abs() };
                (own, -libm::log(own))
            }
            Some(model) => (first, -log_density(model, theta, y)),
            None => (first, least + (miss(row) / sigma).powi(2) / 2.0),
        };
        if worst.len() < SURPRISES || size > worst[SURPRISES - 1].size {
            worst.insert(
                worst.partition_point(|other| other.size >= size),
                Surprise { row: design.table_row(row), expected, size },
            );
            worst.truncate(SURPRISES);
        }
    }
    worst
}
