//! Tables live in JavaScript, where the garbage collector can see them. A call copies in only the columns it uses.

use js_sys::{Array, Float64Array, JsString, Reflect, Uint32Array};
use wasm_bindgen::prelude::*;

use super::convert::{self, list, object, texts};
use crate::data::{Cells, Column, READ_OPTIONS, Reading, Table, builtin, check_size};

use crate::settings::{Settings, Value};
use crate::{Code, Error, Result};

#[wasm_bindgen]
extern "C" {
    /// A table, one of its headings, or one column's cells. A property may hold anything, or be missing.
    type Part;
    #[wasm_bindgen(method, getter)]
    fn name(this: &Part) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn kind(this: &Part) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn values(this: &Part) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn message(this: &Part) -> JsValue;
}

#[wasm_bindgen(js_name = readTable)]
pub fn read_table(text: &JsValue, options: &JsValue) -> Result<JsValue> {
    let mut settings = Settings::new(READ_OPTIONS);
    convert::apply(&mut settings, options)?;
    let Some(text) = text.dyn_ref::<JsString>() else {
        return Err(Code::BadData.because("readTable takes the text of a file. For a File, pass await file.text()."));
    };
    // Memory that wasm has once taken is never given back, so this comes before the copy.
    check_size(text.length() as usize)?;
    let text = String::from(text).into();
    Ok(to_js(&Reading::new(text, &settings)?.finish()?))
}

fn to_js(table: &Table) -> JsValue {
    let heading = |column: &Column| object(&[("name", (&column.name).into()), ("kind", column.kind().into())]);
    let floats = |values: &[f64]| ("values", Float64Array::from(values).into());
    let cells = |column: &Column| match &column.cells {
        Cells::Numbers(values) | Cells::Dates(values) => object(&[floats(values)]),
        Cells::Labels { levels, codes } => {
            let values: Vec<f64> = codes.iter().map(|code| code.map_or(f64::NAN, f64::from)).collect();
            object(&[floats(&values), ("levels", texts(levels))])
        }
        Cells::Unusable(error) => object(&[("message", (&error.message).into()), ("culprits", texts(&error.culprits))]),
    };
    object(&[
        ("rows", table.rows.into()),
        ("columns", list(&mut table.columns.iter().map(heading))),
        ("notes", texts(&table.notes)),
        ("decimal", if table.decimal_comma { "," } else { "." }.into()),
        ("cells", list(&mut table.columns.iter().map(cells))),
        ("lines", Uint32Array::from(&table.lines[..]).into()),
    ])
}

/// A built-in table, or one from `readTable` with only the columns of `x` and `y` filled in.
pub fn from_js(data: &JsValue, settings: &Settings) -> Result<Table> {
    if let Some(name) = data.as_string() {
        return builtin(&name);
    }
    let message = "The setting data must be a table from readTable, or the name of a built-in set, such as ames.";
    used_columns(data, settings).ok_or_else(|| Code::BadSetting.because(message).blaming("data"))
}

fn used_columns(data: &JsValue, settings: &Settings) -> Option<Table> {
    let mut table = Table { rows: get(data, "rows").as_f64()? as usize, ..Table::default() };
    let (headings, cells): (Array, Array) =
        (get(data, "columns").dyn_into().ok()?, get(data, "cells").dyn_into().ok()?);
    for heading in headings.iter() {
        table.columns.push(Column { name: part(heading)?.name().as_string()?, cells: Cells::Numbers(Vec::new()) });
    }
    for name in table.rejoined(settings.names("x")).iter().map(String::as_str).chain([settings.text("y")]) {
        // A name that matches no column is reported later, after any fault in the settings.
        let Ok(place) = table.place_of(name) else { continue };
        let kind = part(headings.get(place as u32))?.kind().as_string()?;
        table.columns[place].cells = read_cells(&kind, &part(cells.get(place as u32))?, table.rows)?;
    }
    table.decimal_comma = get(data, "decimal") == ",";
    table.lines = get(data, "lines").dyn_into::<Uint32Array>().ok()?.to_vec();
    Some(table)
}

fn read_cells(kind: &str, cells: &Part, rows: usize) -> Option<Cells> {
    let names = |key: &str| match convert::value(&get(cells, key))? {
        Value::Names(names) => Some(names),
        _ => Some(Vec::new()),
    };
    if let Some(message) = cells.message().as_string() {
        let code = if kind == "ambiguous" { Code::Ambiguous } else { Code::BadData };
        return Some(Cells::Unusable(Error { code, message, culprits: names("culprits")? }));
    }
    let values = Some(cells.values().dyn_into::<Float64Array>().ok()?.to_vec()).filter(|all| all.len() == rows)?;
    Some(match kind {
        "date" => Cells::Dates(values),
        "text" => {
            let levels = names("levels")?;
            let code = |&value: &f64| (0.0..levels.len() as f64).contains(&value).then_some(value as u32);
            Cells::Labels { codes: values.iter().map(code).collect(), levels }
        }
        _ => Cells::Numbers(values),
    })
}

fn part(value: JsValue) -> Option<Part> {
    value.is_object().then(|| value.unchecked_into())
}

fn get(object: &JsValue, key: &str) -> JsValue {
    Reflect::get(object, &key.into()).unwrap_or_default()
}
