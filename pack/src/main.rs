//! `pack MODULE PACKED [--quick]`

fn main() -> Result<(), Box<dyn std::error::Error>> {
    use pack::{Effort, pack, unpack};

    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (from, to, effort) = match &arguments[..] {
        [from, to] => (from, to, Effort::Full),
        [from, to, flag] if flag == "--quick" => (from, to, Effort::Quick),
        _ => return Err("Usage: pack MODULE PACKED [--quick]".into()),
    };
    let module = std::fs::read(from)?;
    let packed = pack(&module, effort).map_err(|error| error.to_string())?;
    if unpack(&packed) != module {
        return Err(format!("{from} would not unpack to the same bytes. Pass it through wasm-opt first.").into());
    }
    Ok(std::fs::write(to, packed)?)
}
