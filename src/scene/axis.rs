//! An axis: a range that is always safe to draw, and round ticks along it.

use plotters::coord::ranged1d::Ranged;
use plotters::coord::types::RangedCoordf64;

use crate::format;
use crate::linalg::extent;

const LARGEST: f64 = 1e300;
const OWN_UNITS: [f64; 2] = [0.0, 1.0];

#[derive(Clone, Debug)]
pub struct Axis {
    pub label: String,
    pub min: f64,
    pub max: f64,
    pub logarithmic: bool,
    /// Whether its readings are days since 1970.
    pub dated: bool,
    whole: bool,
    /// What the ticks read at 0, and how much more at 1.
    units: [f64; 2],
    named: Option<Vec<Tick>>,
}

#[derive(Clone, Debug)]
pub struct Tick {
    pub at: f64,
    pub label: String,
}

impl Axis {
    /// An empty, reversed or infinite range is widened or cut to one that can be drawn.
    pub fn new(label: &str, min: f64, max: f64) -> Axis {
        let (min, max) =
            if min <= max { (min.clamp(-LARGEST, LARGEST), max.clamp(-LARGEST, LARGEST)) } else { (0.0, 1.0) };
        let is_a_point = max - min <= (1e-13 * max.abs()).max(1.0 / LARGEST);
        let slack = if is_a_point { (0.1 * max.abs()).max(0.5) } else { 0.0 };
        Axis {
            label: label.into(),
            min: min - slack,
            max: max + slack,
            logarithmic: false,
            dated: false,
            whole: false,
            units: OWN_UNITS,
            named: None,
        }
    }

    /// Covers the finite values, with a margin.
    pub fn around(label: &str, values: &[f64]) -> Axis {
        let (min, max) = extent(values, f64::NEG_INFINITY);
        Axis::new(label, min, max).padded(0.06)
    }

    /// From 0 to a little past the largest finite value.
    pub fn from_zero(label: &str, values: &[f64]) -> Axis {
        let max = extent(values, 0.0).1;
        Axis::new(label, 0.0, if max > 0.0 { 1.08 * max } else { 1.0 })
    }

    pub fn log(label: &str, min: f64, max: f64) -> Axis {
        let powers = Axis::new(label, min.max(1.0 / LARGEST).log10(), max.clamp(1.0 / LARGEST, LARGEST).log10());
        Axis { min: 10_f64.powf(powers.min), max: 10_f64.powf(powers.max), logarithmic: true, ..powers }
    }

    /// Covers the positive values, with a margin.
    pub fn log_around(label: &str, values: &[f64]) -> Axis {
        let (min, max) = extent(values, 0.0);
        Axis::log(label, min, max).padded(0.06)
    }

    /// One unit for each name, centred on 0, 1, 2, ….
    pub fn categories(label: &str, names: &[String]) -> Axis {
        let ticks = names.iter().enumerate().map(|(index, name)| Tick { at: index as f64, label: name.clone() });
        Axis::new(label, -0.5, names.len() as f64 - 0.5).ticked(ticks.collect())
    }

    /// Widens each end by a share of the length.
    pub fn padded(self, share: f64) -> Axis {
        Axis { min: self.value_at(-share), max: self.value_at(1.0 + share), ..self }
    }

    /// Ticks only at whole numbers.
    pub fn whole(self) -> Axis {
        Axis { whole: true, ..self }
    }

    /// Exactly these ticks, which may be none.
    pub fn ticked(self, ticks: Vec<Tick>) -> Axis {
        Axis { named: Some(ticks), ..self }
    }

    /// For standardized values: ticks in the units that they had before.
    pub fn restored(self, mean: f64, deviation: f64) -> Axis {
        Axis { units: [mean, deviation], ..self }
    }

    /// A value as the ticks would read it.
    pub fn reading(&self, value: f64) -> f64 {
        self.units[0] + self.units[1] * value
    }

    pub fn is_named(&self) -> bool {
        self.named.is_some()
    }

    /// How far along the axis a value lies: 0 at `min`, 1 at `max`.
    #[inline]
    pub fn share(&self, value: f64) -> f64 {
        if !self.logarithmic {
            return (value - self.min) / (self.max - self.min);
        }
        let logarithm = if value <= 0.0 { f64::NEG_INFINITY } else { value.ln() };
        (logarithm - self.min.ln()) / (self.max.ln() - self.min.ln())
    }

    pub fn value_at(&self, share: f64) -> f64 {
        let between = |low: f64, high: f64| low + share * (high - low);
        if self.logarithmic { between(self.min.ln(), self.max.ln()).exp() } else { between(self.min, self.max) }
    }

    /// `count` evenly spaced values, from end to end.
    pub fn samples(&self, count: usize) -> Vec<f64> {
        (0..count).map(|index| self.value_at(index as f64 / (count - 1) as f64)).collect()
    }

    /// About `most` round ticks, or fewer.
    pub fn ticks(&self, most: usize) -> Vec<Tick> {
        if let Some(ticks) = &self.named {
            return ticks.clone();
        }
        if self.units != OWN_UNITS {
            let mut ticks = Axis::new("", self.reading(self.min), self.reading(self.max)).ticks(most);
            ticks.iter_mut().for_each(|tick| tick.at = (tick.at - self.units[0]) / self.units[1]);
            return ticks;
        }
        let most = most.max(3);
        let decades = self.max.log10() - self.min.log10();
        if self.logarithmic && decades >= 1.0 {
            let multiples: &[f64] = if 3.0 * decades <= most as f64 + 1.0 { &[1.0, 2.0, 5.0] } else { &[1.0] };
            let powers = round_values(self.min.log10().floor(), self.max.log10(), most + 1, true);
            let values = powers.iter().flat_map(|&power| multiples.iter().map(move |m| m * 10_f64.powf(power)));
            let inside = values.filter(|&value| (-1e-9..=1.0 + 1e-9).contains(&self.share(value)));
            return inside.map(|at| Tick { at, label: power_label(at, decades) }).collect();
        }
        let values = round_values(self.min, self.max, most, self.whole);
        let step = if let [first, second, ..] = values[..] { second - first } else { (self.max - self.min) / 2.0 };
        let size = self.min.abs().max(self.max.abs());
        let label = |value: f64| match step >= 1e-5 && size < 1e7 {
            true => format::fixed(value, (-(1.001 * step).log10().floor()).max(0.0) as usize),
            false => format::significant(value, (size / step).log10() as usize + 2).replace(' ', ""),
        };
        values.into_iter().map(|at| Tick { at, label: label(at) }).collect()
    }
}

fn power_label(value: f64, decades: f64) -> String {
    match decades > 5.0 && value != 1.0 || !(1e-3..=1e4).contains(&value) && decades > 3.0 {
        true => format::power_of_ten(value.log10().round() as i32),
        false => format::significant(value, 1).replace(' ', ""),
    }
}

/// Multiples of 1, 2 or 5 times a power of ten.
fn round_values(min: f64, max: f64, most: usize, whole: bool) -> Vec<f64> {
    // The search in plotters hangs on extreme ranges, so it only ever sees one that is a few units long.
    let unit = 10_f64.powf((max - min).log10().floor());
    if !unit.is_normal() {
        return Vec::new();
    }
    let shift = (min / unit / 100.0).trunc() * 100.0;
    let found = RangedCoordf64::from(min / unit - shift - 1e-9..max / unit - shift + 1e-9).key_points(most);
    let values = found.into_iter().map(|value| ((value * 1e3).round() / 1e3 + shift) * unit);
    values.filter(|value| !whole || (value - value.round()).abs() < 1e-6).collect()
}
