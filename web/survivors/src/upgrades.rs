//! What a level can bring: seven weapons and six passives.

use glowkiln::prelude::Color;

pub const MAX_RANK: u8 = 6;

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
    pub blurb: &'static str,
    pub color: Color,
    /// Strokes, as `view::lettering` reads them.
    pub icon: &'static str,
}

const fn card(
    upgrade: Upgrade,
    name: &'static str,
    blurb: &'static str,
    rgb: u32,
    icon: &'static str,
) -> Card {
    Card { upgrade, name, blurb, color: Color::hex(rgb), icon }
}

pub const WEAPONS: usize = 7;

/// In the order of [`Upgrade`].
#[rustfmt::skip]
pub const CARDS: [Card; 13] = [
    card(Upgrade::Bolts,     "Bolts",     "One more in every volley",     0x3ce0ff, "4047 1317 7377"),
    card(Upgrade::Missiles,  "Missiles",  "Home in, and burst",           0xffb040, "4078461840"),
    card(Upgrade::Pulse,     "Pulse",     "Repels foes and shots",        0x50a0ff, "4444 316173756737151331"),
    card(Upgrade::Blades,    "Blades",    "Circle the ship, and cut",     0x60ffd0, "405384554835043340"),
    card(Upgrade::Tesla,     "Tesla",     "Leaps from foe to foe",        0xb890ff, "50246438"),
    card(Upgrade::Lance,     "Lance",     "Pierces all in a line",        0xfff070, "0880 408084"),
    card(Upgrade::Sentry,    "Sentry",    "Leaves a turret behind",       0xb0ff60, "1825657818 4571"),
    card(Upgrade::Power,     "Power",     "Weapons hit 20% harder",       0xe8ecff, "144174 184578"),
    card(Upgrade::Haste,     "Haste",     "Weapons fire 12% faster",      0xe8ecff, "114417 518457"),
    card(Upgrade::Plating,   "Plating",   "Hits do less harm",            0xe8ecff, "40717548151140"),
    card(Upgrade::Repair,    "Repair",    "The hull mends as you fly",    0xe8ecff, "4147 1474"),
    card(Upgrade::Thrusters, "Thrusters", "The ship flies 8% faster",     0xe8ecff, "40751540 3738 5758"),
    card(Upgrade::Magnet,    "Magnet",    "Draws orbs from afar",         0xe8ecff, "101638587670 0222 6282"),
];

impl Upgrade {
    pub fn card(self) -> &'static Card {
        &CARDS[self as usize]
    }
}
