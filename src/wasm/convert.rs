//! Settings and errors, to and from JavaScript's values.

use js_sys::{Array, ArrayBuffer, Object, Reflect};
use wasm_bindgen::prelude::*;

use crate::settings::{Settings, Value};
use crate::{Code, Error, Result};

/// Sets each property of a plain object. `undefined` and `null` are an empty object. On an error nothing changes.
pub fn apply(settings: &mut Settings, object: &JsValue) -> Result<()> {
    if object.is_null_or_undefined() {
        return Ok(());
    }
    if !object.is_object() || is_list(object) {
        return Err(Code::BadSetting.because("The settings must be an object, such as { seed: 1 }."));
    }
    let mut changed = settings.clone();
    for key in Object::keys::<JsValue>(object.unchecked_ref()) {
        let name = key.as_string().unwrap_or_default();
        match value(&Reflect::get(object, &key).unwrap_or_default()) {
            Some(value) => changed.set(&name, value)?,
            None => {
                // An unknown name is the more useful complaint, so it comes first.
                changed.set(&name, Value::Unset)?;
                return Err(Error::in_setting(&name, &format!("must be {}", changed.control(&name).allowed())));
            }
        }
    }
    *settings = changed;
    Ok(())
}

/// `None` for what no setting can be, such as a function. A list of points is flattened.
pub fn value(js: &JsValue) -> Option<Value> {
    if js.is_null_or_undefined() {
        return Some(Value::Unset);
    }
    if !is_list(js) {
        return scalar(js);
    }
    let items: Vec<Value> = Array::from(js).flat(1).iter().map(|item| scalar(&item)).collect::<Option<_>>()?;
    let numbers = items.iter().map(|item| if let Value::Number(number) = item { Some(*number) } else { None });
    Some(match numbers.collect() {
        Some(numbers) => Value::Numbers(numbers),
        None => Value::Names(items.iter().map(Value::to_string).collect()),
    })
}

fn scalar(js: &JsValue) -> Option<Value> {
    js.as_f64()
        .map(Value::Number)
        .or_else(|| js.as_string().map(Value::Text))
        .or_else(|| js.as_bool().map(Value::Switch))
}

fn is_list(js: &JsValue) -> bool {
    Array::is_array(js) || ArrayBuffer::is_view(js)
}

/// An object with these properties.
pub fn object(properties: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new().into();
    for (name, value) in properties {
        set(&object, name, value);
    }
    object
}

/// A plain array.
pub fn list(items: &mut dyn Iterator<Item = JsValue>) -> JsValue {
    items.collect::<Array>().into()
}

pub fn numbers(values: &[f64]) -> JsValue {
    list(&mut values.iter().map(|&value| value.into()))
}

pub fn texts(values: &[String]) -> JsValue {
    list(&mut values.iter().map(JsValue::from))
}

/// `null` survives JSON, and `undefined` does not.
pub trait OrNull {
    fn or_null(self) -> JsValue;
}

impl<T: Into<JsValue>> OrNull for Option<T> {
    fn or_null(self) -> JsValue {
        self.map_or(JsValue::NULL, T::into)
    }
}

fn set(object: &JsValue, name: &str, value: &JsValue) {
    Reflect::set(object, &name.into(), value).expect("an ordinary object takes any property");
}

impl From<&Value> for JsValue {
    fn from(value: &Value) -> JsValue {
        match value {
            Value::Unset => JsValue::NULL,
            Value::Switch(on) => (*on).into(),
            Value::Number(number) => (*number).into(),
            Value::Text(text) => text.into(),
            Value::Numbers(values) => numbers(values),
            Value::Names(names) => texts(names),
        }
    }
}

impl From<&Settings> for JsValue {
    fn from(settings: &Settings) -> JsValue {
        object(&settings.entries().iter().map(|(control, value)| (control.name, value.into())).collect::<Vec<_>>())
    }
}

/// An `Error` with `code` and `culprits`. It lets an exported function return the crate's own `Result`.
impl From<Error> for JsValue {
    fn from(error: Error) -> JsValue {
        let thrown = js_sys::Error::new(&error.message).into();
        set(&thrown, "code", &error.code.name().into());
        set(&thrown, "culprits", &texts(&error.culprits));
        thrown
    }
}
