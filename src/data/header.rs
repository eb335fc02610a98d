//! Finding a column by the name that someone typed.

use crate::format::{first_few, quoted};
use crate::platform::{self, composed};
use crate::{Code, Result};

/// A table's column names, in order.
pub struct Header<'a>(pub Vec<&'a str>);

impl Header<'_> {
    /// The column of exactly this name or, failing that, of this name in any letter case.
    pub fn place_of(&self, name: &str) -> Result<usize> {
        let spelt = |name: &str| self.0.iter().position(|&known| known == name);
        if let Some(place) = spelt(name).or_else(|| spelt(&composed(name.trim()))) {
            return Ok(place);
        }
        let (Header(names), name) = (self, &*composed(name.trim()));
        let (all, lowercase) = (names.len(), platform::lowercase(name));
        let alike: Vec<usize> = (0..all).filter(|&place| platform::lowercase(names[place]) == lowercase).collect();
        let error = match alike[..] {
            [place] => return Ok(place),
            [] => Code::BadSetting.because(format!(
                "There is no column {}. The columns are {}.",
                quoted(name),
                first_few(all, all, &|place| quoted(names[place]))
            )),
            _ => Code::Ambiguous.because(format!(
                "{} could mean any of {}. Write it in the same letter case as the file.",
                quoted(name),
                first_few(alike.len(), all, &|index| quoted(names[alike[index]]))
            )),
        };
        Err(error.blaming(name))
    }

    /// The places of the columns `x`, [`rejoined`](Self::rejoined) if need be, and then of `y`.
    #[cfg_attr(bundle, optimize(speed))]
    pub fn places_of(&self, x: &[String], y: &str) -> Result<Vec<usize>> {
        let places = |x: &[String]| {
            let mut places = Vec::with_capacity(x.len() + 1);
            for name in x.iter().map(String::as_str).chain([y]) {
                // Columns are mostly listed in the file's order, and then there is no need to search.
                let next = places.last().map_or(0, |place| place + 1);
                places.push(if self.0.get(next) == Some(&name) { next } else { self.place_of(name)? });
            }
            Ok(places)
        };
        places(x).or_else(|_| places(&self.rejoined(x)))
    }

    /// A list given as text is split at its spaces. This joins it again where they belong to one column's name.
    pub fn rejoined(&self, names: &[String]) -> Vec<String> {
        let whole = names.join(" ");
        let is_one_name = names.iter().any(|name| self.place_of(name).is_err()) && self.place_of(&whole).is_ok();
        if is_one_name { vec![whole] } else { names.to_vec() }
    }
}
