//! A rectangle of pixels in memory.

use glam::{UVec2, Vec2, uvec2};

use crate::{PaintError, Pixel};

/// Premultiplied pixels, top row first, with the point that they turn about.
#[derive(Clone, PartialEq)]
pub struct Picture {
    size: UVec2,
    pixels: Vec<Pixel>,
    pivot: Option<Vec2>,
    density: f32,
}

impl Picture {
    /// The longest side, in pixels. A square this large takes 256 MiB, more than a phone's tab survives.
    pub const MAX_SIDE: u32 = 8192;

    /// A clear picture.
    pub fn new(width: u32, height: u32) -> Result<Self, PaintError> {
        if !(1..=Self::MAX_SIDE).contains(&width) || !(1..=Self::MAX_SIDE).contains(&height) {
            return Err(PaintError::Size { width, height });
        }
        let pixels = vec![Pixel::CLEAR; (width * height) as usize];
        Ok(Self { size: uvec2(width, height), pixels, pivot: None, density: 1.0 })
    }

    /// Width in pixels.
    pub fn width(&self) -> u32 {
        self.size.x
    }

    /// Height in pixels.
    pub fn height(&self) -> u32 {
        self.size.y
    }

    /// Width and height in pixels.
    pub fn size(&self) -> UVec2 {
        self.size
    }

    /// Every pixel, row by row from the top.
    pub fn pixels(&self) -> &[Pixel] {
        &self.pixels
    }

    /// Every pixel, row by row from the top, to change.
    pub fn pixels_mut(&mut self) -> &mut [Pixel] {
        &mut self.pixels
    }

    /// The point that a sprite of this picture is placed by and turns about, in pixels from the top
    /// left. It is the centre unless one was given.
    pub fn pivot(&self) -> Vec2 {
        self.pivot.unwrap_or(self.size.as_vec2() / 2.0)
    }

    /// The pivot, if one was given.
    pub fn given_pivot(&self) -> Option<Vec2> {
        self.pivot
    }

    /// Sets the pivot, in pixels from the top left.
    pub fn with_pivot(self, pivot: Vec2) -> Self {
        Self { pivot: Some(pivot), ..self }
    }

    /// Pixels for each game unit: a picture of density 2 is drawn at half its size in pixels.
    pub fn density(&self) -> f32 {
        self.density
    }

    /// Sets the pixels for each game unit.
    pub fn with_density(self, density: f32) -> Self {
        Self { density, ..self }
    }
}

impl std::fmt::Debug for Picture {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Picture({}×{})", self.size.x, self.size.y)
    }
}

/// Something that can be painted once and then drawn as a sprite.
pub trait Bake {
    /// Paints it for a screen with `density` pixels for each game unit. What is already pixels ignores that.
    fn bake(self, density: f32) -> Result<Picture, PaintError>;
}

impl Bake for Picture {
    fn bake(self, _density: f32) -> Result<Picture, PaintError> {
        Ok(self)
    }
}
