//! Runs other programs, with errors that name the command.

use std::process::{Command, ExitStatus, Stdio};

use crate::error::{BuildError, Result};

/// Runs a [`Command`] to its end, and treats a bad exit status as an error.
pub trait Run {
    /// Runs it with its output on the terminal.
    fn run(&mut self) -> Result<()>;

    /// Runs it and returns what it printed. Its errors still go to the terminal.
    fn read(&mut self) -> Result<String>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let status = self.status().map_err(|cause| BuildError::Start { command: spelled(self), cause })?;
        succeeded(self, status)
    }

    fn read(&mut self) -> Result<String> {
        let output = self.stderr(Stdio::inherit()).output();
        let output = output.map_err(|cause| BuildError::Start { command: spelled(self), cause })?;
        succeeded(self, output.status)?;
        Ok(String::from_utf8_lossy(&output.stdout).into_owned())
    }
}

fn succeeded(command: &Command, status: ExitStatus) -> Result<()> {
    if status.success() { Ok(()) } else { Err(BuildError::Failed { command: spelled(command), status }) }
}

fn spelled(command: &Command) -> String {
    let words = [command.get_program()].into_iter().chain(command.get_args());
    words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ")
}
