//! The player's ship, with its engines burning.

use glowkiln::prelude::*;

use super::art::{Art, STAMP, dot, stamp, wave};
use crate::palette;

/// `thrust` is from 0 to 1.
pub fn draw(ctx: &mut Context, art: &Art, at: Vec2, facing: Vec2, radius: f32, thrust: f32) {
    // A pool of shadow and then of light lifts the ship out of any crowd.
    dot(ctx, art.glow, at, 3.4 * radius, palette::SPACE);
    ctx.set_blend(Blend::Lighter);
    dot(ctx, art.glow, at, 2.6 * radius, palette::PLAYER.with_alpha(0.4));
    for side in [-1.0, 1.0] {
        let flicker = wave(ctx, 47.0 + 5.0 * side);
        let length = radius * (0.5 + 0.9 * thrust + 0.06 * flicker);
        let nozzle = at + (facing.perp() * side * 0.256 - facing * 0.8) * radius;
        let size = vec2(length, 0.75 * radius) / (2.0 * STAMP);
        stamp(ctx, art.flame, nozzle - facing * 0.4 * length, facing.to_angle(), size, Color::WHITE);
    }
    ctx.set_blend(Blend::SourceOver);
    art.ship.draw(ctx, at, facing.to_angle(), radius);
}
