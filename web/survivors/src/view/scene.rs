//! The world, drawn back to front.

use glowkiln::prelude::*;

use super::art::{Art, STAMP, dot, stamp};
use super::{Effects, ship, swarm};
use crate::palette;
use crate::profile::Profile;
use crate::upgrades::Upgrade;
use crate::world::{Player, World};

const SHIP_RADIUS: f32 = 24.0;
const BLOOM: Bloom = Bloom { near: 0.55, far: 0.7, radius: 2.0 };
/// `?stress` pulls back to show most of its swarm.
const STRESS_ZOOM: f32 = 0.42;

pub fn draw(ctx: &mut Context, art: &Art, profile: &Profile, world: &World, effects: &Effects) {
    let eye = world.player.at.at(ctx) + if profile.shake { effects.shake(ctx) } else { Vec2::ZERO };
    let glow = |ctx: &mut Context, amount: f32| ctx.set_glow(if profile.bloom { amount } else { 0.0 });
    art.sky.draw(ctx, eye);
    ctx.save();
    ctx.set_camera(Camera::at(eye).zoom(if world.is_stress { STRESS_ZOOM } else { 1.0 }));
    glow(ctx, 0.5);
    draw_orbs(ctx, art, world);
    glow(ctx, 0.3);
    swarm::draw(ctx, art, world);
    draw_crates_and_sentries(ctx, art, world);
    glow(ctx, 0.55);
    effects.draw(ctx, art);
    draw_shots(ctx, art, world);
    glow(ctx, 0.0);
    if profile.damage_numbers {
        effects.draw_numbers(ctx, art);
    }
    swarm::draw_warnings(ctx, world);
    glow(ctx, 0.15);
    if world.player.is_alive() {
        draw_player(ctx, art, &world.player);
    }
    glow(ctx, 0.6);
    draw_plasma(ctx, art, world);
    ctx.restore();
    if profile.bloom {
        ctx.bloom(BLOOM);
    }
}

fn draw_orbs(ctx: &mut Context, art: &Art, world: &World) {
    for orb in &world.loot.orbs {
        let size = (0.52 + 0.1 * (orb.xp as f32).sqrt()).min(1.2);
        dot(ctx, art.orb, orb.at.at(ctx), size * STAMP, Color::WHITE);
    }
}

fn draw_crates_and_sentries(ctx: &mut Context, art: &Art, world: &World) {
    let sway = libm::sinf(ctx.moment().time as f32 * 4.0);
    for &at in &world.loot.crates {
        dot(ctx, art.glow, at, 54.0 + 6.0 * sway, palette::XP.with_alpha(0.6));
        stamp(ctx, art.loot_crate, at, 0.14 * sway, Vec2::ONE, Color::WHITE);
    }
    for sentry in &world.weapons.sentries {
        let color = Upgrade::Sentry.card().color.with_alpha(sentry.life.min(1.0));
        dot(ctx, art.ring, sentry.at, 14.0, color);
        stamp(ctx, art.turret, sentry.at, sentry.aim.to_angle(), Vec2::splat(0.9), color);
    }
}

fn draw_shots(ctx: &mut Context, art: &Art, world: &World) {
    ctx.set_blend(Blend::Lighter);
    for shot in &world.weapons.shots {
        let (at, angle, fade) = (shot.at.at(ctx), shot.velocity.to_angle(), (6.0 * shot.life).min(1.0));
        if shot.weapon == Upgrade::Missiles {
            let color = shot.weapon.card().color.with_alpha(fade);
            stamp(ctx, art.bullet_glow, at - shot.velocity * 0.055, angle, vec2(0.85, 0.22), color);
            stamp(ctx, art.missile, at, angle, Vec2::splat(0.46), color.mix(Color::WHITE, 0.5 * fade));
        } else {
            let bolt = if shot.weapon == Upgrade::Bolts { art.bolt } else { art.sentry_bolt };
            stamp(ctx, bolt, at, angle, Vec2::ONE, Color::WHITE.with_alpha(fade));
        }
    }
    for blade in world.blades().filter(|_| world.player.is_alive()) {
        let (at, color) = (world.player.at.at(ctx) + blade, Upgrade::Blades.card().color);
        stamp(
            ctx,
            art.glow,
            at - blade.perp() * 0.15,
            blade.to_angle(),
            vec2(0.5, 1.1),
            color.with_alpha(0.6),
        );
        stamp(ctx, art.star, at, 14.0 * world.time, Vec2::splat(0.6), color);
    }
    ctx.set_blend(Blend::SourceOver);
}

fn draw_player(ctx: &mut Context, art: &Art, player: &Player) {
    let at = player.at.at(ctx);
    ship::draw(ctx, art, at, player.facing, SHIP_RADIUS, (player.velocity.length() / 170.0).min(1.0));
    ctx.saving(|ctx| {
        // At this size the hull's panel lines blur into grey, so it is lit once more.
        ctx.set_blend(Blend::Lighter);
        ctx.set_tint(palette::ICE.with_alpha(0.45));
        art.ship.draw(ctx, at, player.facing.to_angle(), SHIP_RADIUS);
        if !player.grace.is_done() {
            let worn = player.grace.progress();
            let frame = art.shield[(worn * art.shield.len() as f32) as usize % art.shield.len()];
            ctx.set_tint(Color::WHITE.with_alpha(1.0 - worn * worn));
            stamp(ctx, frame, at, 0.0, Vec2::splat(0.82), Color::WHITE);
        }
    });
}

fn draw_plasma(ctx: &mut Context, art: &Art, world: &World) {
    for plasma in &world.hazards.plasma {
        let (at, size) = (plasma.at.at(ctx), (4.0 * plasma.life).min(1.0));
        dot(ctx, art.circle, at, 10.0 * size, palette::SPACE);
        dot(ctx, art.bullet_glow, at, 24.0 * size, palette::DANGER);
        dot(ctx, art.circle, at, 4.4 * size, Color::WHITE);
    }
}
