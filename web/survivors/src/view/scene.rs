//! The world, drawn back to front.

use glowkiln::prelude::*;

use super::art::{Art, STAMP};
use super::{Effects, ship};
use crate::bestiary::Kind;
use crate::palette;
use crate::world::{Enemy, Player, ShotKind, World};

const SHIP_RADIUS: f32 = 24.0;
/// Seconds in which an enemy grows from nothing.
const WARP_IN: f32 = 0.5;
/// Seconds for which a boss's core brightens before it fires.
const WIND_UP: f32 = 0.6;

pub fn draw(ctx: &mut Context, art: &Art, world: &World, effects: &Effects) {
    let eye = world.player.at.at(ctx) + effects.shake(ctx);
    art.sky.draw(ctx, eye);
    ctx.saving(|ctx| {
        ctx.set_camera(Camera::at(eye));
        draw_orbs(ctx, art, world);
        draw_enemies(ctx, art, world);
        draw_crates(ctx, art, world);
        effects.draw(ctx, art);
        draw_shots(ctx, art, world);
        if world.player.is_alive() {
            draw_player(ctx, art, &world.player);
        }
        draw_plasma(ctx, art, world);
    });
}

fn draw_orbs(ctx: &mut Context, art: &Art, world: &World) {
    for orb in &world.loot.orbs {
        ctx.sprite(art.orb, orb.at.at(ctx)).scale((0.52 + 0.1 * (orb.xp as f32).sqrt()).min(1.2));
    }
}

fn draw_crates(ctx: &mut Context, art: &Art, world: &World) {
    let sway = libm::sinf(ctx.moment().time as f32 * 4.0);
    for &at in &world.loot.crates {
        ctx.sprite(art.glow, at).scale(1.7 + 0.2 * sway).tint(palette::XP).alpha(0.7);
        ctx.sprite(art.loot_crate, at).turn(0.14 * sway);
    }
}

fn draw_enemies(ctx: &mut Context, art: &Art, world: &World) {
    let view = ctx.visible();
    let in_view =
        || world.enemies.iter().filter(|enemy| view.expanded(2.0 * enemy.radius).contains(enemy.at.get()));
    ctx.set_blend(Blend::Lighter);
    for enemy in in_view().filter(|enemy| !matches!(enemy.kind, Kind::Minion { rarity: 0 | 1, .. })) {
        let aura = 2.4 * drawn_radius(enemy) / STAMP;
        ctx.sprite(art.glow, enemy.at.at(ctx)).scale(aura).tint(enemy.kind.color()).alpha(0.55);
    }
    ctx.set_blend(Blend::SourceOver);
    for bosses in [false, true] {
        in_view()
            .filter(|enemy| enemy.kind.boss().is_some() == bosses)
            .for_each(|enemy| draw_enemy(ctx, art, enemy));
    }
}

fn draw_enemy(ctx: &mut Context, art: &Art, enemy: &Enemy) {
    let (craft, at, radius) = (art.enemy(enemy.kind), enemy.at.at(ctx), drawn_radius(enemy));
    let is_boss = enemy.kind.boss().is_some();
    if !craft.has_picture(ctx.atlas()) {
        // What can hurt must be seen, however slow the network.
        ctx.sprite(art.missile, at)
            .turn(enemy.facing.to_angle())
            .scale(2.0 * radius / STAMP)
            .tint(enemy.kind.color());
    } else if enemy.flash > 0.0 {
        ctx.set_flash(Color::WHITE, enemy.flash * if is_boss { 0.25 } else { 0.8 });
        craft.draw(ctx, at, enemy.facing, radius);
        ctx.set_flash(Color::WHITE, 0.0);
    } else {
        craft.draw(ctx, at, enemy.facing, radius);
    }
    if is_boss {
        let charge = (1.0 - enemy.reload.remaining() / WIND_UP).max(0.0);
        ctx.sprite(art.bullet_glow, at).scale(1.3 * charge).tint(palette::DANGER);
    }
}

fn drawn_radius(enemy: &Enemy) -> f32 {
    enemy.radius * ease::out_back((enemy.age / WARP_IN).min(1.0))
}

fn draw_shots(ctx: &mut Context, art: &Art, world: &World) {
    ctx.set_blend(Blend::Lighter);
    for shot in &world.weapons.shots {
        let (at, angle, fade) = (shot.at.at(ctx), shot.velocity.to_angle(), (6.0 * shot.life).min(1.0));
        if shot.kind == ShotKind::Bolt {
            ctx.sprite(art.bolt, at).turn(angle).alpha(fade);
        } else {
            ctx.sprite(art.flame, at - shot.velocity * 0.065)
                .turn(angle)
                .stretch(vec2(0.5, 0.28))
                .alpha(fade);
            ctx.sprite(art.missile, at).turn(angle).scale(0.44).tint(palette::ICE).alpha(fade);
        }
    }
    ctx.set_blend(Blend::SourceOver);
}

fn draw_player(ctx: &mut Context, art: &Art, player: &Player) {
    let at = player.at.at(ctx);
    ship::draw(ctx, art, at, player.facing, SHIP_RADIUS, (player.velocity.length() / 170.0).min(1.0));
    // At this size the hull's panel lines blur into grey, so it is lit once more.
    ctx.saving(|ctx| {
        ctx.set_blend(Blend::Lighter);
        ctx.set_tint(palette::ICE.with_alpha(0.5));
        art.ship.draw(ctx, at, player.facing, SHIP_RADIUS);
    });
    if !player.grace.is_done() {
        ctx.sprite(art.ring, at).tint(palette::ICE).alpha(1.0 - player.grace.progress());
    }
}

fn draw_plasma(ctx: &mut Context, art: &Art, world: &World) {
    for plasma in &world.barrage.plasma {
        let (at, size) = (plasma.at.at(ctx), (4.0 * plasma.life).min(1.0) / STAMP);
        ctx.sprite(art.circle, at).scale(11.0 * size).tint(palette::SPACE);
        ctx.sprite(art.bullet_glow, at).scale(26.0 * size).tint(palette::DANGER);
        ctx.sprite(art.circle, at).scale(4.6 * size);
    }
}
