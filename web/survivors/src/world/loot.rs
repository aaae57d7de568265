//! What enemies leave behind: orbs of experience, and crates that mend the ship and call in every orb.

use glowkiln::prelude::*;

use super::{Event, World};
use crate::bestiary::Kind;
use crate::upgrades::Upgrade;

/// Past this many, a new orb takes in the oldest.
const MOST_ORBS: usize = 160;
const MOST_CRATES: usize = 4;
/// The chance of a crate for each point of an enemy's worth. A boss always leaves one.
const CRATE_CHANCE: f32 = 0.0005;
const CRATE_HEALTH: f32 = 0.3;
const GRAB: f32 = 16.0;
const CRATE_GRAB: f32 = 36.0;
const PULL: f32 = 1100.0;

pub struct Orb {
    pub at: Smooth,
    pub xp: u32,
    /// Its speed toward the player, once the magnet has caught it.
    homing: Option<f32>,
}

impl Orb {
    pub(super) fn new(at: Vec2, xp: u32) -> Self {
        Self { at: at.into(), xp, homing: None }
    }
}

#[derive(Default)]
pub struct Loot {
    pub orbs: Vec<Orb>,
    pub crates: Vec<Vec2>,
}

impl Loot {
    pub(super) fn drop_from(&mut self, kind: Kind, at: Vec2, rng: &mut Rng) {
        let worth = kind.traits().worth;
        let inherited = if self.orbs.len() >= MOST_ORBS { self.orbs.remove(0).xp } else { 0 };
        self.orbs.push(Orb::new(at, worth + inherited));
        if kind.is_boss() || rng.chance(CRATE_CHANCE * worth as f32) {
            if self.crates.len() >= MOST_CRATES {
                self.crates.remove(0);
            }
            self.crates.push(at + rng.direction() * 24.0);
        }
    }
}

impl World {
    pub(super) fn collect_loot(&mut self, tick: &Tick) {
        let Self { loot, player, events, .. } = self;
        let ship = player.at.get();
        let mut magnet = 85.0 + 25.0 * player.rank(Upgrade::Magnet);
        for _ in loot.crates.extract_if(.., |at| at.distance(ship) < CRATE_GRAB) {
            player.heal(CRATE_HEALTH);
            magnet = f32::INFINITY;
            events.push(Event::OpenedCrate);
        }
        loot.orbs.retain_mut(|orb| {
            let distance = orb.at.get().distance(ship);
            if let Some(speed) = orb.homing.or((distance < magnet).then_some(0.0)) {
                orb.homing = Some(speed + PULL * tick.dt);
                orb.at.set(tick, orb.at.get().move_towards(ship, speed * tick.dt));
            }
            if distance < GRAB {
                events.push(Event::Collected);
                player.gain(orb.xp, events);
            }
            distance >= GRAB
        });
    }
}
