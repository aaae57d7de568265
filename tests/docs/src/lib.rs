//! Compiles the code in the README and in `docs/`, draws their pictures from it, and checks their links.
#![cfg(not(target_arch = "wasm32"))]

#[cfg(doctest)]
include!(concat!(env!("OUT_DIR"), "/pages.rs"));

#[cfg(test)]
mod charts;
#[cfg(test)]
mod pages;
mod pictures;
#[cfg(test)]
mod screens;
#[cfg(test)]
mod tutorial;

pub use pictures::picture;
