//! Text painted once, into a picture.

use glam::Vec2;

use crate::rows::{Four, by_fours, group};
use crate::shape::View;
use crate::{Bake, Color, Fill, PaintError, Picture, Pixel, TextLayout, Typeface};

/// Text with its colours, in game units. Baked, its pivot is the position that its layout is arranged around.
#[derive(Clone, Debug)]
pub struct Label<'a> {
    typeface: &'a Typeface,
    text: &'a str,
    layout: TextLayout,
    fill: Fill,
    outline: Option<(Color, f32)>,
}

impl<'a> Label<'a> {
    /// White text.
    pub fn new(typeface: &'a Typeface, text: &'a str, layout: TextLayout) -> Self {
        Self { typeface, text, layout, fill: Color::WHITE.into(), outline: None }
    }

    /// Sets the colour, or a [`Gradient`](crate::Gradient) measured from the text's position.
    pub fn fill(self, fill: impl Into<Fill>) -> Self {
        Self { fill: fill.into(), ..self }
    }

    /// Adds an outline behind the letters.
    pub fn outline(self, color: Color, width: f32) -> Self {
        Self { outline: Some((color, width)), ..self }
    }

    /// Each glyph's picture and top left, in pixels from the text's position.
    fn glyphs(&self, density: f32, outline: f32) -> Vec<(Picture, Vec2)> {
        let mut glyphs = Vec::new();
        self.typeface.layout(self.text, &self.layout, |ch, pen| {
            let glyph = self.typeface.glyph(ch, self.layout.size * density, outline * density);
            glyphs.extend(glyph.map(|glyph| (glyph.picture, (pen * density + 0.5).floor() + glyph.offset)));
        });
        glyphs
    }
}

impl Bake for &Label<'_> {
    fn bake(self, density: f32) -> Result<Picture, PaintError> {
        let (outline_color, outline) = self.outline.unwrap_or((Color::CLEAR, 0.0));
        let px = self.layout.size * density;
        PaintError::require(
            px > 0.0 && px <= Typeface::MAX_SIZE,
            "a label's size",
            "above 0, and 2048 px at most",
        )?;
        let in_range = (0.0..=256.0).contains(&(outline * density));
        PaintError::require(in_range, "an outline's width", "from 0 to 256 px")?;
        // Before any glyph is painted, since a long text's would fill the memory.
        let measured = (self.typeface.measure(self.text, &self.layout).size() * density).as_uvec2();
        Picture::check_size(measured.x.max(1), measured.y.max(1))?;

        let letters = self.glyphs(density, 0.0);
        let rims = if outline > 0.0 { self.glyphs(density, outline) } else { Vec::new() };
        let (min, max) = (letters.iter().chain(&rims))
            .map(|(glyph, at)| (*at, *at + glyph.size().as_vec2()))
            .reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
            .unwrap_or_default();
        let view = View { scale: density, corner: min - 1.0 };
        let size = (max - min + 2.0).as_uvec2();

        // Glyphs are joined before they are coloured, so that a see-through colour stays even where they overlap.
        let joined = |glyphs: &[(Picture, Vec2)]| {
            let mut picture = Picture::new(size.x, size.y)?;
            glyphs.iter().for_each(|(glyph, at)| picture.lay_over(glyph, (*at - view.corner).as_ivec2()));
            Ok::<_, PaintError>(picture)
        };
        let (letters, mut painted) = (joined(&letters)?, joined(&rims)?);
        let (mut colors, rim) =
            (vec![Pixel::CLEAR; size.x as usize], Four::new([outline_color.premultiplied(); 4]));
        for (y, (row, letters)) in (0..).zip(painted.rows_mut().zip(letters.rows())) {
            view.color_row(&self.fill, &mut colors, 0, y);
            by_fours(row, |rims, index| {
                let letters = Four::new(group(letters, index)).times(Four::new(group(&colors, index)));
                letters.over(Four::new(rims).times(rim)).pixels()
            });
        }
        Ok(painted.with_density(density).with_pivot(-view.corner))
    }
}

impl Bake for Label<'_> {
    fn bake(self, density: f32) -> Result<Picture, PaintError> {
        (&self).bake(density)
    }
}

impl Picture {
    /// Draws text over the picture, with its position `at` units from the top left.
    pub fn draw_text(&mut self, label: &Label<'_>, at: impl Into<Vec2>) -> Result<(), PaintError> {
        let text = label.bake(self.density())?;
        self.draw_picture(&text, at.into() - text.pivot() / self.density())
    }
}
