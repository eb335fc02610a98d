//! Text to the nearest `f64`. `str::parse` gives the same values, from a table that would be 3% of the bundle.

use lexical_parse_float::FromLexical;

const POWERS_OF_TEN: [f64; 16] = [1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15];

/// A number as a program writes it, such as `-1.5e3` or `inf`.
#[cfg_attr(bundle, optimize(speed))]
pub fn decimal(text: &str) -> Option<f64> {
    short(text.as_bytes()).or_else(|| any(text))
}

/// Most cells of most tables. Their digits and a power of ten are both exact, so one division rounds rightly.
#[inline]
fn short(text: &[u8]) -> Option<f64> {
    let (sign, digits) = if let [b'-', rest @ ..] = text { (-1.0, rest) } else { (1.0, text) };
    if !(1..POWERS_OF_TEN.len()).contains(&digits.len()) {
        return None;
    }
    let (mut whole, mut places) = (0, 0);
    for (index, &byte) in digits.iter().enumerate() {
        match byte {
            b'0'..=b'9' => whole = 10 * whole + i64::from(byte - b'0'),
            b'.' if places == 0 && index + 1 < digits.len() => places = digits.len() - 1 - index,
            _ => return None,
        }
    }
    Some(sign * whole as f64 / POWERS_OF_TEN[places])
}

#[inline(never)]
fn any(text: &str) -> Option<f64> {
    f64::from_lexical(text.as_bytes()).ok()
}
