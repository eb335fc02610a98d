//! The figure that an exercise brings with it.

use super::Posed;
use crate::Result;
use crate::figure::Session;

pub struct Setup {
    pub figure: &'static str,
    /// Where it differs from its defaults, written as in a link: `rate=0.3&epochs=10`.
    pub settings: &'static str,
    /// The controls to show, parted by spaces. On the way to a goal, only these may change.
    pub controls: &'static str,
    pub panels: &'static str,
}

impl Setup {
    /// The figure as it starts, but for a `change` to its settings.
    pub fn open(&self, change: &str) -> Result<Session> {
        let mut session = Session::new(self.figure)?;
        for settings in [self.settings, change] {
            for (name, value) in form_urlencoded::parse(settings.as_bytes()) {
                session.set(&name, &*value)?;
            }
        }
        Ok(session)
    }

    pub(super) fn offer(&self, posed: &mut Posed, changes: &[&str]) -> Result<()> {
        (posed.controls, posed.panels) = (self.controls, self.panels);
        for change in changes {
            posed.links.push(self.open(change)?.link(false));
        }
        Ok(())
    }
}
