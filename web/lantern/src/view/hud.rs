//! The flame's gauge, and words over the scene.

use glowkiln::prelude::*;

use super::Art;
use crate::inks::{BLACK, CREAM, EMBER, GOLD, NAVY, SLATE};
use crate::world::{FLARE_COST, World};

/// Whether the phone is held upright, with room for words and buttons under the game.
pub fn is_upright(screen: &Screen) -> bool {
    screen.overlay_bounds().height > 2.4 * screen.size().y
}

/// Writes centred, outlined words at `size`, with their top at `at`.
pub fn write(
    ctx: &mut Context,
    art: &Art,
    text: impl std::fmt::Display + Copy,
    at: Vec2,
    size: f32,
    ink: Color,
) {
    ctx.set_font(art.font, size);
    ctx.set_text_align(TextAlign::Center);
    ctx.set_text_baseline(TextBaseline::Top);
    ctx.set_stroke_style(BLACK);
    ctx.set_line_width(size / 4.0);
    ctx.stroke_text(text, at.x, at.y);
    ctx.set_fill_style(ink);
    ctx.fill_text(text, at.x, at.y);
}

/// A line of the story or a hint: in a box along the top, or large and above the game on an upright phone.
pub fn caption(ctx: &mut Context, art: &Art, text: &str) {
    let middle = ctx.size().x / 2.0;
    if is_upright(ctx.screen()) {
        return ctx.overlay(|ctx| {
            ctx.set_text_wrap(Some(310.0));
            write(ctx, art, text, vec2(middle, -96.0), 16.0, CREAM);
        });
    }
    ctx.ui(|ctx| {
        ctx.set_font(art.font, 8.0);
        ctx.set_text_wrap(Some(250.0));
        let size = (ctx.measure_text(text).size() / 2.0).ceil() * 2.0;
        let panel = Rect::new(middle - size.x / 2.0, 27.0, size.x, size.y).expanded(4.0);
        for (ink, panel) in [(SLATE, panel.expanded(1.0)), (BLACK, panel)] {
            ctx.set_fill_style(ink);
            ctx.fill_rect(panel.x, panel.y, panel.width, panel.height);
        }
        write(ctx, art, text, vec2(middle, 28.0), 8.0, CREAM);
    });
}

/// The flame, in a cell for each flare, and the stars that were found.
pub fn draw_gauge(ctx: &mut Context, art: &Art, world: &World) {
    const CELL: f32 = 8.0;
    let (time, corner) = (ctx.moment().time, ctx.screen().safe_area().min().ceil() + 5.0);
    let is_warning = world.flame < 2.0 * FLARE_COST && (time * 4.0) as u32 % 2 == 1;
    ctx.ui(|ctx| {
        ctx.translate(corner.x, corner.y);
        let cells = (1.0 / FLARE_COST).round();
        ctx.set_fill_style(BLACK);
        ctx.fill_rect(9.0, 1.0, cells * (CELL + 1.0) + 1.0, 7.0);
        for cell in 0..cells as u8 {
            let (x, full) = (
                10.0 + f32::from(cell) * (CELL + 1.0),
                (world.flame * cells - f32::from(cell)).clamp(0.0, 1.0),
            );
            let (body, shine) = if is_warning { (EMBER, GOLD) } else { (GOLD, CREAM) };
            for (ink, width, height) in [(NAVY, 1.0, 5.0), (body, full, 5.0), (shine, full, 1.0)] {
                ctx.set_fill_style(ink);
                ctx.fill_rect(x, 2.0, (width * CELL).ceil(), height);
            }
        }
        write(ctx, art, world.progress.stars.count_ones(), vec2(88.0, 0.0), 8.0, CREAM);
        ctx.set_outline(BLACK);
        ctx.sprite(art.lantern.at(time), vec2(3.0, 9.0));
        ctx.sprite(art.star.at(0.0), vec2(75.0, 9.0));
    });
}
