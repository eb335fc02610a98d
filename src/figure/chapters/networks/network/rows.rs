//! The points, parted into training and test rows, and the features that the network sees of them.

use super::features::{chosen, expand};
use crate::Code;
use crate::data::{Response, generate};
use crate::figure::panels::sample::Sample;
use crate::figure::prelude::*;
use crate::model::{Output, split};

/// As many as there are shapes of marker.
pub const MOST_CLASSES: usize = 6;

pub struct Rows {
    pub sample: Sample,
    pub features: Vec<usize>,
    pub training: Part,
    pub test: Part,
}

/// The same rows twice: as they are drawn, and as the network gets them.
pub struct Part {
    pub plane: Dataset,
    pub inputs: Rc<Dataset>,
}

impl Rows {
    pub fn of(inputs: &Inputs) -> Result<Rc<Rows>> {
        const DEPEND_ON: &[&str] = &[
            "pattern",
            "noise",
            "rows",
            "classCount",
            "sampleSeed",
            "points",
            "testShare",
            "features",
            "x",
            "y",
            "response",
        ];
        inputs.remember("rows", DEPEND_ON, || {
            let features = chosen(inputs);
            if features.is_empty() {
                let message = "The network has no features to learn from. Choose at least one.";
                return Err(Code::BadSetting.because(message).blaming("features"));
            }
            let sample = supplied(inputs)?.unwrap_or_else(|| made(inputs));
            let part = |plane: Dataset| {
                let inputs = Dataset { features: expand(&features, &plane.features), response: plane.response.clone() };
                Part { plane, inputs: Rc::new(inputs) }
            };
            let (training, test) = split(&sample.data, inputs.number("testShare"), inputs.seed("sampleSeed"));
            Ok(Rows { training: part(training), test: part(test), sample, features })
        })
    }

    pub fn output(&self) -> Output {
        match self.sample.classes.len() {
            0 => Output::Number,
            1 | 2 => Output::Binary,
            classes => Output::Classes(classes),
        }
    }
}

fn supplied(inputs: &Inputs) -> Result<Option<Sample>> {
    let Some(table) = inputs.table() else { return Ok(None) };
    let response = match inputs.text("response") {
        "class" => Response::Classes,
        "number" => Response::Number,
        _ => Response::Either,
    };
    let sample = Sample::of_table(table, inputs.names("x"), inputs.text("y"), 2, response, true)?;
    sample.check_classes(MOST_CLASSES)?;
    Ok(Some(sample))
}

fn made(inputs: &Inputs) -> Sample {
    let (rows, noise, seed) = (inputs.count("rows"), inputs.number("noise"), inputs.seed("sampleSeed"));
    let pattern = if inputs.given("points") { "painted" } else { inputs.text("pattern") };
    let painted = inputs.numbers("points").chunks_exact(3).fold(0.0, |most, point| point[2].max(most)) + 1.0;
    let classes = match pattern {
        "plane" | "bumps" => 0,
        "chapter" | "xor" => 2,
        _ => inputs.count("classCount").max(painted as usize).min(MOST_CLASSES),
    };
    Sample::made(inputs, 2, classes, &|| match pattern {
        "chapter" => generate::bands_and_blobs(rows, noise, seed),
        "circle" if classes == 2 => generate::circle(rows, noise, seed),
        "circle" => generate::rings(rows, classes, noise, seed),
        "xor" => generate::xor(rows, noise, seed),
        // A blob is all scatter, so it has some even without noise.
        "blobs" => generate::blobs(rows, classes, 0.15 + noise, seed),
        "spiral" => generate::spiral(rows, classes, noise, seed),
        "plane" => generate::plane(rows, noise, seed),
        "bumps" => generate::bumps(rows, noise, seed),
        _ => Dataset::from_flat(&[], 2),
    })
}
