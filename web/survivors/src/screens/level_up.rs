//! The choice of three upgrades.

use glowkiln::prelude::*;

use crate::upgrades::Upgrade;
use crate::world::Player;
use crate::{Survivors, palette};

pub struct LevelUp {
    pub ui: Ui,
    /// Each with the rank that the player has of it.
    pub offer: Vec<(Upgrade, u8)>,
}

impl LevelUp {
    pub fn new(game: &Survivors, player: &Player, offer: &[Upgrade]) -> Self {
        let offer = offer.iter().map(|&upgrade| (upgrade, player.ranks[upgrade as usize])).collect();
        Self { ui: Ui::new(game.art.theme), offer }
    }
}

impl Level for LevelUp {
    type Game = Survivors;

    fn update(&mut self, game: &mut Survivors, tick: &mut Tick) {
        super::show(&mut self.ui, game, tick, &mut |ui, game, tick| {
            ui.dialog(|ui| {
                ui.title("Level up").color(palette::GOLD);
                for &(upgrade, rank) in &self.offer {
                    let card = upgrade.card();
                    let button =
                        ui.button(card.name).icon(game.art.icons[upgrade as usize]).detail(card.blurb);
                    let button = if rank == 0 { button.value("New") } else { button.value(rank + 1) };
                    if button.color(card.color).height(68.0).clicked() {
                        game.chosen = Some(upgrade);
                        tick.close();
                    }
                }
            });
        });
    }

    fn draw(&self, _: &Survivors, ctx: &mut Context) {
        self.ui.draw(ctx);
    }
}
