//! `cargo xtask bench`: builds what each measurement needs, and runs its script.

use std::env::consts::EXE_SUFFIX;
use std::process::Command;

use anyhow::Result;
use glowkiln_build::{Quality, Run};

use crate::browsers;
use crate::repository::Repository;

pub fn run(repository: &mut Repository, arguments: &[String]) -> Result<()> {
    match arguments.split_first() {
        None => {
            yardstick(repository, &[])?;
            calls(repository, &[])?;
            software(repository)?;
            effects(repository, &[])?;
            baker(repository, &[])?;
            stress(repository, &[])?;
            lantern(repository)?;
            loading(repository, &[])?;
            soak(repository, &[])
        }
        Some((name, rest)) if name == "calls" => calls(repository, rest),
        Some((name, rest)) if name == "effects" => effects(repository, rest),
        Some((name, [])) if name == "lantern" => lantern(repository),
        Some((name, rest)) if name == "loading" => loading(repository, rest),
        Some((name, [])) if name == "software" => software(repository),
        Some((name, rest)) if name == "baker" => baker(repository, rest),
        Some((name, rest)) if name == "soak" => soak(repository, rest),
        Some((name, rest)) if name == "stress" => stress(repository, rest),
        Some(_) => yardstick(repository, arguments),
    }
}

fn yardstick(repository: &mut Repository, arguments: &[String]) -> Result<()> {
    beside_peers(repository, "tests/yardstick/measure.mjs", "bench", arguments)
}

fn effects(repository: &mut Repository, arguments: &[String]) -> Result<()> {
    beside_peers(repository, "tests/effects/measure.mjs", "bench", arguments)
}

fn calls(repository: &mut Repository, arguments: &[String]) -> Result<()> {
    beside_peers(repository, "tests/calls/measure.mjs", "calls-bench", arguments)
}

fn beside_peers(repository: &mut Repository, file: &str, page: &str, arguments: &[String]) -> Result<()> {
    let mut script = script(repository, file)?;
    repository.dist(&[page.into()], Quality::Release)?;
    Ok(script.arg("--ours").arg(repository.project.root().join("dist").join(page)).args(arguments).run()?)
}

fn loading(repository: &mut Repository, arguments: &[String]) -> Result<()> {
    let mut script = script(repository, "tests/loading-speed.js")?;
    repository.dist(&["sprites", "hello", "survivors", "lantern"].map(String::from), Quality::Release)?;
    Ok(script.args(arguments).run()?)
}

fn software(repository: &mut Repository) -> Result<()> {
    let mut script = script(repository, "tests/yardstick/software.mjs")?;
    repository.dist(&["bench".into()], Quality::Release)?;
    Ok(script.run()?)
}

fn baker(repository: &mut Repository, arguments: &[String]) -> Result<()> {
    let mut script = script(repository, "tests/baker/measure.mjs")?;
    repository.dist(&["workbench".into()], Quality::Release)?;
    repository.cargo(&["build", "--release", "--package", "glowkiln-cli"]).run()?;
    let command = repository.project.target_folder().join(format!("release/glowkiln{EXE_SUFFIX}"));
    Ok(script.arg("--command").arg(command).args(arguments).run()?)
}

fn stress(repository: &mut Repository, arguments: &[String]) -> Result<()> {
    let mut script = script(repository, "tests/yardstick/stress.mjs")?;
    repository.dist(&["survivors".into()], Quality::Release)?;
    Ok(script.args(arguments).run()?)
}

fn lantern(repository: &mut Repository) -> Result<()> {
    let mut script = script(repository, "tests/lantern-speed.js")?;
    repository.dist(&["lantern".into()], Quality::Release)?;
    Ok(script.run()?)
}

fn soak(repository: &mut Repository, arguments: &[String]) -> Result<()> {
    let mut script = script(repository, "tests/soak.js")?;
    repository.build_test_pages()?;
    Ok(script.args(arguments).run()?)
}

/// It runs where the command was typed, since its arguments may name files.
fn script(repository: &mut Repository, file: &str) -> Result<Command> {
    let chromium = browsers::chromium(&mut repository.toolbox)?;
    let mut node = repository.node()?;
    node.current_dir(".").env("CHROMIUM", chromium).arg(repository.project.root().join(file));
    Ok(node)
}
