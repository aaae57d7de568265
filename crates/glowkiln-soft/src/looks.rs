//! Pixel-art looks: outlines and clean turns, as `looks.glsl` in the GL crate draws them.

use glam::{IVec2, Vec2, ivec2};
use glowkiln_draw::frame::Quad;
use glowkiln_paint::Pixel;

/// The texel at `at`, or a neighbour where a slanting edge cuts the texel's corner off.
pub(crate) fn cleanly(at: Vec2, texel: impl Fn(IVec2) -> Pixel) -> Pixel {
    let at = at - Quad::TIE_BREAK;
    let (cell, within) = (at.floor().as_ivec2(), at - at.floor() - 0.5);
    let own = texel(cell);
    for corner in [ivec2(-1, -1), ivec2(1, -1), ivec2(-1, 1), ivec2(1, 1)] {
        let near = |x: i32, y: i32| texel(cell + corner * ivec2(x, y));
        let (toward, other) = (within.dot(corner.as_vec2()), near(1, 0));
        if toward <= 0.293 || other == own || other != near(0, 1) {
            continue;
        }
        let is_area = near(-1, 0) == own || near(0, -1) == own;
        let slants = near(1, -1) == own || near(-1, 1) == own;
        let cut =
            if near(1, 1) == own { is_area } else { slants && toward > if is_area { 0.5 } else { 0.707 } };
        if cut {
            return other;
        }
    }
    own
}

/// How much outline belongs at `at`, from 0 to 255: how much more opaque a neighbour is.
pub(crate) fn outline(at: Vec2, own: Pixel, image: impl Fn(Vec2) -> Pixel) -> u8 {
    let neighbours = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|step| image(at + step).a);
    neighbours.into_iter().fold(0, u8::max).saturating_sub(own.a)
}
