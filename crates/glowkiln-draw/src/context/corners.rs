//! Drawing a whole sprite by its corner, as `draw_image` does.

use glam::Vec2;
use glowkiln_paint::Color;

use super::parts::Cutout;
use crate::frame::{Cut, PackedQuad, TexelRect};
use crate::{Context, Sprite};

/// How a sprite was last drawn by its corner.
#[derive(Clone, Copy, Default)]
pub(super) struct Cornered {
    pivot: Vec2,
    cutout: Cutout,
}

impl Context {
    /// Says whether it could: the sprite may be empty, freed or larger than a page.
    #[inline]
    pub(super) fn put_by_corner(&mut self, sprite: Sprite, at: Vec2, size: Option<Vec2>) -> bool {
        match self.cornered.get(sprite, self.state.pen.key(sprite)) {
            Some(&Cornered { pivot: Vec2::ZERO, cutout }) => self.put_cutout(cutout, at, size),
            _ => return self.put_posed_by_corner(sprite, at, size),
        }
        true
    }

    /// Its pivot must be its corner, and there must be no pose.
    #[inline(always)]
    pub(super) fn put_cutout(&mut self, cutout: Cutout, at: Vec2, size: Option<Vec2>) {
        let (at, scale) = corner_and_scale(at, size, cutout.texels, cutout.unit);
        if self.state.pen.sees(at, (cutout.texels * scale).element_sum()) {
            self.put_image(PackedQuad { at, scale, angle: 0.0, color: Color::WHITE, cut: cutout.cut });
        }
    }

    #[inline(never)]
    fn put_posed_by_corner(&mut self, sprite: Sprite, at: Vec2, size: Option<Vec2>) -> bool {
        let Some(stamp) = self.dress_for(sprite) else { return false };
        let (pose, texels) = (self.lower_pen_posed(), TexelRect::unpack(stamp.source).size());
        let (corner, scale) = corner_and_scale(at, size, texels, stamp.unit);
        // Under a turn the corner goes into the pivot, which leaves the sine to the GPU.
        let pivot = if pose.angle == 0.0 { Vec2::ZERO } else { TexelRect::round_pivot(-corner / scale) };
        let key = self.state.pen.key_under_pose(sprite);
        let (pivot, cut) = match self.cornered.get(sprite, key) {
            Some(known) if known.pivot == pivot => (pivot, known.cutout.cut),
            _ => {
                let (pivot, detail) =
                    TexelRect::pack_pivot(pivot).map_or((Vec2::ZERO, 0), |packed| (pivot, packed));
                let cut = self.record_cut(Cut { detail, ..stamp.cut() });
                self.cornered.set(
                    sprite,
                    key,
                    Cornered { pivot, cutout: Cutout { cut, texels, unit: stamp.unit } },
                );
                (pivot, cut)
            }
        };
        let (at, scale) = (pose.place(corner + pivot * scale), scale * pose.scale());
        if self.state.pen.sees(at, ((pivot.abs() + texels) * scale.abs()).element_sum()) {
            self.put_image(PackedQuad { at, scale, angle: pose.angle, color: Color::WHITE, cut });
        }
        true
    }
}

#[inline(always)]
fn corner_and_scale(at: Vec2, size: Option<Vec2>, texels: Vec2, unit: f32) -> (Vec2, Vec2) {
    size.map_or((at, Vec2::splat(unit)), |size| (at + size.min(Vec2::ZERO), size.abs() / texels))
}
