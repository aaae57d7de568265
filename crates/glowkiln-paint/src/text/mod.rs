//! Typefaces: their glyphs as pictures, and where each goes in a run of text.

mod bitmap;
mod bmfont;
mod label;
mod layout;
mod pixel_font;
mod shapes;
mod typeface;
mod vector;

pub use bitmap::GlyphGrid;
pub use label::Label;
pub use layout::{TextAlign, TextBaseline, TextLayout};
pub use typeface::{Glyph, Typeface};
