//! The world, drawn back to front.

use glowkiln::prelude::*;

use super::art::{Art, STAMP, dot, stamp, wave};
use super::cover::is_wide;
use super::{Effects, ship, swarm, warnings};
use crate::palette;
use crate::profile::Profile;
use crate::upgrades::Upgrade;
use crate::world::{Player, World};

const SHIP_RADIUS: f32 = 28.0;
const BLOOM: Bloom = Bloom { near: 0.55, far: 0.7, radius: 2.0 };
const ZOOM: f32 = 0.8;
/// `?stress` pulls back to show most of its swarm.
const STRESS_ZOOM: f32 = 0.42;
/// The sky has turned its last colour by then.
const RUN_SECONDS: f32 = 580.0;

/// Keeps the ship in the middle of the screen.
pub fn camera(ctx: &Context, world: &World) -> Camera {
    Camera::at(world.player.at.at(ctx)).zoom(if world.is_stress { STRESS_ZOOM } else { ZOOM })
}

pub fn draw(ctx: &mut Context, art: &Art, profile: &Profile, world: &World, effects: &Effects) {
    let mut camera = camera(ctx, world);
    if !is_wide(ctx.screen()) {
        // The results will cover the lower half of a tall screen.
        camera.center.y += 0.36 * ctx.size().y * effects.ending(ctx);
    }
    if profile.shake {
        camera.center += effects.shake(ctx);
    }
    let glow = |ctx: &mut Context, amount: f32| ctx.set_glow(if profile.bloom { amount } else { 0.0 });
    art.sky.draw(ctx, camera.center, world.time / RUN_SECONDS);
    ctx.save();
    ctx.set_camera(camera);
    glow(ctx, 0.35);
    draw_orbs(ctx, art, world);
    glow(ctx, 0.28);
    swarm::draw(ctx, art, world);
    draw_crates_and_sentries(ctx, art, world);
    glow(ctx, 0.55);
    effects.draw(ctx, art);
    draw_shots(ctx, art, world);
    glow(ctx, 0.0);
    if profile.damage_numbers {
        effects.draw_numbers(ctx, art);
    }
    glow(ctx, 0.3);
    warnings::draw(ctx, art, world);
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
    let sway = wave(ctx, 4.0);
    for &at in &world.loot.crates {
        dot(ctx, art.glow, at, 64.0 + 6.0 * sway, palette::XP.with_alpha(0.6));
        dot(ctx, art.ring, at, 36.0 + 3.0 * sway, palette::XP);
        stamp(ctx, art.loot_crate, at, 0.14 * sway, Vec2::splat(1.25), Color::WHITE);
    }
    for sentry in &world.weapons.sentries {
        let fade = sentry.life.min(1.0);
        dot(ctx, art.glow, sentry.at, 34.0, palette::PLAYER.with_alpha(0.5 * fade));
        dot(ctx, art.ring, sentry.at, 18.0, Upgrade::Sentry.card().color.with_alpha(fade));
        stamp(
            ctx,
            art.turret,
            sentry.at,
            sentry.aim.to_angle(),
            Vec2::splat(1.2),
            palette::ICE.with_alpha(fade),
        );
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
            stamp(ctx, bolt, at, angle, Vec2::splat(1.15), Color::WHITE.with_alpha(fade));
        }
    }
    for blade in world.blades().filter(|_| world.player.is_alive()) {
        let (at, angle, color) =
            (world.player.at.at(ctx) + blade, blade.to_angle(), Upgrade::Blades.card().color);
        stamp(ctx, art.glow, at - blade.perp() * 0.15, angle, vec2(0.45, 1.0), color.with_alpha(0.35));
        stamp(ctx, art.blade, at, 16.0 * world.time, Vec2::ONE, color.with_alpha(0.7));
    }
    ctx.set_blend(Blend::SourceOver);
}

fn draw_player(ctx: &mut Context, art: &Art, player: &Player) {
    let at = player.at.at(ctx);
    ship::draw(
        ctx,
        art,
        at,
        player.facing,
        SHIP_RADIUS,
        (player.velocity.length() / player.speed()).min(1.0),
    );
    ctx.saving(|ctx| {
        // At this size the hull's panel lines blur into grey, so it is lit once more.
        ctx.set_blend(Blend::Lighter);
        ctx.set_tint(palette::ICE.with_alpha(0.3));
        art.ship.draw(ctx, at, player.facing.to_angle(), SHIP_RADIUS);
        if !player.grace.is_done() {
            let worn = player.grace.progress();
            let frame = art.shield[(worn * art.shield.len() as f32) as usize % art.shield.len()];
            ctx.set_tint(Color::WHITE.with_alpha(0.7 * (1.0 - worn * worn)));
            stamp(ctx, frame, at, 0.0, Vec2::splat(0.95), Color::WHITE);
        }
    });
}

fn draw_plasma(ctx: &mut Context, art: &Art, world: &World) {
    for plasma in &world.hazards.plasma {
        let (at, size) = (plasma.at.at(ctx), (4.0 * plasma.life).min(1.0));
        dot(ctx, art.circle, at, 11.0 * size, palette::SPACE);
        dot(ctx, art.bullet_glow, at, 27.0 * size, palette::DANGER);
        dot(ctx, art.circle, at, 4.4 * size, Color::WHITE);
    }
}
