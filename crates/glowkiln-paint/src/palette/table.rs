//! A palette as a texture, and matching colours to its inks as shaders do.
//!
//! Each ink is a column. Row 0 is its colour, row 1 its darker and lighter ink, and row 2 its OKLab
//! value times 255, with 128 added to the last two.

use std::cell::Cell;

use glam::{Vec3, vec3};

use super::oklab::oklab;
use crate::{Color, PaintError, Picture, Pixel};

/// Makes a dither prefer two inks that are alike to two far apart with a nearer mean.
const CONTRAST_PENALTY: f32 = 0.06;

/// The threshold of a 4×4 ordered dither at a pixel: sixteen even steps between 0 and 1.
#[inline]
pub fn bayer(x: i32, y: i32) -> f32 {
    const ORDER: [u8; 16] = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];
    (f32::from(ORDER[((y & 3) * 4 + (x & 3)) as usize]) + 0.5) / 16.0
}

pub(super) fn build(colors: &[Color], neighbours: &[[u8; 2]]) -> Result<Picture, PaintError> {
    Picture::from_fn(colors.len() as u32, 3, |ink, row| {
        let (color, [darker, lighter]) = (colors[ink as usize], neighbours[ink as usize]);
        let lab = scaled_lab(color) + 0.5;
        let [r, g, b] = [[color.r, color.g, color.b], [darker, lighter, 0], lab.to_array().map(|x| x as u8)]
            [row as usize];
        Pixel { r, g, b, a: 255 }
    })
}

fn scaled_lab(color: Color) -> Vec3 {
    oklab(color) * 255.0 + vec3(0.0, 128.0, 128.0)
}

fn entry(table: &Picture, ink: u8, row: u32) -> Pixel {
    table.pixel(u32::from(ink).min(table.width() - 1), row).unwrap_or_default()
}

fn labs(table: &Picture) -> impl Iterator<Item = (u8, Vec3)> {
    let row = table.rows().nth(2).unwrap_or_default();
    (0..=u8::MAX).zip(row.iter().map(|lab| Vec3::from([lab.r, lab.g, lab.b].map(f32::from))))
}

pub(super) fn neighbours(table: &Picture, ink: u8) -> [u8; 2] {
    let Pixel { r, g, .. } = entry(table, ink, 1);
    [r, g]
}

pub(super) fn nearest(table: &Picture, color: Color) -> u8 {
    nearest_pair(table, color, false).0
}

/// The nearest ink; then, for a dither, the best ink to mix it with and that one's share in 255ths.
type Pair = (u8, u8, u8);

fn nearest_pair(table: &Picture, color: Color, dithered: bool) -> Pair {
    let opaque = Color { a: 255, ..color }.premultiplied();
    if let Some(same) = table.pixels()[..table.width() as usize].iter().position(|&ink| ink == opaque) {
        return (same as u8, 0, 0);
    }
    let lab = scaled_lab(color);
    let nearest = labs(table).min_by(|a, b| a.1.distance_squared(lab).total_cmp(&b.1.distance_squared(lab)));
    let (first, from) = nearest.unwrap_or_default();
    let mut best = (from.distance_squared(lab), 0, 0.0);
    for (second, to) in labs(table).filter(|_| dithered) {
        let span = to - from;
        let share = ((lab - from).dot(span) / span.length_squared().max(1.0)).clamp(0.0, 1.0);
        let error = (from + span * share).distance_squared(lab)
            + CONTRAST_PENALTY * 4.0 * share * (1.0 - share) * span.length_squared();
        if error < best.0 {
            best = (error, second, share);
        }
    }
    (first, best.1, (best.2 * 255.0 + 0.5) as u8)
}

/// Matches many colours to the inks of a [`Palette::table`](super::Palette::table), remembering recent
/// answers. Its methods are those of the palette GLSL, for effects' CPU twins.
pub struct InkTable<'a> {
    table: &'a Picture,
    /// A colour, with whether it was dithered in its top byte, and the answer. 0 is no colour.
    recent: [Cell<(u32, Pair)>; 2048],
}

impl<'a> InkTable<'a> {
    /// Reads `table`. It allocates nothing.
    pub fn new(table: &'a Picture) -> Self {
        Self { table, recent: [const { Cell::new((0, (0, 0, 0))) }; 2048] }
    }

    #[inline]
    fn pair(&self, color: Color, dithered: bool) -> Pair {
        let key = u32::from_le_bytes([color.r, color.g, color.b, 1 + u8::from(dithered)]);
        let slot = &self.recent[(key.wrapping_mul(0x9e37_79b1) >> 21) as usize];
        if slot.get().0 != key {
            slot.set((key, nearest_pair(self.table, color, dithered)));
        }
        slot.get().1
    }

    /// The ink that looks most like `color`.
    #[inline]
    pub fn nearest_ink(&self, color: Color) -> u8 {
        self.pair(color, false).0
    }

    /// One of the two inks that mix to `color`, chosen by a [`bayer`] threshold. An ink stays itself.
    #[inline]
    pub fn dithered_ink(&self, color: Color, threshold: f32) -> u8 {
        let (first, second, share) = self.pair(color, true);
        if f32::from(share) > threshold * 255.0 { second } else { first }
    }

    /// An ink's colour.
    #[inline]
    pub fn ink_color(&self, ink: u8) -> Pixel {
        entry(self.table, ink, 0)
    }

    /// The next ink down its ramp.
    #[inline]
    pub fn darker_ink(&self, ink: u8) -> u8 {
        neighbours(self.table, ink)[0]
    }

    /// The next ink up its ramp.
    #[inline]
    pub fn lighter_ink(&self, ink: u8) -> u8 {
        neighbours(self.table, ink)[1]
    }
}
