//! A column of words: which of them are the same label, which mean "missing", and their order.

use std::collections::BTreeMap;

use super::cell::{Kind, means_missing};
use super::footer::TOTALS;
use super::text::is_among;
use super::values::Source;
use crate::data::Cells;
use crate::data::number::plain_char;
use crate::format::quoted;
use crate::platform::{composed, lowercase};
use crate::{Code, Result};

/// Ways to say class 0, and ways to say class 1.
const OPPOSITES: &[[&str; 2]] = &[
    [
        "no|n|false|f|nein|non|nee|não|nej|nie|falsch|faux|falso|нет|否|いいえ",
        "yes|y|true|t|ja|oui|sí|si|sì|sim|tak|wahr|vrai|verdadero|да|是|はい",
    ],
    ["tails|tail|t", "heads|head|h"],
    ["fail|failed|failure", "pass|passed|success"],
    ["negative|neg|-", "positive|pos|+"],
    ["incorrect|wrong", "correct|right"],
    ["lose|lost|loss", "win|won"],
    ["absent", "present"],
    ["off", "on"],
    ["miss", "hit"],
];

/// Beside these, NA is North America or Namibia.
const PLACES: &str = "eu|emea|apac|latam|oc|af|za|bw|zw";

/// A column with more different texts than this holds names or prose, so nobody asks which are the same label.
const MOST_COMPARED: usize = 5_000;

#[derive(Default)]
pub struct Labels {
    /// Each different text, and its place in the order of first appearance.
    spellings: BTreeMap<String, u32>,
    codes: Vec<Option<u32>>,
}

impl Labels {
    #[cfg_attr(bundle, optimize(speed))]
    pub fn add(&mut self, text: &str) {
        let code = self.spellings.get(text).copied().unwrap_or_else(|| {
            let code = self.spellings.len() as u32;
            self.spellings.insert(text.into(), code);
            code
        });
        self.codes.push(Some(code));
    }

    /// `case` is the option `labelCase`.
    pub fn finish(self, case: &str, source: &Source, notes: &mut Vec<String>) -> Result<Cells> {
        if self.spellings.len() <= MOST_COMPARED {
            self.check_for_numbers(source, notes)?;
            return self.merge(case, source, notes);
        }
        let (mut levels, mut new_codes) = (Vec::new(), vec![None; self.spellings.len()]);
        for (text, code) in self.spellings.into_iter().filter(|(text, _)| !is_missing_label(text)) {
            new_codes[code as usize] = Some(levels.len() as u32);
            levels.push(text);
        }
        Ok(recoded(levels, self.codes, &new_codes))
    }

    /// Scores with "absent" on most rows are still scores. Other labels that may not be labels get a note.
    fn check_for_numbers(&self, source: &Source, notes: &mut Vec<String>) -> Result<()> {
        let distinct = |kind: Kind| self.spellings.keys().filter(|text| Kind::of(text) == kind).count();
        let first =
            |kind: Kind| self.first_row(self.spellings.iter().filter(|s| Kind::of(s.0) == kind).map(|s| *s.1).min());
        if distinct(Kind::Number) > distinct(Kind::Word) {
            return Err(source.typo(first(Kind::Word), "is not a number"));
        }
        if distinct(Kind::Number) > 0 {
            notes.push(format!(
                "{}. It is read as a label, like the words around it.",
                source.cite(first(Kind::Number))
            ));
        }
        let numberlike = self.spellings.keys().filter(|text| text.starts_with(|c: char| c.is_ascii_digit())).count();
        if numberlike > 5 && numberlike * 2 > self.spellings.len() {
            let cure = "If they are measurements, remove the text beside the digits.";
            notes.push(format!("{}. Such cells are read as labels. {cure}", source.cite(first(Kind::Word))));
        }
        if let Some((_, &code)) = self.spellings.iter().find(|(text, _)| is_among(text, TOTALS)) {
            let place = source.cite(self.first_row(Some(code)));
            notes.push(format!("{place}. It is read as a label: if such rows are sums of others, remove them."));
        }
        Ok(())
    }

    fn first_row(&self, code: Option<u32>) -> usize {
        self.codes.iter().position(|&other| other == code).unwrap_or(0)
    }

    /// Gives each spelling its label: the first spelling in the file that means the same.
    fn merge(self, case: &str, source: &Source, notes: &mut Vec<String>) -> Result<Cells> {
        let mut spellings = vec![String::new(); self.spellings.len()];
        self.spellings.iter().for_each(|(text, &code)| spellings[code as usize] = composed(text));
        let present = present(&spellings, source, notes);
        let sides = OPPOSITES.iter().find(|sides| {
            present.iter().all(|&code| sides.iter().any(|side| is_among(&folded(&spellings[code]), side)))
        });
        // Each label under a key that sorts it, and each folded text, with the spelling that stands for it.
        let (mut labels, mut alike) = (BTreeMap::<String, u32>::new(), BTreeMap::<String, u32>::new());
        let mut leaders = vec![None; spellings.len()];
        for code in present {
            let (text, fold) = (&spellings[code], folded(&spellings[code]));
            let is_answer = fold.len() > 1 && OPPOSITES[0].iter().any(|side| is_among(&fold, side));
            let side = sides.map(|sides| if is_among(&fold, sides[0]) { "0" } else { "1" });
            let first_alike = *alike.entry(fold).or_insert(code as u32);
            let earlier = &spellings[first_alike as usize];
            let key = match side {
                Some(side) => side,
                None if case == "ignore" || is_answer => earlier,
                None if case == "keep" || earlier == text => text,
                None => {
                    let message = format!(
                        "{}, and {} above it. Set labelCase to “ignore” if they are one label, or to “keep” if they differ.",
                        source.cite(self.first_row(Some(code as u32))),
                        quoted(earlier)
                    );
                    return Err(Code::Ambiguous.because(message).blaming(source.name).blaming("labelCase"));
                }
            };
            leaders[code] = Some(*labels.entry(key.into()).or_insert(code as u32));
        }
        let mut places = vec![None; spellings.len()];
        labels.values().zip(0..).for_each(|(&leader, place)| places[leader as usize] = Some(place));
        let new_codes: Vec<Option<u32>> = leaders.iter().map(|&leader| places[leader? as usize]).collect();
        let levels = labels.values().map(|&leader| spellings[leader as usize].clone()).collect();
        Ok(recoded(levels, self.codes, &new_codes))
    }
}

/// True for yes, heads, pass and the like, and false for their opposites. T alone is taken for true, not tails.
pub fn yes_or_no(label: &str) -> Option<bool> {
    let label = folded(label);
    OPPOSITES.iter().flatten().position(|side| is_among(&label, side)).map(|place| place % 2 == 1)
}

/// The spellings that are labels, and do not mean "missing".
fn present(spellings: &[String], source: &Source, notes: &mut Vec<String>) -> Vec<usize> {
    let others: Vec<&String> = spellings.iter().filter(|text| Kind::of(text) != Kind::Missing).collect();
    let has_places = others.iter().any(|text| is_among(text, PLACES));
    let are_answers =
        others.len() > 1 && others.iter().all(|text| OPPOSITES[0].iter().any(|side| is_among(text, side)));
    let mut is_label = |text: &str| {
        let is_label = match text {
            "NA" => has_places,
            "-" | "--" => others.iter().any(|other| *other == "+"),
            "None" => !are_answers,
            _ if text.eq_ignore_ascii_case("missing") => others.len() == 1,
            _ => !is_missing_label(text),
        };
        if !text.is_empty() && Kind::of(text) == Kind::Missing {
            let meaning = if is_label { "a label" } else { "missing" };
            notes.push(format!("In column {}, {} is read as {meaning}.", quoted(source.name), quoted(text)));
        }
        is_label
    };
    (0..spellings.len()).filter(|&code| is_label(&spellings[code])).collect()
}

/// Na is sodium, and Nan and Nat are people.
fn is_missing_label(text: &str) -> bool {
    means_missing(text) && !matches!(text, "Na" | "Nan" | "Nat" | "NAT" | "nat")
}

/// What is left of a label without its letter case, doubled spaces and full stop.
fn folded(text: &str) -> String {
    let plain: String = text.strip_suffix('.').unwrap_or(text).chars().map(plain_char).collect();
    lowercase(&plain).split_whitespace().collect::<Vec<_>>().join(" ")
}

fn recoded(levels: Vec<String>, mut codes: Vec<Option<u32>>, new_codes: &[Option<u32>]) -> Cells {
    codes.iter_mut().for_each(|code| *code = code.and_then(|code| new_codes[code as usize]));
    codes.shrink_to_fit();
    Cells::Labels { levels, codes }
}
