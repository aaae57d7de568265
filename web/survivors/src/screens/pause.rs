//! The pause menu, which also shows what the ship carries.

use glowkiln::prelude::*;

use super::{Run, Title, click_if_used, settings, sheet};
use crate::Survivors;
use crate::upgrades::MAX_RANK;

pub fn open(game: &Survivors, tick: &mut Tick, title: &'static str) {
    let mut in_settings = false;
    tick.open_menu(game.art.theme, move |ui, run: &mut Run, game, tick| {
        click_if_used(ui, game, tick);
        if in_settings {
            in_settings = !settings::show(ui, &mut game.profile, tick);
            return;
        }
        sheet(ui, tick, 366.0, &mut |ui, tick| {
            ui.title(title);
            ui.row(|ui| {
                for (upgrade, rank) in run.world.player.upgrades() {
                    let cell = ui.column(|ui| {
                        ui.image(game.art.icons[upgrade as usize]).height(36.0);
                        ui.bar(f32::from(rank) / f32::from(MAX_RANK)).color(upgrade.card().color).height(6.0);
                    });
                    cell.width(34.0);
                }
            });
            ui.space().height(2.0);
            if ui.button("Fly on").primary().height(56.0).shortcut(Action::PAUSE).clicked() {
                tick.close();
            }
            ui.row(|ui| {
                in_settings = ui.button("Settings").clicked();
                if ui.button("Save and leave").clicked() {
                    tick.go_to(Title::boot);
                }
            });
        });
    });
}
