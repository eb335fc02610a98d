//! From the values in a file's columns to a model's features.

use super::{Basis, Input, InputKind, MAX_CELLS, MAX_FEATURES, Recipe, Scale, Scaling};
use crate::format::{count, counted, number, subscripted, superscripted};
use crate::{Code, Error, Result};

/// Everything needed to treat new rows as the training rows were treated. It holds no rows.
#[derive(Clone, Debug)]
pub struct Encoder {
    /// The columns of `x`.
    pub inputs: Vec<Input>,
    /// The column `y`.
    pub response: Input,
    /// Empty where the response is a quantity.
    pub classes: Vec<String>,
    pub features: Vec<Feature>,
    pub basis: Option<Basis>,
    pub scaling: Scaling,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Feature {
    /// `None` where it is its column's.
    name: Option<String>,
    /// The index of the column that it comes from.
    pub input: usize,
}

impl Encoder {
    /// The features of new rows. Each input has a column of values, as [`Input::read`] gives them.
    pub fn encode(&self, columns: Vec<Vec<f64>>) -> Result<Vec<Vec<f64>>> {
        if columns.len() != self.inputs.len() || columns.iter().any(|column| column.len() != columns[0].len()) {
            return Err(Code::BadData.because(format!("Give each row {}.", counted(self.inputs.len(), "value"))));
        }
        for (input, values) in self.inputs.iter().zip(&columns) {
            let levels = input.levels().len() as f64;
            let fits = |&value: &f64| {
                value.is_finite() && (levels == 0.0 || (0.0..levels).contains(&value) && value.fract() == 0.0)
            };
            if let Some(row) = values.iter().position(|value| !fits(value)) {
                let value = if values[row].is_nan() { "missing".into() } else { number(values[row]) };
                let row = count(row + 1);
                return Err(
                    input.error(Code::BadData, &format!("is {value} in row {row}. Give it a value like the file's."))
                );
            }
        }
        let mut features = self.expand(columns);
        self.scaling.features.iter().zip(&mut features).for_each(|(scale, column)| scale.apply_to(column));
        Ok(features)
    }

    /// Such as "area", "area²" or "kind = oak".
    pub fn name_of(&self, feature: usize) -> &str {
        self.features[feature].name.as_ref().unwrap_or(&self.input_of(feature).name)
    }

    /// The features' names, and then the response's.
    pub fn names(&self) -> Vec<String> {
        (0..self.features.len()).map(|j| self.name_of(j)).chain([&*self.response.name]).map(String::from).collect()
    }

    /// The column that a feature comes from.
    pub fn input_of(&self, feature: usize) -> &Input {
        &self.inputs[self.features[feature].input]
    }

    /// An encoder that does not yet standardize.
    pub(super) fn new(
        inputs: Vec<Input>,
        response: Input,
        columns: &[Vec<f64>],
        rows: usize,
        recipe: &Recipe,
    ) -> Result<Encoder> {
        let basis = basis(&inputs, columns, recipe)?;
        let mut features = Vec::with_capacity(inputs.len());
        for (index, input) in inputs.iter().enumerate() {
            check_levels(input, rows)?;
            let (name, mut add) =
                (&input.name, |name: String| features.push(Feature { name: Some(name), input: index }));
            match (&input.kind, basis) {
                (InputKind::Levels(levels), _) => levels[1..].iter().for_each(|level| add(format!("{name} = {level}"))),
                (_, Some(Basis::Powers { degree, .. })) => (1..=degree).for_each(|power| add(raised(name, power))),
                (_, Some(Basis::Bumps { count, .. })) => {
                    (1..=count).for_each(|k| add(format!("{}({name})", subscripted("φ", k))));
                }
                _ => features.push(Feature { name: None, input: index }),
            }
            if features.len() > MAX_FEATURES || features.len() * rows > MAX_CELLS {
                let most = counted(MAX_FEATURES.min(MAX_CELLS / rows), "feature");
                let fault =
                    format!("takes the model past {most}, the most for {}. Leave it out.", counted(rows, "row"));
                return Err(input.error(Code::TooLarge, &fault));
            }
        }
        let scaling = Scaling { features: vec![Scale::SAME; features.len()], response: Scale::SAME };
        Ok(Encoder { inputs, response, classes: Vec::new(), features, basis, scaling })
    }

    #[cfg_attr(bundle, optimize(speed))]
    pub(super) fn expand(&self, columns: Vec<Vec<f64>>) -> Vec<Vec<f64>> {
        let mut features = Vec::with_capacity(self.features.len());
        for (input, values) in self.inputs.iter().zip(columns) {
            let indicator = |level: usize| values.iter().map(|&value| f64::from(value == level as f64)).collect();
            match (&input.kind, self.basis) {
                (InputKind::Levels(levels), _) => features.extend((1..levels.len()).map(indicator)),
                (_, Some(basis)) => features.extend(basis.columns(&values)),
                (_, None) => features.push(values),
            }
        }
        features
    }
}

fn basis(inputs: &[Input], columns: &[Vec<f64>], recipe: &Recipe) -> Result<Option<Basis>> {
    let setting = if recipe.bumps > 0 { "bumps" } else { "degree" };
    let fault = match inputs {
        _ if recipe.degree <= 1 && recipe.bumps == 0 => return Ok(None),
        _ if recipe.degree > 1 && recipe.bumps > 0 => "cannot go with degree. Choose one of the two",
        [input] if input.levels().is_empty() => {
            let powers = Basis::powers(recipe.degree);
            return Ok(Some(if recipe.bumps > 0 { Basis::bumps(recipe.bumps, &columns[0]) } else { powers }));
        }
        _ => "needs a single feature, of numbers. Give x one such column",
    };
    Err(Error::in_setting(setting, fault))
}

fn check_levels(input: &Input, rows: usize) -> Result<()> {
    match input.levels().len() {
        1 => {
            Err(input.error(Code::Collinear, "is the same in every row, so it tells the model nothing. Leave it out."))
        }
        levels if levels > MAX_FEATURES || (levels >= 10 && 10 * levels > 9 * rows) => {
            let (levels, rows) = (count(levels), count(rows));
            let fault =
                format!("has {levels} different values in {rows} rows, like an ID, not a category. Leave it out.");
            Err(input.error(Code::TooLarge, &fault))
        }
        _ => Ok(()),
    }
}

fn raised(name: &str, power: usize) -> String {
    if power == 1 { name.into() } else { superscripted(name, power as i32) }
}
