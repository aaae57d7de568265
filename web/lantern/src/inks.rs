//! The eight inks: a cool ramp for the night, and a warm one for whatever the flame touches.

use glowkiln::prelude::*;

/// True black, so that the dark runs on into the bars around the game.
pub const BLACK: Color = Color::hex(0x000000);
pub const NAVY: Color = Color::hex(0x1b1f45);
pub const SLATE: Color = Color::hex(0x33567c);
pub const MIST: Color = Color::hex(0x7dbcb8);
pub const PLUM: Color = Color::hex(0x6a2c55);
pub const EMBER: Color = Color::hex(0xd4573b);
pub const GOLD: Color = Color::hex(0xf8b44c);
pub const CREAM: Color = Color::hex(0xfff4d4);

pub const ALL: [Color; 8] = [BLACK, NAVY, SLATE, MIST, PLUM, EMBER, GOLD, CREAM];
/// The letter of each ink in `art.txt`.
pub const LETTERS: &str = "knbtpryw";

pub const FLAME: [Color; 4] = [PLUM, EMBER, GOLD, CREAM];
pub const WATER: [Color; 4] = [NAVY, SLATE, MIST, CREAM];

const COOL: &[u8] = &[0, 1, 2, 3, 7];
const WARM: &[u8] = &[1, 4, 5, 6, 7];

/// Cream darkens down the cool ramp, so an edge that is painted in it shows as moonlit in the dark.
pub fn palette() -> Result<Palette> {
    Ok(Palette::new(&ALL)?.with_ramps(&[COOL, WARM])?)
}

/// Cream darkens to gold, as the sun does in the sea.
pub fn sunlit() -> Result<Palette> {
    Ok(Palette::new(&ALL)?.with_ramps(&[WARM, COOL])?)
}
