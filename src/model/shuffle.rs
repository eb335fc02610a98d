//! Seeded orders of rows, for epochs and for holding rows out. Links depend on them, so they must never change:
//! that is why the shuffle is written here, on a generator whose output is fixed by its definition.

use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::data::Dataset;
use crate::random::Stream;

/// Fills `order` with 0, 1, 2, … in an order that depends only on its length and the other arguments.
pub fn shuffle(order: &mut [u32], seed: u32, stream: Stream, round: usize) {
    let mut random = Xoshiro256PlusPlus::seed_from_u64((round as u64) << 36 | (stream as u64) << 32 | u64::from(seed));
    // Fisher and Yates's method, inside out: each new row takes a place at random, and its holder goes last.
    for row in 0..order.len() {
        let place = (((random.next_u64() >> 32) * (row as u64 + 1)) >> 32) as usize;
        order[row] = order[place];
        order[place] = row as u32;
    }
}

/// The training rows and the test rows, each in their original order. At least one row is kept for training, and a
/// larger share holds out the same rows and more.
pub fn split_rows(rows: usize, test_share: f64, seed: u32) -> (Vec<usize>, Vec<usize>) {
    let held_out = (libm::round(test_share * rows as f64) as usize).min(rows.saturating_sub(1));
    let mut ranks = vec![0; rows];
    shuffle(&mut ranks, seed, Stream::Split, 0);
    (0..rows).partition(|&row| ranks[row] as usize >= held_out)
}

/// The training set and the test set.
pub fn split(data: &Dataset, test_share: f64, seed: u32) -> (Dataset, Dataset) {
    let (training, test) = split_rows(data.rows(), test_share, seed);
    (data.select(&training), data.select(&test))
}
