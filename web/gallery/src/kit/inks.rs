//! The kit's palette: thirty inks in six ramps.

use glowkiln::prelude::*;

/// The darkest ink.
pub const INK: Color = Color::hex(0x0d0b1e);
/// Near-black violet.
pub const MIDNIGHT: Color = Color::hex(0x1c1a3a);
/// Dark violet.
pub const INDIGO: Color = Color::hex(0x2e2a5a);
/// Violet.
pub const VIOLET: Color = Color::hex(0x4a3f7e);
/// Light violet.
pub const MAUVE: Color = Color::hex(0x7a5a9e);
/// Dusty pink.
pub const ROSE: Color = Color::hex(0xb8709e);
/// Warm pink.
pub const CORAL: Color = Color::hex(0xf0918a);
/// Pale orange.
pub const PEACH: Color = Color::hex(0xffc98f);
/// The lightest ink.
pub const CREAM: Color = Color::hex(0xfff4dc);
/// Near-black green.
pub const PINE: Color = Color::hex(0x12303a);
/// Dark green.
pub const FERN: Color = Color::hex(0x1b4d48);
/// Green.
pub const MOSS: Color = Color::hex(0x2b7354);
/// Light green.
pub const LEAF: Color = Color::hex(0x56a05a);
/// Yellow green.
pub const LIME: Color = Color::hex(0xa8d068);
/// Dark blue.
pub const NAVY: Color = Color::hex(0x1d3468);
/// Blue.
pub const OCEAN: Color = Color::hex(0x27589a);
/// Light blue.
pub const AZURE: Color = Color::hex(0x3d8cc4);
/// Pale blue.
pub const ICE: Color = Color::hex(0x7fd0e0);
/// Dark grey.
pub const SLATE: Color = Color::hex(0x3d4060);
/// Grey.
pub const STONE: Color = Color::hex(0x62678a);
/// Light grey.
pub const ASH: Color = Color::hex(0x9498b2);
/// Pale grey.
pub const MIST: Color = Color::hex(0xcfd0dc);
/// Near-black brown.
pub const PEAT: Color = Color::hex(0x33202f);
/// Dark brown.
pub const BARK: Color = Color::hex(0x5a3438);
/// Brown.
pub const CLAY: Color = Color::hex(0x8c5440);
/// Light brown.
pub const OCHRE: Color = Color::hex(0xc8894f);
/// Dark red.
pub const WINE: Color = Color::hex(0x8e2440);
/// Red.
pub const SCARLET: Color = Color::hex(0xd6423c);
/// Orange.
pub const AMBER: Color = Color::hex(0xf5822e);
/// Yellow.
pub const GOLD: Color = Color::hex(0xffd24a);

/// Every ink.
pub const INKS: [Color; 30] = [
    INK, MIDNIGHT, INDIGO, VIOLET, MAUVE, ROSE, CORAL, PEACH, CREAM, PINE, FERN, MOSS, LEAF, LIME, NAVY,
    OCEAN, AZURE, ICE, SLATE, STONE, ASH, MIST, PEAT, BARK, CLAY, OCHRE, WINE, SCARLET, AMBER, GOLD,
];

/// Night to sunset, from dark to light.
pub const VIOLETS: [Color; 9] = [INK, MIDNIGHT, INDIGO, VIOLET, MAUVE, ROSE, CORAL, PEACH, CREAM];
/// Foliage, from dark to light.
pub const GREENS: [Color; 5] = [PINE, FERN, MOSS, LEAF, LIME];
/// Water, from dark to light.
pub const BLUES: [Color; 5] = [NAVY, OCEAN, AZURE, ICE, CREAM];
/// Stone, from dark to light.
pub const GREYS: [Color; 5] = [MIDNIGHT, SLATE, STONE, ASH, MIST];
/// Earth and wood, from dark to light.
pub const BROWNS: [Color; 5] = [PEAT, BARK, CLAY, OCHRE, PEACH];
/// Fire, from dark to light.
pub const FLAMES: [Color; 5] = [WINE, SCARLET, AMBER, GOLD, CREAM];

/// Every ink, with the six ramps. The darkest of each ramp steps down into the violets.
pub fn palette() -> Palette {
    let inks = |colors: &[Color]| -> Vec<u8> { colors.iter().map(|&color| ink(color)).collect() };
    let ramps = [&VIOLETS[..], &GREENS, &BLUES, &GREYS, &BROWNS, &FLAMES].map(inks);
    let ends = [[INK, PINE], [MIDNIGHT, NAVY], [INK, PEAT], [PEAT, WINE], [LIME, CREAM], [MIST, CREAM]]
        .map(|x| inks(&x));
    let ramps: Vec<&[u8]> = ramps.iter().chain(&ends).map(Vec::as_slice).collect();
    Palette::new(&INKS)
        .and_then(|palette| palette.with_ramps(&ramps))
        .expect("the kit's ramps are of its inks")
}

/// A colour's number in [`palette`].
pub fn ink(color: Color) -> u8 {
    INKS.iter().position(|&ink| ink == color).expect("the colour is one of the kit's") as u8
}
