//! A response as classes, counted from 0.

use super::input::{Input, InputKind, find_label};
use super::{MAX_CLASSES, Response};
use crate::data::{date_text, yes_or_no};
use crate::format::{count, listed, quoted};
use crate::settings::Value;
use crate::{Code, Error, Result};

/// Replaces each value by its class, and returns the classes' names. `given` is the user's own order, if any.
pub(super) fn classify(y: &Input, values: &mut [f64], response: Response, given: &[String]) -> Result<Vec<String>> {
    let found = match &y.kind {
        InputKind::Levels(levels) => levels.clone(),
        _ => number_distinct(y, values),
    };
    if found.len() > 2 && matches!(response, Response::Coin | Response::TwoClasses) {
        let cure = "Correct the values, or choose softmax or ordinal for more classes, or linear for a quantity";
        let fault = format!("holds {}, but this model takes two classes. {cure}.", listed(&found));
        return Err(y.error(Code::BadData, &fault));
    }
    if found.len() > MAX_CLASSES {
        let fault = format!("has more than {} different values, too many for classes.", count(MAX_CLASSES));
        return Err(y.error(Code::TooLarge, &(fault + " Choose another response, or a model of a quantity.")));
    }
    if found.len() == 1 && response != Response::Coin {
        let fault = format!("is {} in every row, which is one class only. Add rows of another.", quoted(&found[0]));
        return Err(y.error(Code::OneClass, &fault));
    }
    let needs_order = response == Response::OrderedClasses && !y.levels().is_empty();
    let classes = match given {
        [] if needs_order => return Err(ask_for_classes(y, &found)),
        [] if found.len() == 1 => both_sides(&found[0]).ok_or_else(|| ask_for_classes(y, &found))?,
        [] => return Ok(found),
        given => given.to_vec(),
    };
    arrange(y, values, &found, classes, response == Response::Coin)
}

/// Numbers the distinct values in rising order, and returns their names. It gives up once there are too many.
fn number_distinct(y: &Input, values: &mut [f64]) -> Vec<String> {
    let mut distinct: Vec<f64> = Vec::new();
    // Counting has no branch to guess wrongly, so for a few classes it beats a search.
    let below = |distinct: &[f64], value: f64| distinct.iter().map(|&known| usize::from(known < value)).sum::<usize>();
    for &value in values.iter() {
        let place = below(&distinct, value);
        if distinct.get(place) != Some(&value) {
            distinct.insert(place, value + 0.0);
            if distinct.len() > MAX_CLASSES {
                break;
            }
        }
    }
    if distinct.len() <= MAX_CLASSES && distinct != [0.0, 1.0] {
        values.iter_mut().for_each(|value| *value = below(&distinct, *value) as f64);
    }
    let name = |value: f64| if y.kind == InputKind::Date { date_text(value) } else { Value::Number(value).to_string() };
    distinct.into_iter().map(name).collect()
}

/// A coin that always fell the same way still has two sides.
fn both_sides(seen: &str) -> Option<Vec<String>> {
    let is_one = match seen {
        "0" | "-1" => false,
        "1" => true,
        word => yes_or_no(word)?,
    };
    let unseen = if yes_or_no(seen).is_some() { format!("not {seen}") } else { u8::from(!is_one).to_string() };
    Some(if is_one { vec![unseen, seen.into()] } else { vec![seen.into(), unseen] })
}

/// Renumbers the values from the order of `found` to that of `classes`.
fn arrange(
    y: &Input,
    values: &mut [f64],
    found: &[String],
    mut classes: Vec<String>,
    coin: bool,
) -> Result<Vec<String>> {
    let spelt_as_found = |class: &String| match y.kind {
        InputKind::Number => y.read(class).ok().map(|number| Value::Number(number).to_string()),
        _ => None,
    };
    let mut places = vec![None; found.len()];
    for (place, class) in classes.iter_mut().enumerate() {
        match find_label(found, &spelt_as_found(class).unwrap_or_else(|| class.clone())) {
            Some(index) if places[index].is_none() => (places[index], *class) = (Some(place), found[index].clone()),
            None if coin => {}
            None => {
                let fault = format!(
                    "names {}, but the rows used hold only {}. List each of those once",
                    quoted(class),
                    listed(found)
                );
                return Err(Error::in_setting("classes", &fault));
            }
            _ => return Err(ask_for_classes(y, found)),
        }
    }
    if places.contains(&None) || (coin && classes.len() != 2) {
        return Err(ask_for_classes(y, found));
    }
    values.iter_mut().for_each(|value| *value = places[*value as usize].unwrap_or(0) as f64);
    Ok(classes)
}

fn ask_for_classes(y: &Input, found: &[String]) -> Error {
    let (name, found) = (quoted(&y.name), listed(found));
    let message =
        format!("Give the setting classes each class of {name} once, from first to last. Its rows hold {found}.");
    Code::BadSetting.because(message).blaming("classes")
}
