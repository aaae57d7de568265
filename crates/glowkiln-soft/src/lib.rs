//! Draws a glowkiln frame into pixels in memory: without WebGL2, in tests, and for kept layers.
//!
//! It follows the GL renderer's shaders step by step, so that the two make the same picture.

mod blend;
mod colors;
mod coverage;
mod geometry;
mod image;
mod kept_layer;
mod looks;
mod pattern;
mod quads;
mod renderer;

pub use kept_layer::paint_layer;
pub use renderer::SoftRenderer;
