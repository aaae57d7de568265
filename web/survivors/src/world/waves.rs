//! Who arrives, when and where: the difficulty curve.

use std::f32::consts::TAU;

use glowkiln::prelude::*;

use super::{Enemy, Event, World};
use crate::bestiary::{ARCHETYPES, BOSSES, DRONE, Kind, Quirk, RARITIES};

/// The first wave warps in this near, so that the run starts at once.
const NEAREST_FIRST: f32 = 220.0;
const MOST_ENEMIES: f32 = 380.0;
const STRESS_ENEMIES: usize = 5000;
/// The first minute has no boss, and the last is due at nine and a half.
const FIRST_BOSS: f32 = 60.0;
const BOSS_EVERY: f32 = 32.0;
/// A boss that is due waits while this many are alive.
const MOST_BOSSES: usize = 2;
/// Between every second pair of bosses, a ring closes on the ship from this far.
const AMBUSH_RADIUS: f32 = 330.0;

/// How many bosses are due by then.
pub fn bosses_due(seconds: f32) -> usize {
    ((1.0 + (seconds - FIRST_BOSS) / BOSS_EVERY) as usize).min(BOSSES.len())
}

impl World {
    /// How far from the player enemies arrive, which is just off a phone's screen.
    pub(super) fn horizon(&self) -> f32 {
        if self.is_stress { 820.0 } else { 560.0 }
    }

    fn minutes(&self) -> f32 {
        self.time / 60.0
    }

    /// No more arrive while this many are alive.
    fn population(&self) -> usize {
        if self.is_stress {
            STRESS_ENEMIES
        } else {
            (36.0 + 42.0 * self.minutes()).min(MOST_ENEMIES) as usize
        }
    }

    /// Multiplies the harm of every hit, so that a newcomer can afford mistakes and no run lasts for ever.
    pub(super) fn harshness(&self) -> f32 {
        0.4 + 0.12 * self.minutes()
    }

    pub(super) fn send_first_wave(&mut self) {
        while self.enemies.len() < self.population() / if self.is_stress { 1 } else { 2 } {
            let distance = self.rng.range(NEAREST_FIRST..self.horizon());
            self.send_minion(distance);
        }
    }

    pub(super) fn send_waves(&mut self, dt: f32) {
        self.arrivals_due += if self.is_stress { 40.0 } else { (2.0 + 2.4 * self.minutes()) * dt };
        while self.arrivals_due >= 1.0 {
            self.arrivals_due -= 1.0;
            if self.enemies.len() < self.population() {
                self.send_minion(self.horizon());
            }
        }

        let ambushes = |time: f32| ((time - FIRST_BOSS + 0.5 * BOSS_EVERY) / (2.0 * BOSS_EVERY)) as u32;
        if ambushes(self.time) > ambushes(self.time - dt) {
            self.send_ring(
                DRONE,
                (20.0 + 4.0 * self.minutes()).min(60.0) as u8,
                self.player.at.get(),
                AMBUSH_RADIUS,
            );
            self.events.push(Event::Ambushed);
        }

        let alive = self
            .bosses()
            .filter_map(|boss| boss.kind.boss_index())
            .fold(0_u32, |bits, index| bits | 1 << index);
        let next = (self.beaten | alive).trailing_ones() as usize;
        if next < bosses_due(self.time) && self.bosses().count() < MOST_BOSSES {
            let at = self.player.at.get() + self.rng.direction() * 380.0;
            self.send(Kind::boss(next), at);
        }
    }

    fn send_minion(&mut self, distance: f32) {
        // From one boss to the next, one archetype is three times as common as usual.
        let known = ARCHETYPES.iter().take_while(|archetype| archetype.debut <= self.time).count();
        let featured = (1 + bosses_due(self.time)) % ARCHETYPES.len();
        let share = |index: usize| ARCHETYPES[index].share * if index == featured { 3 } else { 1 };
        let mut pick = self.rng.below((0..known).map(share).sum());
        let archetype = (0..known)
            .take_while(|&index| pick.checked_sub(share(index)).map(|rest| pick = rest).is_some())
            .count();
        let at = self.player.at.get() + self.rng.direction() * distance;
        if ARCHETYPES[archetype].quirk == Quirk::Pack {
            return self.send_ring(archetype, 5, at, 22.0);
        }
        // Each rarity is this much as likely as the one below it.
        let luck = (0.08 + 0.035 * self.minutes()).min(0.4);
        let rarity = (1..RARITIES.len()).take_while(|_| self.rng.chance(luck)).count();
        self.send(Kind::minion(archetype, rarity), at);
    }

    pub(super) fn send_ring(&mut self, archetype: usize, count: u8, center: Vec2, radius: f32) {
        for index in 0..count {
            let spoke = Vec2::from_angle(TAU * f32::from(index) / f32::from(count));
            self.send(Kind::minion(archetype, 0), center + spoke * radius);
        }
    }

    fn send(&mut self, kind: Kind, at: Vec2) {
        // The swarm toughens ever faster, so that every run ends.
        let toughness = 0.9 + 0.02 * self.minutes() + 0.02 * self.minutes() * self.minutes();
        let enemy = Enemy::new(kind, at, self.now(), toughness, &mut self.rng);
        self.add_enemy(enemy);
        self.events.push(Event::Arrived(kind));
    }
}
