//! The title screen.

use glowkiln::prelude::*;

use super::Run;
use crate::view::ship;
use crate::view::words::{self, Grouped};
use crate::{Survivors, palette};

pub struct Title {
    logo: Sprite,
}

impl Title {
    pub fn boot(game: &mut Survivors, boot: &mut Boot) -> Result<Self> {
        let chrome = Gradient::linear((0.0, -20.0), (0.0, 16.0))
            .stop(0.0, Color::WHITE)
            .stop(0.5, palette::ICE)
            .stop(0.5, palette::PLAYER)
            .stop(1.0, Color::hex(0x5878ff));
        let label = Label::new(boot.atlas.typeface(game.art.font)?, "SURVIVORS", TextLayout::centered(52.0));
        let letters =
            label.fill(chrome).outline(palette::SPACE, 2.0).bake(boot.screen.density().clamp(2.0, 3.0))?;
        let rim = Outline::new(Color::hex(0xe040ff)).width(1.5 * letters.density()).padding(48);
        let letters = letters.outlined(rim)?;
        let mut logo = letters.blurred(14.0)?.tinted(Color::hex(0xff60ff));
        logo.draw_picture(&letters, Vec2::ZERO)?;
        Ok(Self { logo: boot.atlas.add("logo", logo)? })
    }
}

impl Level for Title {
    type Game = Survivors;

    fn update(&mut self, _: &mut Survivors, tick: &mut Tick) {
        if words::answered(&tick.input) || tick.query("bot").is_some() {
            tick.go_to(Run::boot);
        }
    }

    fn draw(&self, game: &Survivors, ctx: &mut Context) {
        let (art, time) = (&game.art, ctx.moment().time as f32);
        art.sky.draw(ctx, vec2(0.0, -140.0 * time));

        // The ship flies between the words on a tall screen, and beside them on a wide one.
        let safe = ctx.screen().safe_area();
        let (logo, craft, prompt, radius) = if safe.width > 1.5 * safe.height {
            (vec2(115.0, -80.0), vec2(-175.0, -24.0), vec2(115.0, 40.0), 96.0)
        } else {
            let room = (safe.height / 760.0).min(1.0);
            (
                vec2(0.0, -250.0 * room),
                vec2(0.0, -30.0 * room),
                vec2(0.0, 220.0 * room),
                110.0 * room * room.sqrt(),
            )
        };
        let [logo, craft, prompt] = [logo, craft, prompt].map(|offset| safe.center() + offset);
        let (bob, sway) = (libm::sinf(1.7 * time), libm::sinf(0.9 * time));
        let facing = Vec2::from_angle(0.05 * sway).rotate(Vec2::NEG_Y);
        ship::draw(ctx, art, craft + vec2(8.0 * sway, 6.0 * bob), facing, radius, 0.45);

        ctx.sprite(self.logo, logo);
        ctx.set_font(art.font, 16.0);
        ctx.set_text_align(TextAlign::Center);
        if game.profile.best_score > 0 {
            let best = Grouped(game.profile.best_score);
            words::write(ctx, format_args!("BEST {best}"), logo + vec2(0.0, 48.0), 20.0, palette::GOLD);
        } else {
            words::write(ctx, "One ship against the swarm", logo + vec2(0.0, 46.0), 14.0, palette::ICE);
        }
        words::prompt(ctx, "Tap to start", prompt);
        let help = "Drag anywhere, or use the arrow keys.\nYour guns fire by themselves.";
        words::write(ctx, help, prompt + vec2(0.0, 62.0), 14.0, palette::DIM_TEXT);
    }
}
