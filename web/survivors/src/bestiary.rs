//! Every kind of enemy. A name here is also the name of a PNG in `assets/`.

use glowkiln::prelude::Color;

/// How an enemy closes in.
#[derive(Clone, Copy, PartialEq)]
pub enum Gait {
    Chase,
    /// Swings from side to side.
    Weave,
    /// Rests, then darts.
    Lunge,
    /// Spins, and comes in on a curve.
    Whirl,
}

pub struct Archetype {
    pub name: &'static str,
    pub gait: Gait,
    pub radius: f32,
    pub speed: f32,
    pub health: f32,
    /// The second of a run at which it first appears.
    pub debut: f32,
}

/// In order of debut.
#[rustfmt::skip]
pub const ARCHETYPES: [Archetype; 9] = [
    Archetype { name: "drone",   gait: Gait::Chase, radius: 14.0, speed: 52.0, health: 10.0, debut: 0.0 },
    Archetype { name: "mite",    gait: Gait::Weave, radius: 11.0, speed: 66.0, health: 6.0,  debut: 0.0 },
    Archetype { name: "dart",    gait: Gait::Chase, radius: 13.0, speed: 88.0, health: 8.0,  debut: 12.0 },
    Archetype { name: "jelly",   gait: Gait::Lunge, radius: 15.0, speed: 44.0, health: 18.0, debut: 25.0 },
    Archetype { name: "spinner", gait: Gait::Whirl, radius: 15.0, speed: 78.0, health: 14.0, debut: 40.0 },
    Archetype { name: "brute",   gait: Gait::Chase, radius: 19.0, speed: 38.0, health: 50.0, debut: 55.0 },
    Archetype { name: "manta",   gait: Gait::Weave, radius: 19.0, speed: 76.0, health: 22.0, debut: 70.0 },
    Archetype { name: "mine",    gait: Gait::Whirl, radius: 15.0, speed: 34.0, health: 34.0, debut: 85.0 },
    Archetype { name: "lancer",  gait: Gait::Lunge, radius: 17.0, speed: 96.0, health: 14.0, debut: 100.0 },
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
    Rarity { name: "common",    color: Color::hex(0xff3860), size: 1.0,  health: 1.0,  worth: 1 },
    Rarity { name: "uncommon",  color: Color::hex(0x9cf040), size: 1.1,  health: 2.0,  worth: 2 },
    Rarity { name: "rare",      color: Color::hex(0x4888ff), size: 1.22, health: 4.0,  worth: 5 },
    Rarity { name: "epic",      color: Color::hex(0xd058ff), size: 1.36, health: 8.0,  worth: 12 },
    Rarity { name: "legendary", color: Color::hex(0xffc83c), size: 1.55, health: 16.0, worth: 30 },
];

/// How a boss fires, and how many shots at once.
#[derive(Clone, Copy)]
pub enum Volley {
    Ring(u8),
    Fan(u8),
    Spiral(u8),
}

pub struct Boss {
    pub name: &'static str,
    pub color: Color,
    pub gait: Gait,
    pub volley: Volley,
}

/// In order of appearance.
#[rustfmt::skip]
pub const BOSSES: [Boss; 17] = [
    Boss { name: "warden",    color: Color::hex(0xff4a5a), gait: Gait::Whirl, volley: Volley::Ring(12) },
    Boss { name: "mantis",    color: Color::hex(0xf0ff50), gait: Gait::Lunge, volley: Volley::Fan(3) },
    Boss { name: "scythe",    color: Color::hex(0xff3c9c), gait: Gait::Whirl, volley: Volley::Spiral(2) },
    Boss { name: "anvil",     color: Color::hex(0xff5030), gait: Gait::Chase, volley: Volley::Fan(5) },
    Boss { name: "moth",      color: Color::hex(0xff70c8), gait: Gait::Weave, volley: Volley::Ring(14) },
    Boss { name: "hydra",     color: Color::hex(0xb8ff40), gait: Gait::Weave, volley: Volley::Fan(6) },
    Boss { name: "triad",     color: Color::hex(0xff40e0), gait: Gait::Whirl, volley: Volley::Spiral(3) },
    Boss { name: "scorpion",  color: Color::hex(0xff4828), gait: Gait::Lunge, volley: Volley::Fan(4) },
    Boss { name: "carrier",   color: Color::hex(0xff9830), gait: Gait::Chase, volley: Volley::Ring(16) },
    Boss { name: "widow",     color: Color::hex(0xff3040), gait: Gait::Lunge, volley: Volley::Ring(16) },
    Boss { name: "halo",      color: Color::hex(0xffc838), gait: Gait::Whirl, volley: Volley::Ring(20) },
    Boss { name: "trident",   color: Color::hex(0xff6a28), gait: Gait::Lunge, volley: Volley::Fan(7) },
    Boss { name: "kraken",    color: Color::hex(0xe050ff), gait: Gait::Weave, volley: Volley::Spiral(4) },
    Boss { name: "nova",      color: Color::hex(0xff7020), gait: Gait::Whirl, volley: Volley::Spiral(5) },
    Boss { name: "leviathan", color: Color::hex(0xff8a30), gait: Gait::Weave, volley: Volley::Fan(8) },
    Boss { name: "eclipse",   color: Color::hex(0xb070ff), gait: Gait::Chase, volley: Volley::Ring(24) },
    Boss { name: "sovereign", color: Color::hex(0xff3048), gait: Gait::Chase, volley: Volley::Spiral(6) },
];

/// What an enemy is, as indexes into the tables above.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Minion { archetype: usize, rarity: usize },
    Boss(usize),
}

impl Kind {
    pub fn boss(self) -> Option<&'static Boss> {
        if let Self::Boss(index) = self { Some(&BOSSES[index]) } else { None }
    }

    pub fn gait(self) -> Gait {
        match self {
            Self::Minion { archetype, .. } => ARCHETYPES[archetype].gait,
            Self::Boss(index) => BOSSES[index].gait,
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

    pub fn speed(self) -> f32 {
        match self {
            Self::Minion { archetype, .. } => ARCHETYPES[archetype].speed,
            Self::Boss(_) => 62.0,
        }
    }

    pub fn health(self) -> f32 {
        match self {
            Self::Minion { archetype, rarity } => ARCHETYPES[archetype].health * RARITIES[rarity].health,
            Self::Boss(index) => 450.0 + 250.0 * index as f32,
        }
    }

    pub fn worth(self) -> u32 {
        match self {
            Self::Minion { rarity, .. } => RARITIES[rarity].worth,
            Self::Boss(index) => 60 + 20 * index as u32,
        }
    }
}
