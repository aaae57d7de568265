//! Ready-made effects and instruments. Each has energy above 300 Hz, where a phone's speaker starts.

use crate::Synth;
use crate::Wave::{Pulse, Saw, Sine, Square, Triangle};

/// Effects.
impl Synth {
    /// A small gun: quiet and short enough to fire all the time.
    pub const SHOT: Self =
        Self::new(Square, 1100.0).slide(-22.0).decay(0.16).noise(0.1).low_pass(6000.0, 1200.0).volume(0.25);
    /// A beam weapon.
    pub const LASER: Self = Self::new(Saw, 2000.0)
        .slide(-30.0)
        .hold(0.03)
        .decay(0.3)
        .chorus(0.4)
        .low_pass(8000.0, 1500.0)
        .volume(0.3);
    /// Something is struck.
    pub const HIT: Self = Self::new(Triangle, 420.0)
        .slide(-16.0)
        .decay(0.12)
        .noise(0.45)
        .low_pass(5500.0, 700.0)
        .drive(2.0)
        .volume(0.4);
    /// The player is struck.
    pub const HURT: Self = Self::new(Saw, 340.0)
        .slide(-14.0)
        .hold(0.05)
        .decay(0.3)
        .noise(0.25)
        .vibrato(2.0, 32.0)
        .low_pass(4000.0, 600.0)
        .drive(2.0);
    /// A blast with a rumble. Raise `decay` for a bigger one.
    pub const EXPLOSION: Self = Self::new(Sine, 130.0)
        .slide(-20.0)
        .hold(0.04)
        .decay(0.9)
        .noise(0.82)
        .low_pass(4500.0, 160.0)
        .drive(4.0)
        .volume(0.7);
    /// A coin or an orb: two quick rising notes.
    pub const PICKUP: Self =
        Self::new(Triangle, 1046.5).metal(2.0, 0.6).arpeggio(&[0, 7], 0.05).decay(0.18).volume(0.28);
    /// A leap.
    pub const JUMP: Self =
        Self::new(Pulse, 240.0).slide(15.0).hold(0.06).decay(0.16).low_pass(2200.0, 3500.0).volume(0.3);
    /// A footfall or a landing.
    pub const STEP: Self =
        Self::new(Sine, 190.0).slide(-8.0).decay(0.08).noise(0.75).low_pass(1800.0, 500.0).volume(0.25);
    /// A dash or a swing.
    pub const WHOOSH: Self = Self::new(Sine, 200.0)
        .noise(1.0)
        .attack(0.09)
        .decay(0.3)
        .low_pass(400.0, 4500.0)
        .high_pass(300.0)
        .volume(0.35);
    /// A wobbling rise, for a power gained.
    pub const POWER_UP: Self = Self::new(Square, 260.0)
        .slide(24.0)
        .hold(0.25)
        .decay(0.3)
        .vibrato(1.5, 18.0)
        .low_pass(1500.0, 6000.0)
        .volume(0.28);
    /// A bright fanfare.
    pub const LEVEL_UP: Self = Self::new(Pulse, 523.25)
        .arpeggio(&[0, 4, 7, 12, 16, 19], 0.065)
        .decay(0.4)
        .chorus(0.12)
        .low_pass(6000.0, 2000.0)
        .echo(0.19, 0.28)
        .volume(0.3);
    /// Four falling notes.
    pub const DEFEAT: Self = Self::new(Saw, 392.0)
        .arpeggio(&[0, -4, -7, -12], 0.24)
        .hold(0.1)
        .decay(0.7)
        .chorus(0.2)
        .low_pass(2400.0, 500.0)
        .echo(0.36, 0.25)
        .volume(0.35);
    /// A two-tone warning.
    pub const ALARM: Self = Self::new(Square, 660.0)
        .arpeggio(&[0, -5, 0, -5], 0.2)
        .hold(0.14)
        .decay(0.08)
        .low_pass(2600.0, 2000.0)
        .volume(0.25);
    /// A button.
    pub const CLICK: Self = Self::new(Triangle, 1300.0).slide(-5.0).decay(0.06).volume(0.3);
    /// A refusal.
    pub const DENIED: Self = Self::new(Square, 196.0)
        .arpeggio(&[0, -1], 0.11)
        .hold(0.05)
        .decay(0.08)
        .low_pass(1800.0, 1000.0)
        .volume(0.25);
}

/// Instruments, at levels that sit well together in [`Music`](crate::Music).
impl Synth {
    /// A plucked bass.
    pub const BASS: Self =
        Self::new(Saw, 110.0).sustained().decay(0.1).low_pass(1600.0, 350.0).drive(1.5).volume(0.2);
    /// A singing lead.
    pub const LEAD: Self = Self::new(Pulse, 440.0)
        .sustained()
        .attack(0.008)
        .decay(0.2)
        .vibrato(0.1, 5.5)
        .low_pass(4000.0, 2000.0)
        .volume(0.17);
    /// A harp-like string, for arpeggios.
    pub const PLUCK: Self = Self::new(Saw, 440.0).decay(0.45).chorus(0.1).low_pass(5000.0, 400.0).volume(0.2);
    /// A slow, warm wash, for chords.
    pub const PAD: Self = Self::new(Saw, 220.0)
        .sustained()
        .attack(0.3)
        .decay(0.9)
        .chorus(0.16)
        .low_pass(1500.0, 800.0)
        .volume(0.08);
    /// A music box.
    pub const BELL: Self = Self::new(Sine, 880.0).metal(3.5, 1.1).decay(1.6).volume(0.18);
    /// A bass drum.
    pub const KICK: Self =
        Self::new(Sine, 190.0).slide(-26.0).hold(0.015).decay(0.2).noise(0.03).drive(3.0).volume(0.36);
    /// A snare drum.
    pub const SNARE: Self = Self::new(Triangle, 230.0)
        .slide(-5.0)
        .decay(0.22)
        .noise(0.65)
        .low_pass(9000.0, 4000.0)
        .high_pass(160.0)
        .volume(0.3);
    /// A closed hi-hat.
    pub const HAT: Self = Self::new(Square, 5200.0).noise(0.9).decay(0.07).high_pass(7000.0).volume(0.1);
}
