//! The built-in tables and the generators.

use surprisal::data::{BUILTINS, Cells, builtin, generate};
use wasm_bindgen_test::wasm_bindgen_test;

#[wasm_bindgen_test(unsupported = test)]
fn built_in_tables_match_their_sources() {
    let rows: Vec<_> = BUILTINS.iter().map(|(name, _)| builtin(name).unwrap().rows).collect();
    assert_eq!(rows, [2930, 344, 1024, 3072]);
    // Means of the original tables, from pandas.
    for (table, column, mean) in
        [("ames", "area", 1499.6904), ("ames", "price", 180.7961), ("penguins", "body_mass_g", 4201.7544)]
    {
        let Cells::Numbers(mut values) = builtin(table).unwrap().column(column).unwrap().cells.clone() else {
            panic!()
        };
        values.retain(|value| !value.is_nan());
        assert!((values.iter().sum::<f64>() / values.len() as f64 - mean).abs() < 1e-4, "{column}");
    }
    assert!(builtin("iris").unwrap_err().message.contains("penguins"));
}

#[wasm_bindgen_test(unsupported = test)]
fn generators_never_change() {
    let sets = [
        generate::chapter_logistic(),
        generate::chapter_network(),
        generate::circle(50, 0.1, 1),
        generate::rings(50, 3, 0.1, 1),
        generate::xor(50, 0.1, 1),
        generate::two_blobs(50, 0.1, 1),
        generate::blobs(50, 5, 0.1, 1),
        generate::spiral(50, 3, 0.1, 1),
        generate::plane(50, 0.1, 1),
        generate::bumps(50, 0.1, 1),
        generate::coins(50, 20, 1),
    ];
    let fingerprints =
        sets.map(|set| set.to_flat().iter().zip(1..).map(|(value, place)| value * f64::from(place)).sum::<f64>());
    let pinned = [
        878439.4652288032,
        7317672.068493273,
        1196.3272766839223,
        4174.715556732383,
        2445.745130898134,
        1894.6932890491942,
        7894.693289049193,
        4281.251349743943,
        -1090.9711142162723,
        -1014.4960410533367,
        501.0,
    ];
    assert_eq!(fingerprints, pinned);
}

#[wasm_bindgen_test(unsupported = test)]
fn coins_have_exactly_the_heads_asked_for() {
    for heads in [0, 87, 128] {
        assert_eq!(generate::coins(128, heads, 3).response.iter().sum::<f64>(), heads as f64);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn more_rows_keep_the_earlier_ones() {
    assert!(generate::spiral(90, 2, 0.05, 4).to_flat().starts_with(&generate::spiral(31, 2, 0.05, 4).to_flat()));
}
