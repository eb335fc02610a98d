//! Checkpoints at evenly spaced steps. When they fill their budget, every other one goes and the spacing doubles.

const MOST_CHECKPOINTS: usize = 1 << 14;
/// 8 MB.
const MOST_NUMBERS: usize = 1 << 20;

pub struct History {
    pub spacing: usize,
    /// The numbers in one checkpoint.
    width: usize,
    numbers: Vec<f64>,
}

impl History {
    pub fn new(spacing: usize, width: usize) -> History {
        History { spacing, width, numbers: Vec::new() }
    }

    /// The next step that is worth keeping.
    pub fn due(&self) -> usize {
        self.numbers.len() / self.width * self.spacing
    }

    /// Keeps the step that is due, given in pieces.
    pub fn keep(&mut self, pieces: &[&[f64]]) {
        pieces.iter().for_each(|piece| self.numbers.extend_from_slice(piece));
        let count = self.numbers.len() / self.width;
        if count >= (MOST_NUMBERS / self.width).clamp(4, MOST_CHECKPOINTS) {
            for index in 1..count.div_ceil(2) {
                self.numbers.copy_within(2 * index * self.width..(2 * index + 1) * self.width, index * self.width);
            }
            self.numbers.truncate(count.div_ceil(2) * self.width);
            self.spacing *= 2;
        }
    }

    /// The latest checkpoint at or before `step`, and its own step.
    pub fn latest(&self, step: usize) -> (usize, &[f64]) {
        let index = (step / self.spacing).min(self.numbers.len() / self.width - 1);
        (index * self.spacing, &self.numbers[index * self.width..][..self.width])
    }
}
