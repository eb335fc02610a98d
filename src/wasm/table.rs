//! Tables live in JavaScript, where the garbage collector can see them. A call copies in only the columns it uses.

use js_sys::{Float64Array, JsString, Uint32Array};
use wasm_bindgen::prelude::*;

use super::bridge::Bridge;
use super::convert::{self, list, object, texts};
use crate::data::{Cells, Column, Header, READ_OPTIONS, Reading, Source, Table, builtin, check_size};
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

/// A built-in table, in the form that `readTable` gives.
#[wasm_bindgen(js_name = builtinTable)]
pub fn builtin_table(name: &str) -> Result<JsValue> {
    Ok(to_js(&builtin(name)?))
}

/// A table from `readTable`.
pub struct ScriptTable<'a> {
    bridge: &'a Bridge,
    names: String,
}

impl<'a> ScriptTable<'a> {
    pub fn new(bridge: &'a Bridge) -> Result<ScriptTable<'a>> {
        Ok(ScriptTable { bridge, names: bridge.names().ok_or_else(not_a_table)? })
    }

    #[cfg_attr(bundle, optimize(speed))]
    fn read_cells(&self, place: usize) -> Option<Cells> {
        let bridge = self.bridge;
        let values = || Some(bridge.values(place)).filter(|all| !all.is_empty());
        let words = || match convert::value(&bridge.words(place))? {
            Value::Names(names) => Some(names),
            Value::Numbers(_) => Some(Vec::new()),
            _ => None,
        };
        Some(match bridge.kind(place) {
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
}

impl Source for ScriptTable<'_> {
    fn rows(&self) -> usize {
        self.bridge.rows()
    }

    fn header(&self) -> Header<'_> {
        Header(convert::parts(&self.names, b'\n'))
    }

    fn cells(&self, place: usize) -> Cells {
        self.read_cells(place).unwrap_or_else(|| Cells::Unusable(not_a_table()))
    }

    fn line(&self, row: usize) -> usize {
        self.bridge.line(row)
    }

    fn has_decimal_comma(&self) -> bool {
        self.bridge.has_comma()
    }
}

fn not_a_table() -> Error {
    let message = "The setting data must be a table from readTable, or the name of a built-in set, such as ames.";
    Code::BadSetting.because(message).blaming("data")
}
