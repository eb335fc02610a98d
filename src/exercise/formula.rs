//! The arithmetic that exercises are written in, so that each is data and adds no code to the bundle.
//!
//! A formula has numbers, names, `+ - * /`, brackets, `ln(x)`, `sigmoid(x)`, and `pick(a, b)`, which draws a whole
//! number from a to b. Formulas are ours, never a reader's, so a bad one is our bug and panics.

use crate::decimal::decimal;
use crate::format::{denoised, number};
use crate::model::sigmoid;
use crate::random::{Random, Stream};

/// Named numbers, and the dice that draw more.
pub struct Numbers {
    known: Vec<(String, f64)>,
    random: Random,
}

impl Numbers {
    pub fn new(seed: u32) -> Numbers {
        Numbers { known: Vec::new(), random: Random::new(seed, Stream::Data) }
    }

    pub fn define(&mut self, name: &str, value: f64) {
        self.known.push((name.into(), value));
    }

    /// Starts afresh from `a = 1; b = 2 * a`.
    pub fn define_all(&mut self, definitions: &str) {
        self.known.clear();
        for definition in definitions.split(';') {
            let (name, formula) = definition.split_once('=').expect("a definition has an =");
            let value = self.value(formula);
            self.define(name.trim(), value);
        }
    }

    pub fn value(&mut self, mut formula: &str) -> f64 {
        let value = self.sum(&mut formula);
        assert!(formula.is_empty(), "a formula ends with {formula}");
        value
    }

    /// Whether `a < b` or `a <= b` is true. It is not where either side is undefined.
    pub fn holds(&mut self, mut inequality: &str) -> bool {
        let left = self.sum(&mut inequality);
        if take(&mut inequality, "<=") { left <= self.value(inequality) } else { left < self.value(&inequality[1..]) }
    }

    /// Prints the value of each `{formula}` in its place.
    pub fn fill(&mut self, template: &str) -> String {
        let mut text = String::new();
        for piece in template.split('}') {
            let (words, formula) = piece.split_once('{').unwrap_or((piece, ""));
            text.push_str(words);
            if !formula.is_empty() {
                let value = denoised(self.value(formula), 1.0);
                let is_bracketed = value < 0.0 && ["+ ", "− ", "× "].iter().any(|sign| text.ends_with(sign));
                text.push_str(&if is_bracketed { format!("({})", number(value)) } else { number(value) });
            }
        }
        text
    }

    fn sum(&mut self, rest: &mut &str) -> f64 {
        let mut value = self.product(rest);
        // A minus sign is left for the next factor to take.
        while take(rest, "+") || rest.starts_with('-') {
            value += self.product(rest);
        }
        value
    }

    fn product(&mut self, rest: &mut &str) -> f64 {
        let mut value = self.factor(rest);
        loop {
            if take(rest, "*") {
                value *= self.factor(rest);
            } else if take(rest, "/") {
                value /= self.factor(rest);
            } else {
                return value;
            }
        }
    }

    fn factor(&mut self, rest: &mut &str) -> f64 {
        if take(rest, "-") {
            return -self.factor(rest);
        }
        let word;
        (word, *rest) = rest.split_at(rest.bytes().take_while(|&c| c.is_ascii_alphanumeric() || c == b'.').count());
        if !take(rest, "(") {
            let named = self.known.iter().find(|(name, _)| name == word).map(|(_, value)| *value);
            return named.or(decimal(word)).unwrap_or_else(|| panic!("a formula names the unknown {word}"));
        }
        let inside = self.sum(rest);
        let value = match word {
            "" => inside,
            "ln" => libm::log(inside),
            "sigmoid" => sigmoid(inside),
            "pick" if take(rest, ",") => {
                let most = self.sum(rest);
                self.random.uniform(inside, most + 1.0).floor()
            }
            _ => panic!("a formula names the unknown {word}"),
        };
        assert!(take(rest, ")"), "a bracket is left open");
        value
    }
}

/// Passes over white space, and then over `sign` if that comes next.
fn take(rest: &mut &str, sign: &str) -> bool {
    *rest = rest.trim_start();
    rest.strip_prefix(sign).map(|after| *rest = after).is_some()
}
