//! The game's colours. The ship is cyan and white, enemies have their rarity's colour, and red marks attacks.

use glowkiln::prelude::Color;

pub const SPACE: Color = Color::hex(0x080718);
/// The far and the near fog, from the start of a run to its end.
pub const SKIES: [[Color; 2]; 5] = [
    [Color::hex(0x8a2cd8), Color::hex(0x1080d0)],
    [Color::hex(0x1850e0), Color::hex(0x10a0a0)],
    [Color::hex(0x089078), Color::hex(0x4040d0)],
    [Color::hex(0xa020a8), Color::hex(0x3030c0)],
    [Color::hex(0xb02068), Color::hex(0x9048b0)],
];

pub const PLAYER: Color = Color::hex(0x3ce0ff);
pub const THRUST: Color = Color::hex(0x3c8cff);
pub const ICE: Color = Color::hex(0xc8f4ff);
pub const XP: Color = Color::hex(0x35f27a);
pub const GOLD: Color = Color::hex(0xffc83c);

pub const DANGER: Color = Color::hex(0xff2848);
/// The edge of whatever is about to hurt.
pub const WARNING: Color = Color::hex(0xff6878);
pub const FIRE: Color = Color::hex(0xff8840);

pub const DIM_TEXT: Color = Color::hex(0xb4bce8);
pub const EDGE: Color = Color::hex(0x5848b8);
