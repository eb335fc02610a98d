use surprisal::{api, data};

fn main() -> surprisal::Result<()> {
    let settings = api::train_settings().with("model", "logistic")?.with("x", "body_mass_g")?.with("y", "sex")?;
    let mut training = api::train(&data::builtin("penguins")?, &settings)?;
    let steps = training.by_ref().count();
    println!("{steps} {}", training.objective());
    Ok(())
}
