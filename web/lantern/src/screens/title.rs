//! The title, and the way to the site's other pages.

use glowkiln::prelude::*;

use super::vista::{DUSK, Vista};
use super::{AREAS, Area, Tale, menu};
use crate::Lantern;
use crate::progress::Progress;

const LINKS: [(&str, &str); 3] =
    [("Survivors", "../"), ("Gallery", "../gallery/"), ("Workbench", "../workbench/")];

#[derive(Clone, Copy, PartialEq)]
enum Dialog {
    More,
    StartOver,
}

pub struct Title {
    pub ui: Ui,
    vista: Vista,
    dialog: Option<Dialog>,
}

impl Title {
    pub fn go(tick: &mut Tick) {
        tick.require_map(DUSK);
        tick.go_to(|game: &mut Lantern, boot| {
            boot.play_music(game.sounds.night);
            Ok(Self { ui: Ui::new(game.theme), vista: Vista::boot(game, boot, DUSK)?, dialog: None })
        });
    }
}

/// Each of these says whether its dialog should close.
fn more(ui: &mut Ui, tick: &mut Tick) -> bool {
    menu::sound_toggle(ui, tick);
    ui.note("Also made with glowkiln");
    for (name, url) in LINKS {
        if ui.button(name).clicked() {
            tick.open_link(url);
        }
    }
    ui.button("Back").primary().clicked()
}

fn start_over(ui: &mut Ui, tick: &mut Tick) -> bool {
    ui.label("Put out every beacon, and start the night again?");
    if ui.button("Start again").clicked() {
        Tale::begin(tick);
    }
    ui.button("Back").primary().clicked()
}

impl Level for Title {
    type Game = Lantern;

    fn update(&mut self, game: &mut Lantern, tick: &mut Tick) {
        self.vista.update(game, tick);
        let progress = *tick.saved::<Progress>();
        let is_under_way = progress != Progress::default();
        let onward = match usize::from(progress.beacons) {
            _ if !is_under_way => "Begin",
            lit if lit < AREAS.len() => "Continue",
            _ => "Ending",
        };
        menu::show(&mut self.ui, game, tick, |ui, tick| {
            let buttons = |ui: &mut Ui| {
                if ui.button(onward).primary().clicked() {
                    if is_under_way { Area::go(game, tick) } else { Tale::begin(tick) }
                }
                if is_under_way && ui.button("New").clicked() {
                    self.dialog = Some(Dialog::StartOver);
                }
                if ui.button("More").clicked() {
                    self.dialog = Some(Dialog::More);
                }
            };
            ui.menu(Anchor::Bottom, |ui| _ = ui.row(buttons)).width(if is_under_way { 180.0 } else { 130.0 });
            if let Some(dialog) = self.dialog {
                let (contents, mut is_done) = (if dialog == Dialog::More { more } else { start_over }, false);
                if ui.dialog(|ui| is_done = contents(ui, tick)).dismissed() || is_done {
                    self.dialog = None;
                }
            }
        });
    }

    fn draw(&self, game: &Lantern, ctx: &mut Context) {
        self.vista.draw(&game.art, ctx);
        self.ui.draw(ctx);
        ctx.lock_palette(&game.art.palette);
    }
}
