//! Moves, turns and even scalings that are not yet in the matrix.
//!
//! Canvas 2D's way to draw a thing is `save`, `translate`, `rotate`, draw, `restore`. A quad has a position,
//! an angle and a scale of its own, so it can carry those changes, and needs no matrix made for it alone.
//!
//! A GPU's sine is rough, so two quads that each carried a turn would not quite meet. Only one does: at the
//! next call the turn goes into the matrix, and is taken out of that quad again.

use glam::{Affine2, Mat2, Vec2};
use wide::f32x4;

use crate::frame::{PackedQuad, Quad};

/// After this many calls under one pose, putting it in the matrix costs less than giving it to each quad.
const CALLS: i32 = 8;
const NO_POSE: i32 = -1;
/// Past this, a sum of angles loses too much.
const LARGEST_ANGLE: f32 = 1000.0;

/// Scales, then turns, then moves.
#[derive(Clone, Copy)]
pub(super) struct Pose {
    /// The move, then the scale: one vector, since reading as one what was written in parts stalls.
    parts: f32x4,
    pub angle: f32,
    /// How many calls may still carry it, or [`NO_POSE`]. An enum would take a second word.
    calls_left: i32,
    /// The index of the first quad of the last call that carried it.
    pub carried_from: usize,
}

impl Pose {
    pub const NONE: Self = Self {
        parts: f32x4::from_array([0.0, 0.0, 1.0, 1.0]),
        angle: 0.0,
        calls_left: NO_POSE,
        carried_from: 0,
    };

    #[inline(always)]
    pub fn is_none(&self) -> bool {
        self.calls_left == NO_POSE
    }

    #[inline(always)]
    pub fn can_be_carried(&self) -> bool {
        self.calls_left > 0
    }

    /// Whether it must go into the matrix before anything more is done.
    #[inline(always)]
    pub fn is_used_up(&self) -> bool {
        self.calls_left == 0
    }

    /// Counts a call whose quads, from the index `first` on, carry it.
    #[inline(always)]
    pub fn carry_from(&mut self, first: usize) {
        (self.calls_left, self.carried_from) = (self.calls_left - 1, first);
    }

    /// Both are of one size, though either may be negative.
    #[inline(always)]
    pub fn scale(&self) -> Vec2 {
        Vec2::from_slice(&self.parts.as_array()[2..])
    }

    /// Where a point goes.
    #[inline(always)]
    pub fn place(&self, point: Vec2) -> Vec2 {
        Vec2::from_slice(self.moved_parts(point).as_array())
    }

    #[inline(always)]
    fn moved_parts(&self, by: Vec2) -> f32x4 {
        let mut by = by * self.scale();
        if self.angle != 0.0 && by.x.abs() + by.y.abs() != 0.0 {
            by = Quad::turn(self.angle) * by;
        }
        self.parts + f32x4::from_array([by.x, by.y, 0.0, 0.0])
    }

    /// -1 if it mirrors, which makes turns go the other way, and otherwise 1.
    #[inline(always)]
    pub fn handedness(&self) -> f32 {
        1.0_f32.copysign(self.scale().element_product())
    }

    /// These three give `None` for what a pose cannot hold.
    #[inline(always)]
    pub fn moved(self, by: Vec2) -> Option<Self> {
        let parts = self.moved_parts(by);
        parts.is_finite().all().then_some(self.changed(parts, self.angle))
    }

    #[inline(always)]
    pub fn turned(self, by: f32) -> Option<Self> {
        let angle = self.angle + by * self.handedness();
        (angle.abs() < LARGEST_ANGLE).then_some(self.changed(self.parts, angle))
    }

    #[inline(always)]
    pub fn scaled(self, by: Vec2) -> Option<Self> {
        let parts = self.parts * f32x4::from_array([1.0, 1.0, by.x, by.y]);
        (by.x.abs() == by.y.abs() && parts.as_array()[2].is_normal())
            .then_some(self.changed(parts, self.angle))
    }

    #[inline(always)]
    fn changed(self, parts: f32x4, angle: f32) -> Self {
        Self { parts, angle, calls_left: if angle == 0.0 { CALLS } else { 1 }, carried_from: usize::MAX }
    }

    /// What `quad` was before it was given this pose.
    pub fn taken_from(&self, quad: PackedQuad) -> PackedQuad {
        PackedQuad {
            at: Quad::turn(-self.angle) * (quad.at - self.place(Vec2::ZERO)) / self.scale(),
            scale: quad.scale / self.scale(),
            angle: (quad.angle - self.angle) * self.handedness(),
            ..quad
        }
    }

    pub fn matrix(&self) -> Affine2 {
        Affine2 {
            matrix2: Quad::turn(self.angle) * Mat2::from_diagonal(self.scale()),
            translation: self.place(Vec2::ZERO),
        }
    }
}
