//! The rules of a run. A seed, the player's steering and their choices decide everything.

mod attacks;
mod checkpoint;
mod crowd;
mod enemy;
mod hazards;
mod loot;
mod player;
mod shots;
mod waves;
mod weapons;

pub use attacks::{CHARGE_LENGTH, FAN_STEP};
pub use checkpoint::Checkpoint;
use crowd::Crowd;
pub use enemy::Enemy;
use glowkiln::prelude::*;
use hazards::Hazards;
pub use hazards::Zone;
use loot::Loot;
pub use player::Player;
use waves::Waves;
use weapons::Weapons;

use crate::bestiary::{BOSSES, Kind, MITE, Quirk};
use crate::upgrades::Upgrade;

/// Something that happened in the last step, for the eyes and ears.
#[derive(Clone, Copy)]
pub enum Event {
    Arrived(Kind),
    Killed(Kind, Vec2),
    Fired(Upgrade),
    Struck { at: Vec2, damage: f32, weapon: Upgrade },
    Pulsed { radius: f32 },
    Beam { from: Vec2, to: Vec2, width: f32, weapon: Upgrade },
    Exploded { at: Vec2, radius: f32 },
    EnemyFired,
    Collected,
    OpenedCrate,
    LevelledUp,
    Hurt,
    Died,
    Won,
}

pub struct World {
    /// Seconds survived.
    pub time: f32,
    pub score: u32,
    pub kills: u32,
    pub player: Player,
    pub enemies: Vec<Enemy>,
    pub weapons: Weapons,
    pub hazards: Hazards,
    pub loot: Loot,
    pub events: Vec<Event>,
    /// Whether the swarm is held at 5,000 around a ship that cannot be harmed.
    pub is_stress: bool,
    /// A bit for each boss.
    bosses_beaten: u32,
    steps: usize,
    waves: Waves,
    crowd: Crowd,
    rng: Rng,
}

impl World {
    pub fn step(&mut self, tick: &Tick, steering: Vec2) {
        self.events.clear();
        self.steps += 1;
        self.move_enemies(tick);
        self.move_shots(tick);
        self.move_hazards(tick);
        if !self.is_over() {
            self.time += tick.dt;
            self.player.fly(tick, steering);
            self.ram_player();
            self.fire_weapons(tick.dt);
            self.collect_loot(tick);
            self.send_waves(tick.dt);
        }
    }

    pub fn is_won(&self) -> bool {
        self.bosses_beaten >> (BOSSES.len() - 1) != 0 && !self.is_stress
    }

    pub fn is_over(&self) -> bool {
        self.is_won() || !self.player.is_alive()
    }

    pub fn bosses(&self) -> impl Iterator<Item = &Enemy> {
        self.crowd.bosses().iter().map(|&index| &self.enemies[index])
    }

    /// The enemies that may be showing an attack.
    pub fn attackers(&self) -> impl Iterator<Item = &Enemy> {
        self.crowd.warning().iter().map(|&index| &self.enemies[index])
    }

    /// Up to three upgrades to choose from, if the player has a level to spend.
    pub fn offer(&mut self) -> Vec<Upgrade> {
        self.player.offer(&mut self.rng)
    }

    fn hurt_player(&mut self, damage: f32) {
        if !self.is_stress && !self.is_over() {
            self.player.hurt(damage, &mut self.events);
        }
    }

    fn clear_wreck(&mut self, wreck: &Enemy) {
        let at = wreck.at.get();
        self.events.push(Event::Killed(wreck.kind, at));
        if self.is_over() {
            return;
        }
        self.kills += 1;
        self.score += 10 * wreck.kind.worth();
        self.loot.drop_from(wreck, &mut self.rng);
        if wreck.kind.quirk() == Quirk::Splits {
            self.send_ring(MITE, 2, at, 10.0);
        }
        if let Kind::Boss(index) = wreck.kind {
            self.bosses_beaten |= 1 << index;
            if self.is_won() {
                self.events.push(Event::Won);
                self.hazards = Hazards::default();
            }
        }
    }
}
