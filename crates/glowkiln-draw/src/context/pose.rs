//! Moves, turns and even scalings that are not yet in the matrix.
//!
//! Canvas 2D's way to draw a thing is `save`, `translate`, `rotate`, draw, `restore`. A quad has a position,
//! an angle and a scale of its own, so it can carry those changes, and needs no matrix made for it alone.

use glam::{Affine2, Mat2, Vec2};

use crate::frame::Quad;

/// After this many calls under one pose, putting it in the matrix costs less than giving it to each quad.
const CALLS: u32 = 8;
/// Past this, a sum of angles loses too much.
const LARGEST_ANGLE: f32 = 1000.0;

/// Scales, then turns, then moves.
#[derive(Clone, Copy)]
pub(super) struct Pose {
    at: Vec2,
    /// Both are of one size, though either may be negative.
    pub scale: Vec2,
    pub angle: f32,
    /// How many more calls may carry it. It is 0 for [`NONE`](Self::NONE).
    pub calls_left: u32,
}

impl Pose {
    pub const NONE: Self = Self { at: Vec2::ZERO, scale: Vec2::ONE, angle: 0.0, calls_left: 0 };

    /// Where a point goes.
    #[inline(always)]
    pub fn place(&self, point: Vec2) -> Vec2 {
        let scaled = point * self.scale;
        self.at
            + if self.angle == 0.0 || point == Vec2::ZERO { scaled } else { Quad::turn(self.angle) * scaled }
    }

    /// -1 if it mirrors, which makes turns go the other way, and otherwise 1.
    #[inline(always)]
    pub fn handedness(&self) -> f32 {
        1.0_f32.copysign(self.scale.x * self.scale.y)
    }

    /// These three give `None` for what a pose cannot hold.
    #[inline(always)]
    pub fn moved(self, by: Vec2) -> Option<Self> {
        let at = self.place(by);
        at.is_finite().then_some(Self { at, calls_left: CALLS, ..self })
    }

    #[inline(always)]
    pub fn turned(self, by: f32) -> Option<Self> {
        let angle = self.angle + by * self.handedness();
        (angle.abs() < LARGEST_ANGLE).then_some(Self { angle, calls_left: CALLS, ..self })
    }

    #[inline(always)]
    pub fn scaled(self, by: Vec2) -> Option<Self> {
        let scale = self.scale * by;
        (by.x.abs() == by.y.abs() && scale.x.is_normal()).then_some(Self { scale, calls_left: CALLS, ..self })
    }

    pub fn matrix(&self) -> Affine2 {
        Affine2 { matrix2: Quad::turn(self.angle) * Mat2::from_diagonal(self.scale), translation: self.at }
    }
}
