//! The end of a run, won or lost.

use std::fmt::Display;

use glowkiln::prelude::*;

use super::{Run, Title};
use crate::view::words::{Clock, Grouped};
use crate::world::World;
use crate::{Survivors, palette};

pub struct Results {
    pub ui: Ui,
    pub is_won: bool,
    is_record: bool,
    score: u32,
    seconds: u32,
    level: u32,
    kills: u32,
}

impl Results {
    pub fn new(game: &Survivors, world: &World, is_record: bool) -> Self {
        let World { score, kills, .. } = *world;
        let (ui, seconds, level) = (Ui::new(game.art.theme), world.time as u32, world.player.level);
        Self { ui, is_won: world.is_won(), is_record, score, seconds, level, kills }
    }
}

impl Level for Results {
    type Game = Survivors;

    fn update(&mut self, game: &mut Survivors, tick: &mut Tick) {
        let (verdict, color) =
            if self.is_won { ("Victory", palette::GOLD) } else { ("Ship lost", palette::DANGER) };
        super::show(&mut self.ui, game, tick, &mut |ui, game, tick| {
            ui.dialog(|ui| {
                ui.title(verdict).color(color);
                ui.title(Grouped(self.score)).height(42.0);
                if self.is_record {
                    ui.label("A new best!").color(palette::GOLD).align(TextAlign::Center);
                } else if let Some(best) = game.profile.scores.first() {
                    ui.note(format_args!("Best {}", Grouped(best.points))).align(TextAlign::Center);
                }
                let figures: [(&str, &dyn Display); 3] =
                    [("Time", &Clock(self.seconds)), ("Level", &self.level), ("Kills", &Grouped(self.kills))];
                ui.row(|ui| {
                    for (name, figure) in figures {
                        ui.label(format_args!("{figure}\n{name}"))
                            .color(palette::ICE)
                            .align(TextAlign::Center)
                            .width(96.0);
                    }
                });
                if ui.button("Fly again").primary().clicked() {
                    tick.go_to(Run::boot);
                }
                if ui.button("Title").clicked() {
                    tick.go_to(Title::boot);
                }
            });
        });
    }

    fn draw(&self, _: &Survivors, ctx: &mut Context) {
        self.ui.draw(ctx);
    }
}
