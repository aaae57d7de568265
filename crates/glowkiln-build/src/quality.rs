//! The two qualities of build, and the tools that each takes.

use crate::error::Result;
use crate::project::Project;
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

/// How hard a build works on the wasm.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quality {
    /// Cargo's `play` profile, which the project must define: fast to run and quick to rebuild.
    Play,
    /// The page's profile, `release` by default, then wasm-opt, short import names and a minified script.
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
