//! Who arrives, when and where.

use super::{Enemy, Event, World};
use crate::bestiary::{ARCHETYPES, BOSSES, Kind, RARITIES};

/// Enemies arrive this far from the player, which is just off a phone's screen.
const HORIZON: f32 = 500.0;
/// The first wave warps in nearer, so that the run starts at once.
const NEAREST_FIRST: f32 = 230.0;
/// One that falls this far behind comes back ahead.
const LEFT_BEHIND: f32 = 600.0;
const MOST_ENEMIES: f32 = 500.0;
const BOSS_EVERY: f32 = 45.0;

pub struct Waves {
    started: bool,
    /// Arrivals that are due, with the fraction left from the last step.
    due: f32,
    bosses_sent: usize,
}

impl Waves {
    pub fn new(time: f32) -> Self {
        Self { started: false, due: 0.0, bosses_sent: ((time / BOSS_EVERY) as usize).saturating_sub(1) }
    }
}

impl World {
    pub(super) fn send_waves(&mut self, dt: f32) {
        let population = (42.0 + 2.4 * self.time).min(MOST_ENEMIES) as usize;
        if !std::mem::replace(&mut self.waves.started, true) {
            for _ in 0..(population / 2).min(120) {
                let distance = self.rng.range(NEAREST_FIRST..HORIZON);
                self.send_minion(distance);
            }
        }
        self.waves.due += (4.0 + self.time / 8.0) * dt;
        while self.waves.due >= 1.0 {
            self.waves.due -= 1.0;
            if self.enemies.len() < population {
                self.send_minion(HORIZON);
            }
        }
        if self.time >= BOSS_EVERY * (self.waves.bosses_sent + 1) as f32 {
            self.send(Kind::Boss(self.waves.bosses_sent % BOSSES.len()), 0.7 * HORIZON);
            self.waves.bosses_sent += 1;
        }

        let center = self.player.at.get();
        for enemy in &mut self.enemies {
            let gap = enemy.at.get() - center;
            if gap.length_squared() > LEFT_BEHIND * LEFT_BEHIND {
                enemy.at.jump(center - gap.normalize() * HORIZON);
                enemy.age = 0.0;
            }
        }
    }

    fn send_minion(&mut self, distance: f32) {
        let known = ARCHETYPES.iter().filter(|archetype| archetype.debut <= self.time).count();
        let archetype = self.rng.below(known as u32) as usize;
        // Each rarity is this much as likely as the one below it.
        let luck = (0.08 + self.time / 1200.0).min(0.45);
        let rarity = (1..RARITIES.len()).take_while(|_| self.rng.chance(luck)).count();
        self.send(Kind::Minion { archetype, rarity }, distance);
    }

    fn send(&mut self, kind: Kind, distance: f32) {
        let at = self.player.at.get() + self.rng.direction() * distance;
        // The swarm toughens ever faster, so that every run ends.
        let minutes = self.time / 60.0;
        let toughness = 1.0 + 0.2 * minutes + 0.055 * minutes * minutes;
        self.enemies.push(Enemy::new(kind, at, toughness, &mut self.rng));
        self.events.push(Event::Arrived(kind));
    }
}
