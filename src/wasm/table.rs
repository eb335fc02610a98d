//! Tables live in JavaScript, where the garbage collector can see them. A call copies in only the columns it uses.

use js_sys::{Float64Array, JsString, Uint32Array};
use wasm_bindgen::prelude::*;

use super::bridge::Bridge;
use super::convert::{self, list, object, texts};
use crate::data::{Cells, Column, READ_OPTIONS, Reading, Table, builtin, check_size};
use crate::settings::{Settings, Value};
use crate::{Code, Error, Result};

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
pub fn from_js(bridge: &Bridge, data: &JsValue, settings: &Settings) -> Result<Table> {
    if let Some(name) = data.as_string() {
        return builtin(&name);
    }
    let message = "The setting data must be a table from readTable, or the name of a built-in set, such as ames.";
    used_columns(bridge, data, settings).ok_or_else(|| Code::BadSetting.because(message).blaming("data"))
}

fn used_columns(bridge: &Bridge, data: &JsValue, settings: &Settings) -> Option<Table> {
    let blank = |name: String| Column { name, cells: Cells::Numbers(Vec::new()) };
    let (columns, lines) = (read_names(&bridge.names(data))?.into_iter().map(blank).collect(), bridge.lines(data));
    let mut table =
        Table { rows: lines.len(), lines, columns, decimal_comma: bridge.has_comma(data), ..Table::default() };
    // A name that matches no column is reported later, after any fault in the settings.
    for place in table.places_of(settings.names("x"), settings.text("y")).unwrap_or_default() {
        table.columns[place].cells = read_cells(bridge, data, place, table.rows)?;
    }
    Some(table)
}

fn read_cells(bridge: &Bridge, data: &JsValue, place: usize, rows: usize) -> Option<Cells> {
    let values = || Some(bridge.values(data, place)).filter(|all| all.len() == rows);
    let words = || read_names(&bridge.words(data, place));
    Some(match bridge.kind(data, place) {
        0 => Cells::Numbers(values()?),
        1 => Cells::Dates(values()?),
        2 => {
            let levels = words()?;
            let code = |&value: &f64| (0.0..levels.len() as f64).contains(&value).then_some(value as u32);
            Cells::Labels { codes: values()?.iter().map(code).collect(), levels }
        }
        kind => {
            let (code, words) = (if kind == 3 { Code::Ambiguous } else { Code::BadData }, words()?);
            Cells::Unusable(Error::new(code, words.first()?.clone(), words[1..].to_vec()))
        }
    })
}

fn read_names(list: &JsValue) -> Option<Vec<String>> {
    match convert::value(list)? {
        Value::Names(names) => Some(names),
        Value::Numbers(_) => Some(Vec::new()),
        _ => None,
    }
}
