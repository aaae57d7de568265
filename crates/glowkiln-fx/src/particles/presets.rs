//! Emitters that look right as they are on a grid of about 320×180.

use std::f32::consts::FRAC_PI_2;

use glam::vec2;
use glowkiln_paint::Color;

use super::{Emitter, EmitterShape};

const FIRE: [Color; 5] = [
    Color::hex(0x8e2440),
    Color::hex(0xd6423c),
    Color::hex(0xf5822e),
    Color::hex(0xffd24a),
    Color::hex(0xfff4dc),
];
const MAGIC: [Color; 4] =
    [Color::hex(0x4a3f7e), Color::hex(0x3d8cc4), Color::hex(0x7fd0e0), Color::hex(0xfff4dc)];
const SMOKE: [Color; 3] = [Color::hex(0x3d4060), Color::hex(0x62678a), Color::hex(0x9498b2)];

impl Emitter {
    /// Hot streaks that leap up, cool and fall.
    pub const fn sparks() -> Self {
        let leaping = Self::new(&FIRE).aim(-FRAC_PI_2, 2.6).speed(40.0..170.0).gravity(vec2(0.0, 400.0));
        leaping.drag(1.0).life(0.4..1.1).streaks(0.03).count(28).rate(120.0)
    }

    /// A ring that flies out, slows and shrinks.
    pub const fn ring() -> Self {
        Self::new(&MAGIC)
            .evenly()
            .speed(120.0..120.0)
            .drag(4.5)
            .life(0.5..0.7)
            .round()
            .size(4.0, 0.6)
            .count(24)
    }

    /// Puffs that rise on the wind, swell and dwindle.
    pub const fn smoke() -> Self {
        let rising =
            Self::new(&SMOKE).aim(-FRAC_PI_2, 1.4).speed(6.0..20.0).gravity(vec2(0.0, -20.0)).drag(0.9);
        rising
            .shape(EmitterShape::Disc(2.0))
            .life(1.6..3.2)
            .round()
            .swelling(2.0, 8.0, 0.0)
            .count(8)
            .rate(16.0)
    }

    /// A tapering wake, for [`Particles::trail`](crate::Particles::trail).
    pub const fn wake() -> Self {
        Self::new(&MAGIC).speed(0.0..7.0).drag(1.0).life(0.45..0.8).round().swelling(5.0, 2.0, 0.5)
    }
}
