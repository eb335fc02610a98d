//! Numbers as a book prints them. Pictures, tables and speech all use these.

/// Four significant digits.
pub fn number(value: f64) -> String {
    significant(value, 4)
}

/// Rounded to `digits` significant digits, with a power of ten where the plain form would be long.
pub fn significant(value: f64, digits: usize) -> String {
    if value == 0.0 || !value.is_finite() {
        return fixed(value, 0);
    }
    let scientific = format!("{value:.*e}", digits - 1);
    let (mantissa, exponent) = scientific.split_once('e').expect("scientific notation has an exponent");
    let exponent: i32 = exponent.parse().expect("an exponent is whole");
    if (-4..7).contains(&exponent) {
        return without_trailing_zeros(&fixed(value, (digits as i32 - 1 - exponent).max(0) as usize)).into();
    }
    match without_trailing_zeros(mantissa) {
        "1" => power_of_ten(exponent),
        mantissa => format!("{} × {}", mantissa.replace('-', "−"), power_of_ten(exponent)),
    }
}

/// Exactly `decimals` places, with thousands separators and a true minus sign.
pub fn fixed(value: f64, decimals: usize) -> String {
    if value.is_nan() {
        return "undefined".into();
    }
    let mut text = if value.is_infinite() { "∞".into() } else { format!("{:.decimals$}", value.abs()) };
    let mut comma = text.find('.').unwrap_or(text.len());
    while comma > 3 {
        comma -= 3;
        text.insert(comma, ',');
    }
    if value < 0.0 && text.chars().any(|c| !matches!(c, '0' | '.')) {
        text.insert(0, '−');
    }
    text
}

/// 0 in place of what is only rounding error, among numbers of about this `size`.
pub fn denoised(value: f64, size: f64) -> f64 {
    if value.abs() < 1e-12 * size.abs() { 0.0 } else { value }
}

/// A count too large to hold has stuck at the largest.
pub fn count(value: usize) -> String {
    if value == usize::MAX { "over 4 billion".into() } else { fixed(value as f64, 0) }
}

/// "1 row", "3,072 rows".
pub fn counted(value: usize, noun: &str) -> String {
    format!("{} {noun}{}", count(value), if value == 1 { "" } else { "s" })
}

pub fn percent(share: f64) -> String {
    if share.is_nan() { fixed(share, 0) } else { format!("{}%", without_trailing_zeros(&fixed(100.0 * share, 1))) }
}

/// "(1, −2.5)".
pub fn vector(values: &[f64]) -> String {
    format!("({})", first_few(values.len(), values.len(), &|index| number(values[index])))
}

pub fn power_of_ten(exponent: i32) -> String {
    superscripted("10", exponent)
}

/// "0.5¹²" from "0.5" and 12.
pub fn superscripted(base: &str, exponent: i32) -> String {
    format!("{base}{}", script(exponent, "⁰¹²³⁴⁵⁶⁷⁸⁹⁻"))
}

/// The number whose natural logarithm is `log`, even where that is too small for a computer to hold.
pub fn from_log(log: f64, digits: usize) -> String {
    if log > -700.0 || log.is_infinite() {
        return significant(libm::exp(log), digits);
    }
    let decades = log / std::f64::consts::LN_10;
    let mantissa = significant(10_f64.powf(decades - decades.floor()), digits);
    format!("{mantissa} × {}", power_of_ten(decades.floor() as i32))
}

/// "x₁₂" from "x" and 12.
pub fn subscripted(symbol: &str, index: usize) -> String {
    format!("{symbol}{}", script(index as i32, "₀₁₂₃₄₅₆₇₈₉₋"))
}

/// A user's text inside a message, cut short where it would swamp the sentence.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((cut, _)) => format!("“{}…”", &text[..cut]),
        None => format!("“{text}”"),
    }
}

/// The first few of `length` items, parted by commas.
pub fn first_few(length: usize, most: usize, item: &dyn Fn(usize) -> String) -> String {
    let shown: Vec<String> = (0..length.min(most)).map(item).collect();
    shown.join(", ") + if length > most { ", …" } else { "" }
}

/// The first few of a user's names or labels, each in quotes.
pub fn listed(names: &[String]) -> String {
    first_few(names.len(), 8, &|index| quoted(&names[index]))
}

fn script(value: i32, glyphs: &str) -> String {
    value.to_string().chars().filter_map(|c| glyphs.chars().nth(c.to_digit(10).unwrap_or(10) as usize)).collect()
}

fn without_trailing_zeros(text: &str) -> &str {
    if text.contains('.') { text.trim_end_matches('0').trim_end_matches('.') } else { text }
}
