//! An answer as people type it.

use crate::data::parse_number;

/// A number, a percentage or a fraction, with a decimal point or a decimal comma.
pub fn read(text: &str) -> Option<f64> {
    let text = text.replace(',', ".");
    let text = text.trim().trim_end_matches("nats");
    let (top, bottom) = match text.strip_suffix('%') {
        Some(top) => (top, "100"),
        None => text.split_once('/').unwrap_or((text, "1")),
    };
    Some(parse_number(top).ok()? / parse_number(bottom).ok()?).filter(|value| value.is_finite())
}

/// Whether `given` is within 0.5% of `exact`, or is `exact` to two significant digits with a decimal place among them.
pub fn stands_for(given: f64, exact: f64) -> bool {
    const NOISE: f64 = 1e-9;
    let is_whole = |value: f64| (value - value.round()).abs() < NOISE;
    let (error, size) = ((given - exact).abs(), exact.abs());
    if is_whole(given) && is_whole(exact) {
        return error < 0.5;
    }
    let mut second_digit = 0.1;
    while second_digit * 10.0 > size && second_digit > NOISE {
        second_digit /= 10.0;
    }
    error <= 0.005 * size || (is_whole(given / second_digit) && error <= second_digit / 2.0 + NOISE)
}
