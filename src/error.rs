//! Bad input. A run that diverges is not an error: it is a result to learn from.

use std::fmt;
use std::ops::{Deref, DerefMut};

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
        Error::new(self, message.into(), Vec::new())
    }
}

/// A [`Fault`] in a box, so that passing it up with `?` moves one word.
#[derive(Clone, Debug, PartialEq)]
pub struct Error(Box<Fault>);

#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub code: Code,
    pub message: String,
    /// The columns or settings at fault, so that a page can offer the cure as a button.
    pub culprits: Vec<String>,
}

impl Error {
    pub fn new(code: Code, message: String, culprits: Vec<String>) -> Error {
        Error(Box::new(Fault { code, message, culprits }))
    }

    /// A `bad-setting`. The fault follows the setting's name, and ends with the cure.
    pub fn in_setting(name: &str, fault: &str) -> Error {
        Code::BadSetting.because(format!("The setting {name} {fault}.")).blaming(name)
    }

    pub fn blaming(mut self, culprit: impl Into<String>) -> Error {
        self.culprits.push(culprit.into());
        self
    }
}

impl Deref for Error {
    type Target = Fault;

    fn deref(&self) -> &Fault {
        &self.0
    }
}

impl DerefMut for Error {
    fn deref_mut(&mut self) -> &mut Fault {
        &mut self.0
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

pub type Result<T> = std::result::Result<T, Error>;
