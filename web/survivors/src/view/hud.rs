//! What is drawn over the world: bars, score, news and the touch controls, all within the safe area.

use glowkiln::input::Joystick;
use glowkiln::prelude::*;

use super::art::{Art, stamp};
use super::words::{self, Clock, Grouped};
use crate::bestiary::Boss;
use crate::palette;
use crate::world::{Event, World};

const MARGIN: f32 = 12.0;
const NEWS_SECONDS: f32 = 2.2;

pub struct Hud {
    joystick: Option<Joystick>,
    news: Option<(&'static Boss, Tween)>,
    pain: Tween,
}

/// Large enough for a thumb.
pub fn pause_button(screen: &Screen) -> Rect {
    let safe = screen.safe_area();
    Rect::new(safe.max().x - 56.0, safe.y + 20.0, 56.0, 52.0)
}

impl Hud {
    pub fn new() -> Self {
        Self { joystick: None, news: None, pain: Tween::resting(0.0) }
    }

    pub fn step(&mut self, tick: &Tick, events: &[Event]) {
        self.joystick = tick.input.joystick();
        for &event in events {
            match event {
                Event::Arrived(kind) if kind.boss().is_some() => {
                    self.news = kind.boss().map(|boss| (boss, Tween::new(tick, 0.0, 1.0, NEWS_SECONDS)));
                }
                Event::Hurt | Event::Died => self.pain = Tween::new(tick, 0.32, 0.0, 0.45),
                _ => {}
            }
        }
    }

    pub fn draw(&self, ctx: &mut Context, art: &Art, world: &World) {
        let area = ctx.screen().safe_area().expanded(-MARGIN);
        ctx.set_font(art.font, 16.0);
        self.draw_pain(ctx);
        draw_health(ctx, world);
        draw_top_row(ctx, area, world);
        draw_upgrades(ctx, art, area, world);
        draw_boss(ctx, art, area, world);
        self.draw_news(ctx, area);
        if let Some(stick) = self.joystick {
            draw_joystick(ctx, stick, palette::ICE);
        }
    }

    fn draw_pain(&self, ctx: &mut Context) {
        let (pain, middle) = (self.pain.at(ctx), ctx.size() / 2.0);
        if pain > 0.0 {
            let rim = Gradient::radial(middle, middle.length());
            ctx.fill(
                &rim.stop(0.35, palette::DANGER.with_alpha(0.0)).stop(1.0, palette::DANGER.with_alpha(pain)),
            );
        }
    }

    fn draw_news(&self, ctx: &mut Context, area: Rect) {
        let Some((boss, shown)) = self.news.filter(|(_, shown)| !shown.is_done(ctx)) else { return };
        let age = shown.at(ctx);
        let at = ctx.size() / 2.0 - vec2(0.0, 0.16 * area.height + 12.0 * ease::out_cubic(age));
        ctx.saving(|ctx| {
            ctx.set_global_alpha((12.0 * age).min(5.0 * (1.0 - age)).min(1.0));
            ctx.set_text_align(TextAlign::Center);
            words::write(ctx, &"WARNING", at - vec2(0.0, 21.0), 14.0, palette::DANGER);
            words::write(ctx, &boss.name, at, 26.0, boss.color);
        });
    }
}

/// Under the ship, where the player is already looking.
fn draw_health(ctx: &mut Context, world: &World) {
    let health = world.player.health;
    if health > 0.0 {
        let color = if health > 0.35 { palette::PLAYER } else { palette::DANGER };
        draw_bar(ctx, Rect::centered(ctx.size() / 2.0 + vec2(0.0, 40.0), vec2(42.0, 4.0)), health, color);
    }
}

fn draw_top_row(ctx: &mut Context, area: Rect, world: &World) {
    let shade = Gradient::linear((0.0, area.y), (0.0, area.y + 84.0));
    ctx.set_fill_style(
        &shade.stop(0.0, palette::SPACE.with_alpha(0.85)).stop(1.0, palette::SPACE.with_alpha(0.0)),
    );
    ctx.fill_rect(0.0, 0.0, ctx.size().x, area.y + 84.0);
    draw_bar(ctx, Rect::new(area.x, area.y, area.width, 6.0), world.player.progress(), palette::XP);

    let y = area.y + 26.0;
    ctx.set_text_align(TextAlign::Left);
    words::write(ctx, &Grouped(world.score), vec2(area.x, y), 20.0, Color::WHITE);
    words::write(
        ctx,
        &format_args!("LEVEL {}", world.player.level),
        vec2(area.x, y + 21.0),
        14.0,
        palette::XP,
    );
    ctx.set_text_align(TextAlign::Center);
    words::write(ctx, &Clock(world.time as u32), vec2(area.center().x, y), 20.0, palette::ICE);

    let button = pause_button(ctx.screen()).center() - vec2(0.0, 4.0);
    ctx.set_fill_style(palette::ICE);
    for side in [-1.0, 9.0] {
        ctx.fill_round_rect(Rect::centered(button + vec2(side, 0.0), vec2(5.0, 20.0)), 2.0);
    }
}

fn draw_upgrades(ctx: &mut Context, art: &Art, area: Rect, world: &World) {
    let owned = art.icons.iter().zip(world.player.ranks).filter(|&(_, rank)| rank > 0);
    for (place, (&icon, _)) in owned.enumerate() {
        stamp(
            ctx,
            icon,
            area.min() + vec2(9.0 + 19.0 * place as f32, 68.0),
            0.0,
            Vec2::splat(0.52),
            Color::WHITE,
        );
    }
}

/// Its name and health, and an arrow while it is out of sight.
fn draw_boss(ctx: &mut Context, art: &Art, area: Rect, world: &World) {
    let Some((enemy, boss)) = world.bosses().next().and_then(|enemy| Some((enemy, enemy.kind.boss()?)))
    else {
        return;
    };
    let at = vec2(area.center().x, area.max().y - 8.0);
    draw_bar(ctx, Rect::centered(at, vec2(260.0, 7.0)), enemy.health / enemy.full_health, boss.color);
    ctx.set_text_align(TextAlign::Center);
    words::write(ctx, &boss.name, at - vec2(0.0, 18.0), 20.0, boss.color);

    let on_screen = ctx.size() / 2.0 + enemy.at.at(ctx) - world.player.at.at(ctx);
    if !area.expanded(enemy.radius).contains(on_screen) {
        let edge = on_screen.max(area.min() + vec2(10.0, 70.0)).min(area.max() - vec2(10.0, 50.0));
        stamp(ctx, art.missile, edge, (on_screen - edge).to_angle(), Vec2::splat(0.66), boss.color);
    }
}

fn draw_bar(ctx: &mut Context, bar: Rect, share: f32, color: Color) {
    for (rect, color) in [
        (bar.expanded(1.5), palette::SPACE),
        (bar, palette::SPACE.mix(color, 0.22)),
        (Rect { width: bar.width * share, ..bar }, color),
    ] {
        ctx.set_fill_style(color);
        ctx.fill_round_rect(rect, rect.height / 2.0);
    }
}
