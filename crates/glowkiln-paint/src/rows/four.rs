//! Arithmetic on four pixels at once.

use bytemuck::cast;
use wide::{u8x16, u16x8, u32x4};

use crate::Pixel;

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
    pub(crate) fn each(numbers: u32x4) -> Self {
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

    /// These drawn over `below`, with the colours multiplied where both are.
    #[inline(always)]
    pub fn multiplied(self, below: Self) -> Self {
        self.times_plus(below.plus(below.alpha().inverse()), below, self.alpha().inverse())
    }

    /// `self × by + other × other_by`, rounded once.
    #[inline(always)]
    pub fn times_plus(self, by: Self, other: Self, other_by: Self) -> Self {
        let (first, second) = (self.with(by, |a, b| a * b), other.with(other_by, |a, b| a * b));
        first.with(second, |a, b| over_255(a.saturating_add(b).min(u16x8::splat(255 * 255))))
    }

    /// From these pixels to `other`'s, by a weight from 0 to 256.
    #[inline(always)]
    pub(crate) fn mixed(self, other: Self, weights: Self) -> Self {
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
