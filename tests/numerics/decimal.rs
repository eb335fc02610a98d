//! The crate's reading of decimals, against the standard library's.

use surprisal::decimal::decimal;
use surprisal::random::{Random, Stream};
use wasm_bindgen_test::wasm_bindgen_test;

fn assert_same(text: &str) {
    let bits = |value: f64| if value.is_nan() { f64::NAN.to_bits() } else { value.to_bits() };
    assert_eq!(decimal(text).map(bits), text.parse().ok().map(bits), "{text}");
}

#[wasm_bindgen_test(unsupported = test)]
fn odd_forms_are_read_or_refused_alike() {
    let forms = "|-|+|.|-.|-0|-0.0|+1|1.|.5|-.5|1..2|1.2.3|1.2.|--1|1e|e1|1e+3|1E-3|1e400|1e-400|1_0|0x1| 1|1 |007|inf|-Infinity|\
        NaN|-nan|infinit|4.9e-324|2.4703282292062328e-324|2.2250738585072011e-308|1.7976931348623158e308|9007199254740993|\
        9007199254740993.0000000000000000000000001|999999999999999|1e99999999999999999999|٣";
    forms.split('|').for_each(assert_same);
}

#[wasm_bindgen_test(unsupported = test)]
fn every_length_and_size_rounds_to_the_same_bits() {
    let mut random = Random::new(1, Stream::Data);
    for round in 0..20_000 {
        let (mantissa, places) = (random.normal(0.0, 1.0), round % 22);
        let reach = if round % 5 == 0 { 330.0 } else { 40.0 };
        assert_same(&format!("{mantissa:.places$}e{:.0}", random.uniform(-reach, reach)));
        assert_same(&format!("{:.places$}", mantissa * 10_f64.powf(random.uniform(-4.0, 16.0))));
    }
}
