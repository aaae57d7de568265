//! `cargo xtask test`: each check as a step that can be run alone.

use std::fs;
use std::process::Command;
use std::time::Instant;

use anyhow::{Result, ensure};
use clap::ValueEnum;
use glowkiln_build::{Quality, Run, WASM_TARGET};

use crate::browsers::{self, Browser};
use crate::repository::Repository;

/// The crates that run only on a developer's machine.
const NATIVE_ONLY: [&str; 4] = ["glowkiln-bake", "glowkiln-build", "glowkiln-cli", "xtask"];

#[derive(clap::Args)]
pub struct Options {
    /// The steps to run [default: all]
    steps: Vec<Step>,
    /// Only this crate, in the clippy, docs, native and wasm steps
    #[arg(short, long = "package", value_name = "CRATE")]
    packages: Vec<String>,
    /// Only tests whose name contains this; in the browser step, files whose name does
    #[arg(long, value_name = "TEXT")]
    only: Option<String>,
    /// Require exactly these browsers [default: Chromium, and the others if they are installed]
    #[arg(long, value_delimiter = ',')]
    browsers: Vec<Browser>,
    /// Rewrite the reference pictures instead of comparing with them
    #[arg(long)]
    bless: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Step {
    /// rustfmt
    Format,
    /// Clippy, natively and for wasm
    Clippy,
    /// rustdoc, with warnings as errors
    Docs,
    /// Types and lints of all JavaScript
    Scripts,
    /// cargo test
    Native,
    /// wasm-bindgen-test in each browser
    Wasm,
    /// The optimised site, and each page's size against its budget
    Dist,
    /// The pages of tests/pages, into tests/dist
    Pages,
    /// The tests in tests/site, which play whatever was last built
    Browser,
    /// `glowkiln new`, `serve` and `dist` outside the checkout, installed from git and from packages
    Starter,
}

/// Runs every chosen step, even after one has failed, and then lists how each went.
pub fn run(repository: &mut Repository, options: &Options) -> Result<()> {
    let steps = if options.steps.is_empty() { Step::value_variants() } else { &options.steps };
    let mut checks = Checks { repository, options, browsers: Vec::new() };
    let mut summary = String::new();
    let mut passed = true;
    for step in steps {
        let name = step.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default();
        println!("\n== {name}");
        let start = Instant::now();
        let outcome = checks.run(*step);
        passed &= outcome.is_ok();
        let verdict = outcome.map_or_else(|error| format!("FAILED: {error:#}"), |()| "ok".into());
        summary += &format!("{name:<8}{:5} s  {verdict}\n", start.elapsed().as_secs());
    }
    print!("\n{summary}");
    if !checks.browsers.is_empty() {
        for browser in Browser::ALL {
            match checks.browsers.contains(&browser) {
                true => println!("{}: used", browser.name()),
                false if options.browsers.is_empty() => {
                    println!("{}: not found ({})", browser.name(), browser.advice())
                }
                false => {}
            }
        }
    }
    ensure!(passed, "some steps failed");
    Ok(())
}

struct Checks<'a> {
    repository: &'a mut Repository,
    options: &'a Options,
    /// Empty until a step needs a browser.
    browsers: Vec<Browser>,
}

impl Checks<'_> {
    fn run(&mut self, step: Step) -> Result<()> {
        match step {
            Step::Format => self.repository.cargo(&["fmt", "--all", "--check"]).run()?,
            Step::Clippy => self.clippy()?,
            Step::Docs => self
                .cargo(&["doc", "--no-deps", "--lib"], |name| name != "xtask")
                .env("RUSTDOCFLAGS", "-D warnings")
                .run()?,
            Step::Scripts => self.scripts()?,
            Step::Native => {
                let mut test = self.cargo(&["test", "--quiet", "--no-fail-fast"], |_| true);
                test.args(&self.options.only).envs(self.blessing()).run()?;
            }
            Step::Wasm => self.wasm_tests()?,
            Step::Dist => self.repository.dist(&[], Quality::Release)?,
            Step::Pages => self.repository.build_test_pages()?,
            Step::Browser => self.site_tests("tests/site")?,
            Step::Starter => self.site_tests("tests/starter")?,
        }
        Ok(())
    }

    /// The names of the chosen crates that `suits` accepts.
    fn packages(&self, suits: impl Fn(&str) -> bool) -> Vec<&str> {
        let chosen = &self.options.packages;
        let all = self.repository.project.packages().iter().map(|package| package.name());
        let names: Vec<_> =
            if chosen.is_empty() { all.collect() } else { chosen.iter().map(String::as_str).collect() };
        names.into_iter().filter(|name| suits(name)).collect()
    }

    fn cargo(&self, arguments: &[&str], suits: impl Fn(&str) -> bool) -> Command {
        let mut cargo = self.repository.cargo(arguments);
        cargo
            .arg("--all-features")
            .args(self.packages(suits).into_iter().flat_map(|name| ["--package", name]));
        cargo
    }

    fn blessing(&self) -> Option<(&str, &str)> {
        self.options.bless.then_some(("GLOWKILN_BLESS", "1"))
    }

    fn clippy(&self) -> Result<()> {
        const DENY: [&str; 3] = ["--", "-D", "warnings"];
        self.cargo(&["clippy", "--keep-going", "--all-targets"], |_| true).args(DENY).run()?;
        let for_the_web = |name: &str| !NATIVE_ONLY.contains(&name);
        if !self.packages(for_the_web).is_empty() {
            self.repository.toolbox.require_wasm_target(self.repository.project.root())?;
            self.cargo(&["clippy", "--keep-going", "--all-targets", "--target", WASM_TARGET], for_the_web)
                .args(DENY)
                .run()?;
        }
        Ok(())
    }

    fn scripts(&mut self) -> Result<()> {
        for config in ["tests/tsconfig.json", "tests/tsconfig.workers.json"] {
            self.repository
                .node()?
                .args(["tests/node_modules/typescript/bin/tsc", "--project", config])
                .run()?;
        }
        let eslint = [
            "tests/node_modules/eslint/bin/eslint.js",
            "--config",
            "tests/eslint.config.js",
            "--max-warnings=0",
        ];
        Ok(self.repository.node()?.args(eslint).run()?)
    }

    fn require_browsers(&mut self) -> Result<()> {
        let toolbox = &mut self.repository.toolbox;
        let mut browsers = self.options.browsers.clone();
        if browsers.is_empty() {
            browsers.extend(
                Browser::ALL
                    .into_iter()
                    .filter(|each| *each == Browser::Chromium || each.is_installed(toolbox)),
            );
        }
        browsers.iter().try_for_each(|browser| browser.require(toolbox))?;
        self.browsers = browsers;
        Ok(())
    }

    /// `command`, on an X display of its own if any of `browsers` needs one.
    fn on_display(&self, command: Command, browsers: &[Browser]) -> Command {
        if !browsers.iter().any(|browser| browser.needs_display()) {
            return command;
        }
        let mut xvfb = self.repository.toolbox.command("xvfb-run");
        xvfb.args(["--auto-servernum", "--server-args=-screen 0 1280x1024x24"])
            .arg(command.get_program())
            .args(command.get_args());
        xvfb.current_dir(self.repository.project.root());
        xvfb.envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))));
        xvfb
    }

    fn wasm_tests(&mut self) -> Result<()> {
        self.repository.toolbox.require_for(&self.repository.project, Quality::Play)?;
        self.require_browsers()?;
        let project = &self.repository.project;
        let has_wasm_tests = |name: &str| {
            project.packages().iter().any(|each| each.name() == name && each.depends_on("wasm-bindgen-test"))
        };
        ensure!(
            !self.packages(has_wasm_tests).is_empty(),
            "none of these crates depends on wasm-bindgen-test"
        );
        let mut failed = Vec::new();
        for browser in &self.browsers {
            println!("-- {}", browser.name());
            let mut test =
                self.cargo(&["test", "--tests", "--no-fail-fast", "--target", WASM_TARGET], has_wasm_tests);
            test.args(&self.options.only).envs(self.blessing());
            let mut test = self.on_display(test, &[*browser]);
            for other in Browser::ALL {
                test.env_remove(other.driver().1);
            }
            let (driver, variable) = browser.driver();
            test.env(variable, self.repository.toolbox.find(driver).unwrap_or_default());
            test.env(
                "WASM_BINDGEN_TEST_WEBDRIVER_JSON",
                project.root().join(format!("tests/webdriver/{}.json", browser.name())),
            );
            test.envs([
                ("WASM_BINDGEN_USE_BROWSER", "1"),
                ("WASM_BINDGEN_TEST_TIMEOUT", "300"),
                ("WASM_BINDGEN_TEST_DRIVER_TIMEOUT", "60"),
            ]);
            if !browser.needs_display() {
                test.env("EGL_PLATFORM", "surfaceless");
            }
            if test.run().is_err() {
                failed.push(browser.name());
            }
        }
        ensure!(failed.is_empty(), "in {}", failed.join(" and "));
        Ok(())
    }

    fn site_tests(&mut self, folder: &str) -> Result<()> {
        self.repository.toolbox.require_for(&self.repository.project, Quality::Play)?;
        self.require_browsers()?;
        let only = self.options.only.as_deref().unwrap_or_default();
        let mut files = Vec::new();
        for entry in fs::read_dir(self.repository.project.root().join(folder))? {
            let name = entry?.file_name().to_string_lossy().into_owned();
            if name.ends_with(".test.js") && name.contains(only) {
                files.push(format!("{folder}/{name}"));
            }
        }
        files.sort();
        ensure!(!files.is_empty(), "no file in {folder} has `{only}` in its name");
        let mut node = self.repository.node()?;
        // A file that leaves a browser open must not hang the run.
        const LIMIT: &str = "--test-timeout=600000";
        // A browser that is slow to close must not keep a finished file waiting.
        const EXIT: &str = "--test-force-exit";
        // One file at a time: browsers that draw without a GPU would starve each other of frames.
        node.args(["--test", "--test-reporter=spec", "--test-concurrency=1", LIMIT, EXIT])
            .args(files)
            .envs(self.blessing());
        node.env("XTASK", std::env::current_exe()?)
            .env("CHROMIUM", browsers::chromium(&mut self.repository.toolbox)?);
        node.env(
            "GLOWKILN_BROWSERS",
            self.browsers.iter().map(|browser| browser.name()).collect::<Vec<_>>().join(","),
        );
        Ok(self.on_display(node, &self.browsers).run()?)
    }
}
