//! One unit's values on a few dozen rows, two rows to a SIMD vector, and the functions applied to them.

use wide::f64x2;

use crate::model::simd::{signed, splat};

pub const VECTORS: usize = 32;
pub const ROWS: usize = 2 * VECTORS;

pub type Tile = [f64x2; VECTORS];

pub const ZERO: f64x2 = f64x2::ZERO;
pub const ONE: f64x2 = f64x2::ONE;

pub fn lanes(tile: &Tile) -> &[f64; ROWS] {
    bytemuck::cast_ref(tile)
}

pub fn lanes_mut(tile: &mut Tile) -> &mut [f64; ROWS] {
    bytemuck::cast_mut(tile)
}

/// eˣ in pieces: 2ⁿ (even + odd) / (even − odd). Each caller then needs only one division.
///
/// Library versions may change their last digit between platforms and releases, and a run must not.
struct Exponential {
    power: f64x2,
    even: f64x2,
    odd: f64x2,
}

impl Exponential {
    /// For x ≤ 0. Writes x = n ln 2 + r, and takes the (6, 6) Padé approximant of eʳ, which is good to 10⁻¹⁸.
    #[inline(always)]
    fn of(x: f64x2) -> Exponential {
        // Adding 1.5 × 2⁵² rounds to a whole number, and leaves n + 1023 in the lowest bits.
        const ROUNDER: f64 = 6_755_399_441_055_744.0 + 1023.0;
        const LN_2_HEAD: f64 = 0.693_145_751_953_125;
        const LN_2_TAIL: f64 = 1.428_606_820_309_417_3e-6;
        let c = splat;
        // At this floor n = −1023, whose bits spell zero.
        let x = x.fast_max(c(-709.0));
        let rounded = x * c(std::f64::consts::LOG2_E) + c(ROUNDER);
        let n = rounded - c(ROUNDER);
        let r = x - n * c(LN_2_HEAD) - n * c(LN_2_TAIL);
        let square = r * r;
        Exponential {
            power: f64x2::from_bits(rounded.to_bits() << 52),
            even: ONE + square * (c(5.0 / 44.0) + square * (c(1.0 / 792.0) + square * c(1.0 / 665_280.0))),
            odd: r * (c(0.5) + square * (c(1.0 / 66.0) + square * c(1.0 / 15_840.0))),
        }
    }

    #[inline(always)]
    fn fraction(&self) -> (f64x2, f64x2) {
        (self.power * (self.even + self.odd), self.even - self.odd)
    }
}

/// eˣ for x ≤ 0.
#[inline(always)]
pub fn exp(x: f64x2) -> f64x2 {
    let (above, below) = Exponential::of(x).fraction();
    above / below
}

#[inline(always)]
pub fn sigmoid(x: f64x2) -> f64x2 {
    let (above, below) = Exponential::of(-x.abs()).fraction();
    x.simd_lt(ZERO).select(above, below) / (above + below)
}

#[inline(always)]
pub fn tanh(x: f64x2) -> f64x2 {
    // (1 − e) / (1 + e) with e = exp(−2|x|), arranged so that nothing cancels near zero.
    let Exponential { power, even, odd } = Exponential::of(x.abs() * splat(-2.0));
    let (less, more) = (ONE - power, ONE + power);
    signed((even * less - odd * more) / (even * more - odd * less), x)
}
