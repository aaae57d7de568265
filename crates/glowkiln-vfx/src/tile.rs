//! One frame while it is being made: layers are blended onto it, and it is packed into bytes at the end.

use glowkiln_paint::rows::whole_bits;
use wide::{f32x4, u32x4};

use crate::lanes::LANES;
use crate::ramp::{RAMP_STEPS, Ramp};
use crate::{Blend, Canvas, Lanes, Points, Shade};

/// Keeps red, green and blue, and drops alpha.
pub(crate) const LIGHT_ONLY: f32x4 = f32x4::from_array([1.0, 1.0, 1.0, 0.0]);

/// Premultiplied RGBA in floats. Colour may exceed alpha: that is light, which adds without covering.
///
/// A clear border surrounds the pixels, so that sampling needs no special case at the edge.
#[derive(Default)]
pub(crate) struct Tile {
    size: usize,
    stride: usize,
    pixels: Vec<f32x4>,
}

impl Tile {
    pub fn new(size: usize) -> Self {
        let stride = size.next_multiple_of(LANES) + 4;
        Self { size, stride, pixels: vec![f32x4::ZERO; stride * (size + 3)] }
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn clear(&mut self) {
        self.pixels.fill(f32x4::ZERO);
    }

    #[inline]
    pub fn row(&self, y: usize) -> &[f32x4] {
        &self.pixels[(y + 1) * self.stride + 1..][..self.size]
    }

    #[inline]
    pub fn row_mut(&mut self, y: usize) -> &mut [f32x4] {
        &mut self.pixels[(y + 1) * self.stride + 1..][..self.size]
    }

    /// Colours a painted layer, blends it on, and leaves its canvas clear.
    pub fn blend(&mut self, canvas: &mut Canvas, ramp: &Ramp, blend: Blend, opacity: f32, heat: f32) {
        let one = f32x4::ONE;
        let layer = (canvas, ramp, opacity, heat);
        match blend {
            Blend::Alpha => self.join(layer, |under, over| over + under * (one - alpha(over))),
            Blend::Additive => self.join(layer, |under, over| under + over * LIGHT_ONLY),
            Blend::Multiply => self.join(layer, |under, over| under * (over + (one - alpha(over)))),
            Blend::Screen => {
                self.join(layer, |under, over| under + over * LIGHT_ONLY * (one - under.fast_min(one)));
            }
            Blend::Erase => self.join(layer, |under, over| under * (one - alpha(over))),
        }
    }

    fn join(&mut self, layer: (&mut Canvas, &Ramp, f32, f32), join: impl Fn(f32x4, f32x4) -> f32x4) {
        let (canvas, ramp, opacity, heat) = layer;
        let (size, stride) = (self.size as f32, self.stride);
        canvas.drain(|y, x, Shade { tone, cover }| {
            let steps = ((tone * heat).min(1.0) * (RAMP_STEPS - 1) as f32).whole().to_array();
            let covers = Lanes::counting_from(x).if_below(size, cover * opacity, 0.0).0.to_array();
            let pixels = &mut self.pixels[(y + 1) * stride + 1 + x..][..LANES];
            for lane in 0..LANES {
                pixels[lane] = join(pixels[lane], ramp.color(steps[lane]) * covers[lane]);
            }
        });
    }

    /// Calls `change` with each run of up to eight pixels and their places, which run from -1 to 1.
    #[inline(always)]
    pub fn change(&mut self, mut change: impl FnMut(Points, &mut [f32x4])) {
        let pixel = 2.0 / self.size as f32;
        for y in 0..self.size {
            for (block, pixels) in self.row_mut(y).chunks_mut(LANES).enumerate() {
                let x = (Lanes::counting_from(block * LANES) + 0.5) * pixel - 1.0;
                change(Points::new(x, (y as f32 + 0.5) * pixel - 1.0), pixels);
            }
        }
    }

    /// The colours at eight places, filtered between pixels. All outside the tile is clear.
    #[inline]
    pub fn sample(&self, at: Points) -> [f32x4; LANES] {
        let size = self.size as f32;
        let place = |along: Lanes| (along * (size / 2.0) + (size / 2.0 + 0.5)).clamp(0.0, size + 1.0);
        let (x, y) = (place(at.x), place(at.y));
        let (left, top) = (x.floor(), y.floor());
        let firsts = (top * self.stride as f32 + left).whole().to_array();
        let (across, down) = ((x - left).0.to_array(), (y - top).0.to_array());
        let mut colors = [f32x4::ZERO; LANES];
        for lane in 0..LANES {
            let near = &self.pixels[firsts[lane] as usize..][..self.stride + 2];
            let between = |at: usize| near[at] + (near[at + 1] - near[at]) * across[lane];
            let upper = between(0);
            colors[lane] = upper + (between(self.stride) - upper) * down[lane];
        }
        colors
    }

    /// Writes the frame as straight RGBA8, which is what a PNG holds.
    pub fn pack(&self, bytes: &mut [u8]) {
        for (y, line) in bytes.chunks_exact_mut(self.size * 4).enumerate() {
            let (fours, _) = self.pixels[(y + 1) * self.stride + 1..].as_chunks::<4>();
            let (whole, rest) = line.as_chunks_mut::<16>();
            for (bytes, four) in whole.iter_mut().zip(fours) {
                *bytes = straight(four);
            }
            rest.copy_from_slice(&straight(&fours[whole.len()])[..rest.len()]);
        }
    }
}

#[inline(always)]
fn alpha(pixel: f32x4) -> f32x4 {
    f32x4::splat(pixel.to_array()[3])
}

/// Straight alpha cannot hold light that covers nothing, so alpha is raised to the brightest channel.
/// Multiplying it back in then returns the same light.
#[inline(always)]
fn straight(four: &[f32x4; 4]) -> [u8; 16] {
    let faintest = f32x4::splat(0.5 / 255.0);
    if !four[0].fast_max(four[1]).fast_max(four[2].fast_max(four[3])).simd_gt(faintest).any() {
        return [0; 16];
    }
    let [r, g, b, a] = f32x4::transpose(*four).map(|part| part.fast_max(f32x4::ZERO).fast_min(f32x4::ONE));
    let a = a.fast_max(r).fast_max(g.fast_max(b));
    let scale = (f32x4::splat(255.0) / a) & a.simd_gt(faintest);
    let byte = |level: f32x4| whole_bits::<_, u32x4>(level) & u32x4::splat(255);
    let packed: u32x4 =
        byte(r * scale) | byte(g * scale) << 8 | byte(b * scale) << 16 | byte(a * 255.0) << 24;
    bytemuck::cast(packed.to_array().map(u32::to_le))
}
