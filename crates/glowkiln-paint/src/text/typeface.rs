//! One handle for every kind of font.

use std::rc::Rc;

use glam::Vec2;

use crate::distance::{Distances, coverage};
use crate::{Picture, Pixel};

/// One character's picture.
#[derive(Clone, Debug, PartialEq)]
pub struct Glyph {
    /// White coverage, or colour for a coloured bitmap font.
    pub picture: Picture,
    /// The picture's top left, in pixels from the pen on the baseline. Always whole numbers.
    pub offset: Vec2,
}

/// A kind of font. It is reached through a pointer so that a game links only the kinds it constructs.
pub(super) trait GlyphSource {
    /// How far the pen moves, as a fraction of the size.
    fn advance(&self, ch: char) -> f32;
    /// How much farther it moves between two characters, as a fraction of the size.
    fn kerning(&self, left: char, right: char) -> f32;
    fn has(&self, ch: char) -> bool;
    fn glyph(&self, ch: char, px: f32) -> Option<Glyph>;
}

/// What is true of a whole font.
pub(super) struct Metrics {
    /// The part of the size that lies above the baseline.
    pub ascent: f32,
    pub native_size: Option<f32>,
    pub kerns: bool,
}

struct Shared {
    source: Box<dyn GlyphSource>,
    metrics: Metrics,
    ascii_advances: [f32; 128],
}

/// A font. Clones share their glyphs.
#[derive(Clone)]
pub struct Typeface(Rc<Shared>);

impl Typeface {
    /// The largest size at which a glyph is painted, in pixels.
    pub const MAX_SIZE: f32 = 2048.0;

    pub(super) fn new(source: Box<dyn GlyphSource>, metrics: Metrics) -> Self {
        let ascii_advances = std::array::from_fn(|code| advance_in(&*source, char::from(code as u8)));
        Self(Rc::new(Shared { source, metrics, ascii_advances }))
    }

    /// The size that a pixel or bitmap font was drawn at. It is crisp at whole multiples of that.
    pub fn native_size(&self) -> Option<f32> {
        self.0.metrics.native_size
    }

    /// Whether the font has a glyph for `ch`. Other characters show its stand-in, a box or `?`.
    pub fn has(&self, ch: char) -> bool {
        self.0.source.has(ch)
    }

    /// Paints `ch` at a size of `px` pixels. With `outline_px` above 0 it paints instead the white
    /// silhouette grown by that much, to draw behind. Blanks, and sizes past [`Self::MAX_SIZE`], give `None`.
    pub fn glyph(&self, ch: char, px: f32, outline_px: f32) -> Option<Glyph> {
        if !(px > 0.0 && px <= Self::MAX_SIZE) || ch.is_whitespace() || is_invisible(ch) {
            return None;
        }
        let glyph = self.0.source.glyph(ch, px)?;
        if outline_px > 0.0 { self.grown(&glyph, outline_px) } else { Some(glyph) }
    }

    fn grown(&self, glyph: &Glyph, radius: f32) -> Option<Glyph> {
        let margin = radius.ceil();
        let distances = Distances::new(&glyph.picture, margin as u32, radius).ok()?;
        let size = glyph.picture.size_with_margin(margin as u32);
        let mut picture = Picture::new(size.x, size.y).ok()?;
        distances.paint_behind(&mut picture, &|distance| Pixel::white(self.rim(radius, distance)));
        Some(Glyph { picture, offset: glyph.offset - margin })
    }

    /// How much, from 0 to 255, an outline of `radius` covers a pixel at `distance`. A bitmap font's is crisp.
    pub(super) fn rim(&self, radius: f32, distance: f32) -> u8 {
        match self.native_size() {
            Some(_) => 255 * u8::from(distance < radius + 0.5),
            None => coverage(radius, distance),
        }
    }

    pub(super) fn ascent(&self) -> f32 {
        self.0.metrics.ascent
    }

    #[inline]
    pub(super) fn advance(&self, ch: char) -> f32 {
        self.0.ascii_advances.get(ch as usize).copied().unwrap_or_else(|| advance_in(&*self.0.source, ch))
    }

    #[inline]
    pub(super) fn kerning(&self, left: Option<char>, right: char) -> f32 {
        match left {
            Some(left) if self.0.metrics.kerns => self.0.source.kerning(left, right),
            _ => 0.0,
        }
    }
}

impl std::fmt::Debug for Typeface {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Typeface")
    }
}

fn advance_in(source: &dyn GlyphSource, ch: char) -> f32 {
    match ch {
        '\t' => 4.0 * source.advance(' '),
        _ if is_invisible(ch) => 0.0,
        _ if ch.is_whitespace() && !source.has(ch) => source.advance(' '),
        _ => source.advance(ch),
    }
}

/// Controls, the soft hyphen, joiners, direction marks, variation selectors and the byte order mark.
pub(super) fn is_invisible(ch: char) -> bool {
    ch.is_control() || matches!(ch, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}
