//! `cargo xtask fuzz`. Every case runs in a worker process under a cap on memory and time, so that a panic, an abort
//! and a hang all end the same way.

mod supervisor;
mod worker;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::{Parser, Subcommand};
use glowkiln_fuzz::{SUBJECTS, Subject};

/// Feeds glowkiln damaged files and wild calls.
#[derive(Parser)]
#[command(bin_name = "cargo xtask fuzz", args_conflicts_with_subcommands = true)]
struct Arguments {
    /// How long to run, shared among the subjects; 0 runs the fixed cases of the tests
    #[arg(default_value_t = 60.0)]
    seconds: f64,
    /// Only these subjects
    #[arg(long, value_delimiter = ',', value_parser = subject)]
    only: Vec<&'static Subject>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Cut a failing case down to the steps that it needs, and print them
    Explain {
        #[arg(value_parser = subject)]
        subject: &'static Subject,
        seed: u64,
    },
    /// Read and use one file, and print a digest of what came of it
    Read {
        #[arg(value_parser = subject)]
        subject: &'static Subject,
        file: PathBuf,
    },
    /// Try each limit from both sides, and print the time and memory that it took
    Limits {
        /// Only limits whose name contains this
        #[arg(default_value = "")]
        name: String,
    },
    #[command(subcommand, hide = true)]
    Worker(worker::Job),
}

fn subject(name: &str) -> Result<&'static Subject, String> {
    let names = || SUBJECTS.iter().map(|subject| subject.name).collect::<Vec<_>>().join(", ");
    SUBJECTS.iter().find(|subject| subject.name == name).ok_or_else(|| format!("use one of {}", names()))
}

fn main() -> glowkiln::Result<ExitCode> {
    let Arguments { seconds, only, command } = Arguments::parse();
    let passed = match command {
        None => {
            let subjects = if only.is_empty() { SUBJECTS.iter().collect() } else { only };
            supervisor::fuzz(&subjects, Duration::try_from_secs_f64(seconds)?)?
        }
        Some(Command::Explain { subject, seed }) => supervisor::explain(subject, seed)?,
        Some(Command::Limits { name }) => supervisor::try_limits(&name)?,
        Some(Command::Read { subject, file }) => {
            let outcome = subject.read(&std::fs::read(file)?);
            outcome.map(|digest| println!("{digest:016x}")).map_err(|error| eprintln!("{error}")).is_ok()
        }
        Some(Command::Worker(job)) => worker::run(job).map(|()| true)?,
    };
    Ok(if passed { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
