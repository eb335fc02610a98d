//! What every browser has already, so that the bundle need not carry Unicode's tables or a JSON parser.
//! Outside a browser, Rust's libraries give the same answers.

#[cfg(target_arch = "wasm32")]
use browser as host;
#[cfg(not(target_arch = "wasm32"))]
use native as host;

pub use host::{starts_with_letter, texts_in_json};

/// With each accent joined to its letter, since "é" can be stored as one character or as two.
pub fn composed(text: &str) -> String {
    if text.is_ascii() { text.into() } else { host::composed(text) }
}

pub fn lowercase(text: &str) -> String {
    if text.is_ascii() { text.to_ascii_lowercase() } else { host::lowercase(text) }
}

#[cfg(target_arch = "wasm32")]
mod browser {
    use js_sys::{Array, JSON, JsString, RegExp};
    use wasm_bindgen::JsCast;

    pub fn composed(text: &str) -> String {
        JsString::from(text).normalize("NFC").into()
    }

    pub fn lowercase(text: &str) -> String {
        JsString::from(text).to_lower_case().into()
    }

    pub fn starts_with_letter(text: &str) -> bool {
        RegExp::new(r"^\p{Alphabetic}", "u").test(text)
    }

    /// `None` for anything but an array of strings.
    pub fn texts_in_json(json: &str) -> Option<Vec<String>> {
        JSON::parse(json).ok()?.dyn_ref::<Array>()?.iter().map(|item| item.as_string()).collect()
    }
}

#[cfg(not(target_arch = "wasm32"))]
mod native {
    pub fn composed(text: &str) -> String {
        unicode_normalization::UnicodeNormalization::nfc(text).collect()
    }

    pub fn lowercase(text: &str) -> String {
        text.to_lowercase()
    }

    pub fn starts_with_letter(text: &str) -> bool {
        text.starts_with(char::is_alphabetic)
    }

    /// `None` for anything but an array of strings.
    pub fn texts_in_json(json: &str) -> Option<Vec<String>> {
        serde_json::from_str(json).ok()
    }
}
