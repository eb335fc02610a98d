//! `fit` and `train` on tables, and the answers that need no descent.

mod cases;
mod references;
mod tables;
mod theorems;

use serde_json::Value as Json;

/// Every number in a list, however deeply nested.
fn numbers(json: &Json) -> Vec<f64> {
    json.as_array().map_or_else(|| vec![json.as_f64().unwrap()], |items| items.iter().flat_map(numbers).collect())
}
