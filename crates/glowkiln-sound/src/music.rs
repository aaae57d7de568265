//! Looping music from tracks of notes written as text.

use crate::clip::MAX_SECONDS;
use crate::oscillator::semitones;
use crate::score::Score;
use crate::{Compose, Draft, SAMPLE_RATE, SoundError, Synth};

/// How loud an `o` is beside an `x`.
const SOFT_HIT: f32 = 0.45;

/// A loop of tracks, each an instrument and its notes. Every word is one step:
///
/// | Word | Means |
/// |---|---|
/// | `C4`, `F#3`, `Bb2` | a note; `A4` is 440 Hz |
/// | `A3+C4+E4` | a chord |
/// | `x`, `o` | a hit and a soft hit, at the instrument's own pitch |
/// | `-`, `.` | the last note goes on; a rest |
/// | `C4:8`, `.:16` | any of those, lasting that many steps |
///
/// Bar lines (`|`) are ignored. The loop is as long as its longest track, and shorter ones repeat.
///
/// ```
/// # use glowkiln_sound::*;
/// let music = Music::new(120.0)
///     .track(Synth::KICK, "x . . .")
///     .track(Synth::BASS, "A2 . A2 A3 | F2 . F2 F3")
///     .track(Synth::PAD, "A3+C4+E4:8 | F3+A3+C4:8");
/// assert_eq!(music.compose()?.seconds(), 2.0);
/// # Ok::<(), SoundError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Music<'a> {
    tempo: f32,
    steps_per_beat: u8,
    tracks: Vec<(Synth, &'a str)>,
}

struct Note {
    step: usize,
    steps: usize,
    /// `None` for the instrument's own.
    pitch: Option<f32>,
    level: f32,
}

impl<'a> Music<'a> {
    /// Music at `tempo` beats a minute, with four steps to a beat.
    pub fn new(tempo: f32) -> Self {
        Self { tempo, steps_per_beat: 4, tracks: Vec::new() }
    }

    /// Changes how many words make a beat: 2 for quavers, 3 for triplets.
    pub fn steps_per_beat(self, steps_per_beat: u8) -> Self {
        Self { steps_per_beat, ..self }
    }

    /// Adds a track.
    pub fn track(mut self, instrument: Synth, notes: &'a str) -> Self {
        self.tracks.push((instrument, notes));
        self
    }
}

impl Compose for Music<'_> {
    fn draft(self) -> Result<Draft, SoundError> {
        SoundError::check(self.tempo, 20.0, 400.0, "tempo", "from 20 to 400 beats a minute")?;
        SoundError::check(self.steps_per_beat.into(), 1.0, 16.0, "steps_per_beat", "from 1 to 16")?;
        let step_seconds = 60.0 / self.tempo / f32::from(self.steps_per_beat);
        let frame_of =
            |step: usize| (step as f64 * f64::from(step_seconds) * f64::from(SAMPLE_RATE) + 0.5) as usize;
        let max_steps = (MAX_SECONDS as f32 / step_seconds) as usize;

        let mut tracks = Vec::new();
        for (index, (instrument, text)) in self.tracks.iter().enumerate() {
            instrument.check()?;
            tracks.push((instrument, read_track(index + 1, text, max_steps)?));
        }
        let longest = tracks.iter().map(|(_, (_, steps))| *steps).max().unwrap_or(0);
        let mut score = Score::default();
        for (index, (instrument, (notes, steps))) in tracks.into_iter().enumerate() {
            if steps == 0 || longest % steps != 0 {
                return Err(SoundError::UnevenTrack { track: index + 1, steps, longest });
            }
            for note in notes {
                let mut synth = instrument.volume(instrument.volume * note.level);
                synth.tone.pitch = note.pitch.unwrap_or(synth.tone.pitch);
                if synth.sustained {
                    synth.tone.hold = (note.steps as f32 * step_seconds - synth.tone.attack).max(0.0);
                }
                (note.step..longest)
                    .step_by(steps)
                    .try_for_each(|step| score.play(&synth, frame_of(step)))?;
            }
        }
        score.finish(Some(frame_of(longest)))
    }
}

/// A track's notes, and its length in steps.
fn read_track(track: usize, text: &str, max_steps: usize) -> Result<(Vec<Note>, usize), SoundError> {
    let (mut notes, mut step, mut sounding) = (Vec::<Note>::new(), 0, 0);
    for word in
        text.split(|c: char| c.is_whitespace() || matches!(c, '|' | '\u{feff}')).filter(|w| !w.is_empty())
    {
        let unknown = || SoundError::Note { track, step: step + 1, word: word.into() };
        let (name, length) = word.split_once(':').unwrap_or((word, "1"));
        let steps = usize::from(length.parse::<u16>().ok().filter(|&steps| steps > 0).ok_or_else(unknown)?);
        if name == "-" {
            notes[sounding..].iter_mut().for_each(|note| note.steps += steps);
        } else {
            sounding = notes.len();
            for name in name.split('+').filter(|_| name != ".") {
                let (pitch, level) = match name {
                    "x" | "X" => (None, 1.0),
                    "o" | "O" => (None, SOFT_HIT),
                    _ => (Some(pitch_of(name).ok_or_else(unknown)?), 1.0),
                };
                notes.push(Note { step, steps, pitch, level });
            }
        }
        step += steps;
        if step > max_steps {
            return Err(SoundError::TooLong);
        }
    }
    Ok((notes, step))
}

fn pitch_of(name: &str) -> Option<f32> {
    let (letter, sharp, octave) = match *name.as_bytes() {
        [letter, octave] => (letter, 0, octave),
        [letter, b'#', octave] => (letter, 1, octave),
        [letter, b'b', octave] => (letter, -1, octave),
        _ => return None,
    };
    let above_c = b"C D EF G A B".iter().position(|&known| known == letter.to_ascii_uppercase())? as i32;
    let octave = char::from(octave).to_digit(9)? as i32;
    Some(440.0 * semitones((above_c - 9 + sharp + 12 * (octave - 4)) as f32))
}
