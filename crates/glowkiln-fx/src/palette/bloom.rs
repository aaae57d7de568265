//! Bloom that stays on the palette.

use glowkiln_draw::{Bloom, Context, Phase};
use glowkiln_paint::Palette;

use super::lock::lock;

/// Bloom whose halos are dithered inks. A frame whose palette is locked needs only [`Context::bloom`].
#[derive(Clone, Debug, PartialEq)]
pub struct PaletteBloom {
    /// The bloom before it is turned into inks.
    pub bloom: Bloom,
    /// The inks.
    pub palette: Palette,
}

impl PaletteBloom {
    /// The default bloom, in these inks.
    pub fn new(palette: &Palette) -> Self {
        Self { bloom: Bloom::default(), palette: palette.clone() }
    }

    /// Spills what was drawn with glow over its surroundings. The dither is fixed to the world.
    pub fn draw(&self, ctx: &mut Context) {
        ctx.bloom(self.bloom);
        lock(ctx, Phase::Bloom, &self.palette, true);
    }
}
