//! Source rectangles and pivots, which are kept in eighths of a texel.

use bytemuck::cast;
use glam::Vec2;
use glowkiln_paint::Rect;
use glowkiln_paint::rows::whole_bits;
use wide::{f32x4, i32x4, u16x8};

const SUBTEXELS: f32 = 8.0;

/// A rectangle of texels as one vector: its least x and y, then its greatest.
#[derive(Clone, Copy)]
pub(crate) struct TexelRect(pub f32x4);

impl TexelRect {
    /// The nearest that can be packed, from any two opposite corners.
    #[inline(always)]
    pub fn between(a: Vec2, b: Vec2) -> Self {
        let corners = eighths(f32x4::from_array([a.x, a.y, b.x, b.y])) / SUBTEXELS;
        let swapped = corners.shuffle_consts::<2, 3, 0, 1>();
        let ([x, y, ..], [.., right, bottom]) =
            (corners.fast_min(swapped).to_array(), corners.fast_max(swapped).to_array());
        Self(f32x4::from_array([x, y, right, bottom]))
    }

    #[inline(always)]
    pub fn of(rect: Rect) -> Self {
        Self::between(rect.min(), rect.max())
    }

    #[inline(always)]
    pub fn unpack([min, max]: [u32; 2]) -> Self {
        let corners: i32x4 = cast(cast::<_, u16x8>([min, max, 0, 0]).interleave_low(u16x8::ZERO));
        Self(corners.round_float() / SUBTEXELS)
    }

    /// It must lie on a page or a layer.
    #[inline(always)]
    pub fn pack(self) -> [u32; 2] {
        let words: [u16; 8] = whole_bits((self.0 * SUBTEXELS).fast_min(f32x4::splat(u16::MAX.into())));
        cast([words[0], words[2], words[4], words[6]])
    }

    #[inline(always)]
    pub fn min(self) -> Vec2 {
        Vec2::from_slice(self.0.as_array())
    }

    #[inline(always)]
    pub fn size(self) -> Vec2 {
        Vec2::from_slice((self.0.shuffle_consts::<2, 3, 2, 3>() - self.0).as_array())
    }

    #[inline(always)]
    pub fn moved(self, by: Vec2) -> Self {
        Self(self.0 + twice(by))
    }

    /// What of it lies in `other`, which may be nothing.
    #[inline(always)]
    pub fn within(self, other: Self) -> Self {
        Self(
            self.0
                .fast_max(other.0.shuffle_consts::<0, 1, 0, 1>())
                .fast_min(other.0.shuffle_consts::<2, 3, 2, 3>()),
        )
    }

    /// The nearest pivot that can be packed.
    #[inline(always)]
    pub fn round_pivot(pivot: Vec2) -> Vec2 {
        Vec2::from_slice((eighths(twice(pivot)) / SUBTEXELS).as_array())
    }

    /// `None` if it is too far away to hold.
    #[inline(always)]
    pub fn pack_pivot(pivot: Vec2) -> Option<u32> {
        let eighths = eighths(twice(pivot));
        let words: [u16; 8] = whole_bits(eighths);
        eighths.abs().simd_le(f32x4::splat(i16::MAX.into())).all().then(|| cast([words[0], words[2]]))
    }

    #[inline(always)]
    pub fn unpack_pivot(pivot: u32) -> Vec2 {
        let eighths = cast::<_, i32x4>(u16x8::ZERO.interleave_low(cast([pivot; 4]))) >> 16_u32;
        Vec2::from_slice((eighths.round_float() / SUBTEXELS).as_array())
    }
}

#[inline(always)]
fn eighths(texels: f32x4) -> f32x4 {
    (texels * SUBTEXELS + 0.5).floor()
}

#[inline(always)]
pub(super) fn twice(point: Vec2) -> f32x4 {
    f32x4::from_array([point.x, point.y, point.x, point.y])
}
