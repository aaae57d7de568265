//! Remembering the cuts of a sheet's parts, which a game names by their rectangles in every call.

use bytemuck::cast;
use glam::Vec2;
use wide::u32x4;

use crate::frame::{Cut, TexelRect};
use crate::{Context, Sprite};

const SLOTS: usize = 1024;

/// A part of a sprite whose cut is in the table.
#[derive(Clone, Copy, Default)]
pub(super) struct Cutout {
    pub cut: u32,
    /// Its size.
    pub texels: Vec2,
    /// Game units for each texel.
    pub unit: f32,
}

/// What a part is asked for by.
#[derive(Clone, Copy, Default)]
pub(super) struct PartName {
    corners: u32x4,
    /// See [`Pen::key`](super::pen::Pen::key).
    key: u64,
    /// The index of the sprite's handle, and whether the pivot is the part's centre.
    sprite: u32,
}

impl PartName {
    #[inline(always)]
    pub fn new(sprite: Sprite, key: u64, first: Vec2, last: Vec2, centered: bool) -> Self {
        let corners = cast([first.x, first.y, last.x, last.y]);
        Self { corners, key, sprite: sprite.0.index << 1 | u32::from(centered) }
    }

    #[inline(always)]
    fn slot(&self) -> usize {
        const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
        // Whole numbers differ only in a float's high bits, so those are brought down between the products.
        let [first, last]: [u64; 2] = cast(self.corners);
        let mixed = (first ^ u64::from(self.sprite)).wrapping_mul(ODD).rotate_left(23) ^ last.rotate_left(15);
        (mixed.wrapping_mul(ODD) >> (64 - SLOTS.ilog2())) as usize
    }
}

/// Each part has one slot, and takes it from any other.
#[derive(Default)]
pub(super) struct Parts(Vec<(PartName, Cutout)>);

impl Parts {
    #[inline(always)]
    pub fn get(&self, name: PartName) -> Option<Cutout> {
        let (known, cutout) = self.0.get(name.slot())?;
        (known.key == name.key && known.sprite == name.sprite && known.corners.simd_eq(name.corners).all())
            .then_some(*cutout)
    }

    #[inline(always)]
    pub fn set(&mut self, name: PartName, cutout: Cutout) {
        if self.0.is_empty() {
            self.0.resize(SLOTS, Default::default());
        }
        self.0[name.slot()] = (name, cutout);
    }
}

impl Context {
    /// Records and remembers the cut of a part that lies within its sprite, unless there is a pose.
    #[inline(always)]
    pub(super) fn cut_out(
        &mut self,
        sprite: Sprite,
        first: Vec2,
        last: Vec2,
        centered: bool,
    ) -> Option<Cutout> {
        let stamp = self.state.pose.is_none().then(|| self.dress_for(sprite))??;
        let whole = TexelRect::unpack(stamp.source);
        let part = TexelRect::between(first * stamp.density, last * stamp.density).moved(whole.min());
        let pivot = if centered {
            (first + last) * (stamp.density / 2.0) + whole.min() - part.min()
        } else {
            Vec2::ZERO
        };
        let is_inside = part.within(whole).0.simd_eq(part.0).all() && part.size().cmpgt(Vec2::ZERO).all();
        let detail = TexelRect::pack_pivot(pivot).filter(|_| is_inside)?;
        self.lower_pen();
        let cut = self.record_cut(Cut { source: part.pack(), detail, bits: stamp.page });
        let cutout = Cutout { cut, texels: part.size(), unit: stamp.unit };
        self.parts.set(PartName::new(sprite, self.state.pen.key(sprite), first, last, centered), cutout);
        Some(cutout)
    }
}
