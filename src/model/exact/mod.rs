//! Answers that need no descent: closed forms, factorizations, and tests of whether an answer exists.

mod block;
mod closed_form;
mod conjugate;
mod estimate;
mod factor;
mod flaw;
mod kernel;
mod least_squares;
mod separation;
mod svm;

pub use closed_form::{closed_form, log_density, naive_bayes, sample_naive_bayes};
pub use conjugate::Belief;
pub use estimate::Estimate;
pub(crate) use factor::Factor;
pub use flaw::Flaw;
pub use kernel::Kernel;
pub use least_squares::{GaussianPosterior, Predictive, least_squares, least_squares_in};
pub use separation::separation;
pub use svm::{MAX_SVM_ROWS, Svm, SvmSolver};
