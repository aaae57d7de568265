//! Enemies, of which thousands may be in sight.

use glowkiln::prelude::*;

use super::art::{Art, STAMP, dot, stamp};
use crate::bestiary::{KINDS, Kind, Quirk, RARITIES};
use crate::world::{Enemy, World};

/// Seconds in which an enemy grows from nothing, and for which a hit lights it.
const WARP_IN: f32 = 0.5;
const FLASH: f32 = 0.12;

pub fn draw(ctx: &mut Context, art: &Art, world: &World) {
    let (view, now) = (ctx.visible().expanded(40.0), world.clock.at(ctx));
    let mut is_plain = [false; KINDS];
    for (kind, craft) in Kind::all().zip(&art.enemies) {
        is_plain[kind.index()] =
            !has_aura(kind) && kind.traits().quirk != Quirk::Turret && craft.has_picture(ctx.atlas());
    }
    for enemy in &world.enemies {
        let (at, index) = (enemy.at(now), enemy.kind.index());
        if !view.contains(at) {
            continue;
        }
        if is_plain[index] && now - enemy.struck >= FLASH && now - enemy.born >= WARP_IN {
            art.enemies[index].draw(ctx, at, enemy.heading(now), enemy.radius);
        } else if !enemy.kind.is_boss() {
            draw_adorned(ctx, art, enemy, now);
        }
    }
    world.bosses().for_each(|boss| draw_adorned(ctx, art, boss, now));
}

fn has_aura(kind: Kind) -> bool {
    kind.rarity().is_none_or(|rarity| rarity == RARITIES.len() - 1)
}

/// An enemy with whatever it has of an aura, a flash and a turret.
#[inline(never)]
fn draw_adorned(ctx: &mut Context, art: &Art, enemy: &Enemy, now: f32) {
    let (at, traits, craft) = (enemy.at(now), enemy.kind.traits(), art.enemies[enemy.kind.index()]);
    let radius = enemy.radius * ease::out_back(((now - enemy.born) / WARP_IN).clamp(0.0, 1.0));
    let flash = 1.0 - (now - enemy.struck) / FLASH;
    if has_aura(enemy.kind) {
        dot(ctx, art.glow, at, 2.2 * radius, traits.color.with_alpha(0.55));
    }
    if flash > 0.0 {
        ctx.set_flash(Color::WHITE, flash * if enemy.kind.is_boss() { 0.15 } else { 0.6 });
    }
    if craft.has_picture(ctx.atlas()) {
        craft.draw(ctx, at, enemy.heading(now), radius);
    } else {
        // What can hurt must be seen, however slow the network.
        stamp(ctx, art.missile, at, enemy.heading(now), Vec2::splat(2.0 * radius / STAMP), traits.color);
    }
    if flash > 0.0 {
        ctx.set_flash(Color::WHITE, 0.0);
    }
    if traits.quirk == Quirk::Turret {
        let size = Vec2::splat(0.19 * radius.max(0.0).sqrt());
        stamp(ctx, art.turret, at, enemy.aim, size, traits.color.mix(Color::WHITE, 0.4));
    }
}
