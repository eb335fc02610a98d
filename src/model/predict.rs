//! What a model says at given parameters. Features and answers are both columns, with one entry a row.

use super::row::Row;
use super::{Batch, Model, naive_bayes, ordinal, perceptron, sigmoid};
use crate::data::Dataset;

/// One row's trip through a network and back. The lists have an entry for each layer, and within it each unit.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pass {
    /// The weighted sums z.
    pub sums: Vec<Vec<f64>>,
    /// f(z) in the hidden layers, and the prediction in the last.
    pub values: Vec<Vec<f64>>,
    /// ∂loss/∂z.
    pub deltas: Vec<Vec<f64>>,
    pub loss: f64,
    /// ∂loss/∂θ, without any penalty.
    pub gradient: Vec<f64>,
}

impl Model {
    /// One column holding the mean, P(class 1) or the perceptron's score; or one column of probabilities a class.
    pub fn predict(&self, theta: &[f64], features: &[Vec<f64>]) -> Vec<Vec<f64>> {
        self.predict_rows(theta, features, length(features))
    }

    /// The same, for a model that may have no features to count the rows by.
    pub fn predict_rows(&self, theta: &[f64], features: &[Vec<f64>], rows: usize) -> Vec<Vec<f64>> {
        self.outputs(theta, features, rows, true)
    }

    /// The scores before the link: log-odds for two classes, one column a class for softmax, xᵀβ for ordinal.
    pub fn scores(&self, theta: &[f64], features: &[Vec<f64>]) -> Vec<Vec<f64>> {
        self.outputs(theta, features, length(features), false)
    }

    /// The likeliest class of each row. A tie goes to the later class.
    pub fn classify(&self, theta: &[f64], features: &[Vec<f64>], rows: usize) -> Vec<usize> {
        likeliest(&self.outputs(theta, features, rows, matches!(self, Model::Ordinal { .. })), rows)
    }

    /// Every unit's column, as `[layer][unit][row]`. The last layer holds the prediction.
    pub fn activations(&self, theta: &[f64], features: &[Vec<f64>]) -> Vec<Vec<Vec<f64>>> {
        let Some(mut kernel) = self.kernel(features.len()) else { return vec![self.predict(theta, features)] };
        let depth = kernel.layout.layers.len();
        let mut columns = kernel.columns(theta, features, length(features), 0..depth, true).into_iter();
        kernel.layout.layers.iter().map(|layer| columns.by_ref().take(layer.outputs).collect()).collect()
    }

    /// For linear, logistic and softmax regression, and networks.
    pub fn pass(&self, theta: &[f64], x: &[f64], y: f64) -> Option<Pass> {
        let mut kernel = self.kernel(x.len())?;
        let row = Dataset::from_flat(&[x, &[y]].concat(), x.len());
        let mut pass = Pass { gradient: vec![0.0; theta.len()], ..Pass::default() };
        pass.loss = kernel.total(theta, &row, Batch::All, Some(&mut pass.gradient));
        for layer in &kernel.layout.layers {
            let inputs = pass.values.last().map_or(x, Vec::as_slice);
            let sum = |to: usize| {
                (0..layer.inputs)
                    .fold(theta[layer.bias(to)], |z, from| z + theta[layer.weight(from, to)] * inputs[from])
            };
            pass.sums.push((0..layer.outputs).map(sum).collect());
            let [values, deltas] = kernel.first_row(layer);
            pass.values.push(values);
            pass.deltas.push(deltas);
        }
        *pass.values.last_mut()? = self.predict_rows(theta, &row.features, 1).concat();
        Some(pass)
    }

    fn outputs(&self, theta: &[f64], columns: &[Vec<f64>], rows: usize, link: bool) -> Vec<Vec<f64>> {
        if let Some(mut kernel) = self.kernel(columns.len()) {
            let depth = kernel.layout.layers.len();
            return kernel.columns(theta, columns, rows, depth - 1..depth, link);
        }
        let each = |answer: &dyn Fn(Row) -> f64| (0..rows).map(|index| answer(Row { columns, index })).collect();
        vec![match *self {
            Model::Ordinal { classes } if link => {
                let cuts = &theta[columns.len()..];
                return (0..classes).map(|class| each(&|x| ordinal::probability(cuts, x.dot(theta), class))).collect();
            }
            Model::Ordinal { .. } => each(&|x| x.dot(theta)),
            Model::NaiveBayes if link => each(&|x| sigmoid(naive_bayes::score(theta, x))),
            Model::NaiveBayes => each(&|x| naive_bayes::score(theta, x)),
            Model::Perceptron => each(&|x| perceptron::score(theta, x)),
            Model::Binomial { trials } => vec![trials as f64 * theta[0]; rows],
            Model::Exponential => vec![1.0 / theta[0]; rows],
            _ => vec![theta[0]; rows],
        }]
    }
}

/// From one column of log-odds, or a column for each class.
pub(super) fn likeliest(columns: &[Vec<f64>], rows: usize) -> Vec<usize> {
    let class = |row: usize| match columns {
        [score] => usize::from(score[row] >= 0.0),
        _ => (0..columns.len()).fold(0, |best, c| if columns[c][row] >= columns[best][row] { c } else { best }),
    };
    (0..rows).map(class).collect()
}

fn length(columns: &[Vec<f64>]) -> usize {
    columns.first().map_or(0, Vec::len)
}
