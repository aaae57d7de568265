//! Handles for sounds and volume groups, how a sound is to be played, and what a device is told.

use crate::Mixer;

/// A sound that a [`Mixer`] knows. One that has been freed plays nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sound(pub(crate) u32);

/// A set of sounds with one volume setting. Make more with [`Group::named`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Group(&'static str);

impl Group {
    /// Everything. Its volume multiplies every other group's.
    pub const ALL: Self = Self("all");
    /// Effects and loops, unless they say otherwise.
    pub const EFFECTS: Self = Self("effects");
    /// Music.
    pub const MUSIC: Self = Self("music");

    /// The group with this name.
    pub const fn named(name: &'static str) -> Self {
        Self(name)
    }
}

/// How a voice plays its sound.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Playback {
    /// What it plays.
    pub sound: Sound,
    /// Whose volume applies.
    pub group: Group,
    /// A multiple of the sound's own level, before the group's volume.
    pub volume: f32,
    /// A multiple of its speed and so of its pitch.
    pub pitch: f32,
    /// From -1 (left) to 1 (right).
    pub pan: f32,
    /// Whether it repeats until it is stopped.
    pub looped: bool,
}

/// What a device must do. A voice's number is never used again.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// Starts a voice at once.
    Start {
        /// The new voice.
        voice: u32,
        /// What to play and how.
        playback: Playback,
        /// Its amplitude, with the volumes of its groups applied.
        gain: f32,
    },
    /// Moves a voice's amplitude smoothly.
    Fade {
        /// Which.
        voice: u32,
        /// Where to.
        gain: f32,
        /// When it is all but there.
        seconds: f32,
    },
    /// The voice has ended or faded out: stop it and let go of it.
    End {
        /// Which.
        voice: u32,
    },
}

/// A sound about to be played, which its methods adjust. It is queued when this is dropped.
pub struct Play<'a> {
    pub(crate) mixer: &'a mut Mixer,
    pub(crate) playback: Playback,
}

impl Play<'_> {
    /// Multiplies its level, by 0 to 4. A loop at 0 stops.
    pub fn volume(mut self, volume: f32) -> Self {
        self.playback.volume *= volume;
        self
    }

    /// Multiplies its speed and pitch: 2 is an octave up.
    pub fn pitch(mut self, pitch: f32) -> Self {
        self.playback.pitch *= pitch;
        self
    }

    /// Shifts its pitch at random by up to `semitones` either way, so that repeats do not tire the ear.
    /// It leaves the game's own random numbers alone.
    pub fn vary(self, semitones: f32) -> Self {
        let shift = (self.mixer.rng.f32() * 2.0 - 1.0) * semitones;
        self.pitch(crate::oscillator::semitones(shift))
    }

    /// Places it from -1 (left) to 1 (right).
    pub fn pan(mut self, pan: f32) -> Self {
        self.playback.pan = pan;
        self
    }

    /// Puts it under another group's volume.
    pub fn group(mut self, group: Group) -> Self {
        self.playback.group = group;
        self
    }

    /// Repeats it until it is stopped. Asking again only changes its volume, so a waterfall can be
    /// given its level in every step.
    pub fn looped(mut self) -> Self {
        self.playback.looped = true;
        self
    }
}

impl Drop for Play<'_> {
    fn drop(&mut self) {
        self.mixer.request(self.playback);
    }
}
