//! What every screen's buttons share.

use glowkiln::prelude::*;
use glowkiln::ui::Plane;

use crate::Lantern;
use crate::progress::Settings;
use crate::view::hud::is_upright;

/// Shows `ui` on the game's grid, or at twice the size and in the space around the game on an upright phone.
pub fn show<R>(
    ui: &mut Ui,
    game: &Lantern,
    tick: &mut Tick,
    describe: impl FnOnce(&mut Ui, &mut Tick) -> R,
) -> R {
    let upright = Theme { plane: Plane::Overlay, zoom: 2.0, ..game.theme };

    ui.theme = if is_upright(&tick.screen) { upright } else { game.theme };
    let result = ui.show(tick, describe);
    if ui.was_clicked() {
        tick.play(game.sounds.click);
    }
    result
}

pub fn sound_toggle(ui: &mut Ui, tick: &mut Tick) {
    let mut is_on = !tick.saved::<Settings>().muted;
    if ui.toggle("Sound", &mut is_on).changed() {
        tick.saved_mut::<Settings>().muted = !is_on;
        Settings::apply(tick);
    }
}
