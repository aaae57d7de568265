//! Filtered resizing: a Catmull-Rom kernel, widened when shrinking so that every source pixel counts.

use glam::{UVec2, uvec2};
use wide::{f32x4, i32x4};

use crate::{PaintError, Picture, Pixel};

impl Picture {
    /// The picture stretched to a new size, without aliasing or dark fringes. The pivot stays on the
    /// same spot, and the density changes so that a sprite of it is as wide as before.
    pub fn resized(&self, width: u32, height: u32) -> Result<Self, PaintError> {
        if self.size() == uvec2(width, height) {
            return Ok(self.clone());
        }
        let mut resized = self.blank_at_size(uvec2(width, height))?;
        let across = Filter::new(self.width(), width);
        let down = Filter::new(self.height(), height);
        let width = width as usize;

        // Only the source rows under the kernel are kept, already filtered across, in a ring.
        let mut ring = vec![f32x4::ZERO; width * down.taps];
        let ring_row = |y: usize| (y % down.taps) * width..(y % down.taps + 1) * width;
        let mut floats = vec![f32x4::ZERO; self.width() as usize];
        let mut sums = vec![f32x4::ZERO; width];
        let mut source_rows = self.rows().enumerate().peekable();

        for (row, (first, weights)) in resized.rows_mut().zip(down.spans()) {
            while let Some((y, source)) = source_rows.next_if(|&(y, _)| y < first + down.taps) {
                floats.iter_mut().zip(source).for_each(|(float, &pixel)| *float = to_floats(pixel));
                across.apply(&floats, &mut ring[ring_row(y)]);
            }
            sums.fill(f32x4::ZERO);
            for (y, &weight) in (first..).zip(weights) {
                sums.iter_mut().zip(&ring[ring_row(y)]).for_each(|(sum, &value)| *sum += value * weight);
            }
            row.iter_mut().zip(&sums).for_each(|(pixel, &sum)| *pixel = to_pixel(sum));
        }
        Ok(resized)
    }

    /// The picture [resized](Self::resized) to the largest size within `width` × `height` that keeps its shape.
    pub fn fitted(&self, width: u32, height: u32) -> Result<Self, PaintError> {
        Self::check_size(width, height)?;
        let size = self.size().as_vec2();
        let scale = (uvec2(width, height).as_vec2() / size).min_element();
        let fitted = (size * scale + 0.5).as_uvec2().max(UVec2::ONE);
        self.resized(fitted.x, fitted.y)
    }

    /// The picture stretched to a new size by repeating or dropping whole pixels, for pixel art.
    pub fn resized_unsmoothed(&self, width: u32, height: u32) -> Result<Self, PaintError> {
        let mut resized = self.blank_at_size(uvec2(width, height))?;
        let nearest = |index: u32, from: u32, to: u32| (2 * index + 1) * from / (2 * to);
        for (y, row) in (0..).zip(resized.rows_mut()) {
            let start = nearest(y, self.height(), height) * self.width();
            for (x, pixel) in (0..).zip(row) {
                *pixel = self.pixels()[(start + nearest(x, self.width(), width)) as usize];
            }
        }
        Ok(resized)
    }

    fn blank_at_size(&self, size: UVec2) -> Result<Self, PaintError> {
        let scale = size.as_vec2() / self.size().as_vec2();
        let blank = Self::new(size.x, size.y)?.with_density(self.density() * scale.x);
        Ok(match self.given_pivot() {
            Some(pivot) => blank.with_pivot(pivot * scale),
            None => blank,
        })
    }
}

/// For each new pixel along one axis, the run of source pixels that make it and their weights.
struct Filter {
    taps: usize,
    firsts: Vec<usize>,
    weights: Vec<f32>,
}

impl Filter {
    fn new(from: u32, to: u32) -> Self {
        let step = from as f32 / to as f32;
        let spread = step.max(1.0);
        let taps = ((4.0 * spread).ceil() as usize).min(from as usize);
        let mut firsts = vec![0; to as usize];
        let mut weights = vec![0.0; taps * to as usize];
        for (index, (first, weights)) in firsts.iter_mut().zip(weights.chunks_exact_mut(taps)).enumerate() {
            let center = (index as f32 + 0.5) * step - 0.5;
            *first = ((center - 2.0 * spread + 1.0) as usize).min(from as usize - taps);
            for (source, weight) in (*first..).zip(weights.iter_mut()) {
                *weight = catmull_rom((source as f32 - center).abs() / spread);
            }
            // Weights past the edge are shared among the rest, so an opaque tile stays opaque.
            let total: f32 = weights.iter().sum();
            weights.iter_mut().for_each(|weight| *weight /= total);
        }
        Self { taps, firsts, weights }
    }

    fn spans(&self) -> impl Iterator<Item = (usize, &[f32])> {
        self.firsts.iter().copied().zip(self.weights.chunks_exact(self.taps))
    }

    fn apply(&self, source: &[f32x4], filtered: &mut [f32x4]) {
        for (out, (first, weights)) in filtered.iter_mut().zip(self.spans()) {
            let (fours, rest) = source[first..first + self.taps].as_chunks::<4>();
            let (weight_fours, weight_rest) = weights.as_chunks::<4>();
            let mut sum = f32x4::ZERO;
            // In fours, so that each addition does not wait for the one before.
            for (p, w) in fours.iter().zip(weight_fours) {
                sum += (p[0] * w[0] + p[1] * w[1]) + (p[2] * w[2] + p[3] * w[3]);
            }
            *out = rest.iter().zip(weight_rest).fold(sum, |sum, (&pixel, &weight)| sum + pixel * weight);
        }
    }
}

fn catmull_rom(x: f32) -> f32 {
    match x {
        ..1.0 => (1.5 * x - 2.5) * x * x + 1.0,
        1.0..2.0 => ((2.5 - 0.5 * x) * x - 4.0) * x + 2.0,
        _ => 0.0,
    }
}

#[inline(always)]
fn to_floats(pixel: Pixel) -> f32x4 {
    f32x4::from_i32x4(i32x4::from_array([pixel.r, pixel.g, pixel.b, pixel.a].map(i32::from)))
}

/// The kernel overshoots at edges, so colour is held to what its alpha allows.
#[inline(always)]
fn to_pixel(sum: f32x4) -> Pixel {
    let alpha = f32x4::splat(sum.to_array()[3]).fast_min(f32x4::splat(255.0));
    let [r, g, b, a] = sum.fast_min(alpha).fast_max(f32x4::ZERO).fast_round_int().to_array();
    Pixel { r: r as u8, g: g as u8, b: b as u8, a: a as u8 }
}
