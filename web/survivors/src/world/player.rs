//! The player's ship: flying, taking hits and growing stronger.

use glowkiln::prelude::*;

use super::Event;

const SPEED: f32 = 175.0;
/// How quickly the ship takes up the stick's speed, and turns to face it, each second.
const AGILITY: f32 = 11.0;
/// Seconds after a hit in which no other counts.
const GRACE: f32 = 0.7;

#[derive(Clone, Copy, PartialEq)]
pub enum Upgrade {
    Spread,
    Missiles,
    Rapid,
    Pulse,
    Power,
    Magnet,
}

impl Upgrade {
    /// Levels from 2 on give these, over and over.
    const ORDER: [Self; 6] =
        [Self::Spread, Self::Missiles, Self::Rapid, Self::Pulse, Self::Power, Self::Magnet];

    pub fn name(self) -> &'static str {
        match self {
            Self::Spread => "Extra bolt",
            Self::Missiles => "Homing missiles",
            Self::Rapid => "Rapid fire",
            Self::Pulse => "Shock pulse",
            Self::Power => "Heavier shots",
            Self::Magnet => "Stronger magnet",
        }
    }
}

pub struct Player {
    pub at: Smooth,
    pub velocity: Vec2,
    /// A vector of length 1.
    pub facing: Vec2,
    /// From 0 to 1.
    pub health: f32,
    pub grace: Timer,
    pub level: u32,
    xp: u32,
}

impl Player {
    /// Less than the ship looks, so that near misses miss.
    pub const RADIUS: f32 = 10.0;

    pub fn new(level: u32) -> Self {
        let (at, grace) = (Smooth::default(), Timer::default());
        Self { at, velocity: Vec2::ZERO, facing: Vec2::NEG_Y, health: 1.0, grace, level, xp: 0 }
    }

    pub fn is_alive(&self) -> bool {
        self.health > 0.0
    }

    /// How many times an upgrade has been gained.
    pub fn rank(&self, upgrade: Upgrade) -> u32 {
        let count = Upgrade::ORDER.len() as u32;
        (self.level + count - 2 - upgrade as u32) / count
    }

    /// How near the next level is, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.xp as f32 / self.xp_needed() as f32
    }

    fn xp_needed(&self) -> u32 {
        6 * self.level + self.level * self.level
    }

    pub(super) fn fly(&mut self, tick: &Tick, steering: Vec2) {
        self.grace.advance(tick.dt);
        self.velocity += (steering * SPEED - self.velocity) * AGILITY * tick.dt;
        self.at.move_by(tick, self.velocity * tick.dt);
        if steering != Vec2::ZERO {
            self.facing = self.facing.rotate_towards(steering, AGILITY * tick.dt).normalize();
        }
    }

    pub(super) fn hurt(&mut self, damage: f32, events: &mut Vec<Event>) {
        if self.is_alive() && self.grace.is_done() {
            self.health = (self.health - damage).max(0.0);
            self.grace = Timer::after(GRACE);
            events.push(if self.is_alive() { Event::Hurt } else { Event::Died });
        }
    }

    pub(super) fn heal(&mut self, health: f32) {
        if self.is_alive() {
            self.health = (self.health + health).min(1.0);
        }
    }

    pub(super) fn gain(&mut self, xp: u32, events: &mut Vec<Event>) {
        self.xp += xp;
        while self.xp >= self.xp_needed() {
            self.xp -= self.xp_needed();
            events.push(Event::Upgraded(Upgrade::ORDER[(self.level as usize - 1) % Upgrade::ORDER.len()]));
            self.level += 1;
            self.heal(0.05);
        }
    }
}
