//! Numbers as people write them: 1,234.5, 1.234,5, −3, (3), $12, 40%, 7 kg.

use crate::decimal::decimal;
use crate::format::quoted;
use crate::{Code, Result};

const CURRENCIES: &[&str] = &[
    "US$", "CA$", "AU$", "NZ$", "HK$", "R$", "A$", "C$", "$", "€", "£", "¥", "￥", "₹", "₩", "₽", "₺", "₪", "₫", "₱",
    "₦", "₴", "฿", "USD", "EUR", "GBP", "CHF", "JPY", "INR", "CAD", "AUD", "kr.", "kr", "zł", "Kč", "円", "元",
];

const UNITS: &[&str] = &[
    "%", "‰", "°", "°C", "°F", "mm", "cm", "m", "km", "in", "ft", "mi", "m²", "m2", "ft²", "sq ft", "sqft", "ha", "µg",
    "mg", "g", "kg", "lb", "lbs", "oz", "ml", "mL", "l", "ms", "s", "sec", "min", "h", "hrs", "hours", "days", "years",
    "km/h", "mph", "m/s", "kW", "kWh", "Hz", "kcal", "mmHg", "ppm",
];

/// What one piece of text could mean as a number.
#[derive(Clone, Copy)]
pub(super) struct Written {
    /// With a decimal point, then with a decimal comma. NaN where the text cannot be read that way.
    pub values: [f64; 2],
    /// A currency, a unit or nothing. It never changes the value: 40% is 40.
    pub unit: &'static str,
}

/// One number that somebody typed. There is no column around it, so 1,234 is refused as ambiguous.
pub fn parse_number(text: &str) -> Result<f64> {
    let shown = quoted(text.trim());
    match read_number(text.trim()).map(|written| written.values) {
        None => Err(Code::BadData.because(format!("{shown} is not a number. Write one such as 12.5 or −3."))),
        Some([point, comma]) if point.is_nan() => Ok(comma),
        Some([point, comma]) if text.contains(',') && !implies_point(text) && !comma.is_nan() && point != comma => {
            Err(Code::Ambiguous
                .because(format!("{shown} could be {point} or {comma}. Write the one that you mean without a comma.")))
        }
        Some([point, _]) => Ok(point),
    }
}

/// One number typed by somebody whose file has decimal commas, for whom 1.000 is a thousand.
pub(super) fn parse_with_comma(text: &str) -> Result<f64> {
    match read_number(text.trim()) {
        Some(Written { values: [_, comma], .. }) if !comma.is_nan() => Ok(comma),
        _ => parse_number(text),
    }
}

/// A finite number as a program writes it.
#[inline(always)]
pub(super) fn plain_number(text: &str) -> Option<f64> {
    decimal(text).filter(|value| value.is_finite())
}

/// Nearly everyone who puts one of these signs first, and writes a comma, means thousands by it: $1,234.
pub(super) fn implies_point(text: &str) -> bool {
    text.contains(',') && text.trim_start_matches(['-', '−', '(', ' ']).starts_with(['$', '£', '¥', '₹'])
}

pub(super) fn is_currency(unit: &str) -> bool {
    CURRENCIES.contains(&unit)
}

pub(super) fn is_unit(text: &str) -> bool {
    UNITS.contains(&text) || is_currency(text)
}

#[cfg_attr(bundle, optimize(speed))]
pub(super) fn read_number(text: &str) -> Option<Written> {
    if let Some(value) = plain_number(text) {
        let with_comma = match text.bytes().rev().position(|byte| byte == b'.') {
            None => value,
            Some(3) => with_mark(text.trim_start_matches(['-', '+']), ',').map_or(f64::NAN, |v| v.copysign(value)),
            Some(_) => f64::NAN,
        };
        return Some(Written { values: [value, with_comma], unit: "" });
    }
    if text.is_ascii() { read_dressed(text) } else { read_dressed(&text.chars().map(plain_char).collect::<String>()) }
}

/// The ASCII counterpart of a digit, sign or space from another script or from fine typesetting.
pub(super) fn plain_char(c: char) -> char {
    let shifted = |from: char, to: u8| char::from(to + (c as u32 - from as u32) as u8);
    match c {
        '！'..='～' => shifted('！', b'!'),
        '٠'..='٩' => shifted('٠', b'0'),
        '۰'..='۹' => shifted('۰', b'0'),
        '०'..='९' => shifted('०', b'0'),
        '−' | '‐'..='—' => '-',
        '’' | '٬' => '\'',
        '٫' => '.',
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}

/// Digits with a sign, brackets or a unit around them.
#[cfg_attr(bundle, optimize(speed))]
fn read_dressed(text: &str) -> Option<Written> {
    let mut start = text.bytes().position(|byte| byte.is_ascii_digit())?;
    let end = text.bytes().rposition(|byte| byte.is_ascii_digit())? + 1;
    if text[..start].ends_with(['.', ',']) && !text[..start].ends_with("kr.") {
        start -= 1;
    }
    let (before, digits, after) = (&text[..start], &text[start..end], &text[end..]);
    let (sign, unit) = if digits.len() == text.len() { (1.0, "") } else { sign_and_unit(before, after)? };
    if let Some((value, unit)) = clock(digits).filter(|_| unit.is_empty()) {
        return Some(Written { values: [sign * value; 2], unit });
    }
    let values = ['.', ','].map(|mark| with_mark(digits, mark).map_or(f64::NAN, |value| sign * value));

    values.iter().any(|value| !value.is_nan()).then_some(Written { values, unit })
}

fn sign_and_unit(before: &str, after: &str) -> Option<(f64, &'static str)> {
    let count = |sign: u8| before.bytes().chain(after.bytes()).filter(|&byte| byte == sign).count();
    let brackets = usize::from(before.contains('(') && after.contains(')'));
    let minuses = count(b'-') + brackets;
    // "4+" means four or more, which is no single number.
    if minuses + count(b'+') > 1 || after.contains('+') || count(b'(') + count(b')') != 2 * brackets {
        return None;
    }
    let [before, after] = [before, after].map(|side| side.trim_matches([' ', '-', '+', '(', ')']));
    let unit = match (before, after) {
        ("", "") => "",
        ("%", "") => "%",
        (sign, "") => CURRENCIES.iter().find(|&&known| known == sign)?,
        ("", unit) => UNITS.iter().chain(CURRENCIES).find(|&&known| known == unit)?,
        _ => return None,
    };
    Some((if minuses == 1 { -1.0 } else { 1.0 }, unit))
}

/// A time or duration, in the unit of its first part: 1:30 is 1.5.
pub(super) fn clock(text: &str) -> Option<(f64, &'static str)> {
    let (first, rest) = text.split_once(':')?;
    let sixtieths = |part: &str| {
        let has_two_digits = part.bytes().take_while(u8::is_ascii_digit).count() == 2;
        plain_number(part).filter(|&value| has_two_digits && value < 60.0)
    };
    let first = f64::from(first.parse::<u32>().ok()?);
    Some(match rest.split_once(':') {
        None => (first + sixtieths(rest)? / 60.0, "0:00"),
        Some((minutes, seconds)) => (first + sixtieths(minutes)? / 60.0 + sixtieths(seconds)? / 3600.0, "0:00:00"),
    })
}

/// The value of unsigned digits, if `mark` is the decimal mark and any other separator parts proper groups.
#[cfg_attr(bundle, optimize(speed))]
fn with_mark(digits: &str, mark: char) -> Option<f64> {
    let digits = digits.as_bytes();
    let whole = digits.iter().position(|&byte| byte == mark as u8 || byte | 0x20 == b'e').unwrap_or(digits.len());
    let mut plain = [0; 48];
    let (mut length, mut group, mut separator) = (0, 0, None);
    for (index, &byte) in digits.iter().enumerate() {
        if index >= whole || byte.is_ascii_digit() {
            if index > whole && byte == b'.' {
                return None;
            }
            *plain.get_mut(length)? = if byte == mark as u8 { b'.' } else { byte };
            length += 1;
            group += usize::from(index < whole);
            continue;
        }
        let is_proper = match separator.replace(byte) {
            None => b",.' ".contains(&byte) && (1..=3).contains(&group) && digits[0] != b'0',
            // India groups by twos: 12,34,567.
            Some(earlier) => earlier == byte && (group == 3 || group == 2 && byte == b','),
        };
        if !is_proper {
            return None;
        }
        group = 0;
    }
    if separator.is_some() && group != 3 { None } else { plain_number(str::from_utf8(&plain[..length]).ok()?) }
}
