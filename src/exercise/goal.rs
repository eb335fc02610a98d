//! Reach a goal: the reader's settings are run afresh, to the last step, and the readouts are judged.

use super::formula::Numbers;
use super::{Setup, Verdict};
use crate::figure::Session;
use crate::{Code, Result};

pub struct Goal {
    pub setup: Setup,
    /// Inequalities in the figure's readouts, each with what to say while it is the first to fail.
    pub needs: &'static [(&'static str, &'static str)],
    /// What reaching it shows.
    pub moral: &'static str,
}

impl Goal {
    pub(super) fn mark(&self, link: &str) -> Result<Verdict> {
        let mut session = Session::from_link(link)?;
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
        let mut pairs = start.settings().entries().iter().zip(session.settings().entries());
        let moved = pairs.find(|((control, old), (_, new))| old != new && !control.view_only && !is_free(control.name));
        let changed = match moved {
            _ if session.has_data() || session.figure.name != self.setup.figure => "Data",
            Some(((control, _), _)) => control.label,
            None => return Ok(()),
        };
        Err(Code::BadSetting.because(format!("“{changed}” must stay as it began. Press Undo or Reset in the figure.")))
    }
}
