//! Exercises, as the element poses and marks them.

use wasm_bindgen::prelude::*;

use super::figure::json;
use crate::{Result, exercise};

#[wasm_bindgen(js_name = exerciseNames)]
pub fn exercise_names() -> Vec<String> {
    exercise::all().map(|exercise| exercise.name.into()).collect()
}

/// JSON for `Posed`.
#[wasm_bindgen(js_name = poseExercise)]
pub fn pose_exercise(name: &str, seed: u32) -> Result<String> {
    Ok(json(&exercise::find(name)?.pose(seed)?))
}

/// JSON for `Verdict`.
#[wasm_bindgen(js_name = markExercise)]
pub fn mark_exercise(name: &str, seed: u32, answer: &str) -> Result<String> {
    Ok(json(&exercise::find(name)?.mark(seed, answer)?))
}
