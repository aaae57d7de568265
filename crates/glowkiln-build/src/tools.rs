//! Finds each tool on `PATH`, or installs it into a cache folder.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, io};

use crate::WASM_TARGET;
use crate::error::{BuildError, Result};
use crate::process::Run;

/// Which versions of a [`Tool`] will do.
#[derive(Clone, Copy, Debug)]
pub enum Version<'a> {
    /// This one only.
    Exactly(&'a str),
    /// This one or any later one.
    AtLeast(&'a str),
}

/// A program that a build needs, and the packages that hold it.
#[derive(Clone, Copy, Debug)]
pub struct Tool<'a> {
    /// The program's name. It must answer `--version`.
    pub program: &'a str,
    /// The versions that will do.
    pub version: Version<'a>,
    /// Its package on conda-forge, which takes seconds where micromamba is installed.
    pub conda: Option<&'a str>,
    /// Its crate and version, which take minutes but need only Rust.
    pub cargo: Option<&'a str>,
}

/// The tools found so far, and the `PATH` that reaches them.
#[derive(Clone, Debug)]
pub struct Toolbox {
    cache: PathBuf,
    added: Vec<PathBuf>,
    inherited: Vec<PathBuf>,
}

impl Toolbox {
    /// Looks on `PATH`, and installs into `GLOWKILN_CACHE` or else `glowkiln` in the user's cache folder.
    pub fn new() -> Result<Self> {
        let chosen = env::var_os("GLOWKILN_CACHE").map(std::path::absolute).transpose()?;
        let cache = chosen.or_else(|| Some(dirs::cache_dir()?.join("glowkiln")));
        let cache =
            cache.ok_or_else(|| io::Error::other("this user has no cache folder: set GLOWKILN_CACHE"))?;
        Ok(Self::with_path(cache, env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect()))
    }

    /// Looks in the folders of `path`, and installs into `cache`.
    pub fn with_path(cache: PathBuf, path: Vec<PathBuf>) -> Self {
        Self { cache, added: Vec::new(), inherited: path }
    }

    /// The folders in the cache that hold a required tool.
    pub fn added_folders(&self) -> &[PathBuf] {
        &self.added
    }

    /// Where `program` is, if it is installed.
    pub fn find(&self, program: &str) -> Option<PathBuf> {
        which::which_in(program, Some(self.path()), &self.cache).ok()
    }

    /// A command for `program`. It and its children see every required tool on their `PATH`.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(self.find(program).unwrap_or_else(|| program.into()));
        command.env("PATH", self.path());
        command
    }

    /// Makes `tool` available, installing it first if no suitable version is on `PATH` or in the cache.
    pub fn require(&mut self, tool: Tool) -> Result<()> {
        if self.find(tool.program).is_some_and(|program| tool.version.is_met_by(&program)) {
            return Ok(());
        }
        let (Version::Exactly(version) | Version::AtLeast(version)) = tool.version;
        let home = self.cache.join(format!("{}-{version}", tool.program));
        let bin = home.join("bin");
        let installed = || {
            which::which_in(tool.program, Some(&bin), &home)
                .is_ok_and(|program| tool.version.is_met_by(&program))
        };
        let mut installers = self.installers(tool, &home).into_iter();
        while !installed() {
            let Some((notice, mut installer)) = installers.next() else {
                let or_later = if matches!(tool.version, Version::AtLeast(_)) { " or later" } else { "" };
                let advice = format!("install version {version}{or_later} and put it on PATH");
                return Err(BuildError::MissingTool { tool: tool.program.into(), advice });
            };
            eprintln!("Installing {} into {}, once, {notice}", tool.program, home.display());
            if let Err(error) = installer.run() {
                eprintln!("{error}");
            }
        }
        self.added.push(bin);
        Ok(())
    }

    /// Makes the Rust toolchain that `folder` uses able to compile for the web.
    pub fn require_wasm_target(&self, folder: &Path) -> Result<()> {
        let libraries = self
            .command("rustc")
            .current_dir(folder)
            .args(["--print=target-libdir", "--target", WASM_TARGET])
            .read()?;
        if Path::new(libraries.trim()).is_dir() {
            return Ok(());
        }
        eprintln!("Adding Rust's {WASM_TARGET} target, once");
        self.command("rustup").current_dir(folder).args(["target", "add", WASM_TARGET]).run().map_err(
            |error| {
                let advice = format!("{error}; install it from wherever your Rust came from");
                BuildError::MissingTool { tool: format!("Rust's {WASM_TARGET} target"), advice }
            },
        )
    }

    /// The ways to install `tool`, quickest first.
    fn installers(&self, tool: Tool, home: &Path) -> Vec<(&'static str, Command)> {
        let mut installers = Vec::new();
        // Conda lays its Windows packages out in other folders.
        if let Some(package) = tool.conda.filter(|_| cfg!(unix) && self.find("micromamba").is_some()) {
            let mut conda = self.command("micromamba");
            conda
                .args(["create", "--yes", "--quiet", "--channel=conda-forge", package, "--prefix"])
                .arg(home);
            installers.push(("from conda-forge", conda));
        }
        if let Some(package) = tool.cargo {
            let mut cargo = self.command("cargo");
            cargo
                .args(["install", "--locked", "--force", package, "--root"])
                .arg(home)
                .env_remove("CARGO_TARGET_DIR");
            installers.push(("from source, which takes some minutes", cargo));
        }
        installers
    }

    fn path(&self) -> OsString {
        env::join_paths(self.added.iter().chain(&self.inherited)).unwrap_or_default()
    }
}

impl Version<'_> {
    fn is_met_by(self, program: &Path) -> bool {
        let Ok(output) = Command::new(program).arg("--version").output() else { return false };
        let found = first_version(&String::from_utf8_lossy(&output.stdout));
        match self {
            Self::Exactly(wanted) => found == first_version(wanted),
            Self::AtLeast(wanted) => found >= first_version(wanted),
        }
    }
}

/// `[0, 21, 14]` from `trunk 0.21.14`.
fn first_version(text: &str) -> Vec<u32> {
    let mut numbers = text.split(|c: char| !c.is_ascii_digit() && c != '.');
    let first = numbers.find(|word| word.starts_with(|c: char| c.is_ascii_digit())).unwrap_or_default();
    first.split('.').map_while(|part| part.parse().ok()).collect()
}
