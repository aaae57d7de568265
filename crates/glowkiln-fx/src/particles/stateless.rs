//! Particles that are a function of time, so that they need no update and can be rewound.

use glam::Vec2;
use glowkiln_draw::Context;
use glowkiln_paint::{Rng, hash};

use super::Emitter;

/// The most that one call draws.
const MOST: u32 = 1 << 16;

impl Emitter {
    /// Draws a burst as it is `seconds` after it began. These particles feel no wind, and stop at a floor
    /// instead of bouncing.
    pub fn draw_burst(&self, ctx: &mut Context, seed: u32, at: Vec2, seconds: f32) {
        ctx.saving(|ctx| {
            (0..self.count.min(MOST)).for_each(|index| self.draw_one(ctx, seed, index, at, seconds))
        });
    }

    /// Like [`draw_burst`](Self::draw_burst), for a stream that has always flowed, as it is at `time`.
    pub fn draw_stream(&self, ctx: &mut Context, seed: u32, at: Vec2, time: f64) {
        let alive = ((self.life[0].max(self.life[1]) * self.rate).ceil() as u32).min(MOST);
        let born = time * f64::from(self.rate);
        ctx.saving(|ctx| {
            for older in (0..alive).rev() {
                let number = born.floor() - f64::from(older);
                self.draw_one(ctx, seed, number as i64 as u32, at, (born - number) as f32 / self.rate);
            }
        });
    }

    fn draw_one(&self, ctx: &mut Context, seed: u32, index: u32, at: Vec2, seconds: f32) {
        let mut rng = Rng::new(hash::nth(seed, index).into());
        let particle = self.spawn(&mut rng, at, index % self.count.max(1));
        let age = seconds * particle.ageing;
        if (0.0..1.0).contains(&age) {
            let (at, velocity) = self.kind.flight(seconds, 0.0).of(particle.at, particle.velocity);
            let velocity = if at.y > particle.floor { Vec2::ZERO } else { velocity };
            self.kind.draw(ctx, at.with_y(at.y.min(particle.floor)), velocity, age);
        }
    }
}
