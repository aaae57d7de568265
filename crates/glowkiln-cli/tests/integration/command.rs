//! Runs the command that was built for these tests.

use std::path::Path;
use std::process::Command;

pub fn command(folder: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_glowkiln"));
    command.current_dir(folder).args(arguments);
    command
}

/// Whether it succeeded, and all that it printed.
pub fn glowkiln(folder: &Path, arguments: &[&str]) -> (bool, String) {
    let output = command(folder, arguments).output().unwrap();
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}
