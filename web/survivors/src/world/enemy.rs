//! Enemies: how they move and jostle. Each moves in every step, but thinks in only one of a few.

use std::f32::consts::{FRAC_PI_4, PI, TAU};

use glowkiln::prelude::*;

use super::crowd::CELL;
use super::{Player, World};
use crate::bestiary::{Gait, Kind};

const THINK_EVERY: usize = 8;
/// How quickly an enemy takes up the speed that it wants, each second.
const AGILITY: f32 = 4.0;
/// The speed at which enemies part, for each unit that they overlap.
const JOSTLE: f32 = 16.0;
/// The bulk of a full cell, which those behind it wait for.
const FULL: f32 = 250.0;
/// How far off those with the standoff gait stay.
const STANDOFF: f32 = 165.0;
const RAM_DAMAGE: f32 = 0.15;
const FLASH_SECONDS: f32 = 0.12;

pub struct Enemy {
    pub kind: Kind,
    pub at: Smooth,
    /// Where its nose points, in radians.
    pub heading: f32,
    pub radius: f32,
    pub health: f32,
    pub full_health: f32,
    /// Seconds since it arrived.
    pub age: f32,
    /// From 1 when it is hit down to 0, and on below.
    pub flash: f32,
    /// Where its next attack is aimed, in radians.
    pub aim: f32,
    /// Seconds until its next attack lands. It shows what is coming while this is short.
    pub reload: f32,
    pub(super) attacks_made: u8,
    /// Seconds of a charge that are left.
    pub(super) charging: f32,
    pub(super) velocity: Vec2,
    spin: f32,
    /// Keeps it out of step with its neighbours. From 0 to 1.
    phase: f32,
}

impl Enemy {
    pub(super) fn new(kind: Kind, at: Vec2, toughness: f32, rng: &mut Rng) -> Self {
        let (health, heading, phase) = (kind.health() * toughness, rng.angle(), rng.f32());
        Self {
            kind,
            at: at.into(),
            heading,
            radius: kind.radius(),
            health,
            full_health: health,
            age: 0.0,
            flash: 0.0,
            aim: heading,
            reload: if kind.attacks().is_empty() { f32::INFINITY } else { 2.0 + 2.0 * phase },
            attacks_made: 0,
            charging: 0.0,
            velocity: Vec2::ZERO,
            spin: 0.0,
            phase,
        }
    }

    pub(super) fn touches(&self, point: Vec2, radius: f32) -> bool {
        // Sprites do not fill their circles.
        let reach = 0.75 * self.radius + radius;
        self.health > 0.0 && self.at.get().distance_squared(point) < reach * reach
    }

    #[inline(always)]
    fn drift(&mut self, tick: &Tick) {
        self.at.move_by(tick, self.velocity * tick.dt);
        self.heading += self.spin * tick.dt;
        self.age += tick.dt;
        self.flash -= tick.dt * (1.0 / FLASH_SECONDS);
        self.reload -= tick.dt;
    }

    /// Which way it wants to go, at 1 for its usual speed.
    fn wish(&self, player: &Player) -> Vec2 {
        let gap = player.at.get() - self.at.get();
        let distance = gap.length().max(1.0);
        let ahead = gap / distance;
        let cycle = 0.4 * self.age + self.phase;
        let beat = 4.0 * (cycle - cycle.floor() - 0.5).abs() - 1.0;
        match self.kind.gait() {
            Gait::Chase | Gait::Tumble => ahead,
            Gait::Weave => ahead + ahead.perp() * beat,
            Gait::Intercept => (gap + player.velocity * (distance / 220.0).min(1.2)).normalize_or(ahead),
            Gait::Surge => ahead * (0.3 + 3.0 * beat.max(0.0)),
            Gait::Orbit => ahead * (distance / 300.0).clamp(0.3, 0.9) + ahead.perp() * 0.8,
            Gait::Standoff => ahead * ((distance - STANDOFF) / 50.0).clamp(-1.0, 1.0) + ahead.perp() * 0.5,
        }
    }

    /// The speed at which `other` pushes it away. The larger of two gives way less.
    #[inline(always)]
    fn jostle_from(&self, other: &Self) -> Vec2 {
        let (gap, room) = (self.at.get() - other.at.get(), self.radius + other.radius);
        let squared = gap.length_squared();
        if squared >= room * room || squared == 0.0 {
            return Vec2::ZERO;
        }
        gap * ((room / squared.sqrt() - 1.0) * JOSTLE * (other.radius / self.radius).min(1.5))
    }
}

/// A vector's angle to within four degrees, which is enough to point a nose, for far less than the true one.
fn rough_angle(vector: Vec2) -> f32 {
    let (across, down) = (vector.x.abs(), vector.y.abs());
    let angle = FRAC_PI_4 * (1.0 - (across - down) / (across + down + 1e-9));
    (if vector.x < 0.0 { PI - angle } else { angle }).copysign(vector.y)
}

/// The shortest turn from one angle to another.
pub(super) fn turn_between(from: f32, to: f32) -> f32 {
    let turn = to - from + PI;
    turn - TAU * (turn / TAU).floor() - PI
}

impl World {
    pub(super) fn move_enemies(&mut self, tick: &Tick) {
        self.crowd.clear();
        let mut index = 0;
        while let Some(enemy) = self.enemies.get_mut(index) {
            if enemy.health > 0.0 {
                enemy.drift(tick);
                self.crowd.file(enemy);
                index += 1;
            } else {
                let wreck = self.enemies.swap_remove(index);
                self.clear_wreck(&wreck);
            }
        }
        let seconds = tick.dt * THINK_EVERY as f32;
        for index in (self.steps % THINK_EVERY..self.enemies.len()).step_by(THINK_EVERY) {
            self.steer(index, seconds);
            self.consider_attack(index, seconds);
        }
    }

    fn steer(&mut self, index: usize, seconds: f32) {
        let (enemy, horizon, is_won) = (&self.enemies[index], self.horizon(), self.is_won());
        let (at, wish) = (enemy.at.get(), enemy.wish(&self.player));
        let mut wanted = wish * enemy.kind.speed();
        if enemy.kind.boss().is_none() {
            wanted *= (1.7 - self.crowd.bulk_at(at + wish * CELL) / FULL).clamp(-0.4, 1.0);
            self.crowd.visit(at, CELL / 2.0, 2, |other| wanted += enemy.jostle_from(&self.enemies[other]));
        }

        let enemy = &mut self.enemies[index];
        let is_committed = enemy.charging > 0.0 || enemy.warning().is_some();
        enemy.charging -= seconds;
        if enemy.charging <= 0.0 {
            let wanted = if is_committed { Vec2::ZERO } else { wanted };
            enemy.velocity += (wanted - enemy.velocity) * AGILITY * seconds;
        }
        enemy.spin = match enemy.kind.gait() {
            Gait::Orbit | Gait::Tumble => 60.0 / enemy.radius,
            _ => 6.0 * turn_between(enemy.heading, if is_committed { enemy.aim } else { rough_angle(wish) }),
        };

        let gap = at - self.player.at.get();
        if gap.length_squared() > 1.44 * horizon * horizon {
            // One that is left behind comes back ahead.
            enemy.at.jump(self.player.at.get() - gap.normalize() * horizon);
            enemy.age = 0.0;
        }
        if is_won && self.rng.chance(1.6 * seconds) {
            enemy.health = 0.0;
        }
    }

    pub(super) fn ram_player(&mut self) {
        if self.first_touching(self.player.at.get(), Player::RADIUS).is_some() {
            self.hurt_player(RAM_DAMAGE);
        }
    }

    /// Calls `visit` with the index of each enemy that a circle touches.
    pub(super) fn each_touching(&self, center: Vec2, radius: f32, visit: &mut dyn FnMut(usize)) {
        self.crowd.visit(center, radius + 0.75 * CELL, usize::MAX, |index| {
            if self.enemies[index].touches(center, radius) {
                visit(index);
            }
        });
    }

    pub(super) fn first_touching(&self, center: Vec2, radius: f32) -> Option<usize> {
        let mut first = None;
        self.each_touching(center, radius, &mut |index| first = first.or(Some(index)));
        first
    }

    /// The nearest enemy within `range` that `accepts` allows.
    pub(super) fn nearest(&self, from: Vec2, range: f32, accepts: fn(&Enemy) -> bool) -> Option<usize> {
        // In a crowd the first, small search finds one.
        [0.2, 0.5, 1.0].iter().find_map(|share| {
            let (mut nearest, mut least) = (None, f32::INFINITY);
            self.each_touching(from, share * range, &mut |index| {
                let enemy = &self.enemies[index];
                let distance = enemy.at.get().distance(from) - enemy.radius;
                if distance < least && accepts(enemy) {
                    (nearest, least) = (Some(index), distance);
                }
            });
            nearest
        })
    }
}
