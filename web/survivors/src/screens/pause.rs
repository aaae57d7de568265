//! The pause menu.

use glowkiln::prelude::*;

use super::{Title, settings};
use crate::Survivors;

pub struct Pause {
    pub ui: Ui,
    in_settings: bool,
}

impl Pause {
    pub fn boot(game: &mut Survivors, _: &mut Boot) -> Result<Self> {
        Ok(Self { ui: Ui::new(game.art.theme), in_settings: false })
    }
}

impl Level for Pause {
    type Game = Survivors;

    fn update(&mut self, game: &mut Survivors, tick: &mut Tick) {
        super::show(&mut self.ui, game, tick, &mut |ui, game, tick| {
            if self.in_settings {
                self.in_settings = !settings::show(ui, &mut game.profile, tick);
                return;
            }
            ui.dialog(|ui| {
                ui.title("Paused");
                if ui.button("Fly on").primary().shortcut(Action::PAUSE).clicked() {
                    tick.close();
                }
                self.in_settings = ui.button("Settings").clicked();
                if ui.button("Leave for now").clicked() {
                    tick.go_to(Title::boot);
                }
            });
        });
    }

    fn draw(&self, _: &Survivors, ctx: &mut Context) {
        self.ui.draw(ctx);
    }
}
