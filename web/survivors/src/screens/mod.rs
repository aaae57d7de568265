//! The title and the run are levels. The level-up, the pause and the results are menus over a run.

mod level_up;
mod pause;
mod results;
mod run;
mod settings;
mod title;

use glowkiln::prelude::*;
pub use level_up::LevelUp;
pub use pause::Pause;
pub use results::Results;
pub use run::Run;
pub use title::Title;

use crate::Survivors;

/// Shows a screen's widgets for one step, and clicks when one is used.
fn show(
    ui: &mut Ui,
    game: &mut Survivors,
    tick: &mut Tick,
    describe: &mut dyn FnMut(&mut Ui, &mut Survivors, &mut Tick),
) {
    ui.show(tick, |ui, tick| describe(ui, game, tick));
    if ui.was_clicked() {
        tick.play(game.sounds.click);
    }
}
