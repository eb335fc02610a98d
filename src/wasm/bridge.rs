//! The helpers of www/api/bridge.ts, each of which does in one crossing what would take Rust dozens.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    pub type Bridge;

    /// The columns' names, if this is a table at all.
    #[wasm_bindgen(method)]
    pub fn names(this: &Bridge, table: &JsValue) -> JsValue;
    /// Counted as in `KINDS` there.
    #[wasm_bindgen(method)]
    pub fn kind(this: &Bridge, table: &JsValue, place: usize) -> i32;
    #[wasm_bindgen(method)]
    pub fn values(this: &Bridge, table: &JsValue, place: usize) -> Vec<f64>;
    /// A column's levels, or its fault's message and culprits.
    #[wasm_bindgen(method)]
    pub fn words(this: &Bridge, table: &JsValue, place: usize) -> JsValue;
    #[wasm_bindgen(method)]
    pub fn lines(this: &Bridge, table: &JsValue) -> Vec<u32>;
    #[wasm_bindgen(method, js_name = hasComma)]
    pub fn has_comma(this: &Bridge, table: &JsValue) -> bool;

    /// A new result. The two that follow add to it.
    #[wasm_bindgen(method)]
    pub fn about(this: &Bridge, used: usize, tested: usize, classes: JsValue, notes: JsValue, x: JsValue) -> JsValue;
    #[wasm_bindgen(method)]
    pub fn solution(
        this: &Bridge,
        result: &JsValue,
        parameters: &[f64],
        errors: &[f64],
        objective: f64,
        log_likelihood: Option<f64>,
        test_objective: Option<f64>,
    );
    #[wasm_bindgen(method)]
    pub fn coefficient(
        this: &Bridge,
        result: &JsValue,
        class: Option<&str>,
        name: &str,
        value: f64,
        error: Option<f64>,
    );
}
