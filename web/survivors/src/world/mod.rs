//! The rules of a run. A seed and the player's steering decide everything.

mod barrage;
mod crowd;
mod enemy;
mod loot;
mod player;
mod waves;
mod weapons;

use barrage::Barrage;
use crowd::Crowd;
pub use enemy::Enemy;
use glowkiln::prelude::*;
use loot::Loot;
pub use player::{Player, Upgrade};
use waves::Waves;
pub use weapons::ShotKind;
use weapons::Weapons;

use crate::bestiary::Kind;

/// Something that happened in the last step, for the eyes and ears.
#[derive(Clone, Copy)]
pub enum Event {
    Arrived(Kind),
    Killed(Kind, Vec2),
    Fired(ShotKind),
    Struck(Vec2),
    Pulsed { radius: f32 },
    BossFired,
    Collected,
    OpenedCrate,
    Upgraded(Upgrade),
    Hurt,
    Died,
}

pub struct World {
    /// Seconds survived.
    pub time: f32,
    pub score: u32,
    pub kills: u32,
    pub player: Player,
    pub enemies: Vec<Enemy>,
    pub weapons: Weapons,
    pub barrage: Barrage,
    pub loot: Loot,
    pub events: Vec<Event>,
    waves: Waves,
    crowd: Crowd,
    rng: Rng,
}

impl World {
    /// A run that starts `minutes` in, with about the level that a player would have by then.
    pub fn new(rng: Rng, minutes: u8) -> Self {
        let time = 60.0 * f32::from(minutes);
        Self {
            time,
            score: 0,
            kills: 0,
            player: Player::new(1 + 4 * u32::from(minutes)),
            enemies: Vec::new(),
            weapons: Weapons::default(),
            barrage: Barrage::default(),
            loot: Loot::default(),
            events: Vec::new(),
            waves: Waves::new(time),
            crowd: Crowd::default(),
            rng,
        }
    }

    pub fn step(&mut self, tick: &Tick, steering: Vec2) {
        self.events.clear();
        self.move_enemies(tick);
        self.move_shots(tick);
        self.move_barrage(tick);
        if self.player.is_alive() {
            self.time += tick.dt;
            self.player.fly(tick, steering);
            self.fire_weapons(tick.dt);
            self.fire_bosses(tick.dt);
            self.collect_loot(tick);
        }
        // Last, since these renumber the enemies that the crowd has filed.
        self.clear_wrecks();
        self.send_waves(tick.dt);
    }

    /// The boss that has been alive longest.
    pub fn boss(&self) -> Option<&Enemy> {
        self.enemies.iter().find(|enemy| enemy.kind.boss().is_some())
    }

    fn clear_wrecks(&mut self) {
        for wreck in self.enemies.extract_if(.., |enemy| enemy.health <= 0.0) {
            self.kills += 1;
            self.score += 10 * wreck.kind.worth();
            self.loot.drop_from(&wreck, &mut self.rng);
            self.events.push(Event::Killed(wreck.kind, wreck.at.get()));
        }
    }
}
