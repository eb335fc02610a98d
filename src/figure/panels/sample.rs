//! The rows that a figure shows: its own, the reader's edits of them, or an instructor's table.

use std::rc::Rc;

use super::calendar::dated;
use super::editing::editable;
use super::points::class_names;
use crate::data::{Dataset, Design, InputKind, Recipe, Response, Scaling, Source, Table};
use crate::figure::{Inputs, View};
use crate::format::{count, counted, subscripted};
use crate::model::split;
use crate::scene::{Area, Axis, Panel, Point};
use crate::settings::Control;
use crate::{Code, Result};

/// With [`READ_OPTIONS`](crate::data::READ_OPTIONS), these let a figure take a table.
pub const COLUMNS: &[Control] = &[X, Y];
pub const X: Control =
    Control::names("x", "Features", &[]).help("The columns to predict from. By default, the first.").in_picture();
pub const Y: Control =
    Control::text("y", "Response", "").help("The column to predict. By default, the last.").in_picture();

#[derive(Clone)]
pub struct Sample {
    pub data: Rc<Dataset>,
    /// Each feature's name, then the response's.
    pub names: Vec<String>,
    /// Empty where the response is a quantity.
    pub classes: Vec<String>,
    /// How a table's columns were standardized. `None` for rows that the figure made.
    pub scaling: Option<Scaling>,
    /// The columns, counted as in `names`, that hold dates.
    dates: Vec<usize>,
    notes: Vec<String>,
}

impl Sample {
    /// Rows that the figure made, or the reader's edit of them. `classes` is 0 for a quantity.
    pub fn made(inputs: &Inputs, features: usize, classes: usize, make: &dyn Fn() -> Dataset) -> Sample {
        let is_edited = inputs.has("points") && inputs.given("points");
        let data = if is_edited { Dataset::from_flat(inputs.numbers("points"), features) } else { make() };
        let name = |feature: usize| if features == 1 { "x".into() } else { subscripted("x", feature + 1) };
        let names = (0..features).map(name).chain(["y".into()]).collect();
        Sample {
            data: Rc::new(data),
            names,
            classes: class_names(classes),
            scaling: None,
            dates: Vec::new(),
            notes: Vec::new(),
        }
    }

    /// The instructor's table, if there is one, with exactly so many features.
    pub fn supplied(inputs: &Inputs, features: usize, response: Response, standardize: bool) -> Result<Option<Sample>> {
        let Some(table) = inputs.table() else { return Ok(None) };
        let x = if features == 0 { &[] } else { inputs.names("x") };
        let classes = if inputs.has("classes") { inputs.names("classes") } else { &[] };
        let recipe = Recipe { x, y: inputs.text("y"), classes, response, standardize, ..Recipe::default() };
        let topic = if standardize { "standardized sample" } else { "sample" };
        let depends_on: Vec<&str> = ["x", "y", "classes"].into_iter().filter(|name| inputs.has(name)).collect();
        Ok(Some(Sample::clone(&*inputs.remember(topic, &depends_on, || Sample::read(table, features, recipe))?)))
    }

    /// Without names, the response is the last column and the features are the first.
    pub fn of_table(
        table: &Table,
        x: &[String],
        y: &str,
        features: usize,
        response: Response,
        standardize: bool,
    ) -> Result<Sample> {
        Sample::read(table, features, Recipe { x, y, response, standardize, ..Recipe::default() })
    }

    fn read(table: &Table, features: usize, recipe: Recipe) -> Result<Sample> {
        let header = table.header();
        let mut x = header.rejoined(recipe.x);
        let taken: Vec<usize> = x.iter().map(|name| header.place_of(name)).collect::<Result<_>>()?;
        let (places, name) = (0..table.columns.len(), |place: usize| &table.columns[place].name);
        let y = match recipe.y {
            "" => places.clone().rfind(|place| !taken.contains(place)).map_or("", |place| name(place)),
            given => &table.column(given)?.name,
        };
        if x.is_empty() {
            x = places.map(name).filter(|&other| other != y).take(features).cloned().collect();
        }
        let recipe = Recipe { x: &x, y, degree: 1, ..recipe };
        let Design { encoder, data, mut notes, .. } = Design::new(table, &recipe)?;
        if data.features.len() != features {
            let (wanted, found) = (counted(features, "feature"), data.features.len());
            let message =
                format!("This figure draws {wanted}, but x gives {found}. Name that many columns of numbers in x.");
            return Err(Code::BadSetting.because(message).blaming("x"));
        }
        // The legend already says which class is which.
        notes.retain(|note| !note.starts_with("Class 1"));
        notes.extend(table.notes.iter().filter(|_| !table.left_out.is_empty()).cloned());
        let source = |column: usize| if column < features { encoder.input_of(column) } else { &encoder.response };
        let dates = (0..=features).filter(|&column| source(column).kind == InputKind::Date).collect();
        let names = encoder.names();
        Ok(Sample { data, names, classes: encoder.classes, scaling: Some(encoder.scaling), dates, notes })
    }

    /// No more than `most` rows, drawn at random, for a method that needs few.
    pub fn at_most(mut self, most: usize) -> Sample {
        let rows = self.data.rows();
        if rows > most {
            self.data = Rc::new(split(&self.data, 1.0 - most as f64 / rows as f64, 0).0);
            self.notes.push(format!(
                "This figure uses {} of the {}, drawn at random.",
                count(most),
                counted(rows, "row")
            ));
        }
        self
    }

    /// An axis for a feature or, one past the last, for the response. It spans `usual` for rows that the figure
    /// made. For a table it fits the values, and is ticked in the file's own units.
    pub fn axis(&self, column: usize, [min, max]: [f64; 2]) -> Axis {
        let Some(scaling) = &self.scaling else { return Axis::new(&self.names[column], min, max) };
        let scale = scaling.features.get(column).unwrap_or(&scaling.response);
        let values = self.data.features.get(column).unwrap_or(&self.data.response);
        self.dated(column, Axis::around(&self.names[column], values).restored(scale.mean, scale.deviation))
    }

    /// An axis that reads in a column's own units, ticked in dates if those are what the column holds.
    pub fn dated(&self, column: usize, axis: Axis) -> Axis {
        let is_quantity = column < self.data.features.len() || self.classes.is_empty();
        if is_quantity && self.dates.contains(&column) { dated(axis) } else { axis }
    }

    /// Axes for two features, which run `reach` each way from 0 unless they fit a table.
    pub fn plane(&self, area: Area, reach: Point) -> Panel {
        let [x, y] = [0, 1].map(|feature| self.axis(feature, [-reach[feature], reach[feature]]));
        Panel::new(area, x, y)
    }

    /// Refuses more classes than a figure can tell apart.
    pub fn check_classes(&self, most: usize) -> Result<()> {
        if self.classes.len() <= most {
            return Ok(());
        }
        let found = count(self.classes.len());
        let message =
            format!("This figure draws up to {most} classes, but y has {found}. Merge some, or name another column.");
        Err(Code::TooLarge.because(message).blaming("y"))
    }

    /// Lets the reader edit the points, unless they come from a table.
    pub fn offer_editing(&self, panel: &mut Panel, view: &mut View, inputs: &Inputs) {
        match self.scaling {
            None => editable(panel, view, inputs, &self.data),
            Some(_) => view.only_if(false, &["tool"]),
        }
    }

    /// Tells of rows that were left out, and offers the rest for export.
    pub fn report(&self, view: &mut View) {
        self.notes.iter().for_each(|note| _ = view.notice(note));
        view.data = Some((self.names.clone(), self.data.clone()));
        if self.scaling.is_some() {
            (view.export.scaling, view.export.classes) = (self.scaling.clone(), self.classes.clone());
        }
    }
}
