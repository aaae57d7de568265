//! How far each pixel is from a picture's silhouette: a bounded chamfer transform on bytes.
//!
//! A row depends only on finished rows, so sixteen pixels are worked at once. A partly covered pixel starts
//! part of a pixel away, which keeps smooth edges smooth and gives faint, thin features a whole outline.

use wide::u8x16;

use crate::{PaintError, Picture, Pixel};

/// Steps of a byte in one pixel. With 17, the diagonal moves below are very nearly whole numbers.
const UNIT: u8 = 17;
/// Out of reach: 15 px or more.
const FAR: u8 = u8::MAX;
/// Fainter pixels are not part of the silhouette. Some browsers add such noise to a canvas on purpose.
const FAINTEST: u8 = 16;
/// Columns across, rows down and length of each move between rows. A distance is at most 1.5% too long.
const MOVES: [(isize, usize, u8); 11] = [
    (0, 1, 17),
    (-1, 1, 24),
    (1, 1, 24),
    (-2, 1, 38),
    (2, 1, 38),
    (-1, 2, 38),
    (1, 2, 38),
    (-3, 1, 54),
    (3, 1, 54),
    (-1, 3, 54),
    (1, 3, 54),
];
const LANES: usize = 16;
/// Columns of `FAR` on each side of a row, for the longest move to read.
const GUARD: usize = 8;
/// The band of distances, in pixels, that can be read at once.
const BAND: f32 = 8.0;
/// The farthest radius, in pixels, that one round measures exactly, longest move included.
const ROUND: f32 = 10.0;

/// A byte for each pixel of a picture and of a margin around it.
pub(crate) struct Distances {
    bytes: Vec<u8>,
    stride: usize,
    /// Pixels already taken off every distance, to bring far ones into a byte's range.
    grown: f32,
}

impl Distances {
    /// The widest rim that may be asked for, in pixels.
    pub const MAX_RADIUS: f32 = 256.0;

    /// Measures `picture` with `margin` pixels added on each side, for radii from `radius` to
    /// `radius + 5`. The caller has checked that a picture of that size may exist.
    fn new(picture: &Picture, margin: usize, radius: f32) -> Self {
        let stride = (picture.width() as usize + 2 * margin).next_multiple_of(LANES) + 2 * GUARD;
        let mut bytes = vec![FAR; stride * (picture.height() as usize + 2 * margin)];
        for (row, source) in bytes.chunks_exact_mut(stride).skip(margin).zip(picture.rows()) {
            for (distance, pixel) in row[GUARD + margin..].iter_mut().zip(source) {
                *distance = starting_distance(pixel.a);
            }
        }
        let mut distances = Self { bytes, stride, grown: 0.0 };
        distances.spread();
        while radius - distances.grown > BAND {
            distances.grow((radius - distances.grown - 1.0).floor().min(ROUND));
        }
        distances
    }

    fn grow(&mut self, pixels: f32) {
        let by = pixels as u8 * UNIT;
        self.bytes.iter_mut().filter(|byte| **byte != FAR).for_each(|byte| *byte = byte.saturating_sub(by));
        self.grown += pixels;
        self.spread();
    }

    /// A shortest path needs only moves that all go down or all go up, and moves along a row, in any order.
    fn spread(&mut self) {
        let stride = self.stride;
        let (rows, inner) = (self.bytes.len() / stride, GUARD..stride - GUARD);
        let mut before = vec![FAR; stride];
        for y in 0..rows {
            let (above, rest) = self.bytes.split_at_mut(y * stride);
            for &(dx, dy, length) in MOVES.iter().filter(|&&(_, dy, _)| dy <= y) {
                let from = ((y - dy) * stride + GUARD).wrapping_add_signed(dx);
                shorten(&mut rest[inner.clone()], &above[from..], length);
            }
        }
        for y in (0..rows).rev() {
            let (row, below) = self.bytes[y * stride..].split_at_mut(stride);
            for &(dx, dy, length) in MOVES.iter().filter(|&&(_, dy, _)| y + dy < rows) {
                let from = ((dy - 1) * stride + GUARD).wrapping_add_signed(dx);
                shorten(&mut row[inner.clone()], &below[from..], length);
            }
            for dx in [1, 2, 4, 8] {
                before.copy_from_slice(row);
                shorten(&mut row[inner.clone()], &before[GUARD - dx..], dx as u8 * UNIT);
                shorten(&mut row[inner.clone()], &before[GUARD + dx..], dx as u8 * UNIT);
            }
        }
    }
}

/// The uncovered part of the pixel, squared because overlapping stamps of a soft edge pile up.
#[inline(always)]
fn starting_distance(alpha: u8) -> u8 {
    let uncovered = u16::from(255 - alpha);
    if alpha < FAINTEST { FAR } else { ((((uncovered * uncovered) >> 8) * u16::from(UNIT) + 128) >> 8) as u8 }
}

/// Lowers each of `row` to the matching byte of `from` plus `length`, where that is less.
#[inline(always)]
fn shorten(row: &mut [u8], from: &[u8], length: u8) {
    let length = u8x16::splat(length);
    for (to, from) in row.as_chunks_mut::<LANES>().0.iter_mut().zip(from.as_chunks::<LANES>().0) {
        *to = u8x16::from_array(*to).min(u8x16::from_array(*from).saturating_add(length)).to_array();
    }
}

/// How much, from 0 to 255, of a pixel `distance` away is covered by a silhouette grown by `radius`.
pub(crate) fn coverage(radius: f32, distance: f32) -> u8 {
    ((radius + 1.0 - distance) * 255.0 + 0.5) as u8
}

/// A picture `margin` pixels larger on each side, with each pixel coloured by its distance from the
/// silhouette. `shade` must not vary nearer than `radius`, and must be clear past `radius + 6.5`.
pub(crate) fn shade_by_distance(
    picture: &Picture,
    margin: u32,
    radius: f32,
    shade: &dyn Fn(f32) -> Pixel,
) -> Result<Picture, PaintError> {
    let in_range = (0.0..=Distances::MAX_RADIUS).contains(&radius);
    PaintError::require(in_range, "an outline's width", "from 0 to 256 px")?;
    let mut shaded = picture.blank_with_margin(margin)?;
    let distances = Distances::new(picture, margin as usize, radius);
    let mut shades = [Pixel::CLEAR; 256];
    for byte in 0..FAR {
        shades[usize::from(byte)] = shade(distances.grown + f32::from(byte) / f32::from(UNIT));
    }
    for (row, bytes) in shaded.rows_mut().zip(distances.bytes.chunks_exact(distances.stride)) {
        row.iter_mut().zip(&bytes[GUARD..]).for_each(|(pixel, &byte)| *pixel = shades[usize::from(byte)]);
    }
    Ok(shaded)
}
