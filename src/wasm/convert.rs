//! Settings and errors, to and from JavaScript's values.

use js_sys::{Array, ArrayBuffer, Object, Reflect};
use wasm_bindgen::prelude::*;

use crate::settings::{Settings, Value};
use crate::{Code, Error, Result};

/// Sets each property of a plain object. `undefined` and `null` are an empty object.
pub fn apply(settings: &mut Settings, object: &JsValue) -> Result<()> {
    if object.is_null_or_undefined() {
        return Ok(());
    }
    if !object.is_object() || is_list(object) {
        return Err(Code::BadSetting.because("The settings must be an object, such as { seed: 1 }."));
    }
    for key in Object::keys::<JsValue>(object.unchecked_ref()) {
        let name = key.as_string().unwrap_or_default();
        match value(&Reflect::get(object, &key).unwrap_or_default()) {
            Some(value) => settings.set(&name, value)?,
            None => {
                // An unknown name is the more useful complaint, so it comes first.
                settings.set(&name, Value::Unset)?;
                return Err(Error::in_setting(&name, &format!("must be {}", settings.control(&name).allowed())));
            }
        }
    }
    Ok(())
}

/// `None` for what no setting can be, such as a function. A list of points is flattened.
pub fn value(js: &JsValue) -> Option<Value> {
    if !js.is_object() || !is_list(js) {
        return scalar(js).or_else(|| js.is_null_or_undefined().then_some(Value::Unset));
    }
    // Names, which are the usual list, cross all at once, unless that would blur them.
    let array: &Array = js.unchecked_ref();
    if array.get(0).is_string() {
        let joined = js.unchecked_ref::<Texts>().join("\0").ok()?;
        let names = parts(&joined, 0);
        if names.len() == array.length() as usize && !names.iter().any(|name| name.is_empty()) {
            return Some(Value::Names(names.into_iter().map(String::from).collect()));
        }
    }
    let items: Vec<Value> = Array::from(js).flat(1).iter().map(|item| scalar(&item)).collect::<Option<_>>()?;
    let numbers = items.iter().map(|item| if let Value::Number(number) = item { Some(*number) } else { None });
    Some(match numbers.collect() {
        Some(numbers) => Value::Numbers(numbers),
        None => Value::Names(items.iter().map(Value::to_string).collect()),
    })
}

/// `str::split`, without the set-up that costs more than a short name does.
#[cfg_attr(bundle, optimize(speed))]
pub fn parts(text: &str, separator: u8) -> Vec<&str> {
    let (mut parts, mut start) = (Vec::with_capacity(16), 0);
    for part in text.as_bytes().split(|&byte| byte == separator) {
        parts.push(&text[start..start + part.len()]);
        start += part.len() + 1;
    }
    parts
}

fn scalar(js: &JsValue) -> Option<Value> {
    js.as_string()
        .map(Value::Text)
        .or_else(|| js.as_f64().map(Value::Number))
        .or_else(|| js.as_bool().map(Value::Switch))
}

fn is_list(js: &JsValue) -> bool {
    Array::is_array(js) || ArrayBuffer::is_view(js)
}

/// An object with these properties.
pub fn object(properties: &[(&str, JsValue)]) -> JsValue {
    assign(Object::new().into(), properties)
}

pub fn assign(object: JsValue, properties: &[(&str, JsValue)]) -> JsValue {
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
    names(&mut values.iter().map(String::as_str))
}

pub fn names(values: &mut dyn Iterator<Item = &str>) -> JsValue {
    let array = Array::new().unchecked_into::<Texts>();
    values.for_each(|value| array.push(value));
    array.into()
}

#[wasm_bindgen]
extern "C" {
    /// An array that takes or gives a string in one crossing.
    type Texts;
    #[wasm_bindgen(method)]
    fn push(this: &Texts, text: &str);
    #[wasm_bindgen(method, catch)]
    fn join(this: &Texts, separator: &str) -> std::result::Result<String, JsValue>;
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
        object(&settings.entries().map(|(control, value)| (control.name, value.into())).collect::<Vec<_>>())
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
