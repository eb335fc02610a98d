//! From a table to a model and back: names, units, classes, and what is refused.

use surprisal::api::{self, Coefficient, Fit, Fitting, Learned};
use surprisal::data::{READ_OPTIONS, Table, builtin, read_table};
use surprisal::settings::Settings;
use surprisal::{Code, Result};
use wasm_bindgen_test::wasm_bindgen_test;

use crate::engine::assert_close;

fn table(text: &str) -> Table {
    read_table(text, &Settings::new(READ_OPTIONS)).unwrap()
}

/// From text such as `model=linear; x=a b`.
fn settings(base: Settings, text: &str) -> Settings {
    text.split("; ")
        .map(|pair| pair.split_once('=').unwrap())
        .fold(base, |base, (name, value)| base.with(name, value).unwrap())
}

fn fit(table: &Table, text: &str) -> Result<Fit> {
    api::fit(table, &settings(api::fit_settings(), text))
}

fn values(coefficients: &[Coefficient]) -> Vec<f64> {
    coefficients.iter().map(|coefficient| coefficient.value).collect()
}

#[wasm_bindgen_test(unsupported = test)]
fn coefficients_are_in_the_files_units_however_they_were_found() {
    let penguins = builtin("penguins").unwrap();
    for text in [
        "model=linear; x=bill_length_mm species sex; y=body_mass_g",
        "model=linear; x=bill_length_mm; y=body_mass_g; degree=3",
        "model=logistic; x=body_mass_g species; y=sex",
        "model=softmax; x=body_mass_g sex; y=species",
        "model=ordinal; x=bill_length_mm sex; y=species; classes=gentoo adelie chinstrap",
    ] {
        let (raw, scaled) =
            (fit(&penguins, text).unwrap(), fit(&penguins, &format!("{text}; standardize=true")).unwrap());
        assert_close(&values(&raw.coefficients), &raw.parameters, 1e-12);
        assert_close(&values(&scaled.coefficients), &raw.parameters, 1e-8);
        let errors: Vec<f64> =
            scaled.coefficients.iter().filter_map(|coefficient| coefficient.standard_error).collect();
        assert_close(&errors, &raw.standard_errors.unwrap(), 1e-8);
        assert_close(&[scaled.log_likelihood.unwrap()], &[raw.log_likelihood.unwrap()], 1e-10);

        let newton = settings(api::train_settings(), &format!("{text}; optimizer=newton; scheme=zero"));
        let mut training = api::train(&penguins, &newton).unwrap();
        training.run.seek(usize::MAX);
        assert_close(&[training.objective()], &[scaled.objective], 1e-10);
        if !text.contains("softmax") {
            assert_close(&values(&training.coefficients()), &raw.parameters, 1e-6);
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn text_and_dates_are_features_and_missing_rows_are_named() {
    let sales = table("day,shop,y\n2024-03-01,b,3\n2024-03-02,a,2\n2024-03-03,c,\n2024-03-04,b,6\n2024-03-05,a,5\n");
    let best = fit(&sales, "model=linear; x=day shop; y=y").unwrap();
    assert_eq!(best.coefficients.iter().map(|c| c.name.as_str()).collect::<Vec<_>>(), ["intercept", "day", "shop = b"]);
    assert_eq!([0, 1, 2, 3].map(|row| best.design.table_row(row)), [0, 1, 3, 4]);
    assert_eq!(best.design.notes[0], "1 row is left out for a missing value in “y” (line 4).");
    assert_close(&best.predict_typed(&["2024-03-10", " B "]).unwrap(), &[12.0], 1e-12);
    assert_eq!(best.predict_typed(&["2024-03-10", "c"]).unwrap_err().culprits, ["shop"]);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_coin_that_shows_one_side_still_has_two() {
    for (rows, more, theta) in [("heads", "", 1.0), ("No", "", 0.0), ("-1", "", 0.0), ("cat", "; classes=dog cat", 1.0)]
    {
        let best = fit(&table(&format!("y\n{rows}\n{rows}\n")), &format!("model=bernoulli; y=y{more}")).unwrap();
        assert_eq!((best.parameters, best.standard_errors), (vec![theta], None));
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn test_rows_have_no_say_in_the_fit() {
    let ames = builtin("ames").unwrap();
    let best = fit(&ames, "model=linear; x=area; y=price; testShare=0.25; standardize=true").unwrap();
    assert_eq!((best.design.data.rows(), best.design.test.rows()), (2197, 733));
    assert_close(&best.parameters[..1], &[0.0], 1e-12);
    let (test, beta) = (&best.design.test, &best.parameters);
    let squares = test.features[0].iter().zip(&test.response).map(|(x, y)| (y - beta[0] - beta[1] * x).powi(2));
    assert_close(&[best.test_objective().unwrap()], &[squares.sum::<f64>() / 733.0], 1e-12);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_fit_can_go_one_iteration_at_a_time() {
    let (data, text) = (builtin("logistic").unwrap(), "model=logistic; x=x1 x2; y=y");
    let mut fitting = Fitting::new(&data, &settings(api::fit_settings(), text)).unwrap();
    let mut progress = vec![fitting.progress()];
    while !fitting.work().unwrap() {
        progress.push(fitting.progress());
    }
    assert!(progress.len() > 3 && progress.is_sorted());
    assert_eq!(fitting.finish().unwrap().parameters, fit(&data, text).unwrap().parameters);
}

#[wasm_bindgen_test(unsupported = test)]
fn each_refusal_blames_the_right_columns() {
    let row = |i: i32| {
        let (a, b) = (i * 7 % 11, i * 5 % 13);
        format!(
            "P{i},{a},{b},{},{},{},{},4,0\n",
            i % 2,
            u8::from(a + b > 11),
            u8::from(a > 4),
            ["x", "y", "z"][i as usize % 3]
        )
    };
    let data = table(&format!("id,a,b,noise,both,one,kind,four,zero\n{}", (0..60).map(row).collect::<String>()));
    for (text, code, culprits) in [
        ("model=logistic; x=noise a b; y=both", Code::Separable, "a b"),
        ("model=logistic; x=noise a b; y=one", Code::Separable, "a"),
        ("model=linear; x=id; y=a", Code::TooLarge, "id"),
        ("model=linear; x=a four; y=b", Code::Collinear, "four"),
        ("model=linear; x=a A; y=b", Code::Collinear, "a"),
        ("model=linear; x=a b; y=b", Code::BadSetting, "b"),
        ("model=linear; x=a; y=kind", Code::BadData, "kind"),
        ("model=linear; x=a noise; y=b; degree=2", Code::BadSetting, "degree"),
        ("model=linear; y=b", Code::BadSetting, "x"),
        ("model=linear; x=a; y=b; l1=0.1", Code::BadSetting, "l1"),
        ("model=logistic; x=a; y=kind", Code::BadData, "kind"),
        ("model=softmax; x=a; y=four", Code::OneClass, "four"),
        ("model=ordinal; x=a; y=kind; classes=x y", Code::BadSetting, "classes"),
        ("model=naive-bayes; x=noise a; y=one", Code::BadData, "a"),
        ("model=binomial; y=a", Code::BadSetting, "trials"),
        ("model=binomial; y=a; trials=5", Code::BadData, "a"),
        ("model=normal; y=four", Code::BadData, "four"),
        ("model=exponential; y=zero", Code::BadData, "zero"),
        ("model=svm; x=a b; y=noise; kernel=quadratic; gamma=1e6", Code::BadSetting, "standardize cost"),
        ("model=network; x=a; y=b", Code::BadSetting, "model"),
    ] {
        let error = fit(&data, text).unwrap_err();
        assert_eq!((error.code, error.culprits.join(" ").as_str()), (code, culprits), "{text}: {error}");
    }
}
