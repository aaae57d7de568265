//! Palette effects over the whole frame.

mod bloom;
mod lock;
mod lut;

use glowkiln_draw::{Context, Phase};
use glowkiln_paint::Palette;

pub use bloom::PaletteBloom;
use lock::lock;
pub use lut::ColorLut;

/// GLSL for [`Shader::with_library`](glowkiln_draw::Shader::with_library) that gives an effect the functions
/// of [`InkTable`](glowkiln_paint::InkTable). Set the uniform `inks` to [`Palette::table`].
pub const PALETTE_GLSL: &str = include_str!("../../shaders/palette.glsl");

/// Palette effects, as methods of the context.
pub trait PaletteEffects {
    /// Turns every pixel of this frame, UI included, into the nearest ink, whatever blending, light or
    /// bloom made it. Only the overlay and the scaling to the screen come later.
    fn lock_palette(&mut self, palette: &Palette);

    /// Like [`lock_palette`](Self::lock_palette), with colours between two inks shown as an ordered dither
    /// of them. The pattern stays fixed to the world as the camera moves.
    fn lock_palette_dithered(&mut self, palette: &Palette);

    /// Passes the scene's colours through a lookup table, as a finish: 0 not at all, 1 wholly.
    fn grade(&mut self, lut: &ColorLut, amount: f32);
}

impl PaletteEffects for Context {
    fn lock_palette(&mut self, palette: &Palette) {
        lock(self, Phase::Lock, palette, false);
    }

    fn lock_palette_dithered(&mut self, palette: &Palette) {
        lock(self, Phase::Lock, palette, true);
    }

    fn grade(&mut self, lut: &ColorLut, amount: f32) {
        if amount > 0.0 {
            self.finish(&lut::GRADE).set("strip", lut.strip()).set("amount", amount.min(1.0));
        }
    }
}
