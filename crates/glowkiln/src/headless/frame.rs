//! Handing a headless game's frame to a renderer of the test's own.

use glowkiln_draw::Frame;

use super::Headless;
use crate::{Game, Result};

impl<G: Game> Headless<G> {
    /// Records the last step's frame and hands it to `render`, such as the GL renderer in a browser test.
    pub fn frame<R>(&mut self, render: impl FnOnce(&Frame<'_>) -> R) -> Result<R> {
        match self.engine.draw(1.0, |_| {}, render) {
            (rendered, None) => Ok(rendered),
            (_, Some(error)) => Err(error.into()),
        }
    }
}
