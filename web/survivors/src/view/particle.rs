//! One particle. Its whole life follows from its age, so none is ever stepped.

use glowkiln::prelude::*;

use super::art::{Art, EFFECT_TILE, STAMP, line, stamp};

#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    Flash,
    Ring,
    Spark,
    Star,
    Shard(u8),
    Explosion,
    Shockwave,
    /// Lies along its travel, as does an arc.
    Beam,
    Arc,
}

pub struct Particle {
    pub look: Look,
    pub color: Color,
    pub from: Vec2,
    pub travel: Vec2,
    pub angle: f32,
    pub radius: f32,
    pub born: f64,
    pub life: f32,
}

impl Particle {
    pub fn draw(&self, ctx: &mut Context, art: &Art) {
        let age = ((ctx.moment().time - self.born) as f32 / self.life).clamp(0.0, 0.999);
        let (spread, left) = (ease::out_cubic(age), 1.0 - age);
        let frame = |frames: &[Sprite]| frames[(age * frames.len() as f32) as usize];
        let whole_tile = Vec2::splat(2.0 * STAMP / EFFECT_TILE as f32);
        let is_solid = matches!(self.look, Look::Shard(_) | Look::Explosion);
        ctx.set_blend(if is_solid { Blend::SourceOver } else { Blend::Lighter });
        let (sprite, size, alpha) = match self.look {
            Look::Flash => (art.glow, Vec2::splat(0.6 + 0.4 * spread), left),
            Look::Ring => (art.ring, Vec2::splat(spread), left),
            Look::Spark => (art.square, vec2(1.0 + 3.0 * left, left), 1.0),
            Look::Star => (art.star, Vec2::splat(left), 1.0),
            Look::Shard(pick) => {
                (art.shards[usize::from(pick) % art.shards.len()], Vec2::splat(2.0 - age), 3.0 * left)
            }
            Look::Explosion => (frame(&art.explosion), whole_tile, 2.5 * left),
            Look::Shockwave => (frame(&art.shockwave), whole_tile, 0.6),
            Look::Beam | Look::Arc => return self.draw_beam(ctx, left),
        };
        let spin = if matches!(self.look, Look::Shard(_)) { 0.2 * self.travel.x * age } else { 0.0 };
        let (at, tint) = (self.from + self.travel * spread, self.color.with_alpha(alpha));
        stamp(ctx, sprite, at, self.angle + spin, size * self.radius / STAMP, tint);
    }

    fn draw_beam(&self, ctx: &mut Context, left: f32) {
        let (bends, mut from) = (if self.look == Look::Arc { 4 } else { 1 }, self.from);
        for bend in 1..=bends {
            let jitter = hash::unit(hash::nth(self.travel.x.to_bits() ^ (left * 3.0) as u32, bend)) - 0.5;
            let aside = if bend == bends { Vec2::ZERO } else { self.travel.perp() * 0.3 * jitter };
            let to = self.from + self.travel * (bend as f32 / bends as f32) + aside;
            line(ctx, from, to, self.radius * (0.5 + left), self.color.with_alpha(0.65 * left));
            line(ctx, from, to, 0.35 * self.radius * left, Color::WHITE.with_alpha(left));
            from = to;
        }
    }
}
