//! Colour emoji, which only the browser can paint.

use glowkiln_paint::{Bake, PaintError, Picture};

use crate::Tick;

impl Tick {
    /// The device's own colour picture of `emoji`, in a square of `size` game units, or `stand_in`
    /// where it has none. [`Headless`](crate::Headless) always uses the stand-in.
    #[cfg_attr(not(target_arch = "wasm32"), allow(unused_variables))]
    pub fn emoji(&self, emoji: &str, size: f32, stand_in: impl Bake) -> Result<Picture, PaintError> {
        let density = self.atlas.density();
        #[cfg(target_arch = "wasm32")]
        if self.services.host.stage.is_some()
            && let Some(picture) = crate::shell::picture_of_emoji(emoji, (size * density).ceil() as u32)
        {
            return Ok(picture.with_density(density));
        }
        stand_in.bake(density)
    }
}
