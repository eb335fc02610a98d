//! The two matrix products in which training spends its time, in blocks that fit the processor's registers.

use super::tile::{Tile, VECTORS, ZERO};
use crate::model::layout::Strides;
use crate::model::simd::{splat, unroll};

/// A matrix inside θ, and where its biases start if it has any.
#[derive(Clone, Copy)]
pub struct Weights<'a> {
    pub theta: &'a [f64],
    pub strides: Strides,
    pub biases: Option<usize>,
}

/// What becomes of the sums. ReLU is so cheap that a pass of its own would cost more than the work.
#[derive(Clone, Copy)]
pub enum Finish<'a> {
    Nothing,
    Relu,
    /// Multiply by ReLU's slope at units with these values.
    ReluSlope(&'a [Tile]),
}

/// outputs[j] = bias[j] + Σᵢ weight(i, j) · inputs[i], on the first `vectors` of each tile.
#[cfg_attr(bundle, optimize(speed))]
pub fn combine(weights: &Weights, inputs: &[Tile], outputs: &mut [Tile], vectors: usize, finish: &Finish) {
    let mut done = 0;
    while done < vectors {
        done += match vectors - done {
            8.. => combine_wide(weights, inputs, outputs, done, finish),
            5 => combine_block::<1, 5>(weights, inputs, outputs, done, finish),
            3.. => combine_block::<2, 4>(weights, inputs, outputs, done, finish),
            _ => combine_block::<4, 1>(weights, inputs, outputs, done, finish),
        };
    }
}

/// Nearly all the work comes here, so each finish has a copy of its own, with no choice left inside the loop.
#[inline(never)]
#[cfg_attr(bundle, optimize(speed))]
fn combine_wide(weights: &Weights, inputs: &[Tile], outputs: &mut [Tile], start: usize, finish: &Finish) -> usize {
    match *finish {
        Finish::Nothing => combine_block::<1, 8>(weights, inputs, outputs, start, &Finish::Nothing),
        Finish::Relu => combine_block::<1, 8>(weights, inputs, outputs, start, &Finish::Relu),
        Finish::ReluSlope(at) => combine_block::<1, 8>(weights, inputs, outputs, start, &Finish::ReluSlope(at)),
    }
}

/// Works on `UNITS` outputs at a time, over the `SPAN` vectors from `start`. Gives `SPAN`.
#[inline(always)]
fn combine_block<const UNITS: usize, const SPAN: usize>(
    &Weights { theta, strides, biases }: &Weights,
    inputs: &[Tile],
    outputs: &mut [Tile],
    start: usize,
    finish: &Finish,
) -> usize {
    assert!(start <= VECTORS - SPAN);
    let mut first = 0;
    while first < outputs.len() {
        // A block that overhangs the last output computes it again, which is cheaper than a special case.
        let mut units = [0; UNITS];
        unroll!(u < UNITS => units[u] = if u == 0 { first } else { (first + u).min(outputs.len() - 1) });
        let mut sums = const { [[ZERO; SPAN]; UNITS] };
        if let Some(biases) = biases {
            unroll!(u < UNITS => {
                let bias = splat(theta[biases + units[u] * strides.to]);
                unroll!(v < SPAN => sums[u][v] = bias);
            });
        }
        let mut row = strides.first;
        for input in inputs {
            unroll!(u < UNITS => {
                let weight = splat(theta[row + units[u] * strides.to]);
                unroll!(v < SPAN => sums[u][v] += weight * input[start + v]);
            });
            row += strides.from;
        }
        unroll!(u < UNITS => {
            let (output, sums) = (&mut outputs[units[u]], &sums[u]);
            match finish {
                Finish::Nothing => unroll!(v < SPAN => output[start + v] = sums[v]),
                Finish::Relu => unroll!(v < SPAN => output[start + v] = sums[v].fast_max(ZERO)),
                Finish::ReluSlope(values) => {
                    unroll!(v < SPAN => output[start + v] = sums[v] & values[units[u]][start + v].simd_gt(ZERO));
                }
            }
        });
        first += UNITS;
    }
    SPAN
}

/// totals(i, j) += Σ over rows of left[i] · right[j], on the first `vectors` of each tile.
#[cfg_attr(bundle, optimize(speed))]
pub fn correlate(left: &[Tile], right: &[Tile], vectors: usize, totals: &mut [f64], strides: Strides) {
    let (triples, singles) = left.split_at(left.len() / 3 * 3);
    let (pairs, single) = right.split_at(right.len() / 2 * 2);
    let from = |i: usize, j: usize| Strides { first: strides.index(i, j), ..strides };
    correlate_blocks::<3, 2>(triples, pairs, vectors, totals, strides);
    correlate_blocks::<3, 1>(triples, single, vectors, totals, from(0, pairs.len()));
    correlate_blocks::<1, 2>(singles, pairs, vectors, totals, from(triples.len(), 0));
    correlate_blocks::<1, 1>(singles, single, vectors, totals, from(triples.len(), pairs.len()));
}

#[inline(always)]
fn correlate_blocks<const LEFT: usize, const RIGHT: usize>(
    left: &[Tile],
    right: &[Tile],
    vectors: usize,
    totals: &mut [f64],
    strides: Strides,
) {
    assert!(vectors <= VECTORS);
    for (i, left) in left.as_chunks::<LEFT>().0.iter().enumerate() {
        for (j, right) in right.as_chunks::<RIGHT>().0.iter().enumerate() {
            let mut sums = const { [[ZERO; RIGHT]; LEFT] };
            for v in 0..vectors {
                unroll!(a < LEFT => unroll!(b < RIGHT => sums[a][b] += left[a][v] * right[b][v]));
            }
            unroll!(a < LEFT => unroll!(b < RIGHT => {
                let [even, odd] = sums[a][b].to_array();
                totals[strides.index(i * LEFT + a, j * RIGHT + b)] += even + odd;
            }));
        }
    }
}
