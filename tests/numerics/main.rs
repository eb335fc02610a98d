//! The numerics, tested natively and in browsers.

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

mod data_sets;
mod decimal;
mod engine;
mod exact;
mod file_cells;
mod file_layouts;
mod file_properties;
mod files;
mod platform;
