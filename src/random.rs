//! Seeded randomness. Links depend on these sequences, so they must never change.

use rand::SeedableRng;
use rand_distr::{Distribution, StandardNormal, StandardUniform};
use rand_xoshiro::Xoshiro256PlusPlus;

/// What a sequence is for. Each use has its own, so that more rows never mean another start.
#[derive(Clone, Copy)]
pub enum Stream {
    Data = 1,
    Start = 2,
    Shuffle = 3,
    Split = 4,
    Sample = 5,
}

#[derive(Clone)]
pub struct Random(pub Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: u32, stream: Stream) -> Random {
        Random(Xoshiro256PlusPlus::seed_from_u64((stream as u64) << 32 | u64::from(seed)))
    }

    pub fn uniform(&mut self, low: f64, high: f64) -> f64 {
        let unit: f64 = StandardUniform.sample(&mut self.0);
        low + (high - low) * unit
    }

    pub fn normal(&mut self, mean: f64, deviation: f64) -> f64 {
        let score: f64 = StandardNormal.sample(&mut self.0);
        mean + deviation * score
    }

    pub fn chance(&mut self, probability: f64) -> bool {
        self.uniform(0.0, 1.0) < probability
    }
}

/// A seed that nobody chose, short enough to read out in class.
pub fn new_seed() -> u32 {
    getrandom::u32().expect("the platform has a source of randomness") % 100_000
}
