//! Effects for 2D games, each a few lines to use and the same for the same seed and time.

mod noise;
mod weather;

pub use noise::tiling_noise;
mod palette;

pub use palette::{ColorLut, PALETTE_GLSL, PaletteEffects};
pub use weather::Wind;
