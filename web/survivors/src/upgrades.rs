//! What a level can bring: seven weapons and six passives.

use glowkiln::prelude::Color;

pub const MAX_RANK: u8 = 6;
/// A ship has room for this many weapons, and as many passives.
pub const SLOTS: usize = 4;

/// The weapons come first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Upgrade {
    Bolts,
    Missiles,
    Pulse,
    Blades,
    Tesla,
    Lance,
    Sentry,
    Power,
    Haste,
    Plating,
    Repair,
    Thrusters,
    Magnet,
}

pub struct Card {
    pub upgrade: Upgrade,
    pub name: &'static str,
    /// What the first rank does, and what each later one adds.
    pub blurbs: [&'static str; 2],
    pub color: Color,
    /// Strokes, as `view::lettering` reads them.
    pub icon: &'static str,
}

const fn card(
    upgrade: Upgrade,
    name: &'static str,
    blurbs: [&'static str; 2],
    rgb: u32,
    icon: &'static str,
) -> Card {
    Card { upgrade, name, blurbs, color: Color::hex(rgb), icon }
}

pub const WEAPONS: usize = 7;

/// In the order of [`Upgrade`].
#[rustfmt::skip]
pub const CARDS: [Card; 13] = [
    card(Upgrade::Bolts,     "Bolts",     ["Fire at what is near",   "One more in a volley"],   0x3ce0ff, "4047 1317 7377"),
    card(Upgrade::Missiles,  "Missiles",  ["Home in, and burst",     "One more, and stronger"], 0xffb040, "4078461840"),
    card(Upgrade::Pulse,     "Pulse",     ["Repels foes and shots",  "Wider, and stronger"],    0x60a8ff, "4444 316173756737151331"),
    card(Upgrade::Blades,    "Blades",    ["Circle you, and cut",    "One more, and sharper"],  0x60ffd0, "405384554835043340"),
    card(Upgrade::Tesla,     "Tesla",     ["Leaps from foe to foe",  "Two more leaps"],         0xc0a0ff, "50246438"),
    card(Upgrade::Lance,     "Lance",     ["Pierces all in a line",  "Wider, and stronger"],    0xfff070, "0880 408084"),
    card(Upgrade::Sentry,    "Sentry",    ["Leaves turrets behind",  "They last, and hit hard"], 0xffa8e0, "1825657818 4571"),
    card(Upgrade::Power,     "Power",     ["Weapons hit harder",     "+15% damage"],            0xe8ecff, "144174 184578"),
    card(Upgrade::Haste,     "Haste",     ["Weapons fire faster",    "+12% rate of fire"],      0xe8ecff, "114417 518457"),
    card(Upgrade::Plating,   "Plating",   ["Hits do less harm",      "+20% armour"],            0xe8ecff, "40717548151140"),
    card(Upgrade::Repair,    "Repair",    ["Mends as you fly",       "Mends faster"],           0xe8ecff, "4147 1474"),
    card(Upgrade::Thrusters, "Thrusters", ["The ship flies faster",  "+7% speed"],              0xe8ecff, "40751540 3738 5758"),
    card(Upgrade::Magnet,    "Magnet",    ["Draws orbs from afar",   "From farther still"],     0xe8ecff, "101638587670 0222 6282"),
];

impl Upgrade {
    pub fn card(self) -> &'static Card {
        &CARDS[self as usize]
    }

    pub fn is_weapon(self) -> bool {
        (self as usize) < WEAPONS
    }
}
