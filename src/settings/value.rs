//! The value of one setting.

use std::fmt;

use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(untagged)]
#[tsify(missing_as_null)]
pub enum Value {
    Unset,
    Switch(bool),
    Number(f64),
    Text(String),
    Numbers(Vec<f64>),
    Names(Vec<String>),
}

/// The form used in attributes and links, which reads back to the same value.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Value::Unset => Ok(()),
            Value::Switch(on) => write!(f, "{on}"),
            Value::Number(number) if *number == 0.0 || (1e-6..1e15).contains(&number.abs()) => write!(f, "{number}"),
            Value::Number(number) => write!(f, "{number:e}"),
            Value::Text(text) => f.write_str(text),
            Value::Numbers(numbers) => {
                f.write_str(&numbers.iter().map(|&n| Value::Number(n).to_string()).collect::<Vec<_>>().join(" "))
            }
            Value::Names(names) if names.iter().all(|name| is_one_word(name)) => f.write_str(&names.join(" ")),
            Value::Names(names) => f.write_str(&serde_json::to_string(names).map_err(|_| fmt::Error)?),
        }
    }
}

fn is_one_word(name: &str) -> bool {
    !name.is_empty() && !name.starts_with('[') && !name.contains(char::is_whitespace)
}

macro_rules! value_from {
    ($($source:ty: $value:ident => $result:expr;)*) => {
        $(impl From<$source> for Value {
            fn from($value: $source) -> Value {
                $result
            }
        })*
    };
}

value_from! {
    bool: on => Value::Switch(on);
    f64: number => Value::Number(number);
    usize: count => Value::Number(count as f64);
    &str: text => Value::Text(text.into());
    String: text => Value::Text(text);
    Vec<f64>: numbers => Value::Numbers(numbers);
    Vec<String>: names => Value::Names(names);
}
