//! What cargo knows about the workspace that holds the games.

use std::path::{Path, PathBuf};
use std::process::Command;

use serde::Deserialize;

use crate::error::{BuildError, Result};
use crate::process::Run;

/// A cargo workspace, or a single package.
#[derive(Clone, Debug, Deserialize)]
pub struct Project {
    workspace_root: PathBuf,
    target_directory: PathBuf,
    packages: Vec<Package>,
}

/// One member of a [`Project`].
#[derive(Clone, Debug, Deserialize)]
pub struct Package {
    pub(crate) name: String,
    pub(crate) description: Option<String>,
    pub(crate) manifest_path: PathBuf,
    pub(crate) metadata: serde_json::Value,
    dependencies: Vec<Dependency>,
}

#[derive(Clone, Debug, Deserialize)]
struct Dependency {
    name: String,
    path: Option<PathBuf>,
}

impl Project {
    /// Reads the project that `folder` is in.
    pub fn open(folder: &Path) -> Result<Self> {
        let json = Command::new("cargo")
            .current_dir(folder)
            .args(["metadata", "--format-version=1", "--no-deps"])
            .read()?;
        serde_json::from_str(&json).map_err(|error| BuildError::invalid(folder, error))
    }

    /// The folder of the workspace's `Cargo.toml`.
    pub fn root(&self) -> &Path {
        &self.workspace_root
    }

    /// Where cargo puts what it builds.
    pub fn target_folder(&self) -> &Path {
        &self.target_directory
    }

    /// The workspace's members.
    pub fn packages(&self) -> &[Package] {
        &self.packages
    }

    /// The locked version of wasm-bindgen, which its command-line tools must match. Downloads the
    /// project's dependencies if they aren't here yet.
    pub fn wasm_bindgen_version(&self) -> Result<String> {
        Command::new("cargo").current_dir(self.root()).arg("fetch").run()?;
        let id = Command::new("cargo").current_dir(self.root()).args(["pkgid", "wasm-bindgen"]).read()?;
        Ok(id.trim().rsplit(['@', '#']).next().unwrap_or_default().to_owned())
    }

    /// `folder`, and the folder of every local package that the package there is built from.
    pub(crate) fn source_folders(&self, folder: &Path) -> Vec<PathBuf> {
        let mut folders = vec![folder.to_owned()];
        let mut next = 0;
        while let Some(folder) = folders.get(next).cloned() {
            let package = self.packages.iter().filter(|package| package.folder() == folder);
            for path in
                package.flat_map(|package| &package.dependencies).filter_map(|each| each.path.as_ref())
            {
                if !folders.contains(path) {
                    folders.push(path.clone());
                }
            }
            next += 1;
        }
        folders
    }
}

impl Package {
    /// The package's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The folder of its `Cargo.toml`.
    pub fn folder(&self) -> &Path {
        self.manifest_path.parent().unwrap_or(&self.manifest_path)
    }

    /// Whether it names `dependency` directly, for its code or for its tests.
    pub fn depends_on(&self, dependency: &str) -> bool {
        self.dependencies.iter().any(|each| each.name == dependency)
    }
}
