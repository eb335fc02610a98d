//! An axis of dates, which the data hold as days since 1970.

use crate::data::{date_text, parse_date};
use crate::scene::{Axis, Tick};

/// A year, a month and a day: its length in days, and how much of "2024-03-14" names it.
const PERIODS: [(f64, usize); 3] = [(365.2425, 4), (30.437, 7), (1.0, 10)];

/// Ticks two to four starts of a year, a month or a day, or else two times of day.
pub fn dated(mut axis: Axis) -> Axis {
    axis.dated = true;
    let (first, last) = (axis.reading(axis.min), axis.reading(axis.max));
    let tick =
        |days: f64, label: &str| Tick { at: axis.value_at((days - first) / (last - first)), label: label.into() };
    let ticks = match PERIODS.into_iter().find(|(length, _)| last - first >= 2.0 * length) {
        Some((length, letters)) => {
            let step = length * ((last - first) / length / 2.6).round();
            let starts = (0..4).filter_map(|index| {
                // Half a period on, the days that an average length gains or loses do not matter.
                let text = date_text(((first / step).ceil() + f64::from(index)) * step + length / 2.0);
                let name = &text[..letters];
                let days = parse_date(&format!("{name}-01-01")[..10]).ok()?;
                (first..=last).contains(&days).then(|| tick(days, name))
            });
            starts.collect()
        }
        None => [0.2, 0.8].map(|share| first + share * (last - first)).map(|days| tick(days, &date_text(days))).into(),
    };
    axis.ticked(ticks)
}
