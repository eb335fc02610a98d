//! Dates, with or without a time, as days since 1970-01-01.

use super::number::clock;
use crate::format::quoted;
use crate::{Code, Result};

const MONTHS: &str = "january february march april may june july august september october november december";
const WEEKDAYS: &str = "monday tuesday wednesday thursday friday saturday sunday";

/// One date that somebody typed. With nothing to settle it, 03/04/2024 is refused as ambiguous.
pub fn parse_date(text: &str) -> Result<f64> {
    let readings = read_date(text.trim()).unwrap_or([f64::NAN; 3]);
    let mut possible = readings.into_iter().filter(|days| !days.is_nan());
    let (code, fault) = match possible.next() {
        Some(days) if possible.all(|other| other == days) => return Ok(days),
        Some(_) => (Code::Ambiguous, "could be more than one date"),
        None => (Code::BadData, "is not a date"),
    };
    Err(code.because(format!("{} {fault}. Write it as year-month-day, such as 2024-03-14.", quoted(text.trim()))))
}

/// "2024-03-14", with the time of day unless that is midnight.
pub fn date_text(days: f64) -> String {
    let minutes = (days.clamp(-1e8, 1e8) * 1440.0).round() as i64;
    let (days, minutes) = (minutes.div_euclid(1440) as i32, minutes.rem_euclid(1440));
    let mut year = 1971 + (f64::from(days) / 365.2425) as i32;
    while first_of(year, 1) > days {
        year -= 1;
    }
    let month = (1..=12).rfind(|&month| first_of(year, month) <= days).unwrap_or(1);
    let date = format!("{year:04}-{month:02}-{:02}", days - first_of(year, month) + 1);
    if minutes == 0 { date } else { format!("{date} {:02}:{:02}", minutes / 60, minutes % 60) }
}

/// The date read day first, month first and year first. NaN where the text cannot be read that way.
#[cfg_attr(bundle, optimize(speed))]
pub(super) fn read_date(text: &str) -> Option<[f64; 3]> {
    let (date, time) = match text.find(':') {
        Some(colon) => text.split_at(text[..colon].trim_end_matches(|c: char| c.is_ascii_digit()).len()),
        None => (text, ""),
    };
    let time = if time.is_empty() { 0.0 } else { time_of_day(time)? };
    let (mut parts, mut count, mut named_month) = ([""; 3], 0, None);
    for word in date.trim_end_matches('T').split([' ', '-', '/', '.', ',', '年', '月', '日']).filter(|w| !w.is_empty())
    {
        let digits = word.bytes().take_while(u8::is_ascii_digit).count();
        if (1..=4).contains(&digits) && matches!(&word[digits..], "" | "st" | "nd" | "rd" | "th") {
            *parts.get_mut(count)? = &word[..digits];
            count += 1;
        } else if let Some(month) = named(word, MONTHS).filter(|_| named_month.is_none()) {
            named_month = Some(month);
        } else {
            named(word, WEEKDAYS)?;
        }
    }
    let small = |part: &str| part.parse().ok().filter(|_| part.len() <= 2);
    let on = |year: &str, month: Option<i32>, day: &str| days(year, month, small(day)).map_or(f64::NAN, |d| d + time);
    let [a, b, c] = parts;
    let readings = match (count, named_month, a.len()) {
        (1, Some(_), 4) => [on(a, named_month, "1"); 3],
        (2, Some(_), 4) => [on(a, named_month, b); 3],
        (2, Some(_), _) => [on(b, named_month, a); 3],
        // 2019-20 is a school year, and 2024.3 a number.
        (2, None, 4) if b.len() == 2 || date.contains('年') => [on(a, small(b), "1"); 3],
        (2, None, _) if b.len() == 4 && date.contains('/') => [on(b, small(a), "1"); 3],
        (3, None, 4) => [on(a, small(b), c); 3],
        (3, None, _) => [on(c, small(b), a), on(c, small(a), b), on(a, small(b), c)],
        _ => return None,
    };
    readings.iter().any(|days| !days.is_nan()).then_some(readings)
}

/// The place, from 1, of the name that begins with this word.
fn named(word: &str, names: &str) -> Option<i32> {
    let begins = |name: &str| name.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word));
    if word.len() < 3 || word.starts_with(|c: char| c.is_ascii_digit()) {
        None
    } else {
        names.split(' ').position(begins).map(|index| index as i32 + 1)
    }
}

/// In days. A time with an offset is moved to UTC.
fn time_of_day(text: &str) -> Option<f64> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit() || c == ':' || c == '.');
    let hours = clock(&text[..text.len() - rest.len()]).filter(|time| time.0 <= 24.0)?.0;
    let since_noon = if hours >= 12.0 { hours - 12.0 } else { hours };
    let rest = rest.trim().to_ascii_lowercase();
    let hours = match rest.strip_prefix("utc").or(rest.strip_prefix("gmt")).unwrap_or(&rest) {
        "" | "z" => hours,
        "am" | "a.m." if hours < 13.0 => since_noon,
        "pm" | "p.m." if hours < 13.0 => since_noon + 12.0,
        offset if offset.starts_with(['+', '-']) => {
            let digits: u16 = offset[1..].replace(':', "").parse().ok()?;
            let digits = if offset.len() <= 3 { digits * 100 } else { digits };
            let ahead = f64::from(digits / 100) + f64::from(digits % 100) / 60.0;
            if offset.starts_with('+') { hours - ahead } else { hours + ahead }
        }
        _ => return None,
    };
    Some(hours / 24.0)
}

fn days(year: &str, month: Option<i32>, day: Option<i32>) -> Option<f64> {
    let year = match (year.len(), year.parse().ok()?) {
        (4, year) => year,
        // The same turning point as Excel's.
        (2, year @ ..30) => 2000 + year,
        (2, year) => 1900 + year,
        _ => return None,
    };
    let (month, day) = (month.filter(|month| (1..=12).contains(month))?, day?);
    let days = first_of(year, month) + day - 1;
    (day >= 1 && days < first_of(year, month + 1)).then_some(f64::from(days))
}

/// The first day of a month. Counting years from March puts the leap day last, where it disturbs nothing.
fn first_of(year: i32, month: i32) -> i32 {
    let (year, month) = if month > 2 { (year, month - 3) } else { (year - 1, month + 9) };
    let leap_days = year.div_euclid(4) - year.div_euclid(100) + year.div_euclid(400);
    365 * year + leap_days + (153 * month + 2) / 5 - 719_468
}
