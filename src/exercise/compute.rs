//! Compute: the numbers come from a seed, and the usual slips are known by their results.

use super::formula::Numbers;
use super::{Verdict, typed};
use crate::{Code, Result};

pub struct Compute {
    /// Definitions, in order, of which one is `answer`: `m = pick(2, 9); answer = 1 / m`.
    pub numbers: &'static str,
    /// A lost sign is always recognised, and need not be listed.
    pub slips: &'static [Slip],
    /// One step a line.
    pub working: &'static str,
}

/// The formula that a mistake leads to, and what to say of it.
pub struct Slip(pub &'static str, pub &'static str);

pub const BITS_FOR_NATS: Slip = Slip("answer / ln(2)", "That is in bits. Nats use the natural logarithm.");
pub const COMMON_LOGARITHM: Slip = Slip("answer / ln(10)", "You used base 10. Nats use the natural logarithm, ln.");
const LOST_SIGN: Slip = Slip("-answer", "The size is right, but a minus sign has gone astray.");

/// Results differ by at least this share of the larger, so that no rounding of one is taken for another.
const APART: f64 = 0.12;
/// Below 1,000, a comma can only be a decimal comma.
const SIZES: std::ops::Range<f64> = 0.01..1000.0;

/// One draw of the numbers.
pub struct Variant {
    numbers: Numbers,
    pub answer: f64,
    pub slips: Vec<(f64, &'static str)>,
}

impl Compute {
    /// Draws until the answer and the slips can all be told apart.
    pub fn variant(&self, seed: u32) -> Variant {
        let mut numbers = Numbers::new(seed);
        for _ in 0..10_000 {
            numbers.define_all(self.numbers);
            let answer = numbers.value("answer");
            let (mut results, mut slips) = (vec![answer], Vec::new());
            let mut is_clear = SIZES.contains(&answer.abs());
            for Slip(formula, message) in self.slips.iter().chain([&LOST_SIGN]) {
                let value = numbers.value(formula);
                is_clear &= results.iter().all(|other| (value - other).abs() > APART * value.abs().max(other.abs()));
                results.push(value);
                slips.push((value, *message));
            }
            if is_clear {
                return Variant { numbers, answer, slips };
            }
        }
        panic!("two of an exercise's results always coincide")
    }

    pub(super) fn mark(&self, seed: u32, text: &str) -> Result<Verdict> {
        let given =
            typed::read(text).ok_or_else(|| Code::BadData.because("Type a number, such as 0.75, 0,75 or 3/4."))?;
        let mut variant = self.variant(seed);
        let correct = typed::stands_for(given, variant.answer);
        let message = match variant.slips.iter().find(|(slip, _)| typed::stands_for(given, *slip)) {
            _ if correct => "",
            Some((_, message)) => message,
            None if (given / variant.answer - 1.0).abs() < 0.03 => "Close. Check each step, and round only at the end.",
            None => "That is not it. Try again, or show the working.",
        };
        let working = variant.fill(self.working).split('\n').map(String::from).collect();
        Ok(Verdict { working, ..Verdict::new(correct, message) })
    }
}

impl Variant {
    pub fn fill(&mut self, template: &str) -> String {
        self.numbers.fill(template)
    }
}
