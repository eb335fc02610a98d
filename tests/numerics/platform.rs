//! What is asked of the browser, which must answer as native Rust does.

use surprisal::platform::{composed, lowercase, starts_with_letter, texts_in_json};
use wasm_bindgen_test::wasm_bindgen_test;

#[wasm_bindgen_test(unsupported = test)]
fn letters_are_treated_as_unicode_says() {
    assert_eq!(composed("cafe\u{301}"), "café");
    assert_eq!(["Dose", "GRÖßE", "ΟΔΟΣ", "İ"].map(lowercase), ["dose", "größe", "οδος", "i\u{307}"]);
    assert!(["age", "Âge", "年齢", "β"].into_iter().all(starts_with_letter));
    assert!(!["", "12o", "€", "°C", " a"].into_iter().any(starts_with_letter));
}

#[wasm_bindgen_test(unsupported = test)]
fn only_an_array_of_strings_is_a_list_of_texts() {
    assert_eq!(texts_in_json(r#" ["body mass", "a\"b", "\u00e9"] "#).unwrap(), ["body mass", "a\"b", "é"]);
    for other in ["[1]", r#"["a", null]"#, r#"[["a"]]"#, r#"["a""#, r#""a""#, "{}"] {
        assert_eq!(texts_in_json(other), None, "{other}");
    }
}
