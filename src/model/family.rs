//! The models that can be trained by descent, and the shape of each one's parameters.

use std::ops::Range;

use super::kernel::DenseKernel;
use super::{Activation, Layout};

/// What a network's last layer predicts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Output {
    Binary,
    Classes(usize),
    Number,
}

impl Output {
    /// How many units the last layer has.
    pub fn width(self) -> usize {
        if let Output::Classes(classes) = self { classes } else { 1 }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Model {
    Bernoulli,
    Binomial { trials: usize },
    Poisson,
    Exponential,
    Normal,
    NaiveBayes,
    Linear,
    Logistic,
    Softmax { classes: usize },
    Ordinal { classes: usize },
    Perceptron,
    Network { hidden: Vec<usize>, activation: Activation, output: Output },
}

impl Model {
    pub fn name(&self) -> &'static str {
        match self {
            Model::Bernoulli => "bernoulli",
            Model::Binomial { .. } => "binomial",
            Model::Poisson => "poisson",
            Model::Exponential => "exponential",
            Model::Normal => "normal",
            Model::NaiveBayes => "naive-bayes",
            Model::Linear => "linear",
            Model::Logistic => "logistic",
            Model::Softmax { .. } => "softmax",
            Model::Ordinal { .. } => "ordinal",
            Model::Perceptron => "perceptron",
            Model::Network { .. } => "network",
        }
    }

    /// How many classes a classifier tells apart.
    pub fn classes(&self) -> Option<usize> {
        match *self {
            Model::NaiveBayes | Model::Logistic | Model::Perceptron => Some(2),
            Model::Network { output: Output::Binary, .. } => Some(2),
            Model::Softmax { classes } | Model::Ordinal { classes } => Some(classes),
            Model::Network { output: Output::Classes(classes), .. } => Some(classes),
            _ => None,
        }
    }

    /// The length of θ, given how many features there are. Absurd sizes saturate.
    pub fn dimension(&self, features: usize) -> usize {
        let layer = |inputs: usize, outputs: usize| inputs.saturating_add(1).saturating_mul(outputs);
        match self {
            Model::Bernoulli | Model::Binomial { .. } | Model::Poisson | Model::Exponential => 1,
            Model::Normal => 2,
            Model::NaiveBayes => 1 + 2 * features,
            Model::Linear | Model::Logistic | Model::Perceptron => layer(features, 1),
            Model::Softmax { classes } => layer(features, *classes),
            Model::Ordinal { classes } => features.saturating_add(classes.saturating_sub(1)),
            Model::Network { hidden, output, .. } => {
                let (inputs, outputs) =
                    ([&features].into_iter().chain(hidden), hidden.iter().copied().chain([output.width()]));
                inputs.zip(outputs).fold(0, |total, (&inputs, outputs)| total.saturating_add(layer(inputs, outputs)))
            }
        }
    }

    /// Where the weights and biases are, for the models made of dense layers.
    pub fn layout(&self, features: usize) -> Option<Layout> {
        match self {
            Model::Linear | Model::Logistic | Model::Perceptron => Some(Layout::regression(features, 1)),
            Model::Softmax { classes } => Some(Layout::regression(features, *classes)),
            Model::Network { hidden, output, .. } => Some(Layout::network(features, hidden, output.width())),
            _ => None,
        }
    }

    /// The stretches of θ that a penalty applies to. The perceptron's rule has no penalty.
    pub fn penalized(&self, features: usize) -> Vec<Range<usize>> {
        match self {
            Model::Ordinal { .. } => std::iter::once(0..features).collect(),
            Model::Perceptron => Vec::new(),
            _ => self.layout(features).map_or(Vec::new(), |layout| layout.weight_ranges()),
        }
    }

    /// The rule that `theta` breaks. The edge of the domain counts as outside, since no step can be taken from it.
    pub fn violation(&self, theta: &[f64]) -> Option<&'static str> {
        let are_chances = || theta.iter().all(|&p| p > 0.0 && p < 1.0);
        let (holds, rule) = match *self {
            Model::Bernoulli | Model::Binomial { .. } => (are_chances(), "θ must lie between 0 and 1"),
            Model::NaiveBayes => (are_chances(), "every probability must lie between 0 and 1"),
            Model::Poisson | Model::Exponential => (theta[0] > 0.0, "the distribution’s rate must be above 0"),
            Model::Normal => (theta[1] > 0.0, "σ must be above 0"),
            Model::Ordinal { classes } => {
                (theta[theta.len() + 1 - classes..].is_sorted_by(|a, b| a < b), "the cut points must rise")
            }
            _ => return None,
        };
        (!holds).then_some(rule)
    }

    pub(super) fn kernel(&self, features: usize) -> Option<DenseKernel> {
        let (activation, output) = match *self {
            Model::Linear => (Activation::Linear, Output::Number),
            Model::Logistic => (Activation::Linear, Output::Binary),
            Model::Softmax { classes } => (Activation::Linear, Output::Classes(classes)),
            Model::Network { activation, output, .. } => (activation, output),
            _ => return None,
        };
        Some(DenseKernel::new(self.layout(features)?, activation, output))
    }
}
