//! Colours as pictures store them: premultiplied RGBA8.

use bytemuck::{Pod, Zeroable};

/// One pixel, with red, green and blue already multiplied by alpha.
#[repr(C, align(4))]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Pod, Zeroable)]
pub struct Pixel {
    /// Red times alpha.
    pub r: u8,
    /// Green times alpha.
    pub g: u8,
    /// Blue times alpha.
    pub b: u8,
    /// Opacity: 0 is clear and 255 is opaque.
    pub a: u8,
}

impl Pixel {
    /// Nothing at all.
    pub const CLEAR: Self = Self { r: 0, g: 0, b: 0, a: 0 };
}

/// `value × by / 255`, rounded.
#[inline]
pub(crate) const fn scale_byte(value: u8, by: u8) -> u8 {
    let product = value as u32 * by as u32 + 128;
    ((product + (product >> 8)) >> 8) as u8
}
