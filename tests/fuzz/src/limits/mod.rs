//! Every limit in docs/limits.md that can be tried without a browser.

mod drawing;
mod effects;
mod files;
mod playing;

use glowkiln::prelude::*;

/// One limit, and a job whose size can be set on either side of it.
#[derive(Clone, Copy)]
pub struct Limit {
    /// What is limited.
    pub name: &'static str,
    /// The largest size that works.
    pub most: u32,
    /// The memory that the job may take, making its input included.
    pub mib: usize,
    /// Whether the tests leave it out.
    pub is_slow: bool,
    /// The first size that must be refused.
    refused: u32,
    /// What the refusal says.
    words: &'static [&'static str],
    job: fn(u32) -> Result<()>,
}

/// Every limit.
pub fn limits() -> impl Iterator<Item = Limit> {
    [files::LIMITS, effects::LIMITS, drawing::LIMITS, playing::LIMITS].concat().into_iter()
}

impl Limit {
    const fn new(
        name: &'static str,
        most: u32,
        words: &'static [&'static str],
        job: fn(u32) -> Result<()>,
    ) -> Self {
        Self { name, most, mib: 32, is_slow: false, refused: most + 1, words, job }
    }

    const fn mib(self, mib: usize) -> Self {
        Self { mib, ..self }
    }

    const fn slow(self) -> Self {
        Self { is_slow: true, ..self }
    }

    /// For a limit that is a promise, with room to spare before the refusal.
    const fn refused_by(self, refused: u32) -> Self {
        Self { refused, ..self }
    }

    /// Panics unless the job works at the limit, or is refused `past` it.
    pub fn check(&self, past: bool) {
        let size = if past { self.refused } else { self.most };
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

/// `count` pieces of text, joined by `separator`.
fn listed(count: u32, separator: &str, piece: impl Fn(u32) -> String) -> String {
    (0..count).map(piece).collect::<Vec<_>>().join(separator)
}
