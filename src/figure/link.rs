//! A figure's whole state as an address fragment: `#v=1&figure=network&rate=0.1&…&step=750`.
//!
//! Every setting is written, so that a later change of a default cannot move an old link.

use std::rc::Rc;

use super::{Figure, find};
use crate::format::quoted;
use crate::settings::{Settings, Value};
use crate::{Code, Error, Result};

const VERSION: &str = "1";
/// Keys that say how a page presents the figure. The page reads them.
const PRESENTATION: [&str; 5] = ["controls", "panels", "caption", "theme", "autoplay"];
/// Milliseconds that a link's work is watched for, and the most that it may then be expected to take.
const TRIAL: f64 = 1000.0;
const MOST_WORK: f64 = 30_000.0;

pub struct Link {
    pub figure: &'static Figure,
    pub settings: Settings,
    /// `None` is the end of the run.
    pub step: Option<usize>,
    pub csv: Option<Rc<str>>,
    /// The figure shows a reader's own file, which the link does not hold.
    pub omits_file: bool,
}

impl Link {
    pub fn write(&self) -> String {
        let mut pairs = form_urlencoded::Serializer::new(String::new());
        pairs.append_pair("v", VERSION).append_pair("figure", self.figure.name);
        for (control, value) in self.settings.entries().filter(|(_, value)| **value != Value::Unset) {
            pairs.append_pair(control.name, &value.to_string());
        }
        if let Some(csv) = &self.csv {
            pairs.append_pair("csv", csv);
        }
        if self.omits_file {
            pairs.append_pair("file", "omitted");
        }
        // The step comes last, so that a link that was cut short can be told from a whole one.
        pairs.append_pair("step", &self.step.map_or("last".into(), |step| step.to_string()));
        format!("#{}", pairs.finish())
    }

    pub fn read(fragment: &str) -> Result<Link> {
        let damaged = |why: &str| Code::BadSetting.because(format!("This link cannot be opened. {why}"));
        let fragment = fragment.split_once('#').map_or(fragment, |(_, fragment)| fragment);
        let mut pairs = form_urlencoded::parse(fragment.trim().as_bytes());
        let mut expect = |name: &str| pairs.next().filter(|(key, _)| key == name).map(|(_, value)| value);
        let version = expect("v").ok_or_else(|| damaged("It does not start with #v=1."))?;
        if version != VERSION {
            return Err(damaged(&format!("Its format is {}, and this copy reads format 1.", quoted(&version))));
        }
        let figure = find(&expect("figure").ok_or_else(|| damaged("It names no figure."))?)?;

        let (mut settings, mut step, mut csv) = (figure.defaults(), None, None);
        for (key, value) in pairs {
            match &*key {
                "csv" => csv = Some(Rc::from(value)),
                "file" => {
                    let message = "This link was made on a data file, and does not hold it. \
                                   Choose that file, or ask for a link that includes it.";
                    return Err(Code::BadData.because(message).blaming("file"));
                }
                name if PRESENTATION.contains(&name) => {}
                "step" if value == "last" => step = Some(None),
                "step" => step = Some(Some(value.parse().map_err(|_| damaged("Its step is not a whole number."))?)),
                name => settings.set(name, &*value).map_err(|error| damaged(&error.message))?,
            }
        }
        let step = step.ok_or_else(|| damaged("It has been cut short: a whole link ends with its step."))?;
        Ok(Link { figure, settings, step, csv, omits_file: false })
    }
}

/// Whoever opens a link has not chosen its settings, so work that has done this share in this many milliseconds may
/// be too much to go on with unasked.
pub fn too_much_work(done: f64, age: f64) -> Option<Error> {
    let message = "This link asks for more than half a minute of work, so it has been stopped.";
    (age >= TRIAL && age > MOST_WORK * done && done < 1.0).then(|| Code::TooLarge.because(message).blaming("link"))
}
