//! The game's colours. The ship is cyan and white, and whatever hurts it is red.

use glowkiln::prelude::Color;

pub const SPACE: Color = Color::hex(0x080718);
pub const VIOLET_FOG: Color = Color::hex(0x8a2cd8);
pub const BLUE_FOG: Color = Color::hex(0x1080d0);

pub const PLAYER: Color = Color::hex(0x3ce0ff);
pub const THRUST: Color = Color::hex(0x3c8cff);
pub const ICE: Color = Color::hex(0xc8f4ff);
pub const XP: Color = Color::hex(0x35f27a);
pub const GOLD: Color = Color::hex(0xffc83c);

pub const DANGER: Color = Color::hex(0xff3860);
/// Paler than any enemy, so that it shows over a crowd.
pub const WARNING: Color = Color::hex(0xffa0a0);
pub const ENEMY_HULL: Color = Color::hex(0xffc4c0);
pub const FIRE: Color = Color::hex(0xff8840);

pub const DIM_TEXT: Color = Color::hex(0xa4acd8);
