//! The declaration of one setting. Declarations are constants, so they cost the bundle no code.

use super::Value;

/// The numbers that a setting allows, both ends included.
#[derive(Clone, Copy, Debug)]
pub struct Range {
    pub min: f64,
    pub max: f64,
    pub whole: bool,
    /// Whether a slider moves by ratios. Where `min` is 0, the slider's first stop is 0.
    pub logarithmic: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Kind {
    Number {
        range: Range,
        default: f64,
    },
    /// Each option is a value and its label.
    Choice {
        options: &'static [(&'static str, &'static str)],
        default: &'static str,
    },
    Switch {
        default: bool,
    },
    Text {
        default: &'static str,
    },
    /// From `fewest` to `most` items, each of `stride` numbers: a point has two.
    Numbers {
        range: Range,
        fewest: usize,
        most: usize,
        stride: usize,
        default: &'static [f64],
    },
    /// Any names, or, where there are options, some of those.
    Names {
        options: &'static [(&'static str, &'static str)],
        default: &'static [&'static str],
    },
}

/// Where a figure shows a control.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    Main,
    /// Behind "More".
    More,
    /// No widget: the reader changes it by acting on the picture.
    Picture,
}

#[derive(Clone, Copy, Debug)]
pub struct Control {
    /// In camelCase. The attribute is the same in kebab-case.
    pub name: &'static str,
    pub label: &'static str,
    pub help: &'static str,
    pub kind: Kind,
    pub place: Place,
    /// Starts unset, in place of its kind's default.
    pub optional: bool,
    /// Changes how results are shown, not the results, so nothing is recomputed.
    pub view_only: bool,
    /// The settings, parted by spaces, after whose change a reader's value for this one makes no sense.
    pub rests_on: &'static str,
    /// A choice among tables, of which the first is the reader's own.
    pub picks_table: bool,
}

const ANY: Range = Range { min: f64::MIN, max: f64::MAX, whole: false, logarithmic: false };

impl Control {
    const fn new(name: &'static str, label: &'static str, kind: Kind) -> Control {
        let (optional, view_only, picks_table) = (false, false, false);
        Control { name, label, help: "", kind, place: Place::Main, optional, view_only, rests_on: "", picks_table }
    }

    pub const fn number(name: &'static str, label: &'static str, default: f64) -> Control {
        Control::new(name, label, Kind::Number { range: ANY, default })
    }

    /// The first option is the default.
    pub const fn choice(
        name: &'static str,
        label: &'static str,
        options: &'static [(&'static str, &'static str)],
    ) -> Control {
        Control::new(name, label, Kind::Choice { options, default: options[0].0 })
    }

    pub const fn switch(name: &'static str, label: &'static str, default: bool) -> Control {
        Control::new(name, label, Kind::Switch { default })
    }

    pub const fn text(name: &'static str, label: &'static str, default: &'static str) -> Control {
        Control::new(name, label, Kind::Text { default })
    }

    pub const fn numbers(name: &'static str, label: &'static str, default: &'static [f64]) -> Control {
        Control::new(name, label, Kind::Numbers { range: ANY, fewest: 0, most: 100_000, stride: 1, default })
    }

    pub const fn names(name: &'static str, label: &'static str, default: &'static [&'static str]) -> Control {
        Control::new(name, label, Kind::Names { options: &[], default })
    }

    /// One line that says what the control does.
    pub const fn help(mut self, help: &'static str) -> Control {
        self.help = help;
        self
    }

    pub const fn label(mut self, label: &'static str) -> Control {
        self.label = label;
        self
    }

    pub const fn range(mut self, min: f64, max: f64) -> Control {
        let range = self.range_mut();
        (range.min, range.max) = (min, max);
        self
    }

    pub const fn whole(mut self) -> Control {
        self.range_mut().whole = true;
        self
    }

    pub const fn logarithmic(mut self) -> Control {
        self.range_mut().logarithmic = true;
        self
    }

    /// Bounds the length of a list whose items are `size` numbers each.
    pub const fn items(mut self, min: usize, max: usize, size: usize) -> Control {
        let Kind::Numbers { fewest, most, stride, .. } = &mut self.kind else { panic!("not a list of numbers") };
        (*fewest, *most, *stride) = (min, max, size);
        self
    }

    /// Narrows a choice, or the names that a list may hold.
    pub const fn options(mut self, allowed: &'static [(&'static str, &'static str)]) -> Control {
        let (Kind::Choice { options, .. } | Kind::Names { options, .. }) = &mut self.kind else { panic!("no options") };
        *options = allowed;
        self
    }

    /// Gives a shared number control another default.
    pub const fn starting_at(mut self, value: f64) -> Control {
        let Kind::Number { default, .. } = &mut self.kind else { panic!("not a number") };
        *default = value;
        self
    }

    /// Gives a shared choice or text control another default.
    pub const fn starting_on(mut self, value: &'static str) -> Control {
        let (Kind::Choice { default, .. } | Kind::Text { default }) = &mut self.kind else { panic!("not text") };
        *default = value;
        self
    }

    pub const fn main(mut self) -> Control {
        self.place = Place::Main;
        self
    }

    pub const fn more(mut self) -> Control {
        self.place = Place::More;
        self
    }

    pub const fn in_picture(mut self) -> Control {
        self.place = Place::Picture;
        self
    }

    pub const fn optional(mut self) -> Control {
        self.optional = true;
        self
    }

    pub const fn view_only(mut self) -> Control {
        self.view_only = true;
        self
    }

    pub const fn resting_on(mut self, names: &'static str) -> Control {
        self.rests_on = names;
        self
    }

    pub const fn picks_table(mut self) -> Control {
        self.picks_table = true;
        self
    }

    pub fn default_value(&self) -> Value {
        match self.kind {
            _ if self.optional => Value::Unset,
            Kind::Number { default, .. } => Value::Number(default),
            Kind::Choice { default, .. } | Kind::Text { default } => Value::Text(default.into()),
            Kind::Switch { default } => Value::Switch(default),
            Kind::Numbers { default, .. } => Value::Numbers(default.to_vec()),
            Kind::Names { default, .. } => Value::Names(default.iter().map(|&name| name.into()).collect()),
        }
    }

    pub fn is_default(&self, value: &Value) -> bool {
        *value == self.default_value()
    }

    const fn range_mut(&mut self) -> &mut Range {
        let (Kind::Number { range, .. } | Kind::Numbers { range, .. }) = &mut self.kind else { panic!("no range") };
        range
    }
}
