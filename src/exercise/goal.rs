//! Reach a goal: the reader's settings are run afresh, to the last step, and the readouts are judged.

use super::formula::Numbers;
use super::{Setup, Verdict};
use crate::figure::Session;
use crate::{Code, Error, Result};

pub struct Goal {
    pub setup: Setup,
    /// Inequalities in the figure's readouts, each with what to say while it is the first to fail.
    pub needs: &'static [(&'static str, &'static str)],
    /// What reaching it shows.
    pub moral: &'static str,
}

impl Goal {
    pub(super) fn mark(&self, link: &str) -> Result<Verdict> {
        // A figure's own link opens unless it was made on the reader's file.
        let mut session = Session::from_link(link).map_err(|_| must_stay("Data"))?;
        self.check_fair(&session)?;
        session.seek(usize::MAX);
        let mut numbers = Numbers::new(0);
        for readout in &session.finish()?.readouts {
            numbers.define(&readout.name, readout.value);
        }
        let unmet = self.needs.iter().find(|(need, _)| !numbers.holds(need));
        Ok(Verdict::new(unmet.is_none(), &numbers.fill(unmet.map_or(self.moral, |(_, hint)| hint))))
    }

    /// A goal is not reached by changing the problem.
    fn check_fair(&self, session: &Session) -> Result<()> {
        let start = self.setup.open("")?;
        let is_free = |name: &str| self.setup.controls.split(' ').any(|free| free == name);
        let mut differences = start.settings().differences(session.settings());
        let moved = differences.find(|control| !control.view_only && !is_free(control.name));
        match moved {
            _ if session.has_data() || session.figure.name != self.setup.figure => Err(must_stay("Data")),
            Some(control) => Err(must_stay(control.label)),
            None => Ok(()),
        }
    }
}

fn must_stay(label: &str) -> Error {
    Code::BadSetting.because(format!("“{label}” must stay as it began. Put it back, or reset the figure."))
}
