//! TrueType and OpenType fonts, through fontdue.

use fontdue::{Font, FontSettings};
use glam::vec2;

use super::typeface::{GlyphSource, Metrics};
use crate::{Glyph, PaintError, Picture, Pixel, Typeface};

/// The size up to which curves stay smooth. Headings on a dense screen reach it.
const SMOOTH_UP_TO: f32 = 240.0;

impl Typeface {
    /// The licence of [`sans`](Self::sans), which must be published with a game that uses it. `glowkiln dist` does so.
    pub const SANS_LICENSE: &str = include_str!("../../fonts/OFL.txt");

    /// The built-in sans font, Lexend SemiBold, with Latin-1 and digits of one width.
    pub fn sans() -> Self {
        match parse(include_bytes!("../../fonts/lexend-semibold-latin1.ttf")) {
            Ok(typeface) => typeface,
            Err(_) => unreachable!("the built-in font is valid"),
        }
    }

    /// Reads a TTF or OTF file. `name` appears in errors. Every glyph is outlined now, so subset a large font.
    pub fn from_bytes(name: &str, file: &[u8]) -> Result<Self, PaintError> {
        let parsed = match file {
            [b'w', b'O', b'F', ..] => Err("it is a WOFF file; convert it to TTF or OTF"),
            _ => parse(file),
        };
        parsed.map_err(|cause| PaintError::Font { name: name.into(), cause: cause.into() })
    }
}

fn parse(file: &[u8]) -> Result<Typeface, &'static str> {
    let settings = FontSettings { scale: SMOOTH_UP_TO, load_substitutions: false, collection_index: 0 };
    let font = Font::from_bytes(file, settings)?;
    if font.chars().is_empty() {
        return Err("it maps no characters to glyphs");
    }
    let ascent = font
        .horizontal_line_metrics(1.0)
        .filter(|line| line.ascent > line.descent)
        .map_or(0.8, |line| line.ascent / (line.ascent - line.descent));
    // fontdue cannot be asked whether there is a kerning table, but the table directory opens the file.
    let kerns = file.as_chunks::<4>().0.iter().take(256).any(|tag| tag == b"kern");
    Ok(Typeface::new(Box::new(font), Metrics { ascent, native_size: None, kerns }))
}

impl GlyphSource for Font {
    fn advance(&self, ch: char) -> f32 {
        self.metrics(ch, 1.0).advance_width
    }

    fn kerning(&self, left: char, right: char) -> f32 {
        self.horizontal_kern(left, right, 1.0).unwrap_or(0.0)
    }

    fn has(&self, ch: char) -> bool {
        self.has_glyph(ch)
    }

    fn glyph(&self, ch: char, px: f32) -> Option<Glyph> {
        let metrics = self.metrics(ch, px);
        let mut picture = Picture::new(metrics.width as u32, metrics.height as u32).ok()?;
        for (pixel, coverage) in picture.pixels_mut().iter_mut().zip(self.rasterize(ch, px).1) {
            *pixel = Pixel::white(coverage);
        }
        Some(Glyph {
            picture,
            offset: vec2(metrics.xmin as f32, -(metrics.ymin as f32 + metrics.height as f32)),
        })
    }
}
