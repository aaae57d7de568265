//! The `glowkiln` command, run as users run it.

mod bake;
mod inspect;
mod new;
