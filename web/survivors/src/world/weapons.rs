//! The player's weapons, which aim and fire by themselves.

use std::f32::consts::TAU;

use glowkiln::prelude::*;

use super::{Enemy, Event, Upgrade, World};

/// Nothing farther away is aimed at.
const RANGE: f32 = 230.0;
const SHOT_RADIUS: f32 = 6.0;
/// Radians between the bolts of a volley.
const SPREAD: f32 = 0.15;
/// Radians a second that a missile can turn.
const HOMING: f32 = 6.0;

#[derive(Clone, Copy, PartialEq)]
pub enum ShotKind {
    Bolt,
    Missile,
}

pub struct Shot {
    pub kind: ShotKind,
    pub at: Smooth,
    pub velocity: Vec2,
    /// Seconds left.
    pub life: f32,
    damage: f32,
    /// How far around the hit it also does damage.
    blast: f32,
}

#[derive(Default)]
pub struct Weapons {
    pub shots: Vec<Shot>,
    bolts: Timer,
    missiles: Timer,
    pulse: Timer,
}

impl World {
    pub(super) fn fire_weapons(&mut self, dt: f32) {
        let Self { weapons, player, enemies, events, .. } = self;
        for reload in [&mut weapons.bolts, &mut weapons.missiles, &mut weapons.pulse] {
            reload.advance(dt);
        }
        let from = player.at.get();
        let Some(aim) = toward_nearest(enemies, from) else { return };
        let power = 1.0 + 0.45 * player.rank(Upgrade::Power) as f32;
        let haste = 1.0 + 0.3 * player.rank(Upgrade::Rapid) as f32;
        let at = Smooth::new(from);

        if weapons.bolts.is_done() {
            weapons.bolts = Timer::after(0.19 / haste);
            let extra = player.rank(Upgrade::Spread);
            weapons.shots.extend((0..=extra).map(|index| {
                let velocity =
                    Vec2::from_angle((index as f32 - extra as f32 / 2.0) * SPREAD).rotate(aim) * 420.0;
                Shot { kind: ShotKind::Bolt, at, velocity, life: 0.9, damage: 10.0 * power, blast: 0.0 }
            }));
            events.push(Event::Fired(ShotKind::Bolt));
        }

        let missiles = 2 * player.rank(Upgrade::Missiles);
        if missiles > 0 && weapons.missiles.is_done() {
            weapons.missiles = Timer::after(1.7 / haste);
            weapons.shots.extend((0..missiles).map(|index| {
                let velocity =
                    Vec2::from_angle(index as f32 / missiles as f32 * TAU).rotate(aim.perp()) * 290.0;
                Shot { kind: ShotKind::Missile, at, velocity, life: 2.0, damage: 18.0 * power, blast: 26.0 }
            }));
            events.push(Event::Fired(ShotKind::Missile));
        }

        let pulse = player.rank(Upgrade::Pulse);
        if pulse > 0 && weapons.pulse.is_done() {
            weapons.pulse = Timer::after(3.2);
            let radius = 90.0 + 18.0 * pulse as f32;
            blast(enemies, from, radius, 14.0 * power, 5200.0);
            events.push(Event::Pulsed { radius });
        }
    }

    pub(super) fn move_shots(&mut self, tick: &Tick) {
        let Self { weapons, enemies, crowd, events, .. } = self;
        weapons.shots.retain_mut(|shot| {
            if shot.kind == ShotKind::Missile
                && let Some(aim) = toward_nearest(enemies, shot.at.get())
            {
                shot.velocity = shot.velocity.rotate_towards(aim, HOMING * tick.dt);
            }
            shot.at.move_by(tick, shot.velocity * tick.dt);
            shot.life -= tick.dt;

            let at = shot.at.get();
            let is_struck =
                |&index: &usize| enemies[index].health > 0.0 && enemies[index].touches(at, SHOT_RADIUS);
            let Some(index) = crowd.near(at).find(is_struck) else { return shot.life > 0.0 };
            enemies[index].hit(shot.damage, shot.velocity * 1.8);
            if shot.blast > 0.0 {
                blast(enemies, at, shot.blast, shot.damage / 2.0, 1500.0);
            }
            events.push(Event::Struck(at));
            false
        });
    }
}

/// The direction of the nearest enemy in range.
fn toward_nearest(enemies: &[Enemy], from: Vec2) -> Option<Vec2> {
    let gaps = enemies.iter().map(|enemy| (enemy.at.get() - from, enemy.radius));
    let (gap, _) = gaps
        .filter(|(gap, _)| gap.length_squared() < RANGE * RANGE)
        .min_by_key(|(gap, radius)| (gap.length() - radius) as i32)?;
    gap.try_normalize()
}

fn blast(enemies: &mut [Enemy], center: Vec2, radius: f32, damage: f32, force: f32) {
    for enemy in enemies.iter_mut().filter(|enemy| enemy.touches(center, radius)) {
        enemy.hit(damage, (enemy.at.get() - center).normalize_or_zero() * force);
    }
}
