//! Undo and reset.

use super::Session;

const UNDO_DEPTH: usize = 100;

impl Session {
    /// Ends a gesture: one undo goes back to before it.
    pub fn commit(&mut self) {
        self.grip = None;
        if self.history.last() != Some(&self.settings) {
            self.history.drain(..self.history.len().saturating_sub(UNDO_DEPTH));
            self.history.push(self.settings.clone());
        }
    }

    pub fn can_undo(&self) -> bool {
        self.history.len() > 1
    }

    pub fn undo(&mut self) {
        self.commit();
        if self.can_undo() {
            self.history.pop();
            self.revert();
        }
    }

    /// Drops what has changed since the last [`commit`](Self::commit).
    pub fn revert(&mut self) {
        let settings = self.history[self.history.len() - 1].clone();
        self.edit(&|current| current.clone_from(&settings));
    }

    /// Makes the current settings the ones that [`reset`](Self::reset) returns to.
    pub fn begin_here(&mut self) {
        (self.opening, self.history) = (self.settings.clone(), vec![self.settings.clone()]);
    }

    pub fn can_reset(&self) -> bool {
        self.settings != self.opening
    }

    pub fn reset(&mut self) {
        let settings = self.opening.clone();
        self.edit(&|current| current.clone_from(&settings));
        self.commit();
        (self.step, self.is_studied) = (None, false);
    }
}
