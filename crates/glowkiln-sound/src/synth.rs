//! The description of one synthesised sound.

use crate::SoundError;

/// The shape of a tone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wave {
    /// Pure and round.
    Sine,
    /// Soft, like a flute.
    Triangle,
    /// Hollow, like an old console.
    Square,
    /// A quarter-width square: thin and reedy.
    Pulse,
    /// Bright and buzzing.
    Saw,
}

/// An effect or an instrument: a tone and some noise, through a filter, under an envelope.
/// Start from a preset such as [`Synth::SHOT`] and change what you like. An array of them is played together.
///
/// ```
/// # use glowkiln_sound::*;
/// let heavy_shot = Synth::SHOT.pitch(500.0).decay(0.25).compose()?;
/// let bell = Synth::new(Wave::Sine, 880.0).metal(3.5, 1.0).decay(1.0).compose()?;
/// # Ok::<(), SoundError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Synth {
    pub(crate) tone: Tone,
    pub(crate) volume: f32,
    pub(crate) pan: f32,
    pub(crate) delay: f32,
    pub(crate) sustained: bool,
    pub(crate) arpeggio: (&'static [i8], f32),
    pub(crate) echo: (f32, f32),
}

/// What decides a note's samples. Equal tones are rendered once, however often they are played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Tone {
    pub wave: Wave,
    pub pitch: f32,
    pub slide: f32,
    pub attack: f32,
    pub hold: f32,
    pub decay: f32,
    pub noise: f32,
    pub vibrato: (f32, f32),
    pub metal: (f32, f32),
    pub chorus: f32,
    pub low_pass: Option<(f32, f32)>,
    pub high_pass: f32,
    pub drive: f32,
}

impl Synth {
    /// A plain tone of `pitch` hertz that dies away in a quarter of a second.
    pub const fn new(wave: Wave, pitch: f32) -> Self {
        let tone = Tone {
            wave,
            pitch,
            slide: 0.0,
            attack: 0.0,
            hold: 0.0,
            decay: 0.25,
            noise: 0.0,
            vibrato: (0.0, 0.0),
            metal: (0.0, 0.0),
            chorus: 0.0,
            low_pass: None,
            high_pass: 20.0,
            drive: 0.0,
        };
        Self {
            tone,
            volume: 0.5,
            pan: 0.0,
            delay: 0.0,
            sustained: false,
            arpeggio: (&[0], 0.0),
            echo: (0.0, 0.0),
        }
    }

    /// The shape of the tone.
    pub const fn wave(mut self, wave: Wave) -> Self {
        self.tone.wave = wave;
        self
    }

    /// Hertz at the start, from 10 to 16,000.
    pub const fn pitch(mut self, hertz: f32) -> Self {
        self.tone.pitch = hertz;
        self
    }

    /// Semitones by which the pitch has risen at the end, or fallen if negative. Most of it comes early.
    pub const fn slide(mut self, semitones: f32) -> Self {
        self.tone.slide = semitones;
        self
    }

    /// Seconds to reach full loudness. It always takes 2 ms, so that nothing clicks.
    pub const fn attack(mut self, seconds: f32) -> Self {
        self.tone.attack = seconds;
        self
    }

    /// Seconds at full loudness.
    pub const fn hold(mut self, seconds: f32) -> Self {
        self.tone.hold = seconds;
        self
    }

    /// Seconds to die away. It always takes 10 ms.
    pub const fn decay(mut self, seconds: f32) -> Self {
        self.tone.decay = seconds;
        self
    }

    /// In music, holds each note for its written length, as an organ does and a harp does not.
    pub const fn sustained(mut self) -> Self {
        self.sustained = true;
        self
    }

    /// How much is noise: 0 is all tone and 1 is all noise.
    pub const fn noise(mut self, share: f32) -> Self {
        self.tone.noise = share;
        self
    }

    /// Wobbles the pitch by `semitones` each way, `hertz` times a second.
    pub const fn vibrato(mut self, semitones: f32, hertz: f32) -> Self {
        self.tone.vibrato = (semitones, hertz);
        self
    }

    /// Modulates the tone with another at `ratio` times its pitch. A whole ratio sounds like a keyboard
    /// and any other like a bell; a `depth` of 1 is mild and 5 is harsh.
    pub const fn metal(mut self, ratio: f32, depth: f32) -> Self {
        self.tone.metal = (ratio, depth);
        self
    }

    /// Thickens the tone into two, `semitones` apart. Try 0.15.
    pub const fn chorus(mut self, semitones: f32) -> Self {
        self.tone.chorus = semitones;
        self
    }

    /// Muffles what is above a frequency that moves from `start` to `end` hertz.
    pub const fn low_pass(mut self, start: f32, end: f32) -> Self {
        self.tone.low_pass = Some((start, end));
        self
    }

    /// Thins out what is below `hertz`.
    pub const fn high_pass(mut self, hertz: f32) -> Self {
        self.tone.high_pass = hertz;
        self
    }

    /// Distorts, from 0 to 20. It gives low sounds the overtones that a phone's speaker can play.
    pub const fn drive(mut self, amount: f32) -> Self {
        self.tone.drive = amount;
        self
    }

    /// Plays a note at each of these semitones from the pitch, `seconds` apart.
    pub const fn arpeggio(mut self, semitones: &'static [i8], seconds: f32) -> Self {
        self.arpeggio = (semitones, seconds);
        self
    }

    /// Repeats every `seconds`, each time at `strength` (0 to 0.8) of the last, until it is inaudible.
    pub const fn echo(mut self, seconds: f32, strength: f32) -> Self {
        self.echo = (seconds, strength);
        self
    }

    /// Starts late, to follow another layer.
    pub const fn delay(mut self, seconds: f32) -> Self {
        self.delay = seconds;
        self
    }

    /// The peak level of one note, from 0 to 1.
    pub const fn volume(mut self, volume: f32) -> Self {
        self.volume = volume;
        self
    }

    /// From -1 (left) to 1 (right). A sound that is panned takes twice the memory.
    pub const fn pan(mut self, pan: f32) -> Self {
        self.pan = pan;
        self
    }

    pub(crate) fn check(&self) -> Result<(), SoundError> {
        const SECONDS: (f32, f32, &str) = (0.0, 20.0, "from 0 to 20 seconds");
        const HERTZ: (f32, f32, &str) = (10.0, 16_000.0, "from 10 to 16,000 hertz");
        const SHARE: (f32, f32, &str) = (0.0, 1.0, "from 0 to 1");
        const AMOUNT: (f32, f32, &str) = (0.0, 20.0, "from 0 to 20");
        const SEMITONES: (f32, f32, &str) = (-96.0, 96.0, "from -96 to 96 semitones");
        let tone = &self.tone;
        let low_pass = tone.low_pass.unwrap_or((HERTZ.1, HERTZ.1));
        [
            (tone.pitch, "pitch", &HERTZ),
            (tone.slide, "slide", &SEMITONES),
            (tone.attack, "attack", &SECONDS),
            (tone.hold, "hold", &SECONDS),
            (tone.decay, "decay", &SECONDS),
            (tone.noise, "noise", &SHARE),
            (tone.vibrato.0, "vibrato", &SEMITONES),
            (tone.vibrato.1, "vibrato rate", &(0.0, 200.0, "from 0 to 200 hertz")),
            (tone.metal.0, "metal ratio", &AMOUNT),
            (tone.metal.1, "metal depth", &AMOUNT),
            (tone.chorus, "chorus", &(0.0, 24.0, "from 0 to 24 semitones")),
            (low_pass.0, "low_pass", &HERTZ),
            (low_pass.1, "low_pass", &HERTZ),
            (tone.high_pass, "high_pass", &HERTZ),
            (tone.drive, "drive", &AMOUNT),
            (self.arpeggio.0.len() as f32, "arpeggio", &(1.0, 64.0, "from 1 to 64 notes")),
            (self.arpeggio.1, "arpeggio spacing", &SECONDS),
            (self.echo.0, "echo", &SECONDS),
            (self.echo.1, "echo strength", &(0.0, 0.8, "from 0 to 0.8")),
            (self.delay, "delay", &SECONDS),
            (self.volume, "volume", &SHARE),
            (self.pan, "pan", &(-1.0, 1.0, "from -1 to 1")),
        ]
        .iter()
        .try_for_each(|&(value, name, &(low, high, rule))| SoundError::check(value, low, high, name, rule))
    }
}
