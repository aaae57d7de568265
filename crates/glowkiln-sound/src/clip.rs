//! A finished sound, kept as its different notes and where each is played, and mixed when it is read.

use crate::oscillator::{MAX_NOTE_SECONDS, semitones};
use crate::synth::Tone;
use crate::{SoundError, Synth};

/// Samples a second in every [`Clip`].
pub const SAMPLE_RATE: u32 = 44_100;
pub(crate) const MAX_SECONDS: u32 = 180;
const MAX_FRAMES: usize = (MAX_SECONDS * SAMPLE_RATE) as usize;
/// Bounds the time that mixing takes: as much as 64 notes sounding for the longest sound.
const MAX_MIXED_FRAMES: u64 = 64 * MAX_FRAMES as u64;
/// A mix that would be louder is turned down as a whole, and never clipped.
const CEILING: f32 = 0.95;
/// Echoes stop below this share of the note.
const INAUDIBLE: f32 = 0.02;
const CHUNK: usize = 16_384;

/// Something that becomes a [`Clip`]: a [`Synth`], an array of them played together, or
/// [`Music`](crate::Music).
pub trait Compose {
    /// Renders it.
    fn compose(self) -> Result<Clip, SoundError>;
}

impl Compose for Clip {
    fn compose(self) -> Result<Clip, SoundError> {
        Ok(self)
    }
}

impl Compose for Synth {
    fn compose(self) -> Result<Clip, SoundError> {
        [self].compose()
    }
}

impl<const N: usize> Compose for [Synth; N] {
    fn compose(self) -> Result<Clip, SoundError> {
        self.as_slice().compose()
    }
}

impl Compose for &[Synth] {
    fn compose(self) -> Result<Clip, SoundError> {
        let mut score = Score::default();
        for layer in self {
            layer.check()?;
            score.play(layer, 0)?;
        }
        score.finish(None)
    }
}

/// Samples at [`SAMPLE_RATE`], from -1 to 1, in one channel or two.
#[derive(Clone, Debug)]
pub struct Clip {
    notes: Vec<Vec<f32>>,
    placements: Vec<Placement>,
    frames: usize,
    channels: usize,
    gain: f32,
}

#[derive(Clone, Copy, Debug)]
struct Placement {
    note: usize,
    start: usize,
    gains: [f32; 2],
}

impl Clip {
    /// A clip of a game's own samples, in one channel. It is turned down if they would clip.
    pub fn from_samples(samples: Vec<f32>) -> Result<Self, SoundError> {
        if !samples.iter().all(|sample| sample.is_finite()) {
            return Err(SoundError::Parameter { name: "samples", rule: "finite" });
        }
        let frames = samples.len();
        Self::mixed(vec![samples], vec![Placement { note: 0, start: 0, gains: [1.0; 2] }], frames)
    }

    fn mixed(notes: Vec<Vec<f32>>, placements: Vec<Placement>, frames: usize) -> Result<Self, SoundError> {
        match frames {
            0 => return Err(SoundError::Empty),
            1..=MAX_FRAMES => {}
            _ => return Err(SoundError::TooLong),
        }
        let channels = 1 + usize::from(placements.iter().any(|placed| placed.gains[0] != placed.gains[1]));
        let (clip, mut peak) = (Self { notes, placements, frames, channels, gain: 1.0 }, CEILING);
        clip.read(&mut |_, _, chunk| peak = chunk.iter().fold(peak, |peak, sample| peak.max(sample.abs())));
        Ok(Self { gain: CEILING / peak, ..clip })
    }

    /// Samples in each channel.
    pub fn frames(&self) -> usize {
        self.frames
    }

    /// 1, or 2 if anything in it is panned.
    pub fn channels(&self) -> usize {
        self.channels
    }

    /// How long it lasts.
    pub fn seconds(&self) -> f32 {
        self.frames as f32 / SAMPLE_RATE as f32
    }

    /// Gives `take` every sample as (channel, first frame, samples), a little at a time, so that a long
    /// loop never lies in wasm memory, which cannot shrink.
    pub fn read(&self, take: &mut dyn FnMut(usize, usize, &mut [f32])) {
        let mut buffer = vec![0.0; CHUNK.min(self.frames)];
        for channel in 0..self.channels {
            for first in (0..self.frames).step_by(CHUNK) {
                let chunk = &mut buffer[..CHUNK.min(self.frames - first)];
                chunk.fill(0.0);
                self.placements.iter().for_each(|placed| self.mix(placed, channel, first, chunk));
                take(channel, first, chunk);
            }
        }
    }

    /// What rings on past the end of a loop is heard at its start, which makes the seam inaudible.
    fn mix(&self, placed: &Placement, channel: usize, first: usize, chunk: &mut [f32]) {
        let (mut note, mut start) = (&self.notes[placed.note][..], placed.start);
        let gain = placed.gains[channel] * self.gain;
        loop {
            let to = chunk.get_mut(start.saturating_sub(first)..).unwrap_or_default();
            let from = note.get(first.saturating_sub(start)..).unwrap_or_default();
            to.iter_mut().zip(from).for_each(|(to, from)| *to += from * gain);
            let Some(rest) = note.get(self.frames - start..) else { return };
            (note, start) = (rest, 0);
        }
    }

    /// One whole channel. A clip with one channel gives it for either.
    pub fn samples(&self, channel: usize) -> Vec<f32> {
        let mut samples = Vec::with_capacity(self.frames);
        self.read(&mut |from, _, chunk| {
            if from == channel.min(self.channels - 1) {
                samples.extend_from_slice(chunk);
            }
        });
        samples
    }

    /// A 16-bit WAV file, to listen to while designing a sound.
    pub fn to_wav(&self) -> Vec<u8> {
        let (channels, frame_bytes) = (self.channels as u32, self.channels as u32 * 2);
        let data = self.frames as u32 * frame_bytes;
        let tag = |tag: &[u8; 4]| u32::from_le_bytes(*tag);
        let riff = [tag(b"RIFF"), 36 + data, tag(b"WAVE"), tag(b"fmt "), 16];
        let format = [1 | channels << 16, SAMPLE_RATE, SAMPLE_RATE * frame_bytes, frame_bytes | 16 << 16];
        let header = riff.into_iter().chain(format).chain([tag(b"data"), data]);
        let mut wav: Vec<u8> = header.flat_map(u32::to_le_bytes).collect();
        let samples = [self.samples(0), self.samples(1)];
        for frame in 0..self.frames {
            for channel in &samples[..self.channels] {
                wav.extend(((channel[frame] * 32_767.0) as i16).to_le_bytes());
            }
        }
        wav
    }
}

/// Notes being laid out. Nothing is rendered until all are known to fit the limits.
#[derive(Default)]
pub(crate) struct Score {
    tones: Vec<Tone>,
    placements: Vec<Placement>,
    rendered_frames: usize,
    mixed_frames: u64,
    end: usize,
}

impl Score {
    /// Lays out a synth's arpeggio and echoes from frame `start`.
    pub fn play(&mut self, synth: &Synth, start: usize) -> Result<(), SoundError> {
        let ((offsets, spacing), (echo_seconds, echo_strength)) = (synth.arpeggio, synth.echo);
        for (index, &offset) in offsets.iter().enumerate() {
            let tone = Tone { pitch: synth.tone.pitch * semitones(offset.into()), ..synth.tone };
            let note = self.tones.iter().position(|known| *known == tone).unwrap_or_else(|| {
                self.rendered_frames = self.rendered_frames.saturating_add(tone.frames());
                self.tones.push(tone);
                self.tones.len() - 1
            });
            let (mut seconds, mut level, mut pan) = (synth.delay + index as f32 * spacing, 1.0, synth.pan);
            while level >= INAUDIBLE {
                self.mixed_frames += tone.frames().max(CHUNK) as u64;
                if tone.frames() > (MAX_NOTE_SECONDS * SAMPLE_RATE) as usize
                    || self.rendered_frames > MAX_FRAMES
                    || self.mixed_frames > MAX_MIXED_FRAMES
                {
                    return Err(SoundError::TooLong);
                }
                let start = start + (seconds * SAMPLE_RATE as f32) as usize;
                let gains = [1.0 - pan, 1.0 + pan].map(|side| side.min(1.0) * level * synth.volume);
                self.placements.push(Placement { note, start, gains });
                self.end = self.end.max(start + tone.frames());
                // Echoes answer from the other side.
                (seconds, level, pan) = (seconds + echo_seconds, level * echo_strength, -pan);
            }
        }
        Ok(())
    }

    /// Renders the notes, as a loop of that many frames or as a sound that ends with its last note.
    pub fn finish(mut self, loop_frames: Option<usize>) -> Result<Clip, SoundError> {
        if self.placements.is_empty() {
            return Err(SoundError::Empty);
        }
        let frames = loop_frames.unwrap_or(self.end);
        self.placements.iter_mut().for_each(|placed| placed.start %= frames);
        Clip::mixed(self.tones.iter().map(Tone::render).collect(), self.placements, frames)
    }
}
