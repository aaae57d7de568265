//! Working on rows of pixels four at a time, for painting, the software renderer and effects' CPU twins.

use std::ops::Add;

use bytemuck::{Pod, cast};
use glam::{IVec2, Vec2};
use wide::{f32x4, i32x4, u8x16, u16x8, u32x4};

use crate::{Picture, Pixel};

/// Floats this large have no bits left for a fraction.
const WHOLE: f32 = 12_582_912.0;

/// The nearest whole number to each float, in the low 22 bits of its lane: read it as bytes or words, or mask it.
/// It is five times as quick as a cast in wasm, and holds within four million of 0.
#[inline(always)]
pub fn whole_bits<Floats: Add<f32, Output = Floats> + Pod, Bits: Pod>(floats: Floats) -> Bits {
    cast(floats + WHOLE)
}

/// Four pixels with 16 bits for each channel: red and blue, then green and alpha.
#[derive(Clone, Copy)]
pub struct Four([u16x8; 2]);

impl Four {
    /// Takes the channels apart.
    #[inline(always)]
    pub fn new(pixels: [Pixel; 4]) -> Self {
        let pairs: u16x8 = cast(pixels);
        Self([pairs & u16x8::splat(255), pairs >> 8])
    }

    /// Puts them together again. None may be above 255.
    #[inline(always)]
    pub fn pixels(self) -> [Pixel; 4] {
        cast(self.0[0] | self.0[1] << 8)
    }

    /// Each pixel's alpha, in all of its channels.
    #[inline(always)]
    pub fn alpha(self) -> Self {
        Self::each(cast::<u16x8, u32x4>(self.0[1]) >> 16)
    }

    /// One number for each pixel, in all of its channels.
    #[inline(always)]
    fn each(numbers: u32x4) -> Self {
        Self([cast(numbers | numbers << 16); 2])
    }

    /// 255 less each channel.
    #[inline(always)]
    pub fn inverse(self) -> Self {
        self.with(self, |own, _| own ^ u16x8::splat(255))
    }

    /// The sum, up to 255.
    #[inline(always)]
    pub fn plus(self, other: Self) -> Self {
        self.with(other, |a, b| cast(cast::<u16x8, u8x16>(a).saturating_add(cast(b))))
    }

    /// The product, where 255 stands for 1.
    #[inline(always)]
    pub fn times(self, other: Self) -> Self {
        self.with(other, |a, b| over_255(a * b))
    }

    /// These drawn over `below`.
    #[inline(always)]
    pub fn over(self, below: Self) -> Self {
        self.plus(below.times(self.alpha().inverse()))
    }

    /// `self × by + other × other_by`, rounded once.
    #[inline(always)]
    pub fn times_plus(self, by: Self, other: Self, other_by: Self) -> Self {
        let (first, second) = (self.with(by, |a, b| a * b), other.with(other_by, |a, b| a * b));
        first.with(second, |a, b| over_255(a.saturating_add(b).min(u16x8::splat(255 * 255))))
    }

    /// From these pixels to `other`'s, by a weight from 0 to 256.
    #[inline(always)]
    fn mixed(self, other: Self, weights: Self) -> Self {
        let weights = weights.0[0];
        self.with(other, |a, b| ((a << 8) + (b - a) * weights + u16x8::splat(128)) >> 8)
    }

    #[inline(always)]
    fn with(self, other: Self, combine: impl Fn(u16x8, u16x8) -> u16x8) -> Self {
        Self([combine(self.0[0], other.0[0]), combine(self.0[1], other.0[1])])
    }
}

#[inline(always)]
fn over_255(product: u16x8) -> u16x8 {
    let product = product + u16x8::splat(128);
    (product + (product >> 8)) >> 8
}

/// The four pixels of `row` from `4 × index` on. Past its end, its last goes on.
#[inline(always)]
pub fn group(row: &[Pixel], index: usize) -> [Pixel; 4] {
    let rest = &row[4 * index..];
    let last = rest.len() - 1;
    rest.first_chunk().copied().unwrap_or_else(|| [rest[0], rest[last.min(1)], rest[last], rest[last]])
}

/// Replaces each [`group`] of `row` with what `change` makes of it and its index.
#[inline(always)]
pub fn by_fours(row: &mut [Pixel], mut change: impl FnMut([Pixel; 4], usize) -> [Pixel; 4]) {
    for (index, pixels) in row.chunks_mut(4).enumerate() {
        let (changed, last) = (change(group(pixels, 0), index), pixels.len() - 1);
        match pixels.first_chunk_mut() {
            Some(whole) => *whole = changed,
            None => (pixels[last], pixels[last.min(1)], pixels[0]) = (changed[2], changed[1], changed[0]),
        }
    }
}

/// The columns of a [`group`]'s pixels.
#[inline(always)]
pub fn columns(index: usize) -> f32x4 {
    f32x4::from_array([0.0, 1.0, 2.0, 3.0]) + (4 * index as i32) as f32
}

/// A rectangle of a picture, whose edges go on for ever.
#[derive(Clone, Copy)]
pub struct Window<'a> {
    /// The picture.
    pub picture: &'a Picture,
    /// Its top left pixel.
    pub first: IVec2,
    /// Its bottom right pixel.
    pub last: IVec2,
}

impl<'a> Window<'a> {
    /// All of `picture`.
    pub fn of(picture: &'a Picture) -> Self {
        Self { picture, first: IVec2::ZERO, last: picture.size().as_ivec2() - 1 }
    }

    /// Fills `row` with the colours from `start` on, `step` apart.
    #[inline(never)]
    pub fn sample_row(self, row: &mut [Pixel], start: Vec2, step: Vec2, smooth: bool) {
        by_fours(
            row,
            #[inline(always)]
            |_, index| {
                self.sample(columns(index) * step.x + start.x, columns(index) * step.y + start.y, smooth)
            },
        );
    }

    /// The colours at four places, in the picture's pixels.
    #[inline(always)]
    pub fn sample(self, x: f32x4, y: f32x4, smooth: bool) -> [Pixel; 4] {
        let Self { picture, first, last } = self;
        let column = |x: i32x4| x.max(i32x4::splat(first.x)).min(i32x4::splat(last.x));
        let line = |y: i32x4| y.max(i32x4::splat(first.y)).min(i32x4::splat(last.y)) * picture.width() as i32;
        if !smooth {
            // Truncating and flooring differ only below 0, where both are clamped.
            return gather(picture, column(x.trunc_int()) + line(y.trunc_int()));
        }
        let (x, y) = ((x * 256.0 - 127.5).floor().trunc_int(), (y * 256.0 - 127.5).floor().trunc_int());
        let (left, right) = (column(x >> 8), column((x >> 8) + 1));
        let (top, bottom) = (line(y >> 8), line((y >> 8) + 1));
        let (across, down) =
            (Four::each(cast(x & i32x4::splat(255))), Four::each(cast(y & i32x4::splat(255))));
        let above =
            Four::new(gather(picture, top + left)).mixed(Four::new(gather(picture, top + right)), across);
        let below = Four::new(gather(picture, bottom + left))
            .mixed(Four::new(gather(picture, bottom + right)), across);
        above.mixed(below, down).pixels()
    }
}

#[inline(always)]
fn gather(picture: &Picture, indexes: i32x4) -> [Pixel; 4] {
    let (pixels, [a, b, c, d]) = (picture.pixels(), indexes.to_array());
    [pixels[a as usize], pixels[b as usize], pixels[c as usize], pixels[d as usize]]
}
