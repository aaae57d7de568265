//! The table's records of straight edges, in the target's pixels.

use bytemuck::{Pod, Zeroable, cast};
use glam::{Vec2, vec2};
use wide::f32x4;

use super::Quad;

/// A half-plane, which bounds a triangle or a clip.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct Edge {
    /// Of length 1, pointing inside.
    pub normal: Vec2,
    /// Added to a point's dot product with the normal, this gives its distance inside.
    pub offset: f32,
    /// 0 if the edge is soft. If it is hard, 1 where it owns the pixels exactly on it and -1 where not.
    pub hardness: f32,
}

impl Edge {
    /// Four edges of a convex shape, from each of `starts` to each of `ends`; `None` if it has no area.
    /// Two shapes that share a hard edge get exactly opposite numbers, so they share no pixel and miss none.
    #[inline(always)]
    pub(crate) fn around(starts: [Vec2; 4], ends: [Vec2; 4], soft: [bool; 4]) -> Option<[Self; 4]> {
        let lanes = |[a, b, c, d]: [Vec2; 4]| {
            (f32x4::from_array([a.x, b.x, c.x, d.x]), f32x4::from_array([a.y, b.y, c.y, d.y]))
        };
        let ((from_x, from_y), (to_x, to_y)) = (lanes(starts), lanes(ends));
        let winding = (ends[0] - starts[0]).perp_dot(ends[1] - starts[1]);
        let (x, y) = (from_y - to_y, to_x - from_x);
        let inward = 1.0_f32.copysign(winding) / (x * x + y * y).sqrt();
        let (x, y) = (x * inward, y * inward);
        let hard = f32x4::from_array(std::array::from_fn(|lane| f32::from(!soft[lane])));
        let owns = x.simd_lt(f32x4::ZERO) | x.simd_eq(f32x4::ZERO) & y.simd_lt(f32x4::ZERO);
        // Keeps pixel centres off the corners where many hard edges meet.
        let nudge = hard * Quad::TIE_BREAK;
        let offset = -(x * ((from_x + to_x) * 0.5 + nudge) + y * ((from_y + to_y) * 0.5 + nudge * 0.618));
        let has_area = winding != 0.0 && winding.is_finite() && (offset + 1.0 / inward).is_finite().all();
        has_area.then(|| cast(f32x4::transpose([x, y, offset, owns.select(hard, f32x4::ZERO - hard)])))
    }
}

/// A side of a polygon. It adds to the winding of what lies to its right.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct Side {
    /// The y at which it starts.
    pub from_y: f32,
    /// The y at which it ends.
    pub to_y: f32,
    /// Its x halfway between.
    pub middle_x: f32,
    /// How far x moves for each pixel down.
    pub slope: f32,
}

impl Side {
    /// `None` for a level side, which crosses no row.
    #[inline(always)]
    pub(crate) fn between(from: Vec2, to: Vec2) -> Option<Self> {
        let slope = (to.x - from.x) / (to.y - from.y);
        slope.is_finite().then_some(Self {
            from_y: from.y,
            to_y: to.y,
            middle_x: (from.x + to.x) / 2.0,
            slope,
        })
    }

    /// Its x at `y`.
    #[inline(always)]
    pub fn x_at(&self, y: f32) -> f32 {
        self.middle_x + (y - (self.from_y + self.to_y) / 2.0) * self.slope
    }

    /// The ends of what lies between `top` and `bottom`, if anything does.
    #[inline(always)]
    pub fn cut_to(&self, top: f32, bottom: f32) -> Option<[Vec2; 2]> {
        let ys = vec2(self.from_y, self.to_y).max(Vec2::splat(top)).min(Vec2::splat(bottom));
        (ys.x != ys.y).then(|| [vec2(self.x_at(ys.x), ys.x), vec2(self.x_at(ys.y), ys.y)])
    }
}
