//! Reading and writing PNG files.

use std::io::Cursor;

use png::{
    BitDepth, ColorType, Decoder, DecodingError, DeflateCompression, Encoder, Filter, Transformations,
};

use crate::{PaintError, Picture};

/// Deflate packs no more bytes than this into one.
const TIGHTEST_PACKING: usize = 1032;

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
        let damaged = |cause: &str| Err(PaintError::Png { cause: cause.into() });
        // The decoder would panic on such a palette.
        if reader.info().palette.as_ref().is_some_and(|rgb| rgb.len() % 3 != 0) {
            return damaged("its palette ends in the middle of a colour");
        }
        if reader.info().raw_bytes() / TIGHTEST_PACKING > file.len() {
            return damaged("it is too short for the size that it states");
        }
        let mut picture = Self::new(width, height)?;
        let bytes = picture.as_bytes_mut();
        if reader.next_frame(bytes).map_err(unreadable)?.color_type != ColorType::Rgba {
            // Grey and alpha fill the first half, so spreading them from the end overwrites none unread.
            for index in (0..bytes.len() / 4).rev() {
                let (grey, alpha) = (bytes[2 * index], bytes[2 * index + 1]);
                bytes[4 * index..][..4].copy_from_slice(&[grey, grey, grey, alpha]);
            }
        }
        picture.premultiply();
        Ok(picture)
    }

    /// Encodes an RGBA PNG quickly, as for a screenshot. [`from_png`](Self::from_png) gets the same pixels from it.
    pub fn to_png(&self) -> Vec<u8> {
        self.encode(DeflateCompression::FdeflateUltraFast, Filter::Paeth)
    }

    /// Encodes a smaller PNG than [`to_png`](Self::to_png) does, several times as slowly, for a file to publish or keep.
    pub fn to_compact_png(&self) -> Vec<u8> {
        self.encode(DeflateCompression::Level(6), Filter::Adaptive)
    }

    fn encode(&self, compression: DeflateCompression, filter: Filter) -> Vec<u8> {
        let mut file = Vec::new();
        let mut encoder = Encoder::new(&mut file, self.width(), self.height());
        encoder.set_color(ColorType::Rgba);
        encoder.set_depth(BitDepth::Eight);
        encoder.set_deflate_compression(compression);
        encoder.set_filter(filter);
        encoder
            .write_header()
            .and_then(|mut writer| writer.write_image_data(&self.to_straight_rgba()))
            .expect("a picture has a size that PNG allows, and memory takes any write");
        file
    }
}
