//! Made-up data, from a seed. Links depend on these rows, so they must never change.
//!
//! `noise` is the standard deviation of the normal scatter, in the data's own units. Classes take turns, so they are
//! balanced, and asking for more rows keeps the earlier ones.

use std::f64::consts::TAU;

use libm::{cos, exp, sin};
use rand::seq::SliceRandom;

use super::Dataset;
use crate::random::{Random, Stream};

/// The noise that [`bands`] has in the chapter.
pub const BANDS_NOISE: f64 = 0.217;
/// The noise that [`bands_and_blobs`] has in the chapter.
pub const BANDS_AND_BLOBS_NOISE: f64 = 0.07;

/// A set like the one on which the chapter trains logistic regression.
pub fn chapter_logistic() -> Dataset {
    bands(1024, BANDS_NOISE, 0)
}

/// A set like the one on which the chapter trains its network.
pub fn chapter_network() -> Dataset {
    bands_and_blobs(3072, BANDS_AND_BLOBS_NOISE, 0)
}

/// Two parallel cubic bands, class 1 above class 0. At the chapter's noise, both features are close to standardized.
pub fn bands(rows: usize, noise: f64, seed: u32) -> Dataset {
    plane_points(rows, seed, &|row, random| {
        let class = (row % 2) as f64;
        let (x, height) = band_point(class, random);
        [x, random.normal(height, noise), class]
    })
}

/// A third of the rows in flattened bands, and the rest in two pairs of tight blobs, with class 1 on the left of each.
pub fn bands_and_blobs(rows: usize, noise: f64, seed: u32) -> Dataset {
    const BLOBS: [(f64, f64); 4] = [(-0.66, 1.2), (-1.35, 1.2), (1.39, -1.2), (0.71, -1.2)];
    plane_points(rows, seed, &|row, random| {
        let class = (row % 2) as f64;
        if let Some(&(x, y)) = BLOBS.get(row % 6) {
            return [random.normal(x, noise), random.normal(y, noise / 2.0), class];
        }
        let (x, height) = band_point(class, random);
        [0.79 * x - 0.04, random.normal(0.328 * height, noise), class]
    })
}

fn band_point(class: f64, random: &mut Random) -> (f64, f64) {
    let x = random.uniform(-1.66, 1.78);
    (x, ((0.64 * x - 0.16) * x - 0.48) * x - 0.45 + 1.05 * class)
}

/// Coin flips in a random order, of which exactly `heads` (or all, if that is more) are 1. There are no features.
pub fn coins(rows: usize, heads: usize, seed: u32) -> Dataset {
    let mut response: Vec<f64> = (0..rows).map(|row| f64::from(row < heads)).collect();
    response.shuffle(&mut Random::new(seed, Stream::Data).0);
    Dataset { features: Vec::new(), response }
}

/// A disc of class 1 inside a broad ring of class 0.
pub fn circle(rows: usize, noise: f64, seed: u32) -> Dataset {
    scattered(rows, 2, noise, seed, &|class, random| {
        let (inner, outer) = [(0.9, 1.3), (0.0, 0.6)][class];
        // The square root spreads the points evenly by area.
        polar(f64::sqrt(random.uniform(inner * inner, outer * outer)), random.uniform(0.0, TAU))
    })
}

/// Thin concentric rings, one a class, with class 0 outermost.
pub fn rings(rows: usize, classes: usize, noise: f64, seed: u32) -> Dataset {
    scattered(rows, classes, noise, seed, &|class, random| {
        polar(1.2 * (1.0 - class as f64 / (classes as f64 - 0.25)), random.uniform(0.0, TAU))
    })
}

/// Four quadrants. Class 1 is where the two features differ in sign.
pub fn xor(rows: usize, noise: f64, seed: u32) -> Dataset {
    scattered(rows, 2, noise, seed, &|class, random| {
        let side = if random.chance(0.5) { 1.0 } else { -1.0 };
        (side * random.uniform(0.1, 1.3), [side, -side][class] * random.uniform(0.1, 1.3))
    })
}

/// Class 0 at the lower left and class 1 at the upper right. `noise` is the blobs' whole spread: try 0.3.
pub fn two_blobs(rows: usize, noise: f64, seed: u32) -> Dataset {
    blobs(rows, 2, noise, seed)
}

/// One blob a class, evenly spaced around the origin. `noise` is the blobs' whole spread: try 0.25.
pub fn blobs(rows: usize, classes: usize, noise: f64, seed: u32) -> Dataset {
    scattered(rows, classes, noise, seed, &|class, _| polar(0.8, TAU * (0.625 + class as f64 / classes as f64)))
}

/// One arm a class. More arms are wound less tightly, so that the gaps between them stay the same.
pub fn spiral(rows: usize, arms: usize, noise: f64, seed: u32) -> Dataset {
    scattered(rows, arms, noise, seed, &|class, random| {
        let along = f64::sqrt(random.uniform(0.005, 1.0));
        polar(1.35 * along, TAU * (3.0 * along + class as f64) / arms as f64)
    })
}

/// A response that rises evenly towards the upper right, from about −1 to 1.
pub fn plane(rows: usize, noise: f64, seed: u32) -> Dataset {
    surface(rows, noise, seed, &|x, y| 0.45 * x + 0.25 * y)
}

/// Two hills and two hollows, with a response from about −1 to 1.
pub fn bumps(rows: usize, noise: f64, seed: u32) -> Dataset {
    const BUMPS: [(f64, f64, f64); 4] = [(-0.7, 0.7, 1.0), (0.7, 0.7, -1.0), (-0.7, -0.7, -1.0), (0.7, -0.7, 1.0)];
    surface(rows, noise, seed, &|x, y| {
        BUMPS.iter().map(|(a, b, height)| height * exp(-2.5 * ((x - a) * (x - a) + (y - b) * (y - b)))).sum()
    })
}

fn surface(rows: usize, noise: f64, seed: u32, height: &dyn Fn(f64, f64) -> f64) -> Dataset {
    plane_points(rows, seed, &|_, random| {
        let (x, y) = (random.uniform(-1.4, 1.4), random.uniform(-1.4, 1.4));
        [x, y, random.normal(height(x, y), noise)]
    })
}

/// Where a point of a class lies, before noise.
type Shape<'a> = &'a dyn Fn(usize, &mut Random) -> (f64, f64);

fn scattered(rows: usize, classes: usize, noise: f64, seed: u32, shape: Shape) -> Dataset {
    plane_points(rows, seed, &|row, random| {
        let class = row % classes;
        let (x, y) = shape(class, random);
        [random.normal(x, noise), random.normal(y, noise), class as f64]
    })
}

fn plane_points(rows: usize, seed: u32, point: &dyn Fn(usize, &mut Random) -> [f64; 3]) -> Dataset {
    let mut random = Random::new(seed, Stream::Data);
    let values: Vec<f64> = (0..rows).flat_map(|row| point(row, &mut random)).collect();
    Dataset::from_flat(&values, 2)
}

fn polar(radius: f64, angle: f64) -> (f64, f64) {
    (radius * cos(angle), radius * sin(angle))
}
