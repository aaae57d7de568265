//! Lets a [`Ui`](glowkiln_ui::Ui) be shown with a step's `tick`.

use glowkiln_draw::{Atlas, Screen};
use glowkiln_input::Input;
use glowkiln_ui::UiHost;

use crate::Tick;

impl UiHost for Tick {
    fn ui_parts(&mut self) -> (&mut Input, &Screen, &Atlas) {
        (&mut self.input, &self.screen, &self.atlas)
    }
}
