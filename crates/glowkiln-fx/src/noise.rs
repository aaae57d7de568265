//! Smooth noise that tiles, for fog, clouds and painted scenery.

use glam::{UVec2, Vec2};
use glowkiln_paint::hash;

/// Smooth noise from 0 to 1, mostly near a half, that repeats whenever `at` moves by 1 along either axis.
///
/// The largest features are `1 / cells` across, and each further octave adds some of half the size.
pub fn tiling_noise(seed: u32, at: Vec2, cells: UVec2, octaves: u32) -> f32 {
    let (mut sum, mut weights) = (0.0, 0.0);
    for octave in 0..octaves.clamp(1, 8) {
        let cells = (cells.clamp(UVec2::ONE, UVec2::splat(1 << 16)) << octave).as_ivec2();
        let at = (at - at.floor()) * cells.as_vec2();
        let (cell, within) = (at.as_ivec2(), at - at.floor());
        let ease = within * within * (3.0 - 2.0 * within);
        let corner = |x: i32, y: i32| {
            hash::unit(hash::cell(hash::nth(seed, octave), (cell.x + x) % cells.x, (cell.y + y) % cells.y))
        };
        let row = |y| corner(0, y) + (corner(1, y) - corner(0, y)) * ease.x;
        let weight = 1.0 / (1 << octave) as f32;
        sum += weight * (row(0) + (row(1) - row(0)) * ease.y);
        weights += weight;
    }
    sum / weights
}
