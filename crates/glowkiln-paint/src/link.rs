//! Keeping code that runs in every game, but matters only after some call, out of games without that call.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

/// A flag for a `static`. In a game with nothing that could set it, link-time optimisation sees that it
/// stays unset, and leaves the code behind it out of the download.
#[derive(Debug, Default)]
pub struct Link(AtomicBool);

impl Link {
    /// A flag that is not set.
    pub const fn new() -> Self {
        Self(AtomicBool::new(false))
    }

    /// Sets it for good.
    #[inline(always)]
    pub fn set(&self) {
        self.0.store(true, Relaxed);
    }

    /// Whether it has ever been set.
    #[inline(always)]
    pub fn is_set(&self) -> bool {
        self.0.load(Relaxed)
    }
}
