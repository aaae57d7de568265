//! The `glowkiln` command, with the standard effect templates.

fn main() -> std::process::ExitCode {
    glowkiln_cli::run(glowkiln_vfx::Templates::standard())
}
