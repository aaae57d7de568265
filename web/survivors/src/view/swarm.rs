//! Enemies, and the warnings that they give.

use std::f32::consts::TAU;

use glowkiln::prelude::*;

use super::art::{Art, CRAFTS, STAMP, dot, slot, stamp};
use crate::bestiary::{Attack, Kind, Quirk};
use crate::palette;
use crate::world::{CHARGE_LENGTH, Enemy, FAN_STEP, World, Zone};

/// Seconds in which an enemy grows from nothing.
const WARP_IN: f32 = 0.5;
const FAN_LENGTH: f32 = 170.0;

pub fn draw(ctx: &mut Context, art: &Art, world: &World) {
    let view = ctx.visible().expanded(40.0);
    let is_loaded: [bool; CRAFTS] = std::array::from_fn(|slot| art.enemies[slot].has_picture(ctx.atlas()));
    for enemy in &world.enemies {
        let Kind::Minion { rarity, .. } = enemy.kind else { continue };
        let (at, slot) = (enemy.at.at(ctx), slot(enemy.kind));
        if !view.contains(at) {
            continue;
        }
        let is_plain =
            rarity < 3 && enemy.flash <= 0.0 && enemy.age >= WARP_IN && enemy.kind.quirk() != Quirk::Turret;
        if is_plain && is_loaded[slot] {
            art.enemies[slot].draw(ctx, at, enemy.heading, enemy.radius);
        } else {
            draw_adorned(ctx, art, enemy, is_loaded[slot]);
        }
    }
    world.bosses().for_each(|boss| draw_adorned(ctx, art, boss, is_loaded[slot(boss.kind)]));
}

/// An enemy with whatever it has of an aura, a flash and a turret.
#[inline(never)]
fn draw_adorned(ctx: &mut Context, art: &Art, enemy: &Enemy, is_loaded: bool) {
    let (at, color) = (enemy.at.at(ctx), enemy.kind.color());
    let radius = enemy.radius * ease::out_back((enemy.age / WARP_IN).min(1.0));
    if !matches!(enemy.kind, Kind::Minion { rarity: ..3, .. }) {
        dot(ctx, art.glow, at, 2.2 * radius, color.with_alpha(0.55));
    }
    if enemy.flash > 0.0 {
        ctx.set_flash(Color::WHITE, enemy.flash * if enemy.kind.boss().is_some() { 0.2 } else { 0.7 });
    }
    if is_loaded {
        art.enemies[slot(enemy.kind)].draw(ctx, at, enemy.heading, radius);
    } else {
        // What can hurt must be seen, however slow the network.
        stamp(ctx, art.missile, at, enemy.heading, Vec2::splat(2.0 * radius / STAMP), color);
    }
    if enemy.flash > 0.0 {
        ctx.set_flash(Color::WHITE, 0.0);
    }
    if enemy.kind.quirk() == Quirk::Turret {
        stamp(
            ctx,
            art.turret,
            at,
            enemy.aim,
            Vec2::splat(0.19 * radius.sqrt()),
            color.mix(Color::WHITE, 0.55),
        );
    }
}

/// Whatever is about to hurt is marked in red, which fills as the moment nears.
pub fn draw_warnings(ctx: &mut Context, world: &World) {
    for enemy in world.attackers() {
        if let Some((attack, nearness)) = enemy.warning() {
            draw_warning(ctx, enemy, attack, nearness);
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

fn draw_warning(ctx: &mut Context, enemy: &Enemy, attack: Attack, nearness: f32) {
    let at = enemy.at.at(ctx);
    let toward = |angle: f32, distance: f32| at + Vec2::from_angle(angle) * distance;
    match attack {
        Attack::Fan(count) => {
            let half = FAN_STEP * f32::from(count) / 2.0;
            ctx.set_fill_style(palette::DANGER.with_alpha(0.18));
            for length in [FAN_LENGTH, FAN_LENGTH * nearness] {
                ctx.fill_sector(at, length, enemy.aim - half, enemy.aim + half);
            }
            for side in [half, -half] {
                line(ctx, at, toward(enemy.aim + side, FAN_LENGTH), 1.5, palette::WARNING);
            }
        }
        Attack::Ring(count) | Attack::Spiral(count) | Attack::Lasers(count) => {
            let twist = if matches!(attack, Attack::Spiral(_)) { 0.5 } else { 0.0 };
            for index in 0..count {
                let angle = enemy.aim + TAU * f32::from(index) / f32::from(count);
                let tip = toward(angle + twist * nearness, enemy.radius + 70.0 * nearness);
                line(ctx, toward(angle, enemy.radius), tip, 4.0, palette::WARNING);
            }
        }
        Attack::Charge => mark_lane(ctx, at, toward(enemy.aim, CHARGE_LENGTH), 0.75 * enemy.radius, nearness),
        Attack::Detonate => mark_circle(ctx, at, Zone::BOMB_RADIUS, nearness),
        Attack::Bombs(_) | Attack::Summon(_) => mark_circle(ctx, at, enemy.radius + 20.0, nearness),
    }
}

fn mark_circle(ctx: &mut Context, center: Vec2, radius: f32, nearness: f32) {
    ctx.set_fill_style(palette::DANGER.with_alpha(0.26));
    ctx.fill_circle(center, radius * nearness);
    ctx.set_line_width(2.0);
    ctx.set_stroke_style(palette::WARNING);
    ctx.stroke_circle(center, radius);
}

fn mark_lane(ctx: &mut Context, from: Vec2, to: Vec2, reach: f32, nearness: f32) {
    for width in [2.0 * reach, 2.0 * reach * nearness] {
        line(ctx, from, to, width, palette::DANGER.with_alpha(0.22));
    }
    let aside = (to - from).normalize_or_zero().perp() * reach;
    for side in [aside, -aside] {
        line(ctx, from + side, to + side, 1.5, palette::WARNING);
    }
}

pub fn line(ctx: &mut Context, from: Vec2, to: Vec2, width: f32, color: Color) {
    ctx.set_line_width(width.max(0.5));
    ctx.set_stroke_style(color);
    ctx.line(from, to);
}
