//! Effects for 2D games, each a few lines to use and the same for the same seed and time.

mod light;
mod noise;
mod weather;

pub use noise::tiling_noise;
mod palette;

pub use light::*;
pub use palette::{ColorLut, PALETTE_GLSL, PaletteEffects};
pub use weather::Wind;
