//! A picture in the eight inks, and the dice and dithering that every subject is painted with.

use glowkiln::prelude::*;

use crate::inks;

pub const CLEAR: Color = Color::CLEAR;

/// Pictures, by the names of their files.
pub type Named = Vec<(&'static str, Canvas)>;

#[derive(Clone)]
pub struct Canvas {
    size: IVec2,
    pixels: Vec<Color>,
}

impl Canvas {
    pub fn paint(size: IVec2, ink_at: impl FnMut(IVec2) -> Color) -> Self {
        Self { size, pixels: points(IVec2::ZERO, size).map(ink_at).collect() }
    }

    fn index(&self, at: IVec2) -> Option<usize> {
        (at.min_element() >= 0 && at.cmplt(self.size).all()).then(|| (at.y * self.size.x + at.x) as usize)
    }

    pub fn get(&self, at: IVec2) -> Color {
        self.index(at).map_or(CLEAR, |index| self.pixels[index])
    }

    pub fn put(&mut self, at: IVec2, ink: Color) {
        if let Some(index) = self.index(at) {
            self.pixels[index] = ink;
        }
    }

    /// Like `put`, on a picture that repeats.
    pub fn put_wrapped(&mut self, at: IVec2, ink: Color) {
        self.put(at.rem_euclid(self.size), ink);
    }

    /// An indexed PNG, which is a third of the size of a plain one.
    pub fn to_png(&self) -> Result<Vec<u8>> {
        let palette = || [CLEAR].into_iter().chain(inks::ALL);
        let index = |pixel: &Color| palette().position(|ink| ink == *pixel).expect("an ink") as u8;
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.size.x as u32, self.size.y as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(palette().flat_map(|ink| [ink.r, ink.g, ink.b]).collect::<Vec<_>>());
        encoder.set_trns(vec![0]);
        encoder.set_compression(png::Compression::High);
        encoder.set_filter(png::Filter::NoFilter);
        encoder.write_header()?.write_image_data(&self.pixels.iter().map(index).collect::<Vec<_>>())?;
        Ok(file)
    }
}

/// Every point from `first` to just short of `end`, row by row.
pub fn points(first: IVec2, end: IVec2) -> impl Iterator<Item = IVec2> {
    (first.y..end.y).flat_map(move |y| (first.x..end.x).map(move |x| ivec2(x, y)))
}

/// The pixels within `radius` of `center`.
pub fn disc(center: Vec2, radius: f32) -> impl Iterator<Item = IVec2> {
    points((center - radius).floor().as_ivec2(), (center + radius).ceil().as_ivec2() + 1)
        .filter(move |at| (at.as_vec2() + 0.5).distance(center) <= radius)
}

/// A number from 0 to 1 that is always the same for a seed and a place.
pub fn dice(seed: u32, at: IVec2) -> f32 {
    hash::unit(hash::cell(seed, at.x, at.y))
}

/// The ink that is `level` steps along `ramp`. `softness` is the share of each step that is dithered.
pub fn dithered(ramp: &[Color], level: f32, softness: f32, at: IVec2) -> Color {
    ramp[((level + 0.5 + (bayer(at.x, at.y) - 0.5) * softness) as usize).min(ramp.len() - 1)]
}
