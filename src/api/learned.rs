//! What a fit and a training run can both do.

use crate::Result;
use crate::data::{Dataset, Design, Encoder};
use crate::model::Model;
use crate::model::metrics::{Confusion, Curve, precision_recall, roc};

pub trait Learned {
    fn design(&self) -> &Design;

    /// `None` for a support vector machine.
    fn model(&self) -> Option<&Model>;

    /// The model's outputs for rows of features like the design's, in the design's units.
    fn outputs(&self, features: &[Vec<f64>], rows: usize) -> Vec<Vec<f64>>;

    /// For one row of `x` values in the file's own units: the mean, P(class 1), each class's probability, or the score.
    fn predict(&self, row: &[f64]) -> Result<Vec<f64>> {
        Ok(self.predict_columns(row.iter().map(|&value| vec![value]).collect(), 1)?.concat())
    }

    /// [`predict`](Self::predict), for values as someone typed them: numbers, dates or levels.
    fn predict_typed(&self, row: &[&str]) -> Result<Vec<f64>> {
        let inputs = &self.design().encoder.inputs;
        let read = |(index, text): (usize, &&str)| inputs.get(index).map_or(Ok(0.0), |input| input.read(text));
        self.predict(&row.iter().enumerate().map(read).collect::<Result<Vec<f64>>>()?)
    }

    /// [`predict`](Self::predict) for many rows, with a column for each input and for each output.
    fn predict_columns(&self, columns: Vec<Vec<f64>>, rows: usize) -> Result<Vec<Vec<f64>>> {
        let mut data = Dataset { features: self.design().encoder.encode(columns)?, response: Vec::new() };
        if self.model() == Some(&Model::NaiveBayes) {
            data.response.push(0.0);
            Model::NaiveBayes.check_support(&data)?;
        }
        Ok(self.fitted(&data.features, rows))
    }

    /// The outputs, in the file's own units.
    fn fitted(&self, features: &[Vec<f64>], rows: usize) -> Vec<Vec<f64>> {
        let (mut outputs, scale) = (self.outputs(features, rows), self.design().encoder.scaling.response);
        outputs[0].iter_mut().for_each(|value| *value = scale.undo(*value));
        outputs
    }

    /// Whether a classifier gives a score in place of a probability.
    fn gives_scores(&self) -> bool {
        self.model().is_none_or(|model| *model == Model::Perceptron)
    }

    /// A classifier's [`outputs`](Self::outputs), against the true classes.
    fn confusion(&self, classes: &[f64], outputs: &[Vec<f64>]) -> Confusion {
        match outputs {
            [scores] => Confusion::at_threshold(classes, scores, if self.gives_scores() { 0.0 } else { 0.5 }),
            chances => Confusion::of_likeliest(classes, chances),
        }
    }

    /// How a classifier does on the design's training rows or test rows.
    fn assess(&self, data: &Dataset) -> Option<Assessment> {
        let classes = self.model().map_or(Some(2), Model::classes)?;
        let outputs = self.outputs(&data.features, data.rows());
        let scores = outputs.last().filter(|_| classes == 2);
        Some(Assessment {
            confusion: self.confusion(&data.response, &outputs),
            roc: scores.and_then(|scores| roc(&data.response, scores)),
            precision_recall: scores.and_then(|scores| precision_recall(&data.response, scores)),
        })
    }
}

#[derive(Clone, Debug)]
pub struct Assessment {
    pub confusion: Confusion,
    /// The curves are for two classes.
    pub roc: Option<Curve>,
    pub precision_recall: Option<Curve>,
}

/// A parameter of a linear model, in the file's own units.
#[derive(Clone, Debug, PartialEq)]
pub struct Coefficient {
    /// "intercept", a feature's name, or a cut point's two classes, as in "fair|good".
    pub name: String,
    /// For softmax, the class that it belongs to.
    pub class: Option<String>,
    pub value: f64,
    pub standard_error: Option<f64>,
}

/// Whether a model's parameters are an intercept and weights and, if they are, whether in the ordinal model's order.
pub(super) fn linear_order(model: &Model) -> Option<bool> {
    match model {
        Model::Linear | Model::Logistic | Model::Softmax { .. } | Model::Perceptron => Some(false),
        Model::Ordinal { .. } => Some(true),
        _ => None,
    }
}

/// The coefficients at a step of descent. Empty unless the model is linear.
pub fn coefficients_at(model: &Model, encoder: &Encoder, theta: &[f64]) -> Vec<Coefficient> {
    linear_order(model).map_or(Vec::new(), |ordered| {
        coefficients(model, encoder, encoder.scaling.units().convert(theta, ordered), None)
    })
}

/// Names the parameters of a linear model, given for the file's own features and the design's response.
#[cfg_attr(bundle, optimize(speed))]
pub(super) fn coefficients(
    model: &Model,
    encoder: &Encoder,
    values: Vec<f64>,
    errors: Option<Vec<f64>>,
) -> Vec<Coefficient> {
    let Encoder { features, classes, .. } = encoder;
    let intercept =
        if (0..features.len()).any(|j| encoder.name_of(j) == "intercept") { "(intercept)" } else { "intercept" };
    let size = features.len() + 1;
    let coefficient = |(index, value): (usize, f64)| Coefficient {
        name: match model {
            Model::Ordinal { .. } if index < features.len() => encoder.name_of(index).into(),
            Model::Ordinal { .. } => classes[index - features.len()..][..2].join("|"),
            _ if index % size == 0 => intercept.into(),
            _ => encoder.name_of(index % size - 1).into(),
        },
        class: matches!(model, Model::Softmax { .. }).then(|| classes[index / size].clone()),
        value,
        standard_error: errors.as_ref().map(|errors| errors[index] * encoder.scaling.response.deviation),
    };
    encoder.scaling.in_response_units(values).into_iter().enumerate().map(coefficient).collect()
}
