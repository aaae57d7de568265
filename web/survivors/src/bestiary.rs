//! Every kind of enemy. A name here is also the name of a PNG in `assets/`.

use Attack::{Bombs, Charge, Detonate, Fan, Lasers, Ring, Spiral, Summon};
use Gait::{Chase, Intercept, Orbit, Standoff, Surge, Tumble, Weave};
use glowkiln::prelude::Color;

/// How an enemy closes in.
#[derive(Clone, Copy, PartialEq)]
pub enum Gait {
    Chase,
    /// Swings from side to side.
    Weave,
    /// Makes for where the player will be.
    Intercept,
    /// Rests, then surges.
    Surge,
    /// Spins, and circles ever closer.
    Orbit,
    /// Spins, and comes straight on.
    Tumble,
    /// Keeps its distance, and strafes.
    Standoff,
}

/// What an enemy does after showing what is coming. Numbers say how many at once.
#[derive(Clone, Copy, PartialEq)]
pub enum Attack {
    Ring(u8),
    Fan(u8),
    Spiral(u8),
    Lasers(u8),
    Bombs(u8),
    /// Calls a ring of this archetype.
    Summon(usize),
    Charge,
    /// Blows itself up.
    Detonate,
}

/// What else sets an archetype apart.
#[derive(Clone, Copy, PartialEq)]
pub enum Quirk {
    None,
    /// Arrives five at a time.
    Pack,
    /// Dies into two mites.
    Splits,
    /// Aims with a turret, and not with its nose.
    Turret,
}

pub struct Archetype {
    pub name: &'static str,
    pub gait: Gait,
    pub attacks: &'static [Attack],
    pub quirk: Quirk,
    pub radius: f32,
    pub speed: f32,
    pub health: f32,
    /// The second of a run at which it first appears.
    pub debut: f32,
    /// How often it comes, beside the others.
    pub share: u32,
}

const DRONE: usize = 0;
pub const MITE: usize = 1;
const DART: usize = 2;
const JELLY: usize = 3;
const MINE: usize = 7;

/// In order of debut.
#[rustfmt::skip]
pub const ARCHETYPES: [Archetype; 9] = [
    Archetype { name: "drone",   gait: Chase,     attacks: &[],         quirk: Quirk::None,   radius: 14.0, speed: 52.0, health: 10.0, debut: 0.0,   share: 20 },
    Archetype { name: "mite",    gait: Weave,     attacks: &[],         quirk: Quirk::Pack,   radius: 11.0, speed: 64.0, health: 5.0,  debut: 0.0,   share: 4 },
    Archetype { name: "dart",    gait: Intercept, attacks: &[],         quirk: Quirk::None,   radius: 13.0, speed: 86.0, health: 8.0,  debut: 15.0,  share: 9 },
    Archetype { name: "jelly",   gait: Surge,     attacks: &[],         quirk: Quirk::Splits, radius: 16.0, speed: 44.0, health: 18.0, debut: 40.0,  share: 8 },
    Archetype { name: "spinner", gait: Orbit,     attacks: &[],         quirk: Quirk::None,   radius: 15.0, speed: 92.0, health: 14.0, debut: 60.0,  share: 8 },
    Archetype { name: "brute",   gait: Chase,     attacks: &[Fan(1)],   quirk: Quirk::Turret, radius: 20.0, speed: 38.0, health: 50.0, debut: 85.0,  share: 2 },
    Archetype { name: "manta",   gait: Standoff,  attacks: &[Fan(3)],   quirk: Quirk::None,   radius: 19.0, speed: 80.0, health: 18.0, debut: 115.0, share: 1 },
    Archetype { name: "mine",    gait: Tumble,    attacks: &[Detonate], quirk: Quirk::None,   radius: 15.0, speed: 46.0, health: 30.0, debut: 145.0, share: 4 },
    Archetype { name: "lancer",  gait: Chase,     attacks: &[Charge],   quirk: Quirk::None,   radius: 17.0, speed: 60.0, health: 14.0, debut: 180.0, share: 2 },
];

pub struct Rarity {
    pub name: &'static str,
    pub color: Color,
    /// Multiples of the archetype's own.
    pub size: f32,
    pub health: f32,
    /// Experience, and tens of points.
    pub worth: u32,
}

#[rustfmt::skip]
pub const RARITIES: [Rarity; 5] = [
    Rarity { name: "common",    color: Color::hex(0xff4078), size: 1.0,  health: 1.0,  worth: 1 },
    Rarity { name: "uncommon",  color: Color::hex(0x9cf040), size: 1.1,  health: 2.0,  worth: 2 },
    Rarity { name: "rare",      color: Color::hex(0x4888ff), size: 1.22, health: 4.0,  worth: 5 },
    Rarity { name: "epic",      color: Color::hex(0xd058ff), size: 1.36, health: 8.0,  worth: 12 },
    Rarity { name: "legendary", color: Color::hex(0xffc83c), size: 1.55, health: 16.0, worth: 30 },
];

pub struct Boss {
    pub name: &'static str,
    pub color: Color,
    pub gait: Gait,
    /// Made in turn, over and over.
    pub attacks: &'static [Attack],
}

/// In order of appearance. Beating the last wins the run.
#[rustfmt::skip]
pub const BOSSES: [Boss; 17] = [
    Boss { name: "warden",    color: Color::hex(0xff4a5a), gait: Tumble,    attacks: &[Ring(12), Lasers(3)] },
    Boss { name: "mantis",    color: Color::hex(0xf0ff50), gait: Surge,     attacks: &[Fan(3), Charge] },
    Boss { name: "scythe",    color: Color::hex(0xff3c9c), gait: Orbit,     attacks: &[Spiral(2), Ring(8)] },
    Boss { name: "anvil",     color: Color::hex(0xff5030), gait: Chase,     attacks: &[Charge, Bombs(3), Fan(5)] },
    Boss { name: "moth",      color: Color::hex(0xff70c8), gait: Weave,     attacks: &[Ring(14), Summon(MITE)] },
    Boss { name: "hydra",     color: Color::hex(0xb8ff40), gait: Weave,     attacks: &[Fan(3), Fan(5), Fan(7)] },
    Boss { name: "triad",     color: Color::hex(0xff40e0), gait: Tumble,    attacks: &[Spiral(3), Lasers(3), Bombs(3)] },
    Boss { name: "scorpion",  color: Color::hex(0xff4828), gait: Surge,     attacks: &[Lasers(1), Charge, Fan(4)] },
    Boss { name: "carrier",   color: Color::hex(0xff9830), gait: Standoff,  attacks: &[Summon(DART), Fan(5), Summon(DRONE), Bombs(4)] },
    Boss { name: "widow",     color: Color::hex(0xff3040), gait: Intercept, attacks: &[Lasers(8), Summon(MITE), Charge] },
    Boss { name: "halo",      color: Color::hex(0xffc838), gait: Orbit,     attacks: &[Ring(16), Ring(20), Lasers(6)] },
    Boss { name: "trident",   color: Color::hex(0xff6a28), gait: Chase,     attacks: &[Charge, Charge, Fan(7)] },
    Boss { name: "kraken",    color: Color::hex(0xe050ff), gait: Weave,     attacks: &[Spiral(4), Summon(JELLY), Bombs(5)] },
    Boss { name: "nova",      color: Color::hex(0xff7020), gait: Tumble,    attacks: &[Spiral(5), Lasers(5), Ring(20)] },
    Boss { name: "leviathan", color: Color::hex(0xff8a30), gait: Intercept, attacks: &[Charge, Ring(18), Summon(MINE)] },
    Boss { name: "eclipse",   color: Color::hex(0xb070ff), gait: Standoff,  attacks: &[Bombs(7), Lasers(4), Spiral(4)] },
    Boss { name: "sovereign", color: Color::hex(0xff3048), gait: Chase,     attacks: &[Spiral(6), Lasers(7), Fan(9), Bombs(6), Charge] },
];

/// What an enemy is, as indexes into the tables above.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Minion { archetype: usize, rarity: usize },
    Boss(usize),
}

impl Kind {
    #[inline(always)]
    pub fn boss(self) -> Option<&'static Boss> {
        if let Self::Boss(index) = self { Some(&BOSSES[index]) } else { None }
    }

    #[inline(always)]
    pub fn gait(self) -> Gait {
        match self {
            Self::Minion { archetype, .. } => ARCHETYPES[archetype].gait,
            Self::Boss(index) => BOSSES[index].gait,
        }
    }

    #[inline(always)]
    pub fn attacks(self) -> &'static [Attack] {
        match self {
            Self::Minion { archetype, .. } => ARCHETYPES[archetype].attacks,
            Self::Boss(index) => BOSSES[index].attacks,
        }
    }

    #[inline(always)]
    pub fn quirk(self) -> Quirk {
        match self {
            Self::Minion { archetype, .. } => ARCHETYPES[archetype].quirk,
            Self::Boss(_) if self.attacks().iter().any(|attack| matches!(attack, Fan(_))) => Quirk::Turret,
            Self::Boss(_) => Quirk::None,
        }
    }

    pub fn color(self) -> Color {
        match self {
            Self::Minion { rarity, .. } => RARITIES[rarity].color,
            Self::Boss(index) => BOSSES[index].color,
        }
    }

    pub fn radius(self) -> f32 {
        match self {
            Self::Minion { archetype, rarity } => ARCHETYPES[archetype].radius * RARITIES[rarity].size,
            Self::Boss(_) => 68.0,
        }
    }

    #[inline(always)]
    pub fn speed(self) -> f32 {
        match self {
            Self::Minion { archetype, .. } => ARCHETYPES[archetype].speed,
            Self::Boss(_) => 70.0,
        }
    }

    pub fn health(self) -> f32 {
        match self {
            Self::Minion { archetype, rarity } => ARCHETYPES[archetype].health * RARITIES[rarity].health,
            Self::Boss(index) => 300.0 + 130.0 * index as f32,
        }
    }

    pub fn worth(self) -> u32 {
        match self {
            Self::Minion { rarity, .. } => RARITIES[rarity].worth,
            Self::Boss(index) => 60 + 20 * index as u32,
        }
    }
}
