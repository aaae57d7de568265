//! The entries about palettes and sprites.

mod clean_rotation;
mod color_cycling;
mod color_lut;
mod depth_haze;
mod dither_alpha;
mod night_palette;
mod outlines;
mod palette_lock;
mod ramp_fade;
mod swaps;
mod to_inks;

use glowkiln::prelude::Tolerance;

/// A colour midway between two inks, or a pixel on the edge of a turned texel, may fall either way.
const TIES: Tolerance = Tolerance { mean: 1.0, worst_pixel: 255, worst_block: 16.0 };

entries! {
    swaps.on_palette(),
    color_cycling.on_palette(),
    ramp_fade.on_palette(),
    depth_haze.on_palette(),
    night_palette.on_palette(),
    to_inks.on_palette(),
    palette_lock.inks(&palette_lock::INKS).on_gl(TIES),
    color_lut,
    dither_alpha.on_palette(),
    outlines.on_palette(),
    clean_rotation.on_palette().on_gl(TIES),
}
