//! Finding and installing tools, with shell scripts in place of the installers.

use std::fs;
use std::os::unix::fs::symlink;

use glowkiln_build::{Run, Tool, Toolbox, Version};

use crate::games::Games;

const KILN: Tool = Tool {
    program: "kiln",
    version: Version::AtLeast("1.10"),
    conda: Some("kiln"),
    cargo: Some("kiln@1.10"),
};

/// Says that it is version 1.9 on PATH and 1.10 anywhere else, or installs itself into its last argument.
const SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/integration/tool.sh");

/// A machine whose PATH holds only `programs`.
fn machine(programs: &[&str]) -> (Games, Toolbox) {
    let folder = Games::new(&[], "");
    fs::create_dir(folder.path("path")).unwrap();
    for program in programs {
        symlink(SCRIPT, folder.path("path").join(program)).unwrap();
    }
    let toolbox = Toolbox::with_path(folder.path("cache"), vec![folder.path("path")]);
    (folder, toolbox)
}

#[test]
fn a_suitable_tool_on_path_is_used_as_it_is() {
    let (folder, mut toolbox) = machine(&["kiln", "cargo"]);
    toolbox.require(Tool { version: Version::AtLeast("1.2"), ..KILN }).unwrap();
    assert!(!folder.path("cache").exists());
}

#[test]
fn an_old_tool_is_passed_over_for_one_installed_once_into_the_cache() {
    let (folder, mut toolbox) = machine(&["kiln", "cargo"]);
    toolbox.clone().require(KILN).unwrap();
    toolbox.require(KILN).unwrap();
    assert_eq!(toolbox.command("kiln").arg("--version").read().unwrap(), "kiln 1.10\n");
    assert_eq!(folder.read("cache/kiln-1.10/installers"), "cargo\n");
}

#[test]
fn a_newer_tool_does_not_do_where_the_version_must_match() {
    let (_folder, mut toolbox) = machine(&["kiln"]);
    let error = toolbox.require(Tool { version: Version::Exactly("1.8"), cargo: None, ..KILN }).unwrap_err();
    assert_eq!(error.to_string(), "kiln is missing: install version 1.8 and put it on PATH");
}

#[test]
fn a_tool_that_nothing_can_install_is_asked_for_with_the_versions_that_would_do() {
    let (_folder, mut toolbox) = machine(&["cargo"]);
    let error = toolbox.require(Tool { cargo: None, ..KILN }).unwrap_err();
    assert_eq!(error.to_string(), "kiln is missing: install version 1.10 or later and put it on PATH");
}

#[test]
fn conda_is_tried_first_and_cargo_when_that_fails() {
    for (package, installers) in [("kiln", "micromamba\n"), ("unpublished", "micromamba\ncargo\n")] {
        let (folder, mut toolbox) = machine(&["micromamba", "cargo"]);
        toolbox.require(Tool { conda: Some(package), ..KILN }).unwrap();
        assert_eq!(folder.read("cache/kiln-1.10/installers"), installers);
    }
}
