//! A workspace of games in a temporary folder.

use std::fs;
use std::path::PathBuf;

use glowkiln_build::{BuildError, Page, Project, Site};
use tempfile::TempDir;

pub struct Games(TempDir);

impl Games {
    /// One package for each name, all with the same `[package.metadata.glowkiln]` table.
    pub fn new(names: &[&str], settings: &str) -> Self {
        let games = Self(TempDir::new().unwrap());
        games.write("Cargo.toml", format!("[workspace]\nresolver = \"3\"\nmembers = {names:?}"));
        for name in names {
            let manifest = format!(
                "[package]\nname = \"{name}\"\nedition = \"2024\"\n[package.metadata.glowkiln]\n{settings}"
            );
            games.write(&format!("{name}/Cargo.toml"), manifest);
            games.write(&format!("{name}/src/main.rs"), "fn main() {}");
        }
        games
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Their site, with `front` at its top.
    pub fn site(&self) -> Result<Site, BuildError> {
        let project = Project::open(self.0.path())?;
        Site::new(&project, project.packages().iter().map(Page::of).collect::<Result<_, _>>()?, "front")
    }
}
