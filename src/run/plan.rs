//! How to train, and the limits on it.

use crate::model::{Objective, check_hessian_size};
use crate::optim::Optimizer;
use crate::{Code, Result, format};

pub const MAX_STEPS: usize = 10_000_000;
/// The most that epochs × rows × parameters may be: some minutes of arithmetic.
pub const MAX_WORK: f64 = 5e11;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plan {
    pub optimizer: Optimizer,
    /// α. Update t has the rate α(1 − β)ᵗ.
    pub rate: f64,
    /// β.
    pub decay: f64,
    /// The share of the last move that the `momentum` optimizer keeps.
    pub momentum: f64,
    /// k, the rows in a step.
    pub batch: usize,
    /// N, the passes through the rows.
    pub epochs: usize,
    pub seed: u32,
    pub shuffle: bool,
}

impl Default for Plan {
    fn default() -> Plan {
        let optimizer = Optimizer::Sgd;
        Plan { optimizer, rate: 0.1, decay: 0.0, momentum: 0.9, batch: 128, epochs: 30, seed: 0, shuffle: true }
    }
}

impl Plan {
    /// The plan as it will really be followed on this objective, or why it cannot be.
    pub(super) fn settle(mut self, objective: &dyn Objective) -> Result<Plan> {
        for (name, value, least, most, allowed) in [
            ("rate", self.rate, 0.0, f64::MAX, "from 0 up"),
            ("decay", self.decay, 0.0, 1.0, "from 0 to 1"),
            ("momentum", self.momentum, 0.0, 1.0, "from 0 to 1"),
            ("batch", self.batch as f64, 1.0, f64::MAX, "from 1 up"),
        ] {
            if !(least..=most).contains(&value) {
                let message = format!("{name} is {}. Give a number {allowed}.", format::number(value));
                return Err(Code::BadSetting.because(message).blaming(name));
            }
        }
        let (rows, parameters) = (objective.rows(), objective.dimension());
        if objective.learns_from_mistakes() {
            (self.optimizer, self.batch) = (Optimizer::Sgd, 1);
        }
        self.batch = if self.optimizer.uses_all_rows() { rows } else { self.batch.min(rows) };

        let (m, p) = (rows as f64, parameters as f64);
        let epoch_work = match self.optimizer {
            Optimizer::Newton => check_hessian_size(rows, parameters).map(|()| (m + 10.0 * p) * p * p / 2.0)?,
            Optimizer::Bfgs => check_hessian_size(1, parameters).map(|()| (m + p) * p)?,
            _ => m * p,
        };
        let most = (MAX_STEPS / rows.div_ceil(self.batch)).min((MAX_WORK / epoch_work) as usize);
        if self.epochs > most {
            let message = format!(
                "epochs is {}, but with {}, batches of {} and {} the limit is {}. Use fewer epochs, a larger batch \
                 or a smaller model.",
                format::count(self.epochs),
                format::counted(rows, "row"),
                format::count(self.batch),
                format::counted(parameters, "parameter"),
                format::count(most),
            );
            return Err(Code::TooLarge.because(message).blaming("epochs"));
        }
        Ok(self)
    }
}
