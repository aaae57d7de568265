//! The `glowkiln` command as a library, so that a program of one line can give it more effect templates.

mod archive;
mod bake;
mod effects;
mod game;
mod inspect;
mod license;
mod new;
mod runtime;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;
use glowkiln_build::ServeOptions;
use glowkiln_vfx::Templates;

/// Tools for glowkiln games.
#[derive(Parser)]
#[command(name = "glowkiln", version)]
enum Command {
    /// Make a small playable game in a new folder
    New(new::Options),
    /// Play this folder's game in a browser, rebuilding or patching it as files are saved
    Serve(ServeOptions),
    /// Build this folder's game for publishing: dist/ for any static host, and a zip for itch.io
    Dist(game::DistOptions),
    /// Show what a game would read from an Aseprite file, a sheet, a Tiled map or a palette
    Inspect(inspect::Options),
    /// Bake effect definitions into PNG grids and a manifest
    Bake(bake::Options),
    /// List the effect templates and post steps, with their parameters
    Templates,
    /// Print the JSON Schema of an effect definition, for editors
    Schema,
}

/// Runs the command on this process's arguments. Definitions may name any of `templates`.
pub fn run(templates: Templates) -> ExitCode {
    let outcome = match Command::parse() {
        Command::New(options) => new::run(options, templates),
        Command::Serve(options) => game::serve(options, templates),
        Command::Dist(options) => game::dist(options, templates),
        Command::Inspect(options) => inspect::run(options),
        Command::Bake(options) => bake::run(options, templates),
        Command::Templates => print(&templates.reference()),
        Command::Schema => print(&templates.json_schema()),
    };
    outcome.map_or_else(
        |error| {
            eprintln!("{error:#}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

/// Writes to standard output. It is no fault if the reader, such as `head`, has seen enough.
fn print(text: &str) -> anyhow::Result<()> {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}
