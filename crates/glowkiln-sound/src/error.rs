//! Why a sound could not be made.

use crate::clip::MAX_SECONDS;
use crate::oscillator::MAX_NOTE_SECONDS;

/// Why a sound could not be made. Tracks and steps are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SoundError {
    /// A number is outside its range, or is not a number.
    #[error("a sound's {name} must be {rule}")]
    Parameter {
        /// The method that set it.
        name: &'static str,
        /// Its range.
        rule: &'static str,
    },
    /// A word in a track is no note, hit, hold or rest.
    #[error(
        "track {track}, step {step}: \"{word}\" is not a note such as C4, F#3:2 or A3+C4, nor one of x o - ."
    )]
    Note {
        /// Which track.
        track: usize,
        /// How far into it.
        step: usize,
        /// The word.
        word: String,
    },
    /// A track would be cut off in the middle where the music loops, so it is probably miscounted.
    #[error(
        "track {track} has {steps} steps, which do not repeat evenly in the {longest} of the longest track"
    )]
    UnevenTrack {
        /// Which track.
        track: usize,
        /// Its length.
        steps: usize,
        /// The length of the loop.
        longest: usize,
    },
    /// There is nothing to hear.
    #[error("a sound needs at least one note")]
    Empty,
    /// It would take too much memory.
    #[error(
        "a sound may last {MAX_SECONDS} s, a note {MAX_NOTE_SECONDS} s, its different notes {MAX_SECONDS} s in all, and all its notes as long as 64 notes of {MAX_SECONDS} s"
    )]
    TooLong,
}

impl SoundError {
    pub(crate) fn check(
        value: f32,
        low: f32,
        high: f32,
        name: &'static str,
        rule: &'static str,
    ) -> Result<(), Self> {
        if (low..=high).contains(&value) { Ok(()) } else { Err(Self::Parameter { name, rule }) }
    }
}
