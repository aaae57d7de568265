//! Maps, animation and the readers, as a game uses them.
#![cfg(not(target_arch = "wasm32"))]

mod animation;
mod aseprite;
mod aseprite_writer;
mod maps;
mod motion;
mod palettes;
mod sheets;
mod stage;
mod tiled;
