//! Reading a value for a control, and saying what is allowed when it does not fit.

use super::{Control, Kind, Range, Value};
use crate::decimal::decimal;
use crate::format::{count, quoted, significant};
use crate::platform::texts_in_json;
use crate::{Error, Result};

impl Control {
    /// The value in this control's own type, or an error that names the control and what it allows.
    pub fn check(&self, value: Value) -> Result<Value> {
        if self.is_tidy(&value) && self.allows(&value) {
            return Ok(value);
        }
        self.read(&value).filter(|read| self.allows(read)).ok_or_else(|| {
            let given = quoted(&value.to_string());
            Error::in_setting(self.name, &format!("cannot be {given}. It must be {}", self.allowed()))
        })
    }

    /// The allowed value closest to this one, if there is one.
    pub(super) fn nearest(&self, value: Value) -> Option<Value> {
        let value = match (self.kind, self.read(&value)?) {
            (Kind::Number { range, .. }, Value::Number(number)) => Value::Number(range.nearest(number)),
            (Kind::Numbers { range, .. }, Value::Numbers(numbers)) => {
                Value::Numbers(numbers.into_iter().map(|number| range.nearest(number)).collect())
            }
            (_, other) => other,
        };
        self.allows(&value).then_some(value)
    }

    /// What the control allows, in words.
    pub fn allowed(&self) -> String {
        let listed = |options: &[(&str, &str)]| options.iter().map(|option| option.0).collect::<Vec<_>>().join(", ");
        match self.kind {
            Kind::Number { range, .. } => range.allowed(),
            Kind::Choice { options, .. } => format!("one of {}", listed(options)),
            Kind::Switch { .. } => "true or false".into(),
            Kind::Text { .. } => "text".into(),
            Kind::Numbers { range, fewest, most, stride, .. } => {
                let length = if fewest == most { count(most) } else { format!("{fewest} to {}", count(most)) };
                let items = if stride == 1 { "values".into() } else { format!("groups of {stride} values") };
                format!("a list of {length} {items}, each {}", range.allowed())
            }
            Kind::Names { options: [], .. } => "a list of names".into(),
            Kind::Names { options, .. } => format!("a list drawn from {}", listed(options)),
        }
    }

    /// Whether reading would only copy it.
    fn is_tidy(&self, value: &Value) -> bool {
        let is_trimmed = |text: &String| text.trim().len() == text.len();
        match (self.kind, value) {
            (Kind::Choice { options, .. }, Value::Text(text)) => options.iter().any(|option| option.0 == text),
            (Kind::Text { .. }, Value::Text(text)) => is_trimmed(text),
            (Kind::Names { .. }, Value::Names(names)) => names.iter().all(is_trimmed),
            _ => false,
        }
    }

    fn read(&self, value: &Value) -> Option<Value> {
        Some(match (self.kind, value) {
            (_, Value::Unset) => self.default_value(),
            (Kind::Number { .. }, Value::Number(_)) | (Kind::Switch { .. }, Value::Switch(_)) => value.clone(),
            (Kind::Number { .. }, Value::Text(text)) => Value::Number(read_number(text)?),
            (Kind::Number { .. }, Value::Numbers(numbers)) if numbers.len() == 1 => Value::Number(numbers[0]),
            (Kind::Switch { .. }, Value::Text(text)) => match text.trim().to_ascii_lowercase().as_str() {
                "" | "true" => Value::Switch(true),
                "false" => Value::Switch(false),
                _ => return None,
            },
            (Kind::Choice { options, .. }, Value::Text(_) | Value::Number(_) | Value::Switch(_)) => {
                let text = value.to_string();
                // An option may itself be white space, as a tab delimiter is.
                let is_meant = |option: &str| option == text || option.eq_ignore_ascii_case(text.trim());
                options.iter().find(|option| is_meant(option.0))?.0.into()
            }
            (Kind::Text { .. }, Value::Text(_) | Value::Number(_)) => value.to_string().trim().into(),
            (Kind::Numbers { .. }, Value::Numbers(_)) => value.clone(),
            (Kind::Numbers { .. }, Value::Text(text)) => {
                let items = text.split(|c: char| c.is_whitespace() || "[],".contains(c));
                Value::Numbers(items.filter(|item| !item.is_empty()).map(read_number).collect::<Option<_>>()?)
            }
            (Kind::Numbers { .. }, _) => {
                Value::Numbers(read_names(value)?.iter().map(|item| read_number(item)).collect::<Option<_>>()?)
            }
            (Kind::Names { .. }, _) => Value::Names(read_names(value)?),
            _ => return None,
        })
    }

    fn allows(&self, value: &Value) -> bool {
        match (self.kind, value) {
            (Kind::Number { range, .. }, Value::Number(number)) => range.allows(*number),
            (Kind::Numbers { range, fewest, most, stride, .. }, Value::Numbers(numbers)) => {
                numbers.len() % stride == 0
                    && (fewest..=most).contains(&(numbers.len() / stride))
                    && numbers.iter().all(|&number| range.allows(number))
            }
            (Kind::Names { options, .. }, Value::Names(names)) => {
                options.is_empty() || names.iter().all(|name| options.iter().any(|option| option.0 == name))
            }
            _ => true,
        }
    }
}

impl Range {
    fn allows(self, number: f64) -> bool {
        self.nearest(number) == number
    }

    fn nearest(self, number: f64) -> f64 {
        (if self.whole { number.round() } else { number }).clamp(self.min, self.max)
    }

    fn allowed(self) -> String {
        let noun = if self.whole { "a whole number" } else { "a number" };
        let (min, max) = (significant(self.min, 10), significant(self.max, 10));
        match (self.min > f64::MIN, self.max < f64::MAX) {
            (true, true) => format!("{noun} from {min} to {max}"),
            (true, false) => format!("{noun}, {min} or more"),
            (false, true) => format!("{noun}, {max} or less"),
            (false, false) => format!("{noun} that is finite"),
        }
    }
}

fn read_number(text: &str) -> Option<f64> {
    decimal(&text.trim().replace('−', "-"))
}

fn read_names(value: &Value) -> Option<Vec<String>> {
    let names = match value {
        Value::Names(names) => names.clone(),
        Value::Text(text) if text.trim_start().starts_with('[') => texts_in_json(text)?,
        Value::Switch(_) => return None,
        other => other.to_string().split_whitespace().map(String::from).collect(),
    };
    Some(names.iter().map(|name| name.trim().into()).collect())
}
