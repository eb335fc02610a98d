//! Small tools for SIMD. A build that is optimized for size cannot be relied on to unroll or vectorize a loop.

use wide::f64x2;

/// A loop of at most eight turns, written out.
macro_rules! unroll {
    ($index:ident < $count:expr => $body:expr) => {
        unroll!($index, $count, $body, 0 1 2 3 4 5 6 7)
    };
    ($index:ident, $count:expr, $body:expr, $($turn:literal)*) => {{
        $(if $turn < $count {
            let $index: usize = $turn;
            $body;
        })*
    }};
}
pub(crate) use unroll;

/// The same number in both lanes. The library's own version is a loop, which such a build sends through memory.
#[inline(always)]
pub const fn splat(value: f64) -> f64x2 {
    f64x2::from_array([value, value])
}

/// `size`, turned round where `sign` is negative. The library's version has that loop too.
#[inline(always)]
pub fn signed(size: f64x2, sign: f64x2) -> f64x2 {
    size ^ (sign & splat(-0.0))
}

/// Replaces the entries of `outputs`, two at a time, by `update` of the inputs' entries and their own.
/// All the slices have one length. An odd last entry fills both lanes.
#[inline(always)]
pub fn elementwise<const I: usize, const O: usize>(
    inputs: [&[f64]; I],
    outputs: [&mut [f64]; O],
    mut update: impl FnMut([f64x2; I], [f64x2; O]) -> [f64x2; O],
) {
    let length = if I > 0 { inputs[0].len() } else { outputs[0].len() };
    unroll!(i < I => assert!(inputs[i].len() == length));
    unroll!(o < O => assert!(outputs[o].len() == length));
    let (mut given, mut own) = const { ([f64x2::ZERO; I], [f64x2::ZERO; O]) };
    for pair in 0..length / 2 {
        unroll!(i < I => given[i] = f64x2::from_array(inputs[i].as_chunks().0[pair]));
        unroll!(o < O => own[o] = f64x2::from_array(outputs[o].as_chunks().0[pair]));
        own = update(given, own);
        unroll!(o < O => outputs[o].as_chunks_mut().0[pair] = own[o].to_array());
    }
    if length % 2 == 1 {
        unroll!(i < I => given[i] = splat(inputs[i][length - 1]));
        unroll!(o < O => own[o] = splat(outputs[o][length - 1]));
        own = update(given, own);
        unroll!(o < O => outputs[o][length - 1] = own[o].to_array()[0]);
    }
}
