//! What is kept of a run so that it can go on after the page has closed. The swarm gathers afresh.

use glowkiln::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Player, Waves, World};
use crate::upgrades::{CARDS, MAX_RANK};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Checkpoint {
    pub seconds: u32,
    rng: u64,
    score: u32,
    kills: u32,
    bosses_beaten: u32,
    levels_gained: u32,
    xp: u32,
    /// In hundredths of the hull.
    damage: u32,
    /// In the order of `CARDS`.
    ranks: Vec<u32>,
}

impl Checkpoint {
    /// The start of a run, or `minutes` into one with about the strength that a player would have.
    pub fn start(rng: Rng, minutes: u32) -> Self {
        let (seconds, levels_gained) = (60 * minutes, 5 * minutes);
        let count = CARDS.len() as u32;
        let ranks = (0..count).map(|index| (levels_gained + count - index) / count).collect();
        Self {
            seconds,
            rng: rng.state(),
            bosses_beaten: Waves::all_but_the_latest_boss(seconds),
            levels_gained,
            ranks,
            ..Self::default()
        }
    }
}

impl World {
    /// Players can edit their saves, so every number is brought into range.
    pub fn new(from: &Checkpoint, is_stress: bool) -> Self {
        let mut player = Player::default();
        player.level += from.levels_gained.min(999);
        player.xp = from.xp.min(99_999);
        player.health -= from.damage.min(99) as f32 / 100.0;
        for (rank, &saved) in player.ranks.iter_mut().zip(&from.ranks) {
            *rank = saved.min(MAX_RANK.into()) as u8;
        }
        Self {
            time: from.seconds.min(3600) as f32,
            score: from.score.min(u32::MAX / 2),
            kills: from.kills.min(u32::MAX / 2),
            player,
            enemies: Vec::new(),
            weapons: Default::default(),
            hazards: Default::default(),
            loot: Default::default(),
            events: Vec::new(),
            is_stress,
            bosses_beaten: from.bosses_beaten,
            steps: 0,
            waves: Waves::default(),
            crowd: Default::default(),
            rng: Rng::new(from.rng),
        }
    }

    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint {
            seconds: self.time as u32,
            rng: self.rng.state(),
            score: self.score,
            kills: self.kills,
            bosses_beaten: self.bosses_beaten,
            levels_gained: self.player.level - 1,
            xp: self.player.xp,
            damage: ((1.0 - self.player.health) * 100.0) as u32,
            ranks: self.player.ranks.iter().map(|&rank| rank.into()).collect(),
        }
    }
}
