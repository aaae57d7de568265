//! What can be turned into a picture for the atlas.

use crate::{PaintError, Palette, Picture};

/// Something that can be painted once and then drawn as a sprite.
pub trait Bake {
    /// Paints it for a screen with `density` pixels for each game unit. What is already pixels ignores that.
    fn bake(self, density: f32) -> Result<Picture, PaintError>;

    /// What the atlas keeps: colours, or else ink numbers in the red channel, with their palette.
    fn bake_for_atlas(self, density: f32) -> Result<(Picture, Option<Palette>), PaintError>
    where
        Self: Sized,
    {
        Ok((self.bake(density)?, None))
    }
}

impl Bake for Picture {
    fn bake(self, _density: f32) -> Result<Picture, PaintError> {
        Ok(self)
    }
}

impl Bake for &Picture {
    fn bake(self, _density: f32) -> Result<Picture, PaintError> {
        Ok(self.clone())
    }
}

impl<B: Bake> Bake for Result<B, PaintError> {
    fn bake(self, density: f32) -> Result<Picture, PaintError> {
        self?.bake(density)
    }

    fn bake_for_atlas(self, density: f32) -> Result<(Picture, Option<Palette>), PaintError> {
        self?.bake_for_atlas(density)
    }
}
