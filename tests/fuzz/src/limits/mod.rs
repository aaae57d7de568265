//! Every limit in docs/limits.md that can be tried without a browser.

mod drawing;
mod effects;
mod loading;
mod maps;
mod painting;
mod playing;
mod scenery;
mod sheets;
mod sound;

use glowkiln::prelude::*;

/// One limit, and a job whose size can be set on either side of it.
#[derive(Clone, Copy)]
pub struct Limit {
    /// What is limited.
    pub name: &'static str,
    /// The last size that works.
    pub allowed: u32,
    /// The memory that the job may take, making its input included.
    pub mib: usize,
    /// The first size that must be refused.
    refused: u32,
    /// What the refusal says.
    words: &'static [&'static str],
    job: fn(u32) -> Result<()>,
}

/// Every limit.
pub fn limits() -> impl Iterator<Item = Limit> {
    let files = [loading::LIMITS, sheets::LIMITS, maps::LIMITS, effects::LIMITS];
    let calls = [painting::LIMITS, drawing::LIMITS, scenery::LIMITS, sound::LIMITS, playing::LIMITS];
    files.into_iter().chain(calls).flatten().copied()
}

impl Limit {
    const fn new(
        name: &'static str,
        allowed: u32,
        words: &'static [&'static str],
        job: fn(u32) -> Result<()>,
    ) -> Self {
        Self { name, allowed, mib: 32, refused: allowed + 1, words, job }
    }

    const fn mib(self, mib: usize) -> Self {
        Self { mib, ..self }
    }

    /// For a limit from below.
    const fn least(self) -> Self {
        self.refused_by(self.allowed - 1)
    }

    /// For a limit that is a promise, with room to spare before the refusal.
    const fn refused_by(self, refused: u32) -> Self {
        Self { refused, ..self }
    }

    /// Panics unless the job works at the limit, or is refused `past` it.
    pub fn check(&self, past: bool) {
        let size = if past { self.refused } else { self.allowed };
        match ((self.job)(size).map_err(|error| error.to_string()), past) {
            (Ok(()), false) => {}
            (Err(message), true) if self.words.iter().all(|word| message.contains(word)) => {}
            (outcome, _) => panic!("{size} gave {outcome:?}"),
        }
    }
}

/// What a job says where going past the limit is no error, and only has less effect than was asked.
const HELD: &[&str] = &["held at the limit"];

fn honoured(is_honoured: bool) -> Result<()> {
    if is_honoured { Ok(()) } else { Err(Error::new(HELD[0])) }
}

/// Honoured if `size` has another outcome than one less would.
fn matters<T: PartialEq>(size: u32, outcome: impl Fn(u32) -> Result<T>) -> Result<()> {
    honoured(outcome(size)? != outcome(size - 1)?)
}

/// `count` pieces of text, joined by `separator`.
fn listed(count: u32, separator: &str, piece: impl Fn(u32) -> String) -> String {
    (0..count).map(piece).collect::<Vec<_>>().join(separator)
}
