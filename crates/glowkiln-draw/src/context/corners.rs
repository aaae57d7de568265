//! Drawing a whole sprite by its corner, as `draw_image` does.

use glam::Vec2;
use glowkiln_paint::Color;

use crate::frame::{Cut, PackedQuad, Quad};
use crate::{Context, Sprite};

/// How a sprite was last drawn by its corner.
#[derive(Clone, Copy)]
pub(super) struct Cornered {
    /// See [`Pen::key`](super::pen::Pen::key).
    key: u64,
    /// From the point that it turns about to its corner, and its size, as they were asked for.
    offset: Vec2,
    size: Option<Vec2>,
    /// What of the offset the cut's pivot could not hold.
    rest: Vec2,
    scale: Vec2,
    reach: f32,
    cut: u32,
}

impl Context {
    /// Says whether it could: the sprite may be empty, freed or larger than a page.
    #[inline(never)]
    pub(super) fn put_by_corner(&mut self, sprite: Sprite, at: Vec2, size: Option<Vec2>) -> bool {
        if self.dress_for(sprite).is_none() {
            return false;
        }
        let pose = self.lower_pen_posed();
        // Under a turn the corner goes into the pivot, which leaves the sine to the GPU.
        let (at, offset) = if pose.angle == 0.0 { (at, Vec2::ZERO) } else { (Vec2::ZERO, at) };
        let (key, index) = (self.state.pen.key_under_pose(sprite), sprite.0.index as usize);
        let known = match self.cornered.get(index) {
            Some(known) if (known.key, known.offset, known.size) == (key, offset, size) => known,
            _ => self.prepare_corner(sprite, offset, size),
        };
        let (at, scale) = (pose.place(at + known.rest), known.scale * pose.scale());
        let (reach, cut) = (known.reach * pose.scale().x.abs(), known.cut);
        if self.state.pen.sees(at, reach) {
            self.put_image(PackedQuad { at, scale, angle: pose.angle, color: Color::WHITE, cut });
        }
        true
    }

    #[inline(never)]
    fn prepare_corner(&mut self, sprite: Sprite, offset: Vec2, size: Option<Vec2>) -> &Cornered {
        let (key, index) = (self.state.pen.key_under_pose(sprite), sprite.0.index as usize);
        let stamp = self.atlas.stamp(sprite).copied().unwrap_or_default();
        let texels = Quad::unpack_source(stamp.source).size();
        let signed = size.unwrap_or(texels * stamp.unit);
        let (corner, scale) = (offset + signed.min(Vec2::ZERO), signed.abs() / texels);
        let pivot = Quad::round_texels(-offset / scale);
        let (pivot, detail) = Quad::pack_pivot(pivot).map_or((Vec2::ZERO, 0), |packed| (pivot, packed));
        let cut = match self.cornered.get(index) {
            Some(known) if known.key == key && self.table.get::<Cut>(known.cut).detail == detail => known.cut,
            _ => self.record_cut(Cut { source: stamp.source, detail, bits: stamp.page }),
        };
        let reach = ((pivot.abs() + texels) * scale).element_sum();
        let cornered = Cornered { key, offset, size, rest: corner + pivot * scale, scale, reach, cut };
        if self.cornered.len() <= index {
            self.cornered.resize(index + 1, Cornered { key: u64::MAX, ..cornered });
        }
        self.cornered[index] = cornered;
        &self.cornered[index]
    }
}
