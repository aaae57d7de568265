//! The marks that come before every attack.

use std::f32::consts::TAU;

use glowkiln::prelude::*;

use super::art::{Art, dot, line, stamp};
use crate::bestiary::Attack;
use crate::palette;
use crate::world::{CHARGE_LENGTH, Enemy, FAN_STEP, World, Zone};

/// Whatever is about to hurt is marked in red, which fills as the moment nears.
pub fn draw(ctx: &mut Context, art: &Art, world: &World) {
    let now = world.clock.at(ctx);
    for enemy in world.attackers() {
        if let Some((attack, nearness)) = enemy.warning(now) {
            draw_attack(ctx, art, enemy, enemy.at(now), attack, nearness);
        }
    }
    for zone in &world.hazards.zones {
        let nearness = (1.0 - zone.fuse).clamp(0.0, 1.0);
        match (zone.from == zone.to, zone.fuse >= 0.0) {
            (true, true) => mark_circle(ctx, zone.from, zone.radius, nearness),
            (false, true) => mark_lane(ctx, zone.from, zone.to, zone.radius, nearness),
            (false, false) => {
                line(ctx, zone.from, zone.to, 2.0 * zone.radius, palette::DANGER);
                line(ctx, zone.from, zone.to, zone.radius * (1.0 + 2.5 * zone.fuse), Color::WHITE);
            }
            (true, false) => {}
        }
    }
}

#[inline(never)]
fn draw_attack(ctx: &mut Context, art: &Art, enemy: &Enemy, at: Vec2, attack: Attack, nearness: f32) {
    let toward = |angle: f32, distance: f32| at + Vec2::from_angle(angle) * distance;
    // A trail of arrowheads lights up along the way that a shot will take.
    let arrows = |ctx: &mut Context, angle: f32, count: u8, bend: f32| {
        dot(ctx, art.bullet_glow, toward(angle, enemy.radius), 6.0 + 12.0 * nearness, palette::DANGER);
        for step in (1..=count).map(f32::from) {
            let (angle, lit) = (angle + bend * step, (nearness + 0.25) * f32::from(count) - step + 1.0);
            let tint = palette::DANGER.mix(palette::WARNING, nearness).with_alpha(lit.clamp(0.3, 1.0));
            stamp(
                ctx,
                art.missile,
                toward(angle, enemy.radius + 22.0 * step),
                angle + 4.0 * bend,
                vec2(0.5, 0.62),
                tint,
            );
        }
    };
    let around =
        |count: u8| (0..count).map(move |index| enemy.aim + TAU * f32::from(index) / f32::from(count));
    match attack {
        Attack::Fan(count) => (0..count).for_each(|index| {
            let angle = enemy.aim + FAN_STEP * (f32::from(index) - f32::from(count - 1) / 2.0);
            arrows(ctx, angle, if enemy.kind.is_boss() { 6 } else { 3 }, 0.0);
        }),
        Attack::Ring(count) => around(count).for_each(|angle| arrows(ctx, angle, 3, 0.0)),
        Attack::Spiral(arms) => around(arms).for_each(|angle| arrows(ctx, angle, 5, 0.17)),
        Attack::Lasers(count) => around(count).for_each(|angle| {
            line(
                ctx,
                toward(angle, enemy.radius),
                toward(angle, enemy.radius + 500.0 * nearness),
                2.5,
                palette::WARNING,
            );
        }),
        Attack::Charge => mark_lane(ctx, at, toward(enemy.aim, CHARGE_LENGTH), 0.75 * enemy.radius, nearness),
        Attack::Detonate => mark_circle(ctx, at, Zone::BOMB_RADIUS, nearness),
        Attack::Bombs(_) | Attack::Summon(_) => mark_circle(ctx, at, enemy.radius + 20.0, nearness),
    }
}

fn mark_circle(ctx: &mut Context, center: Vec2, radius: f32, nearness: f32) {
    ctx.set_fill_style(palette::DANGER.with_alpha(0.26));
    ctx.fill_circle(center, radius * nearness);
    ctx.set_line_width(2.5);
    ctx.set_stroke_style(palette::WARNING);
    ctx.stroke_circle(center, radius);
}

fn mark_lane(ctx: &mut Context, from: Vec2, to: Vec2, reach: f32, nearness: f32) {
    for width in [2.0 * reach, 2.0 * reach * nearness] {
        line(ctx, from, to, width, palette::DANGER.with_alpha(0.18));
    }
    let aside = (to - from).normalize_or_zero().perp() * reach;
    for side in [aside, -aside] {
        line(ctx, from + side, to + side, 2.0, palette::WARNING);
    }
}
