//! The pause menu.

use glowkiln::prelude::*;

use super::{Title, menu};
use crate::Lantern;

pub struct Pause {
    pub ui: Ui,
}

impl Pause {
    pub fn open(tick: &mut Tick) {
        tick.open(|game: &mut Lantern, _| Ok(Self { ui: Ui::new(game.theme) }));
    }
}

impl Level for Pause {
    type Game = Lantern;

    fn update(&mut self, game: &mut Lantern, tick: &mut Tick) {
        let mut resumes = tick.input.pressed(Action::PAUSE);
        menu::show(&mut self.ui, game, tick, |ui, tick| {
            let dialog = ui.dialog(|ui| {
                ui.title("Paused");
                ui.note("Leap again in the air to flare.");
                resumes |= ui.button("Resume").primary().clicked();
                menu::sound_toggle(ui, tick);
                if ui.button("Save and leave").clicked() {
                    Title::go(tick);
                }
            });
            resumes |= dialog.width(176.0).dismissed();
        });
        if resumes {
            tick.close();
        }
    }

    fn draw(&self, _: &Lantern, ctx: &mut Context) {
        self.ui.draw(ctx);
    }
}
