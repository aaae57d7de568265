//! Gaussian blur.

use glam::{UVec2, Vec2};
use wide::f32x4;

use crate::filter::{Filtered, Grid, Kernel};
use crate::{PaintError, Picture};

/// How many standard deviations a blur reaches.
pub(crate) const REACH: f32 = 3.0;
/// A wide blur is worked out only at points so far apart that its deviation is this many of them, and then
/// scaled up, so that its cost does not grow with its width.
const DEVIATION_IN_POINTS: f32 = 1.5;
/// Below this deviation, scaling up costs more than it saves.
const WIDEST_DIRECT: f32 = 2.5;

impl Picture {
    /// The picture blurred as by CSS's `blur()`: `sigma` is the standard deviation in pixels. It keeps
    /// its size and opaque edges stay opaque, so [pad](Self::padded) a sprite by three times `sigma` first.
    pub fn blurred(&self, sigma: f32) -> Result<Self, PaintError> {
        PaintError::require(sigma.is_finite() && sigma >= 0.0, "a blur", "0 or more")?;
        let points = (self.size().as_vec2() / points_apart(sigma)).ceil().as_uvec2().max(UVec2::ONE);
        let mut blurred = Self::new(points.x, points.y)?;
        Filtered::new(self, Grid::over(self, points), Kernel::gaussian(sigma)).fill(&mut blurred);
        if points != self.size() {
            blurred = blurred.resized(self.width(), self.height())?;
        }
        Ok(self.given_pivot().into_iter().fold(blurred.with_density(self.density()), Self::with_pivot))
    }
}

/// How many pixels may lie between the points at which a blur is worked out.
pub(crate) fn points_apart(sigma: f32) -> f32 {
    if sigma > WIDEST_DIRECT { sigma / DEVIATION_IN_POINTS } else { 1.0 }
}

impl Kernel {
    pub(crate) fn gaussian(sigma: f32) -> Self {
        Self { reach: Vec2::splat((REACH * sigma).max(0.51)), weigh: gaussian, gain: 1.0 }
    }
}

/// Lowered to meet 0 at its reach, so that a bright glow has no rim.
fn gaussian(x: f32x4) -> f32x4 {
    // (1 + y/n)^n nears e^y, and ten squarings are far quicker.
    let bell =
        |x: f32x4| (0..10).fold(1.0 - x * x * (0.5 * REACH * REACH / 1024.0), |power, _| power * power);
    (bell(x.fast_min(f32x4::ONE)) - bell(f32x4::ONE)).fast_max(f32x4::ZERO)
}
