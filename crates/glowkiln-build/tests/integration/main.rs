//! Tests of the build library, on small projects in temporary folders.

mod dist;
mod game;
mod pages;
#[cfg(unix)]
mod tools;
