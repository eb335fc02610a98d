//! `fit` and `train`, on a table and named settings.
//!
//! ```
//! use surprisal::api::{self, Learned};
//!
//! let penguins = surprisal::data::builtin("penguins")?;
//! let settings = api::fit_settings().with("model", "logistic")?.with("x", "body_mass_g")?.with("y", "sex")?;
//! let best = api::fit(&penguins, &settings)?;
//! assert!(best.predict(&[5500.0])?[0] > 0.5);
//!
//! let mut training = api::train(&penguins, &settings.with("standardize", true)?.with("epochs", 500.0)?)?;
//! for step in &mut training {
//!     println!("{}: {}", step.step, step.loss);
//! }
//! assert!(training.objective() - best.objective < 1e-3);
//! # Ok::<(), surprisal::Error>(())
//! ```

pub mod controls;
mod fit;
mod learned;
mod maximum;
mod pieces;
mod posterior;
mod setup;
mod tethered;
mod train;

pub use controls::*;
pub use fit::{Fit, Fitting, fit};
pub use learned::{Assessment, Coefficient, Learned, coefficients_at};
pub use maximum::maximum;
pub use posterior::{LinearPosterior, Posterior, posterior, posterior_settings};

pub use pieces::{network, penalty, plan, start};
pub use setup::{fit_settings, prepare, train_settings};
pub use train::{Training, train};
