//! Reading BMFont descriptions, in their text and XML forms.

use std::collections::BTreeMap;

use glam::vec2;

use super::bitmap::BitmapFont;
use crate::{Glyph, PaintError, Picture, PixelRect, Typeface};

/// Characters may share a picture, but each keeps a copy of it, so this bounds the memory.
const REUSE: u64 = 8;

impl Typeface {
    /// A bitmap font from a BMFont `.fnt` or `.xml` file and its pages, in order. Its native size is the
    /// file's `lineHeight`. `name` appears in errors.
    pub fn from_bmfont(name: &str, description: &str, pages: &[Picture]) -> Result<Self, PaintError> {
        read(description, pages).map_err(|cause| PaintError::Font { name: name.into(), cause })
    }
}

fn read(description: &str, pages: &[Picture]) -> Result<Typeface, String> {
    // Either form is a series of records, each a tag and then `key=value` fields.
    let description = description.trim_start_matches('\u{feff}').trim_start();
    let separator: &[char] = if description.starts_with('<') { &['<'] } else { &['\n', '\r'] };
    let records = |tag: &'static str| {
        description
            .split(separator)
            .filter(move |record| record.split_whitespace().next() == Some(tag))
            .map(Record)
    };

    let common = records("common").next().ok_or("it has no `common` record; export it as text or XML")?;
    let size = common.number("lineHeight")?;
    let baseline = common.number("base")?;
    if size <= 0 {
        return Err("its `lineHeight` is not above 0".into());
    }
    let mut font = BitmapFont::new(size as f32, baseline as f32, (size / 3) as f32);
    if records("char").next().is_none() {
        return Err("it has no `char` records".into());
    }
    // The font keeps both lists in order, which is quick only if they arrive so.
    let (mut glyphs, mut kernings) = (BTreeMap::new(), BTreeMap::new());
    let mut pixels_left = REUSE * pages.iter().map(|page| page.pixels().len() as u64).sum::<u64>();
    for record in records("char") {
        // An id of -1 marks the exporter's own stand-in glyph.
        let Some(ch) = record.character("id")? else { continue };
        let glyph = record.glyph(pages, baseline)?;
        let pixels = glyph.as_ref().map_or(0, |glyph| glyph.picture.pixels().len() as u64);
        pixels_left =
            pixels_left.checked_sub(pixels).ok_or("its glyphs cover its pages more than 8 times over")?;
        glyphs.insert(ch, (record.number("xadvance")? as f32, glyph));
    }
    for record in records("kerning") {
        if let Some(pair) = record.character("first")?.zip(record.character("second")?) {
            kernings.insert(pair, record.number("amount")? as f32);
        }
    }
    glyphs.into_iter().for_each(|(ch, (advance, glyph))| font.insert(ch, advance, glyph));
    kernings.into_iter().for_each(|(pair, amount)| font.insert_kerning(pair, amount));
    Ok(font.into_typeface())
}

struct Record<'a>(&'a str);

impl Record<'_> {
    fn number(&self, key: &str) -> Result<i32, String> {
        self.0
            .split_whitespace()
            .find_map(|field| field.strip_prefix(key)?.strip_prefix('='))
            .and_then(|value| value.trim_matches(['"', '\'', '/', '>']).parse().ok())
            .ok_or_else(|| format!("no whole number for `{key}` in `{:.120}`", self.0.trim()))
    }

    fn character(&self, key: &str) -> Result<Option<char>, String> {
        Ok(char::from_u32(self.number(key)? as u32))
    }

    fn glyph(&self, pages: &[Picture], baseline: i32) -> Result<Option<Glyph>, String> {
        let length = |key| self.number(key).map(|number| number as u32);
        let part = PixelRect::new(length("x")?, length("y")?, length("width")?, length("height")?);
        if part.is_empty() {
            return Ok(None);
        }
        let page = length("page").unwrap_or(0);
        let sheet = pages.get(page as usize).ok_or_else(|| format!("its page {page} was not given"))?;
        let picture = sheet.cropped(part).map_err(|error| error.to_string())?;
        let offset = vec2(self.number("xoffset")? as f32, self.number("yoffset")? as f32 - baseline as f32);
        Ok(Some(Glyph { picture, offset }))
    }
}
