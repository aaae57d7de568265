//! Draws the things that live in an area.

use glowkiln::prelude::*;

use super::Art;
use crate::inks::{BLACK, EMBER, PLUM};
use crate::world::{Mood, Moonflower, World};

/// The seconds for which a moonflower trembles before it closes.
const WILTING: f32 = 1.2;

/// A gentle rise and fall, out of step with things that lie elsewhere.
fn bob(time: f64, phase: f32) -> Vec2 {
    vec2(0.0, 2.0 * Vec2::from_angle((time % 1000.0) as f32 * 3.0 + phase).y)
}

pub fn draw_things(ctx: &mut Context, art: &Art, world: &World) {
    let time = ctx.moment().time;
    for hearth in &world.hearths {
        ctx.sprite(if hearth.is_beacon { &art.beacon } else { &art.logs }.at(time), hearth.foot);
    }
    world.flowers.iter().for_each(|flower| draw_flower(ctx, art, flower));
    for (phase, firefly) in (0..).zip(&world.fireflies).filter(|(_, firefly)| firefly.is_here()) {
        ctx.sprite(art.firefly.at(time), firefly.at + vec2(0.0, 4.0) + bob(time, phase as f32));
    }
    for star in &world.stars {
        ctx.sprite(art.star.at(time), star.at + vec2(0.0, 5.0) + bob(time, star.at.x));
    }
}

fn draw_flower(ctx: &mut Context, art: &Art, flower: &Moonflower) {
    let time = ctx.moment().time;
    let is_wilting = flower.open_for < WILTING && (flower.open_for * 8.0) as u32 % 2 == 1;
    let look = if flower.open_for > 0.0 { &art.flower } else { &art.bud };
    ctx.saving(|ctx| {
        ctx.set_outline(BLACK);
        if is_wilting {
            ctx.set_palette(&art.palette.swap().stepped(-1));
        }
        ctx.sprite(look.at(time), vec2(flower.petals.center().x, flower.petals.y + 13.0));
    });
}

pub fn draw_shades(ctx: &mut Context, art: &Art, world: &World) {
    let time = ctx.moment().time;
    ctx.saving(|ctx| {
        for (phase, shade) in (0..).zip(&world.shades) {
            let (look, rim) = match shade.mood {
                Mood::Banished => continue,
                Mood::Lurking | Mood::Fleeing => (&art.shade, PLUM),
                Mood::Rearing | Mood::Diving => (&art.shade_rearing, EMBER),
            };
            let side = if world.hero.feet.x < shade.at.x { -1.0 } else { 1.0 };
            let at = shade.at + vec2(0.0, 7.0) + bob(time, phase as f32 * 2.0);
            ctx.set_outline(rim);
            ctx.sprite(look.at(time + f64::from(phase)), at).stretch(vec2(side, 1.0));
        }
    });
}

/// Draws Wren, who faces right at 1 and left at -1, with her lantern at the end of her arm.
pub fn draw_wren(ctx: &mut Context, art: &Art, pose: Sprite, feet: Vec2, facing: f32, hand: Vec2) {
    let time = ctx.moment().time;
    ctx.saving(|ctx| {
        ctx.set_outline(BLACK);
        ctx.sprite(pose, feet).stretch(vec2(facing, 1.0));
        ctx.sprite(art.lantern.at(time), feet + hand * vec2(facing, 1.0));
    });
}
