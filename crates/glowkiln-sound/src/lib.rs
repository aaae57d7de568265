//! Sound with no IO. A [`Synth`] describes an effect and [`Music`] a loop of notes; either becomes a
//! [`Clip`] of samples. A [`Mixer`] decides which voices play, and tells a device in [`Command`]s.

mod clip;
mod draft;
mod error;
mod mixer;
mod music;
mod oscillator;
mod playback;
mod presets;
mod score;
mod synth;

pub use clip::{Clip, SAMPLE_RATE, TakeSamples};
pub use draft::{Compose, Draft};
pub use error::SoundError;
pub use mixer::{MAX_VOICES, MAX_VOICES_PER_SOUND, Mixer};
pub use music::Music;
pub use playback::{Command, Group, Play, Playback, Sound};
pub use synth::{Synth, Wave};
