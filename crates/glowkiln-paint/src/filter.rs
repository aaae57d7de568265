//! Filtering a picture across and then down, which both resizing and blurring do.

use wide::{f32x4, i32x4};

use crate::rows::{columns, whole_bits};
use crate::{Picture, Pixel};

/// For each new pixel along one axis, the run of source pixels that make it and their weights.
pub(crate) struct Filter {
    taps: usize,
    firsts: Vec<usize>,
    weights: Vec<f32>,
}

impl Filter {
    /// Weighs source pixels within `reach` by `kernel`, which is given their distance as a fraction of that.
    pub fn new(from: u32, to: u32, reach: f32, kernel: fn(f32x4) -> f32x4) -> Self {
        let step = from as f32 / to as f32;
        let taps = ((2.0 * reach).ceil() as usize).min(from as usize);
        let mut firsts = vec![0; to as usize];
        let mut weights = vec![0.0; taps * to as usize];
        for (index, (first, weights)) in firsts.iter_mut().zip(weights.chunks_exact_mut(taps)).enumerate() {
            let center = (index as f32 + 0.5) * step - 0.5;
            *first = ((center - reach + 1.0) as usize).min(from as usize - taps);
            for (index, weights) in weights.chunks_mut(4).enumerate() {
                let four = kernel((columns(index) + *first as f32 - center).abs() / reach).to_array();
                weights.iter_mut().zip(four).for_each(|(weight, value)| *weight = value);
            }
            // Weights past the edge are shared among the rest, so an opaque tile stays opaque.
            let total: f32 = weights.iter().sum();
            weights.iter_mut().for_each(|weight| *weight /= total);
        }
        Self { taps, firsts, weights }
    }

    /// Multiplies what the filter gives.
    pub fn amplified(mut self, gain: f32) -> Self {
        self.weights.iter_mut().for_each(|weight| *weight *= gain);
        self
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

/// Fills `filtered`, whose size is the one that the two filters lead to.
pub(crate) fn convolve(picture: &Picture, across: &Filter, down: &Filter, filtered: &mut Picture) {
    let width = filtered.width() as usize;
    // Only the source rows under the kernel are kept, already filtered across, in a ring.
    let mut ring = vec![f32x4::ZERO; width * down.taps];
    let ring_row = |y: usize| (y % down.taps) * width..(y % down.taps + 1) * width;
    let mut floats = vec![f32x4::ZERO; picture.width() as usize];
    let mut sums = vec![f32x4::ZERO; width];
    let mut source_rows = picture.rows().enumerate().peekable();

    for (row, (first, weights)) in filtered.rows_mut().zip(down.spans()) {
        while let Some((y, source)) = source_rows.next_if(|&(y, _)| y < first + down.taps) {
            floats.iter_mut().zip(source).for_each(|(float, &pixel)| *float = to_floats(pixel));
            across.apply(&floats, &mut ring[ring_row(y)]);
        }
        sums.fill(f32x4::ZERO);
        // Four rows at a time, so that the sums are seldom stored. Past the last, rows count for nothing.
        for (y, weights) in (first..).step_by(4).zip(weights.chunks(4)) {
            let [a, b, c, d] = [0, 1, 2, 3].map(|below| &ring[ring_row(y + below)]);
            let w = [0, 1, 2, 3].map(|below| f32x4::splat(*weights.get(below).unwrap_or(&0.0)));
            for ((((sum, &a), &b), &c), &d) in sums.iter_mut().zip(a).zip(b).zip(c).zip(d) {
                *sum += (a * w[0] + b * w[1]) + (c * w[2] + d * w[3]);
            }
        }
        row.iter_mut().zip(&sums).for_each(|(pixel, &sum)| *pixel = to_pixel(sum));
    }
}

#[inline(always)]
fn to_floats(pixel: Pixel) -> f32x4 {
    f32x4::from_i32x4(i32x4::from_array([pixel.r, pixel.g, pixel.b, pixel.a].map(i32::from)))
}

/// A kernel may overshoot at edges, so colour is held to what its alpha allows.
#[inline(always)]
fn to_pixel(sum: f32x4) -> Pixel {
    let alpha = f32x4::splat(sum.to_array()[3]).fast_min(f32x4::splat(255.0));
    let bytes: [u8; 16] = whole_bits(sum.fast_min(alpha).fast_max(f32x4::ZERO));
    Pixel { r: bytes[0], g: bytes[4], b: bytes[8], a: bytes[12] }
}
