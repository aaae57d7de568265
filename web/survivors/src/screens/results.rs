//! The end of a run.

use std::fmt::Display;

use glowkiln::prelude::*;

use super::Run;
use crate::view::words::{self, Clock, Grouped};
use crate::world::World;
use crate::{Survivors, palette};

pub struct Results {
    score: u32,
    time: f32,
    level: u32,
    kills: u32,
    is_record: bool,
    /// Taps wait for this, so that a thumb that is still flying does not start again.
    entrance: Tween,
}

impl Results {
    pub fn of(tick: &Tick, world: &World, is_record: bool) -> Self {
        let entrance = Tween::new(tick, 0.0, 1.0, 0.6).ease(ease::out_cubic);
        Self {
            score: world.score,
            time: world.time,
            level: world.player.level,
            kills: world.kills,
            is_record,
            entrance,
        }
    }
}

impl Level for Results {
    type Game = Survivors;

    fn update(&mut self, _: &mut Survivors, tick: &mut Tick) {
        if self.entrance.is_done(tick) && words::answered(&tick.input) {
            tick.go_to(Run::boot);
        }
    }

    fn draw(&self, game: &Survivors, ctx: &mut Context) {
        let entrance = self.entrance.at(ctx);
        ctx.set_global_alpha(entrance);
        ctx.fill(palette::SPACE.with_alpha(0.6));
        let middle = ctx.screen().safe_area().center();
        ctx.translate(middle.x, middle.y + 24.0 * (1.0 - entrance));

        let card = Rect::new(-165.0, -160.0, 330.0, 236.0);
        ctx.set_fill_style(Color::hex(0x120f30).with_alpha(0.94));
        ctx.fill_round_rect(card, 20.0);
        ctx.set_line_width(1.5);
        ctx.set_stroke_style(palette::DANGER.with_alpha(0.7));
        ctx.stroke_round_rect(card, 20.0);

        ctx.set_font(game.art.font, 16.0);
        ctx.set_text_align(TextAlign::Center);
        words::write(ctx, "SHIP LOST", vec2(0.0, -128.0), 20.0, palette::DANGER);
        words::write(ctx, Grouped(self.score), vec2(0.0, -82.0), 40.0, Color::WHITE);
        if self.is_record {
            words::write(ctx, "NEW BEST!", vec2(0.0, -44.0), 14.0, palette::GOLD);
        } else if game.profile.best_score > 0 {
            words::write(
                ctx,
                format_args!("BEST {}", Grouped(game.profile.best_score)),
                vec2(0.0, -44.0),
                14.0,
                palette::DIM_TEXT,
            );
        }
        let figures: [(f32, &str, &dyn Display); 3] = [
            (-100.0, "TIME", &Clock(self.time)),
            (0.0, "LEVEL", &self.level),
            (100.0, "KILLS", &Grouped(self.kills)),
        ];
        for (x, name, figure) in figures {
            words::write(ctx, figure, vec2(x, 12.0), 20.0, palette::ICE);
            words::write(ctx, name, vec2(x, 38.0), 14.0, palette::DIM_TEXT);
        }
        words::prompt(ctx, "Tap to fly again", vec2(0.0, 126.0));
    }
}
