//! Where a new game gets the runtime from.

use std::fmt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use serde_json::{Value, json};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const CRATES_IO: [&str; 2] =
    ["https://github.com/rust-lang/crates.io-index", "sparse+https://index.crates.io/"];
/// What the starter game uses.
const FEATURES: &str = r#"features = ["vfx"]"#;

#[derive(Debug, PartialEq)]
pub enum Runtime {
    Git {
        url: String,
        commit: Option<String>,
    },
    /// The runtime's crate in a checkout.
    Crate(PathBuf),
    /// The unpacked output of `cargo package`: each crate's name and folder.
    Packages(Vec<(String, PathBuf)>),
    /// By its index, unless it is crates.io.
    Registry(Option<String>),
}

impl Runtime {
    /// The runtime that this command was installed or built beside.
    pub fn of_this_command() -> Result<Self> {
        // `cargo install` keeps a record beside its `bin` folder.
        let program = std::env::current_exe()?.canonicalize()?;
        let record =
            program.ancestors().nth(2).and_then(|root| std::fs::read(root.join(".crates2.json")).ok());
        let record: Value = record.and_then(|json| serde_json::from_slice(&json).ok()).unwrap_or_default();
        let mut installs = record["installs"].as_object().into_iter().flat_map(|installs| installs.keys());
        if let Some(runtime) = installs.find_map(|id| Self::of_install(id)) {
            return Ok(runtime);
        }
        let built_in = Path::new(env!("CARGO_MANIFEST_DIR"));
        Self::in_folder(built_in.parent().unwrap_or(built_in))
            .context("the runtime that this command was built beside has gone: name one with --runtime")
    }

    /// From cargo's id of an installed package, such as `glowkiln-cli 0.1.0 (git+https://host/path#commit)`.
    fn of_install(id: &str) -> Option<Self> {
        let source =
            id.strip_prefix(concat!(env!("CARGO_PKG_NAME"), " "))?.split_once(" (")?.1.strip_suffix(')')?;
        if let Some((address, commit)) = source.strip_prefix("git+").and_then(|rest| rest.rsplit_once('#')) {
            return Some(Self::Git { url: address.split('?').next()?.into(), commit: Some(commit.into()) });
        }
        let index = source.strip_prefix("registry+").or(source.starts_with("sparse+").then_some(source))?;
        Some(Self::Registry((!CRATES_IO.contains(&index)).then(|| index.into())))
    }

    /// What `--runtime` names.
    pub fn named(given: &str) -> Result<Self> {
        if given.contains("://") {
            return Ok(Self::Git { url: given.into(), commit: None });
        }
        match given.split_once(':') {
            Some((host, path)) if host.contains('@') => Self::named(&format!("ssh://{host}/{path}")),
            _ => Self::in_folder(&std::path::absolute(given)?),
        }
    }

    fn in_folder(folder: &Path) -> Result<Self> {
        let ending = format!("-{VERSION}");
        if folder.join(format!("glowkiln{ending}/Cargo.toml")).is_file() {
            let mut packages = Vec::new();
            for entry in fs_err::read_dir(folder)? {
                let entry = entry?;
                if let Some(name) = entry.file_name().to_string_lossy().strip_suffix(&ending)
                    && name.starts_with("glowkiln")
                    && !["glowkiln-bake", "glowkiln-build", "glowkiln-cli"].contains(&name)
                {
                    packages.push((name.to_owned(), entry.path()));
                }
            }
            packages.sort();
            return Ok(Self::Packages(packages));
        }
        let places = [folder.join("crates/glowkiln"), folder.join("glowkiln"), folder.to_owned()];
        let is_runtime = |place: &PathBuf| {
            let manifest = std::fs::read_to_string(place.join("Cargo.toml")).unwrap_or_default();
            manifest.lines().any(|line| line == r#"name = "glowkiln""#)
        };
        match places.into_iter().find(is_runtime) {
            Some(place) => Ok(Self::Crate(place)),
            None => {
                bail!("{} holds neither a checkout of glowkiln nor its unpacked packages", folder.display())
            }
        }
    }

    /// The rest of a manifest, from the top of `[dependencies]` on.
    pub fn dependency(&self) -> String {
        // A JSON string is also a TOML string.
        let path = |path: &Path| json!(path.to_string_lossy());
        let source = match self {
            Self::Git { url, commit: None } => format!("git = {}", json!(url)),
            Self::Git { url, commit: Some(commit) } => {
                format!("git = {}, rev = {}", json!(url), json!(commit))
            }
            Self::Crate(folder) => format!("path = {}", path(folder)),
            Self::Registry(Some(index)) => {
                format!("version = \"{VERSION}\", registry-index = {}", json!(index))
            }
            Self::Registry(None) | Self::Packages(_) => format!("version = \"{VERSION}\""),
        };
        let mut lines = format!("glowkiln = {{ {source}, {FEATURES} }}");
        if let Self::Packages(packages) = self {
            lines += "\n\n[patch.crates-io]";
            lines.extend(
                packages
                    .iter()
                    .map(|(name, folder)| format!("\n{} = {{ path = {} }}", json!(name), path(folder))),
            );
        }
        lines
    }
}

impl fmt::Display for Runtime {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Git { url, .. } | Self::Registry(Some(url)) => f.write_str(url),
            Self::Crate(folder) => folder.display().fmt(f),
            Self::Packages(_) => f.write_str("its unpacked packages"),
            Self::Registry(None) => f.write_str("crates.io"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cargos_record_of_an_install_names_the_runtime() {
        let source = |id: &str| Runtime::of_install(id).map(|runtime| runtime.dependency());
        let git = source("glowkiln-cli 0.1.0 (git+file:///my%20code/kiln?branch=next#abc123)").unwrap();
        assert!(git.contains(r#"git = "file:///my%20code/kiln", rev = "abc123""#), "{git}");
        let registry = source("glowkiln-cli 0.1.0 (registry+https://github.com/rust-lang/crates.io-index)");
        assert_eq!(registry, Some(format!("glowkiln = {{ version = \"{VERSION}\", {FEATURES} }}")));
        assert!(
            source("glowkiln-cli 0.1.0 (sparse+https://example.com/)").unwrap().contains("registry-index")
        );
        assert_eq!(source("glowkiln-cli 0.1.0 (path+file:///kiln)"), None);
        assert_eq!(source("trunk 0.21.14 (git+file:///trunk#abc123)"), None);
    }
}
