//! From a description to samples, in pieces that are short enough to fit between frames.

use crate::oscillator::Oscillator;
use crate::score::Score;
use crate::synth::Tone;
use crate::{Clip, SoundError, Synth, TakeSamples};

/// Something that becomes a [`Clip`]: a [`Synth`], an array of them played together, or
/// [`Music`](crate::Music).
pub trait Compose: Sized {
    /// Checks it and lays out its notes, which is quick.
    fn draft(self) -> Result<Draft, SoundError>;

    /// Synthesises all of it now.
    fn compose(self) -> Result<Clip, SoundError> {
        let mut draft = self.draft()?;
        while draft.prepare() {}
        Ok(draft.clip)
    }
}

impl Compose for Clip {
    fn draft(self) -> Result<Draft, SoundError> {
        Ok(Draft::new(self, Vec::new()))
    }
}

impl Compose for Synth {
    fn draft(self) -> Result<Draft, SoundError> {
        [self].draft()
    }
}

impl<const N: usize> Compose for [Synth; N] {
    fn draft(self) -> Result<Draft, SoundError> {
        self.as_slice().draft()
    }
}

impl Compose for &[Synth] {
    fn draft(self) -> Result<Draft, SoundError> {
        let mut score = Score::default();
        for layer in self {
            layer.check()?;
            score.play(layer, 0)?;
        }
        score.finish(None)
    }
}

/// For drivers: a sound that is known to be good, and has yet to be synthesised.
#[derive(Clone, Debug)]
pub struct Draft {
    clip: Clip,
    /// What the clip's notes are made from.
    tones: Vec<Tone>,
    oscillator: Oscillator,
    measured_chunks: usize,
    given_chunks: usize,
}

impl Draft {
    pub(crate) fn new(clip: Clip, tones: Vec<Tone>) -> Self {
        Self { clip, tones, oscillator: Oscillator::default(), measured_chunks: 0, given_chunks: 0 }
    }

    /// Samples in each channel.
    pub fn frames(&self) -> usize {
        self.clip.frames()
    }

    /// 1, or 2 if anything in it is panned.
    pub fn channels(&self) -> usize {
        self.clip.channels()
    }

    /// How long it lasts.
    pub fn seconds(&self) -> f32 {
        self.clip.seconds()
    }

    /// Does one piece of the work, a third of a second of a note or of the mix, and says whether any is left.
    /// Over all the calls, `take` is given what [`Clip::read`] would give it.
    pub fn advance(&mut self, take: TakeSamples) -> bool {
        if !self.prepare() && self.given_chunks < self.clip.chunks() {
            self.clip.read_chunk(self.given_chunks, take);
            self.given_chunks += 1;
        }
        self.given_chunks < self.clip.chunks()
    }

    /// Renders a chunk of a note or measures one of the mix, and says whether there was one.
    fn prepare(&mut self) -> bool {
        if let Some(tone) = self.tones.get(self.clip.notes.len()) {
            self.clip.notes.extend(self.oscillator.advance(tone));
        } else if self.measured_chunks < self.clip.chunks() {
            self.clip.measure_chunk(self.measured_chunks);
            self.measured_chunks += 1;
        } else {
            return false;
        }
        true
    }
}
