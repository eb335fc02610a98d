//! The ways in which a run ends. None of them is an error.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// Every step was taken, or a search found no lower point although the gradient had not vanished.
    Finished,
    Converged,
    Diverged,
    /// The gradient vanished only because the weights are running off to infinity.
    Separable,
    OutOfDomain,
}

impl Stop {
    pub fn name(self) -> &'static str {
        ["finished", "converged", "diverged", "separable", "out-of-domain"][self as usize]
    }
}

/// A stop, with what a sentence about it needs.
#[derive(Clone, Debug, PartialEq)]
pub struct Ending {
    pub stop: Stop,
    /// The last step that was taken.
    pub step: usize,
    /// Where the next step would have gone, if it was refused and its numbers are finite.
    pub rejected: Option<Vec<f64>>,
    /// The loss there, if the run diverged. It may be infinite.
    pub rejected_loss: Option<f64>,
    /// The rule that it broke, if it left the domain.
    pub violation: Option<&'static str>,
}

impl Ending {
    pub(super) fn new(stop: Stop, step: usize) -> Ending {
        Ending { stop, step, rejected: None, rejected_loss: None, violation: None }
    }
}
