//! The helpers of www/api/bridge.ts, each of which does in one crossing what would take Rust dozens.

use wasm_bindgen::prelude::*;

// The table of a call.
#[wasm_bindgen]
extern "C" {
    pub type Bridge;

    /// The columns' names, one on each line, if this is a table at all. The reader leaves no line break in a name.
    #[wasm_bindgen(method)]
    pub fn names(this: &Bridge) -> Option<String>;
    #[wasm_bindgen(method)]
    pub fn rows(this: &Bridge) -> usize;
    /// Counted as in `KINDS` there.
    #[wasm_bindgen(method)]
    pub fn kind(this: &Bridge, place: usize) -> i32;
    /// Empty unless there is one for each row.
    #[wasm_bindgen(method)]
    pub fn values(this: &Bridge, place: usize) -> Vec<f64>;
    /// A column's levels, or its fault's message and culprits.
    #[wasm_bindgen(method)]
    pub fn words(this: &Bridge, place: usize) -> JsValue;
    #[wasm_bindgen(method)]
    pub fn line(this: &Bridge, row: usize) -> usize;
    #[wasm_bindgen(method, js_name = hasComma)]
    pub fn has_comma(this: &Bridge) -> bool;
}

// Its result, to which each of these adds.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(method, getter)]
    pub fn result(this: &Bridge) -> JsValue;
    #[wasm_bindgen(method)]
    pub fn refuse(this: &Bridge, error: JsValue);
    #[wasm_bindgen(method)]
    pub fn used(this: &Bridge, training_rows: usize, test_rows: usize);
    #[wasm_bindgen(method)]
    pub fn note(this: &Bridge, text: &str);
    /// Adds a column's name to `x`.
    #[wasm_bindgen(method)]
    pub fn input(this: &Bridge, place: usize);
    #[wasm_bindgen(method)]
    pub fn solution(
        this: &Bridge,
        parameters: &[f64],
        errors: &[f64],
        objective: f64,
        log_likelihood: Option<f64>,
        test_objective: Option<f64>,
    );
    /// Without a `name`, it has that of the column at `place`.
    #[wasm_bindgen(method)]
    pub fn coefficient(
        this: &Bridge,
        class: Option<&str>,
        name: Option<&str>,
        place: usize,
        value: f64,
        error: Option<f64>,
    );
}
