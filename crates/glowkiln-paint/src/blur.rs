//! Gaussian blur.

use glam::UVec2;

use crate::filter::{Filter, convolve};
use crate::{PaintError, Picture};

/// How many standard deviations a blur reaches.
pub(crate) const REACH: f32 = 3.0;
/// A wider blur is done on a smaller copy, so that its cost does not grow with its width.
const WIDEST_DIRECT: f32 = 8.0;

impl Picture {
    /// The picture blurred as by CSS's `blur()`: `sigma` is the standard deviation in pixels. It keeps
    /// its size and opaque edges stay opaque, so [pad](Self::padded) a sprite by three times `sigma` first.
    pub fn blurred(&self, sigma: f32) -> Result<Self, PaintError> {
        self.blurred_with_gain(sigma, 1.0)
    }

    pub(crate) fn blurred_with_gain(&self, sigma: f32, gain: f32) -> Result<Self, PaintError> {
        PaintError::require(sigma.is_finite() && sigma >= 0.0, "a blur", "0 or more")?;
        if sigma > WIDEST_DIRECT {
            let shrink = 2.0 * sigma / WIDEST_DIRECT;
            let size = (self.size().as_vec2() / shrink).ceil().as_uvec2().max(UVec2::ONE);
            let small = self.resized(size.x, size.y)?.blurred_with_gain(sigma / shrink, gain)?;
            return Ok(small.resized(self.width(), self.height())?.with_density(self.density()));
        }
        let mut blurred = self.clone();
        if sigma > 0.1 {
            let [across, down] = self
                .size()
                .to_array()
                .map(|side| Filter::new(side, side, (REACH * sigma).max(0.51), gaussian));
            convolve(self, &across, &down.amplified(gain), &mut blurred);
        }
        Ok(blurred)
    }
}

/// Lowered to meet 0 at its reach, so that a bright glow has no rim.
fn gaussian(x: f32) -> f32 {
    let bell = |x: f32| libm::expf(-0.5 * REACH * REACH * x * x);
    (bell(x) - bell(1.0)).max(0.0)
}
