//! The title screen, with its pages of scores, settings and links.

use glowkiln::prelude::*;

use super::{Run, settings};
use crate::profile::Profile;
use crate::view::ship;
use crate::view::words::{Clock, Grouped};
use crate::{Survivors, palette};

const LINKS: [(&str, &str, &str); 3] = [
    ("Lantern", "A short adventure in eight inks", "lantern/"),
    ("Gallery", "Every effect, beside its code", "gallery/"),
    ("Workbench", "Design effects of your own", "workbench/"),
];

#[derive(Clone, Copy, PartialEq)]
enum Page {
    Main,
    Scores,
    Settings,
    Links,
}

pub struct Title {
    pub ui: Ui,
    logo: Sprite,
    page: Page,
}

/// The ship flies beside the menu on a wide screen, and above it on any other.
fn is_wide(screen: &Screen) -> bool {
    screen.size().x > 1.45 * screen.size().y
}

impl Title {
    pub fn boot(game: &mut Survivors, boot: &mut Boot) -> Result<Self> {
        let chrome = Gradient::linear((0.0, -20.0), (0.0, 18.0))
            .stop(0.0, Color::WHITE)
            .stop(0.5, palette::ICE)
            .stop(0.5, palette::PLAYER)
            .stop(1.0, Color::hex(0x5878ff));
        let label = Label::new(boot.atlas.typeface(game.art.font)?, "SURVIVORS", TextLayout::centered(58.0));
        let letters = label.fill(chrome).outline(palette::SPACE, 1.5).bake(2.0)?;
        let letters = letters.outlined(Outline::new(Color::hex(0xe040ff)).width(2.5).padding(44))?;
        let mut logo = letters.blurred(12.0)?.tinted(Color::hex(0xff60ff));
        logo.draw_picture(&letters, Vec2::ZERO)?;
        Ok(Self { ui: Ui::new(game.art.theme), logo: boot.atlas.add("logo", logo)?, page: Page::Main })
    }
}

impl Level for Title {
    type Game = Survivors;

    fn update(&mut self, game: &mut Survivors, tick: &mut Tick) {
        if tick.query("bot").or(tick.query("stress")).is_some() {
            return tick.go_to(Run::boot);
        }
        super::show(&mut self.ui, game, tick, &mut |ui, game, tick| {
            let is_done = match self.page {
                Page::Main => return self.page = show_main(ui, &game.profile, tick),
                Page::Scores => show_page(ui, "Best scores", &mut |ui| list_scores(ui, &game.profile)),
                Page::Settings => settings::show(ui, &mut game.profile, tick),
                Page::Links => show_page(ui, "Made with glowkiln", &mut |ui| {
                    for (name, blurb, url) in LINKS {
                        if ui.button(name).detail(blurb).clicked() {
                            tick.open_link(url);
                        }
                    }
                }),
            };
            if is_done {
                self.page = Page::Main;
            }
        });
    }

    fn draw(&self, game: &Survivors, ctx: &mut Context) {
        let (art, time, safe) = (&game.art, ctx.moment().time as f32, ctx.screen().safe_area());
        art.sky.draw(ctx, vec2(0.0, -140.0 * time));
        let (logo, craft, radius) = if is_wide(ctx.screen()) {
            let column = safe.max().x - 12.0 - 170.0 / ctx.screen().css_per_unit().min(1.0);
            (
                vec2(column, safe.y + 0.26 * safe.height),
                vec2((safe.x + column - 170.0) / 2.0, safe.center().y - 24.0),
                104.0,
            )
        } else {
            let room = safe.height - 170.0;
            let down = |share: f32| vec2(safe.center().x, safe.y + share * room);
            (down(0.2), down(0.58), (0.18 * room).min(120.0))
        };
        let (bob, sway) = (libm::sinf(1.7 * time), libm::sinf(0.9 * time));
        let facing = Vec2::from_angle(0.05 * sway).rotate(Vec2::NEG_Y);
        ship::draw(ctx, art, craft + vec2(8.0 * sway, 6.0 * bob), facing, radius, 0.45);
        ctx.sprite(self.logo, logo);
        self.ui.draw(ctx);
    }
}

/// Gives the page to show next.
fn show_main(ui: &mut Ui, profile: &Profile, tick: &mut Tick) -> Page {
    let (mut page, mut plays) = (Page::Main, tick.input.tap().is_some());
    ui.menu(if is_wide(&tick.screen) { Anchor::BottomRight } else { Anchor::Bottom }, |ui| {
        if let Some(run) = &profile.run {
            plays |= ui.button(format_args!("Continue from {}", Clock(run.seconds))).primary().clicked();
            if ui.button("New run").clicked() {
                tick.go_to(Run::boot);
            }
        } else {
            ui.note("Drag anywhere to fly.\nYour guns fire by themselves.").align(TextAlign::Center);
            plays |= ui.button("Play").primary().height(56.0).clicked();
        }
        ui.row(|ui| {
            for (name, leads_to) in
                [("Scores", Page::Scores), ("Settings", Page::Settings), ("More", Page::Links)]
            {
                if ui.button(name).clicked() {
                    page = leads_to;
                }
            }
        });
    })
    .offset(vec2(0.0, -20.0));
    if plays {
        tick.go_to(Run::resume);
    }
    page
}

/// Says whether the player has finished with it.
fn show_page(ui: &mut Ui, title: &str, contents: &mut dyn FnMut(&mut Ui)) -> bool {
    let mut done = false;
    let dialog = ui.dialog(|ui| {
        ui.title(title);
        contents(ui);
        done = ui.button("Done").primary().clicked();
    });
    dialog.dismissed() || done
}

fn list_scores(ui: &mut Ui, profile: &Profile) {
    if profile.scores.is_empty() {
        ui.note("No run has ended yet.").align(TextAlign::Center);
    }
    for score in &profile.scores {
        let (verdict, color) = if score.won { ("Won", palette::GOLD) } else { ("Lost", palette::DIM_TEXT) };
        ui.row(|ui| {
            ui.label(Grouped(score.points));
            ui.label(format_args!("{verdict} at {}", Clock(score.seconds)))
                .color(color)
                .align(TextAlign::Right);
        });
    }
}
