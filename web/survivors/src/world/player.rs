//! The player's ship: flying, taking hits and growing stronger.

use glowkiln::prelude::*;

use super::Event;
use crate::upgrades::{CARDS, MAX_RANK, SLOTS, Upgrade};

const SPEED: f32 = 170.0;
/// How quickly the ship takes up the stick's speed, and turns to face it, each second.
const AGILITY: f32 = 11.0;
/// Seconds after a hit in which no other counts.
const GRACE: f32 = 0.7;
/// The share of the hull that each rank of repair mends in a second.
const REPAIR: f32 = 0.0018;

pub struct Player {
    pub at: Smooth,
    pub velocity: Vec2,
    /// A vector of length 1.
    pub facing: Vec2,
    /// From 0 to 1.
    pub health: f32,
    pub grace: Timer,
    pub level: u32,
    /// In the order of `CARDS`.
    pub ranks: [u8; CARDS.len()],
    pub(super) xp: u32,
}

impl Default for Player {
    fn default() -> Self {
        let (at, grace, ranks) = (Smooth::default(), Timer::default(), [0; CARDS.len()]);
        Self { at, velocity: Vec2::ZERO, facing: Vec2::NEG_Y, health: 1.0, grace, level: 1, ranks, xp: 0 }
    }
}

impl Player {
    /// Less than the ship looks, so that near misses miss.
    pub const RADIUS: f32 = 10.0;

    pub fn is_alive(&self) -> bool {
        self.health > 0.0
    }

    pub fn rank(&self, upgrade: Upgrade) -> f32 {
        self.ranks[upgrade as usize].into()
    }

    /// At full tilt.
    pub fn speed(&self) -> f32 {
        SPEED * (1.0 + 0.07 * self.rank(Upgrade::Thrusters))
    }

    /// Each upgrade that it has, with its rank.
    pub fn upgrades(&self) -> impl Iterator<Item = (Upgrade, u8)> {
        CARDS.iter().zip(&self.ranks).filter(|(_, rank)| **rank > 0).map(|(card, &rank)| (card.upgrade, rank))
    }

    pub fn take(&mut self, upgrade: Upgrade) {
        self.ranks[upgrade as usize] += 1;
        self.shield();
    }

    /// For the moment after a hit, or while a thumb gets back from a menu.
    pub(super) fn shield(&mut self) {
        self.grace = Timer::after(GRACE);
    }

    /// How near the next level is, from 0 to 1.
    pub fn progress(&self) -> f32 {
        (self.xp as f32 / self.xp_needed() as f32).min(1.0)
    }

    fn xp_needed(&self) -> u32 {
        2 + 6 * self.level + 2 * self.level * self.level / 3
    }

    /// Each level is worth one rank. The same `seed` gives the same offer until one is taken.
    pub(super) fn offer(&self, seed: u64) -> Vec<Upgrade> {
        let spent: u32 = self.ranks.iter().map(|&rank| u32::from(rank)).sum();
        if spent >= self.level {
            return Vec::new();
        }
        let fits = |upgrade: &Upgrade| match self.ranks[*upgrade as usize] {
            0 => {
                self.upgrades().filter(|(other, _)| other.is_weapon() == upgrade.is_weapon()).count() < SLOTS
            }
            rank => rank < MAX_RANK,
        };
        let mut offer: Vec<_> = CARDS.iter().map(|card| card.upgrade).filter(fits).collect();
        Rng::new(seed ^ u64::from(spent)).shuffle(&mut offer);
        // There is a weapon among them while any fits, so that no run starves.
        if let Some(weapon) = offer.iter().position(|upgrade| upgrade.is_weapon()) {
            offer.swap(0, weapon);
        }
        offer.truncate(3);
        offer
    }

    pub(super) fn fly(&mut self, tick: &Tick, steering: Vec2) {
        self.grace.advance(tick.dt);
        self.heal(REPAIR * self.rank(Upgrade::Repair) * tick.dt);
        self.velocity += (steering * self.speed() - self.velocity) * AGILITY * tick.dt;
        self.at.move_by(tick, self.velocity * tick.dt);
        if steering != Vec2::ZERO {
            self.facing = self.facing.rotate_towards(steering, AGILITY * tick.dt).normalize();
        }
    }

    pub(super) fn hurt(&mut self, damage: f32, events: &mut Vec<Event>) {
        if self.grace.is_done() {
            self.health = (self.health - damage / (1.0 + 0.2 * self.rank(Upgrade::Plating))).max(0.0);
            self.shield();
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
            self.level += 1;
            events.push(Event::LevelledUp);
        }
    }
}
