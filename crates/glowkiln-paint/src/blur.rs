//! Gaussian blur.

use glam::UVec2;
use wide::f32x4;

use crate::filter::{Filter, convolve};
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
        let blurred = self.coarse_blur(sigma, 1.0)?.into_size(self.size())?.with_density(self.density());
        Ok(self.given_pivot().into_iter().fold(blurred, Self::with_pivot))
    }

    /// The blur, times `gain`, at as few points as will do.
    pub(crate) fn coarse_blur(&self, sigma: f32, gain: f32) -> Result<Self, PaintError> {
        PaintError::require(sigma.is_finite() && sigma >= 0.0, "a blur", "0 or more")?;
        if sigma <= 0.1 {
            return Ok(self.clone());
        }
        let apart = if sigma > WIDEST_DIRECT { sigma / DEVIATION_IN_POINTS } else { 1.0 };
        let points = (self.size().as_vec2() / apart).ceil().as_uvec2().max(UVec2::ONE);
        let filter = |from, to| Filter::new(from, to, (REACH * sigma).max(0.51), gaussian);
        let (across, down) =
            (filter(self.width(), points.x), filter(self.height(), points.y).amplified(gain));
        let mut coarse = Self::new(points.x, points.y)?;
        convolve(self, &across, &down, &mut coarse);
        Ok(coarse)
    }

    /// Resizes it, with no copy if it has that size already.
    pub(crate) fn into_size(self, size: UVec2) -> Result<Self, PaintError> {
        if self.size() == size { Ok(self) } else { self.resized(size.x, size.y) }
    }
}

/// Lowered to meet 0 at its reach, so that a bright glow has no rim.
fn gaussian(x: f32x4) -> f32x4 {
    // (1 + y/n)^n nears e^y, and ten squarings are far quicker.
    let bell =
        |x: f32x4| (0..10).fold(1.0 - x * x * (0.5 * REACH * REACH / 1024.0), |power, _| power * power);
    (bell(x.fast_min(f32x4::ONE)) - bell(f32x4::ONE)).fast_max(f32x4::ZERO)
}
