//! Who arrives, when and where: the difficulty curve.

use std::f32::consts::TAU;

use glowkiln::prelude::*;

use super::{Enemy, Event, World};
use crate::bestiary::{ARCHETYPES, BOSSES, Kind, Quirk, RARITIES};

/// The first wave warps in this near, so that the run starts at once.
const NEAREST_FIRST: f32 = 240.0;
const MOST_ENEMIES: f32 = 450.0;
const STRESS_ENEMIES: usize = 5000;
/// The last boss is due at nine and a half minutes.
const BOSS_EVERY: f32 = 33.5;
/// A boss that is due waits while this many are alive.
const MOST_BOSSES: usize = 2;

#[derive(Default)]
pub struct Waves {
    /// Arrivals that are due, with the fraction left from the last step.
    due: f32,
    next_boss: usize,
}

impl Waves {
    /// A bit for each boss that is due by then, but for the latest.
    pub fn all_but_the_latest_boss(seconds: u32) -> u32 {
        (1 << ((seconds as f32 / BOSS_EVERY) as usize).clamp(1, BOSSES.len()) >> 1) - 1
    }
}

impl World {
    /// How far from the player enemies arrive, which is just off a phone's screen.
    pub(super) fn horizon(&self) -> f32 {
        if self.is_stress { 820.0 } else { 500.0 }
    }

    pub(super) fn send_waves(&mut self, dt: f32) {
        let population =
            if self.is_stress { STRESS_ENEMIES } else { (42.0 + 1.5 * self.time).min(MOST_ENEMIES) as usize };
        if self.steps == 1 {
            let first_wave = if self.is_stress { population } else { (population / 3).min(120) };
            while self.enemies.len() < first_wave {
                let distance = self.rng.range(NEAREST_FIRST..self.horizon());
                self.send_minion(distance);
            }
        }
        self.waves.due += if self.is_stress { 40.0 } else { (3.0 + self.time / 13.0) * dt };
        while self.waves.due >= 1.0 {
            self.waves.due -= 1.0;
            if self.enemies.len() < population {
                self.send_minion(self.horizon());
            }
        }

        let boss = self.waves.next_boss;
        if boss < BOSSES.len()
            && self.time >= BOSS_EVERY * (boss + 1) as f32
            && self.bosses().count() < MOST_BOSSES
        {
            self.waves.next_boss += 1;
            if self.bosses_beaten & 1 << boss == 0 {
                let at = self.player.at.get() + self.rng.direction() * 340.0;
                self.send(Kind::Boss(boss), at);
            }
        }
    }

    fn send_minion(&mut self, distance: f32) {
        let known = || ARCHETYPES.iter().filter(|archetype| archetype.debut <= self.time);
        let mut pick = self.rng.below(known().map(|archetype| archetype.share).sum());
        let archetype = known()
            .take_while(|known| pick.checked_sub(known.share).map(|rest| pick = rest).is_some())
            .count();
        let at = self.player.at.get() + self.rng.direction() * distance;
        if ARCHETYPES[archetype].quirk == Quirk::Pack {
            return self.send_ring(archetype, 5, at, 22.0);
        }
        // Each rarity is this much as likely as the one below it.
        let luck = (0.1 + self.time / 1800.0).min(0.42);
        let rarity = (1..RARITIES.len()).take_while(|_| self.rng.chance(luck)).count();
        self.send(Kind::Minion { archetype, rarity }, at);
    }

    pub(super) fn send_ring(&mut self, archetype: usize, count: u8, center: Vec2, radius: f32) {
        for index in 0..count {
            let spoke = Vec2::from_angle(TAU * f32::from(index) / f32::from(count));
            self.send(Kind::Minion { archetype, rarity: 0 }, center + spoke * radius);
        }
    }

    fn send(&mut self, kind: Kind, at: Vec2) {
        // The swarm toughens ever faster, so that every run ends.
        let minutes = self.time / 60.0;
        let toughness = 1.0 + 0.2 * minutes + 0.022 * minutes * minutes;
        self.enemies.push(Enemy::new(kind, at, toughness, &mut self.rng));
        self.events.push(Event::Arrived(kind));
    }
}
