//! Writing over the world, and how numbers are written.

use std::fmt::{self, Display};

use glowkiln::prelude::*;

use crate::palette;

/// Writes text with a dark rim, so that it reads over anything. `at` is level with its middle.
pub fn write(ctx: &mut Context, text: &dyn Display, at: Vec2, size: f32, color: Color) {
    ctx.set_font_size(size);
    ctx.set_text_baseline(TextBaseline::Middle);
    ctx.set_line_width(4.0);
    ctx.set_stroke_style(palette::SPACE);
    ctx.stroke_text(text, at.x, at.y);
    ctx.set_fill_style(color);
    ctx.fill_text(text, at.x, at.y);
}

/// A number with commas between its thousands.
pub struct Grouped(pub u32);

impl Display for Grouped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 / 1000 {
            0 => write!(f, "{}", self.0),
            thousands => write!(f, "{},{:03}", Self(thousands), self.0 % 1000),
        }
    }
}

/// Seconds as minutes and seconds.
pub struct Clock(pub u32);

impl Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{:02}", self.0 / 60, self.0 % 60)
    }
}
