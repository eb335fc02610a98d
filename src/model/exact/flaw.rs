//! Why some data has no answer.

use crate::format::{count, counted, listed, quoted, subscripted};
use crate::{Code, Error};

/// Features are counted from 0. [`Flaw::explain`] puts names to them.
#[derive(Clone, Debug, PartialEq)]
pub enum Flaw {
    TooFewRows {
        rows: usize,
        parameters: usize,
    },
    TooManyRows {
        rows: usize,
        most: usize,
    },
    /// `feature` is a constant plus a weighted sum of `others`. With no others, it is constant.
    Collinear {
        feature: usize,
        others: Vec<usize>,
    },
    /// These features part the classes.
    Separable(Vec<usize>),
    OneClass,
    /// The response has no spread, so the likelihood has no maximum.
    NoSpread,
    /// Sums of squares passed the largest number that a computer holds.
    Overflow,
}

impl Flaw {
    /// The error to show, given the name of each feature's column and of the response's.
    pub fn explain(&self, feature_name: &dyn Fn(usize) -> String, response: &str) -> Error {
        let columns = |features: &[usize]| {
            let mut names: Vec<String> = features.iter().map(|&feature| feature_name(feature)).collect();
            names.dedup();
            names
        };

        let (y, blame_y) = (quoted(response), vec![response.to_string()]);
        let (code, message, culprits) = match self {
            Flaw::TooFewRows { rows, parameters } => {
                let (rows, parameters) = (counted(*rows, "row"), counted(*parameters, "parameter"));
                let cure = "Add rows, use fewer features, or add a prior (l2 above 0)";
                (Code::Collinear, format!("{rows} cannot settle {parameters}. {cure}."), vec![])
            }
            Flaw::TooManyRows { rows, most } => {
                let (rows, most) = (count(*rows), count(*most));
                let message = format!("This model takes at most {most} rows, not {rows}. Use a sample of them.");
                (Code::TooLarge, message, vec![])
            }
            Flaw::Collinear { feature, others } => {
                let (name, others) = (feature_name(*feature), columns(others));
                let fault = match &others[..] {
                    [] => "is the same in every row, so its effect cannot be told from the intercept's. Leave it out"
                        .into(),
                    [only] if *only == name => {
                        "is listed twice, or has too few distinct values for so many terms. Use fewer".into()
                    }
                    _ => format!(
                        "can be worked out from {}, so their effects cannot be told apart. Leave it out",
                        listed(&others)
                    ),
                };
                (Code::Collinear, format!("{} {fault}, or add a prior (l2 above 0).", quoted(&name)), vec![name])
            }
            Flaw::Separable(features) => {
                let names = columns(features);
                let message = format!(
                    "The classes of {y} can be separated by {}: no row is on the wrong side of some boundary. \
                     Larger weights then always fit better, so there is no best fit. \
                     Add a prior (l2 above 0), or leave a column out.",
                    listed(&names)
                );
                (Code::Separable, message, names)
            }
            Flaw::OneClass => {
                let message = format!("One of the classes of {y} has no rows to learn from. Add rows of that class.");
                (Code::OneClass, message, blame_y)
            }
            Flaw::NoSpread => {
                let message = format!("{y} is the same in every row, so its variance is zero. Add rows that differ.");
                (Code::BadData, message, blame_y)
            }
            Flaw::Overflow => {
                (Code::BadData, "The values are too large to compute with. Put them in larger units.".into(), vec![])
            }
        };
        Error::new(code, message, culprits)
    }
}

/// With the chapter's names: x₁, x₂, … and y.
impl From<Flaw> for Error {
    fn from(flaw: Flaw) -> Error {
        flaw.explain(&|feature| subscripted("x", feature + 1), "y")
    }
}
