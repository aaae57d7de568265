//! Lists the presets in `components/`, so that the workbench carries them wherever it is built.

use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=components");
    let folder = fs::read_dir(env::current_dir()?.join("components"))?;
    let mut files = folder.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
    files.retain(|file| file.extension().is_some_and(|extension| extension == "json"));
    files.sort();
    let texts: Vec<String> = files.iter().map(|file| format!("include_str!({file:?})")).collect();
    Ok(fs::write(PathBuf::from(env::var("OUT_DIR")?).join("presets.rs"), format!("&[{}]", texts.join(",")))?)
}
