//! From a table, and a choice of columns, to the rows that a model learns from.

mod basis;
mod classes;
mod conditioning;
mod encoder;
mod input;
mod scale;
mod source;
mod units;

use std::rc::Rc;

pub use basis::Basis;
pub use conditioning::Conditioned;
pub use encoder::{Encoder, Feature};
pub use input::{Input, InputKind};
pub use scale::{Scale, Scaling};
pub use source::Source;
pub use units::Units;

use super::Dataset;
use crate::format::{count, first_few, listed, quoted};
use crate::linalg::all_finite;
use crate::{Code, Result};

pub const MAX_FEATURES: usize = 500;
pub const MAX_CLASSES: usize = 100;
/// Rows times features.
pub const MAX_CELLS: usize = 50_000_000;

/// What a model needs its response to be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Response {
    /// A quantity, which standardizing rescales.
    #[default]
    Number,
    /// Two classes, of which the rows may show only one.
    Coin,
    TwoClasses,
    Classes,
    OrderedClasses,
    /// Classes for text or for two values, and otherwise a quantity.
    Either,
}

pub type Split = (Vec<usize>, Vec<usize>);

#[derive(Clone, Copy, Default)]
pub struct Recipe<'a> {
    pub x: &'a [String],
    pub y: &'a str,
    pub response: Response,
    /// The classes in order, or none for their natural order.
    pub classes: &'a [String],
    /// Above 1, the powers of a single feature.
    pub degree: usize,
    /// Above 0, so many bumps along a single feature.
    pub bumps: usize,
    pub standardize: bool,
    /// Given how many rows are complete, chooses which are for training and which for testing.
    pub split: Option<&'a dyn Fn(usize) -> Split>,
}

#[derive(Clone, Debug)]
pub struct Design {
    pub encoder: Encoder,
    /// The training rows.
    pub data: Rc<Dataset>,
    /// The rows held out. Standardizing never looks at them.
    pub test: Rc<Dataset>,
    /// The table's row for each training row, and then for each test row, unless they are all its rows in order.
    rows: Option<Vec<usize>>,
    pub notes: Vec<String>,
}

impl Design {
    pub fn new(table: &dyn Source, recipe: &Recipe) -> Result<Design> {
        let Taken { mut inputs, mut columns, gappy } = take_columns(table, recipe)?;
        let mut notes = Vec::new();
        let mut rows = keep_complete_rows(table, &inputs, &mut columns, &gappy, &mut notes)?;
        inputs.iter_mut().zip(&mut columns).for_each(|(input, values)| input.drop_unused_levels(values));
        let (y, mut response) = inputs.pop().zip(columns.pop()).expect("the response is the last column");
        let classes = read_response(&y, &mut response, recipe)?;
        if let [_, one] = &classes[..] {
            notes.push(format!("Class 1 of {} is {}.", quoted(&y.name), quoted(one)));
        }
        for (input, values) in inputs.iter_mut().zip(&mut columns) {
            notes.extend(input.prepare_as_feature(values));
        }
        let mut encoder = Encoder { classes, ..Encoder::new(inputs, y, &columns, response.len(), recipe)? };
        let mut data = Dataset { features: encoder.expand(columns), response };
        let mut test = Dataset { features: data.features.iter().map(|_| Vec::new()).collect(), response: Vec::new() };
        if let Some(split) = recipe.split {
            let (trained, held) = split(data.rows());
            (data, test) = (data.select(&trained), data.select(&held));
            rows = Some(trained.iter().chain(&held).map(|&row| rows.as_ref().map_or(row, |kept| kept[row])).collect());
            notes.push(format!("{} held out for testing.", rows_are(held.len())));
        }
        if recipe.standardize {
            standardize(&mut encoder, &data)?;
            encoder.scaling.apply_to(&mut data);
            encoder.scaling.apply_to(&mut test);
        }
        Ok(Design { encoder, data: Rc::new(data), test: Rc::new(test), rows, notes })
    }

    /// Training rows and test rows together.
    pub fn rows_used(&self) -> usize {
        self.data.rows() + self.test.rows()
    }

    /// Where a row stands in the table. The test rows are counted after the training rows.
    pub fn table_row(&self, row: usize) -> usize {
        self.rows.as_ref().map_or(row, |rows| rows[row])
    }
}

/// The columns of `x`, and then `y`.
struct Taken {
    inputs: Vec<Input>,
    columns: Vec<Vec<f64>>,
    /// Which of them have a missing value.
    gappy: Vec<usize>,
}

#[cfg_attr(bundle, optimize(speed))]
fn take_columns(table: &dyn Source, recipe: &Recipe) -> Result<Taken> {
    if table.rows() == 0 {
        return Err(Code::BadData.because("The table has no rows. Add some below its header."));
    }
    let header = table.header();
    let places = header.places_of(recipe.x, recipe.y)?;
    for (index, &place) in places.iter().enumerate() {
        let name = header.0[place];
        if places[..index].contains(&place) {
            let (code, fault) = match index + 1 == places.len() {
                true => (Code::BadSetting, "is both a feature and the response. Take it out of x"),
                false => (Code::Collinear, "is in x twice. List it once"),
            };
            return Err(code.because(format!("{} {fault}.", quoted(name))).blaming(name));
        }
    }
    let decimal_comma = table.has_decimal_comma();
    let (mut inputs, mut columns) = (Vec::with_capacity(places.len()), Vec::with_capacity(places.len()));
    let mut gappy = Vec::new();
    for place in places {
        let (input, values) = Input::new(header.0[place], place, table.cells(place), decimal_comma)?;
        // Now, while the copy is still in the nearest cache.
        if !all_finite(&values) {
            gappy.push(columns.len());
        }
        inputs.push(input);
        columns.push(values);
    }
    Ok(Taken { inputs, columns, gappy })
}

/// Leaves out each row with a missing value, and if there were any, returns the table's rows that remain.
fn keep_complete_rows(
    table: &dyn Source,
    inputs: &[Input],
    columns: &mut [Vec<f64>],
    gappy: &[usize],
    notes: &mut Vec<String>,
) -> Result<Option<Vec<usize>>> {
    if gappy.is_empty() {
        return Ok(None);
    }
    let is_complete = |&row: &usize| gappy.iter().all(|&j| columns[j][row].is_finite());
    let (kept, dropped): (Vec<usize>, Vec<usize>) = (0..table.rows()).partition(is_complete);
    let culprits: Vec<String> = gappy.iter().map(|&j| inputs[j].name.clone()).collect();
    let names = listed(&culprits);
    if kept.is_empty() {
        let message = format!("Every row has a missing value, in {names}. Fill them in, or use other columns.");
        return Err(crate::Error::new(Code::BadData, message, culprits));
    }
    let lines = first_few(dropped.len(), 5, &|index| table.line(dropped[index]).to_string());
    let lines = format!("line{} {lines}", if dropped.len() > 1 { "s" } else { "" });
    notes.push(format!("{} left out for a missing value in {names} ({lines}).", rows_are(dropped.len())));
    columns.iter_mut().for_each(|column| *column = kept.iter().map(|&row| column[row]).collect());
    Ok(Some(kept))
}

fn rows_are(rows: usize) -> String {
    if rows == 1 { "1 row is".into() } else { format!("{} rows are", count(rows)) }
}

/// The classes, or none for a quantity.
fn read_response(y: &Input, values: &mut [f64], recipe: &Recipe) -> Result<Vec<String>> {
    let is_text = !y.levels().is_empty();
    let is_quantity = match recipe.response {
        Response::Either => {
            let other = values.iter().find(|&&value| value != values[0]);
            let has_third = values.iter().any(|value| *value != values[0] && Some(value) != other);
            !is_text && recipe.classes.is_empty() && has_third
        }
        response => response == Response::Number,
    };
    if !is_quantity {
        return classes::classify(y, values, recipe.response, recipe.classes);
    }
    if is_text {
        let fault = format!("holds text ({}), but this model needs numbers.", listed(y.levels()));
        return Err(y.error(Code::BadData, &(fault + " Choose another response, or a classifier such as softmax.")));
    }
    Ok(Vec::new())
}

/// Indicators and classes keep their values.
fn standardize(encoder: &mut Encoder, data: &Dataset) -> Result<()> {
    let measure = |name: &str, values: &[f64], code: Code| {
        let scale = Scale::of(values);
        let (code, fault) = match scale.deviation {
            0.0 => (code, "is the same in every row, so it cannot be standardized. Use other columns"),
            deviation if deviation.is_finite() => return Ok(scale),
            _ => (Code::BadData, "is too large to compute with. Put it in larger units"),
        };
        Err(code.because(format!("{} {fault}.", quoted(name))).blaming(name))
    };
    for (feature, values) in data.features.iter().enumerate() {
        let input = encoder.input_of(feature);
        if input.levels().is_empty() {
            encoder.scaling.features[feature] = measure(&input.name, values, Code::Collinear)?;
        }
    }
    if encoder.classes.is_empty() {
        encoder.scaling.response = measure(&encoder.response.name, &data.response, Code::BadData)?;
    }
    Ok(())
}
