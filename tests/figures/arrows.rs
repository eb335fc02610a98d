//! The arrows of docs/architecture.md point one way.

use std::fs;
use std::path::{Path, PathBuf};

/// Each module may use only those after it, in every chain that holds them both.
const CHAINS: [&str; 2] = [
    "wasm exercise figure api run optim model data settings random linalg sort format decimal platform error",
    "wasm render scene settings random linalg sort format decimal platform error",
];

fn may_use(user: &str, used: &str) -> bool {
    let is_after = |chain: &&str| chain.split(' ').skip_while(|&name| name != user).any(|name| name == used);
    CHAINS.iter().any(is_after) || (used == "scene" && matches!(user, "figure" | "exercise"))
}

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => path.extension().filter(|&kind| kind == "rs").map(|_| path.into()).into_iter().collect(),
    }
}

/// The modules in `crate::a::b` and in `crate::{a, b}`.
fn modules_named(code: &str) -> Vec<&str> {
    let paths = code.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(list) => list[..list.find('}').unwrap()].split(',').map(str::trim).collect(),
        None => vec![rest],
    });
    let names = paths.filter_map(|path| path.split(|c: char| !c.is_alphanumeric()).next());
    names.filter(|name| name.starts_with(char::is_lowercase)).collect()
}

#[test]
fn no_module_uses_one_above_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut arrows = 0;
    for path in sources(&root) {
        let user = path.strip_prefix(&root).unwrap().iter().next().unwrap().to_str().unwrap().trim_end_matches(".rs");
        for used in modules_named(&fs::read_to_string(&path).unwrap()) {
            assert!(may_use(user, used), "{} uses {used}", path.display());
            arrows += 1;
        }
    }
    assert!(arrows > 100 && !may_use("figure", "render") && !may_use("data", "model"));
}
