//! How much of each pixel in one row a path covers, and painting by that.

use std::ops::Range;

use bytemuck::cast;
use wide::i32x4;

use crate::Pixel;
use crate::rows::{Four, by_fours, group, over_row, whole_bits};

/// Lines sampled through each row of pixels.
pub(super) const LINES: u32 = 16;
/// Steps across a pixel.
pub(super) const STEPS: u32 = 256;
/// The coverage of a whole pixel.
const WHOLE: i32 = (LINES * STEPS) as i32;
const UNTOUCHED: (usize, usize) = (usize::MAX, 0);

pub(super) struct Coverage {
    /// How much more each pixel is covered than the one before.
    changes: Vec<i32>,
    width: u32,
    /// The first and last pixel with a change.
    touched: (usize, usize),
}

impl Coverage {
    pub fn new(width: u32) -> Self {
        Self { changes: vec![0; width as usize + 4], width, touched: UNTOUCHED }
    }

    /// Adds `change` rightward from an edge, on each of `lines` lines. It crosses the first `top` steps from the
    /// left, and the last at `bottom`.
    #[inline(never)]
    pub fn add(&mut self, top: f32, bottom: f32, lines: u32, change: i32) {
        let end = self.width * STEPS;
        let step = |x: f32| {
            let held = if x > 0.0 { if x < end as f32 { x } else { end as f32 } } else { 0.0 };
            whole_bits::<_, u32>(held) & 0x3f_ffff
        };
        let (left, right) = (step(top).min(step(bottom)), step(top).max(step(bottom)));
        let (first, last, span) = (left / STEPS, right / STEPS, right - left);
        self.touched = (self.touched.0.min(first as usize), self.touched.1.max(last as usize + 1));
        // An end that was held within the row no longer tells where the lines between cross.
        let is_held = span > 0 && (left == 0 || right == end);
        if is_held || 2 * (last - first) > lines {
            let slope = (bottom - top) / (lines - 1) as f32;
            for line in 0..lines as i32 {
                let x = step(top + slope * line as f32).min(right).max(left);
                self.changes[(x / STEPS) as usize] += change * (STEPS - x % STEPS) as i32;
                self.changes[(x / STEPS) as usize + 1] += change * (x % STEPS) as i32;
            }
            return;
        }
        // A steep edge is added a pixel at a time, from the area between it and each pixel's right.
        let (mut area_before, mut covered_before) = (0, 0);
        for pixel in first..last + 1 {
            let reach = (pixel + 1) * STEPS - left;
            let area = if pixel == last {
                lines * reach - span * lines / 2
            } else {
                let crossed = (reach * (lines - 1)).div_ceil(span);
                crossed * reach - span * crossed * (crossed - 1) / (2 * (lines - 1))
            } as i32;
            self.changes[pixel as usize] += change * (area - area_before - covered_before);
            (area_before, covered_before) = (area, area - area_before);
        }
        self.changes[last as usize + 1] += change * ((lines * STEPS) as i32 - covered_before);
    }

    /// The pixels that may be covered, unless no edge was added.
    pub fn touched(&self) -> Option<Range<usize>> {
        (self.touched != UNTOUCHED).then_some(self.touched.0..self.touched.1.min(self.width as usize))
    }

    /// Paints `colors` over `row`, which are both the [touched](Self::touched) pixels, and starts afresh.
    #[inline(never)]
    pub fn paint(&mut self, row: &mut [Pixel], colors: &[Pixel]) {
        let (first, last) = std::mem::replace(&mut self.touched, UNTOUCHED);
        let changes = &mut self.changes[first..].as_chunks_mut::<4>().0[..row.len().div_ceil(4)];
        let (mut index, mut covered, length) = (0, 0, row.len());
        while let Some(four) = changes.get_mut(index) {
            let [a, b, c, d] = std::mem::take(four);
            let sums = [covered + a, covered + a + b, covered + a + b + c, covered + a + b + c + d];
            let amounts = (i32x4::from_array(sums).max(i32x4::ZERO).min(i32x4::splat(WHOLE)) * 255
                + WHOLE / 2)
                >> WHOLE.ilog2();
            by_fours(&mut row[4 * index..length.min(4 * index + 4)], |below, _| {
                Four::new(group(colors, index))
                    .times(Four::each(cast(amounts)))
                    .over(Four::new(below))
                    .pixels()
            });
            (index, covered) = (index + 1, sums[3]);
            if covered == 0 || covered == WHOLE {
                let even = changes[index..]
                    .iter()
                    .take_while(|&&four| i32x4::from_array(four).simd_eq(i32x4::ZERO).all())
                    .count();
                if covered == WHOLE && even > 0 {
                    over_row(&mut row[4 * index..length.min(4 * (index + even))], &colors[4 * index..]);
                }
                index += even;
            }
        }
        self.changes[last - 1..=last].fill(0);
    }
}
