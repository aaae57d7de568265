//! The rules of a run. A seed, the player's steering and their choices decide everything.

mod attacks;
mod checkpoint;
mod crowd;
mod enemy;
mod hazards;
mod loot;
mod player;
mod shots;
mod swarm;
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
use weapons::Weapons;

use crate::bestiary::{BOSSES, Kind, MITE, Quirk};
use crate::upgrades::{Upgrade, WEAPONS};

/// About how fast a player grows, for runs that skip ahead.
const LEVELS_A_MINUTE: u32 = 4;
const STRESS_MINUTE: u32 = 8;

/// Something that happened in the last step, for the eyes and ears.
#[derive(Clone, Copy)]
pub enum Event {
    Arrived(Kind),
    Ambushed,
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
    /// Seconds since this world was made. It goes on when the run is over.
    pub clock: Smooth<f32>,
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
    beaten: u32,
    steps: usize,
    /// With the fraction left from the last step.
    arrivals_due: f32,
    crowd: Crowd,
    /// The indexes of enemies that were destroyed in this step, in rising order.
    wrecks: Vec<usize>,
    attackers: Vec<usize>,
    rng: Rng,
    offer_seed: u64,
}

impl World {
    fn empty(mut rng: Rng) -> Self {
        Self {
            time: 0.0,
            clock: Smooth::default(),
            score: 0,
            kills: 0,
            player: Player::default(),
            enemies: Vec::new(),
            weapons: Weapons::default(),
            hazards: Hazards::default(),
            loot: Loot::default(),
            events: Vec::new(),
            is_stress: false,
            beaten: 0,
            steps: 0,
            arrivals_due: 0.0,
            crowd: Crowd::new(),
            wrecks: Vec::new(),
            attackers: Vec::new(),
            offer_seed: rng.u64(),
            rng,
        }
    }

    /// The start of a run, or `minutes` into one with about the strength that a player would have.
    pub fn new(rng: Rng, minutes: u32) -> Self {
        let mut world = Self::empty(rng);
        world.time = 60.0 * minutes as f32;
        world.beaten = (1 << waves::bosses_due(world.time).saturating_sub(1)) - 1;
        world.player.ranks[Upgrade::Bolts as usize] = 1;
        world.player.level += LEVELS_A_MINUTE * minutes;
        while let offer @ [_, ..] = &world.offer()[..] {
            world.player.ranks[offer[world.rng.below(2) as usize % offer.len()] as usize] += 1;
        }
        world.send_first_wave();
        world
    }

    /// A late wave of 5,000, with every weapon firing.
    pub fn stress(rng: Rng) -> Self {
        let mut world = Self { is_stress: true, ..Self::new(rng, STRESS_MINUTE) };
        world.player.ranks[..WEAPONS].fill(4);
        world.send_first_wave();
        world
    }

    pub fn step(&mut self, tick: &Tick, steering: Vec2) {
        self.events.clear();
        self.steps += 1;
        self.clock.move_by(tick, tick.dt);
        self.move_enemies(tick.dt);
        self.move_shots(tick);
        self.move_hazards(tick);
        if !self.is_over() {
            self.time += tick.dt;
            self.player.fly(tick, steering);
            self.fire_weapons(tick.dt);
            self.collect_loot(tick);
            self.send_waves(tick.dt);
        }
    }

    #[inline]
    pub fn now(&self) -> f32 {
        self.clock.get()
    }

    pub fn bosses_beaten(&self) -> usize {
        self.beaten.count_ones() as usize
    }

    pub fn is_won(&self) -> bool {
        self.bosses_beaten() == BOSSES.len() && !self.is_stress
    }

    pub fn is_over(&self) -> bool {
        self.is_won() || !self.player.is_alive()
    }

    pub fn bosses(&self) -> impl Iterator<Item = &Enemy> {
        self.crowd.bosses().map(|index| &self.enemies[index])
    }

    /// The enemies that may be showing an attack.
    pub fn attackers(&self) -> impl Iterator<Item = &Enemy> {
        self.attackers.iter().map(|&index| &self.enemies[index])
    }

    /// Up to three upgrades to choose from, if the player has a level to spend.
    pub fn offer(&self) -> Vec<Upgrade> {
        self.player.offer(self.offer_seed)
    }

    fn hurt_player(&mut self, damage: f32) {
        if !self.is_stress && !self.is_over() {
            self.player.hurt(damage * self.harshness(), &mut self.events);
        }
    }

    fn clear_wreck(&mut self, wreck: &Enemy) {
        let (at, traits) = (wreck.at(self.now()), wreck.kind.traits());
        self.events.push(Event::Killed(wreck.kind, at));
        if self.is_over() {
            return;
        }
        self.kills += 1;
        self.score += 10 * traits.worth;
        self.loot.drop_from(wreck.kind, at, &mut self.rng);
        if traits.quirk == Quirk::Splits {
            self.send_ring(MITE, 2, at, 10.0);
        }
        if let Some(index) = wreck.kind.boss_index() {
            self.beaten |= 1 << index;
            if self.is_won() {
                self.events.push(Event::Won);
                self.hazards = Hazards::default();
            }
        }
    }
}
