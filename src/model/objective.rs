//! What an optimizer needs to know about the thing that it minimizes.

use nalgebra::DMatrix;

use crate::linalg::peak;
use crate::{Code, Result, format};

/// The most parameters for which a full matrix of second derivatives is formed.
pub const MAX_HESSIAN_PARAMETERS: usize = 1_000;
/// The most that rows × parameters² may be for a Hessian.
pub const MAX_HESSIAN_WORK: f64 = 2e10;

#[derive(Clone, Copy, Debug)]
pub enum Batch<'a> {
    All,
    Rows(&'a [u32]),
}

impl Batch<'_> {
    /// How many rows this is, out of `all`.
    pub fn len(self, all: usize) -> usize {
        match self {
            Batch::All => all,
            Batch::Rows(rows) => rows.len(),
        }
    }

    /// The row at a position in the batch.
    pub fn row(self, position: usize) -> usize {
        match self {
            Batch::All => position,
            Batch::Rows(rows) => rows[position] as usize,
        }
    }
}

pub trait Objective {
    fn rows(&self) -> usize;

    /// The length of θ.
    fn dimension(&self) -> usize;

    /// The mean loss over `batch` at `theta`, plus any penalty. Writes its gradient into `gradient`.
    fn evaluate(&self, theta: &[f64], batch: Batch, gradient: &mut [f64]) -> f64;

    /// J(θ), on all rows.
    fn value(&self, theta: &[f64]) -> f64;

    /// The exact second derivatives of J, or `too-large`.
    fn hessian(&self, theta: &[f64]) -> Result<DMatrix<f64>>;

    /// The rule that `theta` breaks, such as "σ must be above 0", if it lies outside the domain.
    fn violation(&self, _theta: &[f64]) -> Option<&'static str> {
        None
    }

    /// The largest entry of the gradient, in units where rounding error is about 10⁻¹⁶.
    fn steepness(&self, _theta: &[f64], gradient: &[f64]) -> f64 {
        peak(gradient)
    }

    /// Whether J has no minimum, because it falls for ever as the weights grow.
    fn is_separable(&self, _theta: &[f64]) -> bool {
        false
    }

    /// Whether this is the perceptron, which takes one row a step and rests after a pass without a mistake.
    fn learns_from_mistakes(&self) -> bool {
        false
    }
}

/// Refuses a Hessian that would take more than a few seconds.
pub fn check_hessian_size(rows: usize, parameters: usize) -> Result<()> {
    let most = MAX_HESSIAN_PARAMETERS.min(f64::sqrt(MAX_HESSIAN_WORK / rows as f64) as usize);
    if parameters <= most {
        return Ok(());
    }
    Err(Code::TooLarge.because(format!(
        "Second derivatives are limited to {} on {}, and this model has {}. Use a smaller model, or the optimizer \
         sgd, momentum or adam.",
        format::counted(most, "parameter"),
        format::counted(rows, "row"),
        format::count(parameters),
    )))
}
