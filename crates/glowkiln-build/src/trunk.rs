//! Writes the files that tell trunk how to build one page.

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::{Value, json};

use crate::error::Result;
use crate::page::Page;
use crate::project::Project;
use crate::template::{self, Purpose};
use crate::tools::{Tool, Toolbox, Version};

const TRUNK: Tool = Tool {
    program: "trunk",
    version: Version::AtLeast("0.21.14"),
    conda: Some("trunk=0.21.14"),
    cargo: Some("trunk@0.21.14"),
};
const WASM_OPT: Tool = Tool {
    program: "wasm-opt",
    version: Version::AtLeast("116"),
    conda: Some("binaryen=121"),
    cargo: Some("wasm-opt@0.116.1"),
};

/// Takes the place of trunk's own start-up script: `loader.js` reads the two addresses from it.
const PROGRAM_LINK: &str =
    r#"<link rel="modulepreload" id="glowkiln-program" href="{base}{js}" data-wasm="{base}{wasm}">"#;

/// How hard a build works on the wasm.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quality {
    /// Cargo's `play` profile, which the project must define: fast to run and quick to rebuild.
    Play,
    /// Cargo's `release` profile, then wasm-opt, short import names and a minified script.
    Release,
}

impl Toolbox {
    /// Makes available everything that building `project`'s pages takes.
    pub fn require_for(&mut self, project: &Project, quality: Quality) -> Result<()> {
        self.require_wasm_target(project.root())?;
        self.require(TRUNK)?;
        let version = project.wasm_bindgen_version()?;
        let package = format!("wasm-bindgen-cli@{version}");
        self.require(Tool {
            program: "wasm-bindgen",
            version: Version::Exactly(&version),
            conda: None,
            cargo: Some(&package),
        })?;
        if quality == Quality::Release {
            self.require(WASM_OPT)?;
        }
        Ok(())
    }
}

/// A folder with one page's generated `index.html` and trunk configuration.
pub(crate) struct Stage {
    pub(crate) folder: PathBuf,
    /// Saved by [`Stage::save`].
    pub(crate) config: Value,
}

impl Stage {
    pub(crate) fn new(project: &Project, page: &Page, purpose: Purpose) -> Result<Self> {
        // Inside the project even when the target folder isn't, so that cargo finds `.cargo/config.toml`.
        let kind = if matches!(purpose, Purpose::Dist(_)) { "dist" } else { "serve" };
        let within_project = Path::new("target/glowkiln").join(kind).join(&page.id);
        let folder = project.root().join(&within_project);
        let to_root: PathBuf = within_project.iter().map(|_| "..").collect();
        let to_page = to_root.join(page.folder.strip_prefix(project.root()).unwrap_or(&page.folder));
        fs_err::create_dir_all(&folder)?;
        template::write(page, purpose, &to_page, &folder)?;

        let release = purpose == Purpose::Dist(Quality::Release);
        let config = json!({
            "build": {
                "target": "index.html",
                "dist": "site",
                "release": release,
                "cargo_profile": if release { page.profile.as_str() } else { "play" },
                "offline": true,
                "public_url": "./",
                "pattern_script": PROGRAM_LINK,
                "pattern_preload": "",
            },
        });
        Ok(Self { folder, config })
    }

    /// Where trunk puts the built page.
    pub(crate) fn output(&self) -> PathBuf {
        self.folder.join("site")
    }

    /// Saves the configuration, and returns its path.
    pub(crate) fn save(&self) -> Result<PathBuf> {
        let file = self.folder.join("Trunk.json");
        fs_err::write(&file, self.config.to_string())?;
        Ok(file)
    }

    /// `trunk <action>` for this page.
    pub(crate) fn command(&self, action: &str, toolbox: &Toolbox) -> Result<Command> {
        let mut trunk = toolbox.command("trunk");
        // trunk refuses the usual `NO_COLOR=1`: it reads the variable as `true` or `false`.
        if std::env::var_os("NO_COLOR").is_some() {
            trunk.env("NO_COLOR", "true");
        }
        trunk.current_dir(&self.folder).args([action, "--skip-version-check", "--config"]).arg(self.save()?);
        Ok(trunk)
    }
}
