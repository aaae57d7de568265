//! The pause menu.

use glowkiln::prelude::*;

use crate::view::words;
use crate::{Survivors, palette};

const MUTE: Action = Action::new("mute").key(Key::M);

pub struct Pause;

fn sound_button(screen: &Screen) -> Rect {
    Rect::centered(screen.safe_area().center() + vec2(0.0, 146.0), vec2(150.0, 48.0))
}

impl Level for Pause {
    type Game = Survivors;

    fn update(&mut self, game: &mut Survivors, tick: &mut Tick) {
        tick.input.touch_button(MUTE, sound_button(&tick.screen));
        if tick.input.pressed(MUTE) {
            game.profile.toggle_sound(tick);
        }
        if words::answered(&tick.input) || tick.input.pressed(Action::PAUSE) {
            tick.close();
        }
    }

    fn draw(&self, game: &Survivors, ctx: &mut Context) {
        let middle = ctx.screen().safe_area().center();
        ctx.fill(palette::SPACE.with_alpha(0.7));
        ctx.set_font(game.art.font, 16.0);
        ctx.set_text_align(TextAlign::Center);
        words::write(ctx, "PAUSED", middle - vec2(0.0, 84.0), 40.0, Color::WHITE);
        words::prompt(ctx, "Tap to fly on", middle + vec2(0.0, 84.0));

        let button = sound_button(ctx.screen());
        ctx.set_fill_style(palette::DIM_TEXT.with_alpha(0.16));
        ctx.fill_round_rect(button.expanded(-6.0), 18.0);
        let label = if game.profile.muted { "Sound: off" } else { "Sound: on" };
        words::write(ctx, label, button.center(), 14.0, palette::ICE);
    }
}
