//! A few colours from dark to light, which effects step along in place of fading.

use glowkiln_paint::Color;

/// Up to sixteen colours, from dark to light. It is small enough to copy, and to make in a `const`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct InkRamp {
    colors: [Color; Self::MAX_INKS],
    length: u8,
}

impl InkRamp {
    /// The most colours that a ramp holds.
    pub const MAX_INKS: usize = 16;

    /// A ramp of these colours. Of a longer list it takes sixteen, evenly, and an empty one is white.
    pub const fn new(inks: &[Color]) -> Self {
        let length = if inks.len() < Self::MAX_INKS { inks.len() } else { Self::MAX_INKS };
        let mut ramp = Self { colors: [Color::WHITE; Self::MAX_INKS], length: 1 };
        let mut index = 0;
        while index < length {
            ramp.colors[index] = inks[if index == 0 { 0 } else { index * (inks.len() - 1) / (length - 1) }];
            index += 1;
            ramp.length = index as u8;
        }
        ramp
    }

    /// Its colours.
    pub fn colors(&self) -> &[Color] {
        &self.colors[..usize::from(self.length)]
    }

    /// The colour `level` of the way up, from 0 to 1. Each has an equal share.
    #[inline(always)]
    pub fn at(&self, level: f32) -> Color {
        let index = ((level * f32::from(self.length)) as u8).min(self.length - 1);
        self.colors[usize::from(index) % Self::MAX_INKS]
    }
}
