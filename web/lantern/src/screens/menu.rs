//! What every screen's buttons share.

use glowkiln::prelude::*;

use crate::Lantern;
use crate::progress::Settings;

/// Sounds a click if a button has just been chosen.
pub fn click(ui: &Ui, game: &Lantern, tick: &mut Tick) {
    if ui.was_clicked() {
        tick.play(game.sounds.click);
    }
}

pub fn sound_toggle(ui: &mut Ui, tick: &mut Tick) {
    let mut is_on = !tick.saved::<Settings>().muted;
    if ui.toggle("Sound", &mut is_on).changed() {
        tick.saved_mut::<Settings>().muted = !is_on;
        Settings::apply(tick);
    }
}
