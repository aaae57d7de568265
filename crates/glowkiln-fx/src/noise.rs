//! Smooth noise that tiles, for fog, clouds and painted scenery.

use glam::{IVec2, UVec2, Vec2, uvec2};
use glowkiln_paint::{Picture, Pixel, hash};

use crate::wave::smoothstep;

/// Smooth noise from 0 to 1, mostly near a half, that repeats whenever `at` moves by 1 along either axis.
///
/// The largest features are `1 / cells` across, and each further octave adds some of half the size.
pub fn tiling_noise(seed: u32, at: Vec2, cells: UVec2, octaves: u32) -> f32 {
    let (mut sum, mut weights, mut weight) = (0.0, 0.0, 1.0);
    let (mut cells, at) = (cells.clamp(UVec2::ONE, UVec2::splat(1 << 16)).as_ivec2(), at - at.floor());
    for octave in 0..octaves.clamp(1, 8) {
        let at = at * cells.as_vec2();
        let within = at - at.floor();
        let ease = within.map(smoothstep);
        // Rounding may put a point on the far edge, but never further.
        let wrapped = |cell: IVec2| IVec2::select(cell.cmplt(cells), cell, cell - cells);
        let near = wrapped(at.as_ivec2());
        let (far, seed) = (wrapped(near + 1), hash::nth(seed, octave));
        let corner = |x, y| hash::unit(hash::cell(seed, x, y));
        let above = corner(near.x, near.y) + (corner(far.x, near.y) - corner(near.x, near.y)) * ease.x;
        let below = corner(near.x, far.y) + (corner(far.x, far.y) - corner(near.x, far.y)) * ease.x;
        sum += weight * (above + (below - above) * ease.y);
        (weights, weight, cells) = (weights + weight, weight / 2.0, cells * 2);
    }
    sum / weights
}

/// A small picture that tiles, with one noise in red and another in green.
pub(crate) fn two_noises(seed: u32, size: UVec2, cells: UVec2, octaves: u32) -> Picture {
    let level = |seed, x, y| {
        (tiling_noise(seed, uvec2(x, y).as_vec2() / size.as_vec2(), cells, octaves) * 255.0) as u8
    };
    let pixel = |x, y| Pixel { r: level(seed, x, y), g: level(!seed, x, y), b: 0, a: 255 };
    Picture::from_fn(size.x, size.y, pixel).expect("its size is fixed")
}
