//! `cargo xtask bench`: builds what each measurement needs, and runs its script.

use std::env::consts::EXE_SUFFIX;

use anyhow::Result;
use glowkiln_build::{Quality, Run};

use crate::browsers;
use crate::repository::Repository;

struct Bench {
    name: &'static str,
    script: &'static str,
    subject: Subject,
}

/// What is built for a script to measure.
enum Subject {
    /// These pages, which it finds in `dist/`.
    Pages(&'static [&'static str]),
    /// This page, whose folder it is given.
    BesidePeers(&'static str),
    /// The workbench, and the `glowkiln` command, whose path it is given.
    Baker,
    TestPages,
}

/// The first takes any arguments that name no other.
const BENCHES: [Bench; 9] = [
    Bench::new("yardstick", "tests/yardstick/measure.mjs", Subject::BesidePeers("bench")),
    Bench::new("calls", "tests/calls/measure.mjs", Subject::BesidePeers("calls-bench")),
    Bench::new("software", "tests/yardstick/software.mjs", Subject::Pages(&["bench"])),
    Bench::new("effects", "tests/effects/measure.mjs", Subject::BesidePeers("bench")),
    Bench::new("baker", "tests/baker/measure.mjs", Subject::Baker),
    Bench::new("stress", "tests/yardstick/stress.mjs", Subject::Pages(&["survivors"])),
    Bench::new("lantern", "tests/lantern-speed.js", Subject::Pages(&["lantern"])),
    Bench::new(
        "loading",
        "tests/loading-speed.js",
        Subject::Pages(&["sprites", "hello", "survivors", "lantern"]),
    ),
    Bench::new("soak", "tests/soak.js", Subject::TestPages),
];

pub fn help() -> String {
    let names = BENCHES.map(|bench| bench.name).join(", ");
    format!("One of {names} and its arguments, or only those of tests/yardstick/README.md [default: all]")
}

pub fn run(repository: &mut Repository, arguments: &[String]) -> Result<()> {
    let Some((name, rest)) = arguments.split_first() else {
        return BENCHES.iter().try_for_each(|bench| bench.run(repository, &[]));
    };
    match BENCHES.iter().find(|bench| bench.name == name) {
        Some(bench) => bench.run(repository, rest),
        None => BENCHES[0].run(repository, arguments),
    }
}

impl Bench {
    const fn new(name: &'static str, script: &'static str, subject: Subject) -> Self {
        Self { name, script, subject }
    }

    fn run(&self, repository: &mut Repository, arguments: &[String]) -> Result<()> {
        let root = repository.project.root().to_owned();
        let chromium = browsers::chromium(&mut repository.toolbox)?;
        let mut script = repository.node()?;
        // It runs where the command was typed, since its arguments may name files.
        script.current_dir(".").env("CHROMIUM", chromium).arg(root.join(self.script));
        match self.subject {
            Subject::Pages(pages) => repository.dist(pages, Quality::Release)?,
            Subject::BesidePeers(page) => {
                repository.dist(&[page], Quality::Release)?;
                script.arg("--ours").arg(root.join("dist").join(page));
            }
            Subject::Baker => {
                repository.dist(&["workbench"], Quality::Release)?;
                repository.cargo(&["build", "--release", "--package", "glowkiln-cli"]).run()?;
                let command =
                    repository.project.target_folder().join(format!("release/glowkiln{EXE_SUFFIX}"));
                script.arg("--command").arg(command);
            }
            Subject::TestPages => repository.build_test_pages()?,
        }
        Ok(script.args(arguments).run()?)
    }
}
