//! Bad input. A run that diverges is not an error: it is a result to learn from.

use std::fmt;

/// The kind of failure, which JavaScript sees as `error.code`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Code {
    BadSetting,
    BadData,
    Ambiguous,
    TooLarge,
    OneClass,
    Collinear,
    Separable,
}

impl Code {
    pub fn name(self) -> &'static str {
        match self {
            Code::BadSetting => "bad-setting",
            Code::BadData => "bad-data",
            Code::Ambiguous => "ambiguous",
            Code::TooLarge => "too-large",
            Code::OneClass => "one-class",
            Code::Collinear => "collinear",
            Code::Separable => "separable",
        }
    }

    /// An error of this kind. The message names the cause, then the cure.
    pub fn because(self, message: impl Into<String>) -> Error {
        Error { code: self, message: message.into(), culprits: Vec::new() }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Error {
    pub code: Code,
    pub message: String,
    /// The columns or settings at fault, so that a page can offer the cure as a button.
    pub culprits: Vec<String>,
}

impl Error {
    /// A `bad-setting`. The fault follows the setting's name, and ends with the cure.
    pub fn in_setting(name: &str, fault: &str) -> Error {
        Code::BadSetting.because(format!("The setting {name} {fault}.")).blaming(name)
    }

    pub fn blaming(mut self, culprit: impl Into<String>) -> Error {
        self.culprits.push(culprit.into());
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

pub type Result<T> = std::result::Result<T, Error>;
