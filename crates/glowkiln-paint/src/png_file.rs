//! Reading and writing PNG files.

use std::io::Cursor;

use png::{BitDepth, ColorType, Decoder, DecodingError, Encoder, Transformations};

use crate::{Color, PaintError, Picture};

impl Picture {
    /// Decodes a PNG of any colour type and depth. Gamma and colour profiles are ignored, so every
    /// device gets the same bytes.
    pub fn from_png(file: &[u8]) -> Result<Self, PaintError> {
        let unreadable = |error: DecodingError| PaintError::Png { cause: error.to_string() };
        let mut decoder = Decoder::new(Cursor::new(file));
        decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
        let mut reader = decoder.read_info().map_err(unreadable)?;
        let (width, height) = reader.info().size();
        Self::check_size(width, height)?;
        let mut bytes = vec![0; reader.output_buffer_size().ok_or(PaintError::Size { width, height })?];
        let frame = reader.next_frame(&mut bytes).map_err(unreadable)?;
        let bytes = &bytes[..frame.buffer_size()];
        if frame.color_type == ColorType::Rgba {
            return Self::from_straight_rgba(frame.width, frame.height, bytes);
        }
        let mut picture = Self::new(frame.width, frame.height)?;
        for (pixel, &[grey, alpha]) in picture.pixels_mut().iter_mut().zip(bytes.as_chunks().0) {
            *pixel = Color::rgba(grey, grey, grey, alpha).premultiplied();
        }
        Ok(picture)
    }

    /// Encodes an RGBA PNG, from which [`from_png`](Self::from_png) gets the same pixels.
    pub fn to_png(&self) -> Vec<u8> {
        let mut file = Vec::new();
        let mut encoder = Encoder::new(&mut file, self.width(), self.height());
        encoder.set_color(ColorType::Rgba);
        encoder.set_depth(BitDepth::Eight);
        encoder
            .write_header()
            .and_then(|mut writer| writer.write_image_data(&self.to_straight_rgba()))
            .expect("a picture has a size that PNG allows, and memory takes any write");
        file
    }
}
