//! Enemies: how they chase, jostle and take hits.

use glowkiln::prelude::*;

use super::{Player, World};
use crate::bestiary::{Gait, Kind};

/// How quickly an enemy takes up the speed that it wants, each second.
const AGILITY: f32 = 4.0;
/// The speed at which enemies part, for each unit that they overlap.
const JOSTLE: f32 = 34.0;
const RAM_DAMAGE: f32 = 0.17;
const FLASH_SECONDS: f32 = 0.12;

pub struct Enemy {
    pub kind: Kind,
    pub at: Smooth,
    /// A vector of length 1.
    pub facing: Vec2,
    pub radius: f32,
    pub health: f32,
    pub full_health: f32,
    /// Seconds since it arrived.
    pub age: f32,
    /// From 1 when it is hit down to 0.
    pub flash: f32,
    /// Only bosses fire.
    pub reload: Timer,
    velocity: Vec2,
    /// Keeps it out of step with its neighbours.
    phase: f32,
}

impl Enemy {
    pub(super) fn new(kind: Kind, at: Vec2, toughness: f32, rng: &mut Rng) -> Self {
        Self {
            kind,
            at: at.into(),
            facing: rng.direction(),
            radius: kind.radius(),
            health: kind.health() * toughness,
            full_health: kind.health() * toughness,
            age: 0.0,
            flash: 0.0,
            reload: Timer::after(3.0),
            velocity: Vec2::ZERO,
            phase: rng.angle(),
        }
    }

    pub(super) fn touches(&self, point: Vec2, radius: f32) -> bool {
        // Sprites do not fill their circles.
        let reach = 0.75 * self.radius + radius;
        self.at.get().distance_squared(point) < reach * reach
    }

    /// `shove` is the speed that the blow gives an enemy of radius 1.
    pub(super) fn hit(&mut self, damage: f32, shove: Vec2) {
        self.health -= damage;
        self.flash = 1.0;
        self.velocity += shove / self.radius;
    }

    fn chase(&mut self, tick: &Tick, target: Vec2, jostle: Vec2) {
        self.age += tick.dt;
        self.flash = (self.flash - tick.dt / FLASH_SECONDS).max(0.0);
        let ahead = (target - self.at.get()).normalize_or(Vec2::X);
        let beat = || libm::sinf(2.6 * self.age + self.phase);
        let wanted = match self.kind.gait() {
            Gait::Chase => ahead,
            Gait::Weave => ahead + ahead.perp() * 0.8 * beat(),
            Gait::Lunge => ahead * (0.3 + 2.0 * beat().max(0.0)),
            Gait::Whirl => (ahead + ahead.perp() * 0.6) * 0.86,
        };
        self.velocity += (wanted * self.kind.speed() + jostle - self.velocity) * AGILITY * tick.dt;
        self.at.move_by(tick, self.velocity * tick.dt);
        let turn = match self.kind.gait() {
            Gait::Whirl => self.facing.perp() * 60.0 / self.radius,
            _ => wanted.normalize() * 7.0,
        };
        self.facing = (self.facing + turn * tick.dt).normalize();
    }

    /// The speed at which `other` pushes it away. The larger of two gives way less.
    fn jostle_from(&self, other: &Self) -> Vec2 {
        let (gap, room) = (self.at.get() - other.at.get(), self.radius + other.radius);
        if gap.length_squared() >= room * room {
            return Vec2::ZERO;
        }
        gap.normalize_or_zero() * (room - gap.length()) * JOSTLE * (other.radius / self.radius).min(1.5)
    }
}

impl World {
    pub(super) fn move_enemies(&mut self, tick: &Tick) {
        self.crowd.file(&self.enemies);
        let target = self.player.at.get();
        for index in 0..self.enemies.len() {
            let enemy = &self.enemies[index];
            let jostle =
                self.crowd.near(enemy.at.get()).map(|other| enemy.jostle_from(&self.enemies[other])).sum();
            let enemy = &mut self.enemies[index];
            enemy.chase(tick, target, jostle);
            if enemy.touches(target, Player::RADIUS) {
                self.player.hurt(RAM_DAMAGE, &mut self.events);
            }
        }
    }
}
