//! Colours, pictures, and everything that glowkiln paints once instead of every frame.

mod color;
mod error;
mod picture;
mod pixel;
mod rect;

pub use color::Color;
pub use error::PaintError;
pub use glam::{Affine2, IVec2, UVec2, Vec2, ivec2, uvec2, vec2};
pub use picture::{Bake, Picture};
pub use pixel::Pixel;
pub use rect::{PixelRect, Rect};
