//! The game's lettering.

use std::fmt::{self, Display};

use glowkiln::prelude::*;

use crate::palette;

/// Writes text with a dark rim, so that it reads over anything. `at` is level with its middle.
pub fn write(ctx: &mut Context, text: impl Display, at: Vec2, size: f32, color: Color) {
    ctx.set_font_size(size);
    ctx.set_text_baseline(TextBaseline::Middle);
    ctx.set_line_width(4.0);
    ctx.set_stroke_style(palette::SPACE);
    ctx.stroke_text(&text, at.x, at.y);
    ctx.set_fill_style(color);
    ctx.fill_text(&text, at.x, at.y);
}

/// A pill that breathes, and names what a tap does.
pub fn prompt(ctx: &mut Context, text: &str, at: Vec2) {
    let breath = 0.5 + 0.5 * libm::sinf(ctx.moment().time as f32 * 3.5);
    let pill = Rect::centered(at, vec2(232.0, 52.0));
    ctx.set_fill_style(palette::SPACE.mix(palette::PLAYER, 0.12 + 0.12 * breath));
    ctx.fill_round_rect(pill, 26.0);
    for (width, alpha) in [(2.0, 1.0), (7.0 + 5.0 * breath, 0.16)] {
        ctx.set_line_width(width);
        ctx.set_stroke_style(palette::PLAYER.with_alpha(alpha));
        ctx.stroke_round_rect(pill, 26.0);
    }
    ctx.set_font_size(20.0);
    ctx.set_text_baseline(TextBaseline::Middle);
    ctx.set_fill_style(Color::WHITE);
    ctx.fill_text(text, at.x, at.y);
}

/// Whether the player has answered a prompt. A thumb that lands and drags counts, as a tap does.
pub fn answered(input: &Input) -> bool {
    input.tap().is_some() || input.drag().is_some_and(|drag| drag.ended) || input.pressed(Action::CONFIRM)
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
pub struct Clock(pub f32);

impl Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{:02}", self.0 as u32 / 60, self.0 as u32 % 60)
    }
}

/// A name in capitals.
pub struct Capitals(pub &'static str);

impl Display for Capitals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|letter| letter.to_ascii_uppercase().fmt(f))
    }
}
