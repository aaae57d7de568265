//! Sparks, shards, rings and screen shake. A particle's whole life follows from its age, so none is stepped.

use std::ops::Range;

use glowkiln::prelude::*;

use super::art::{Art, STAMP};
use crate::palette;
use crate::world::Event;

const MOST_PARTICLES: usize = 1200;

#[derive(Clone, Copy)]
enum Look {
    Flash,
    Ring,
    Spark,
    Star,
    Shard(usize),
}

struct Particle {
    look: Look,
    color: Color,
    from: Vec2,
    travel: Vec2,
    radius: f32,
    born: f64,
    life: f32,
}

pub struct Effects {
    particles: Vec<Particle>,
    shake: Tween,
    now: f64,
    /// Its own stream, so that a change to the looks leaves a seed's run the same.
    rng: Rng,
}

impl Effects {
    pub fn new() -> Self {
        Self {
            particles: Vec::with_capacity(MOST_PARTICLES),
            shake: Tween::resting(0.0),
            now: 0.0,
            rng: Rng::new(0),
        }
    }

    /// `ship` is where the player is.
    pub fn step(&mut self, tick: &Tick, events: &[Event], ship: Vec2) {
        self.now = tick.time();
        self.particles.retain(|particle| particle.born + f64::from(particle.life) > self.now);
        for &event in events {
            match event {
                Event::Killed(kind, at) if kind.boss().is_some() => self.blow_up(tick, at, kind.color()),
                Event::Killed(kind, at) => self.wreck(at, kind.radius(), kind.color(), 4),
                Event::Struck(at) => {
                    self.add(Look::Flash, palette::PLAYER, at, Vec2::ZERO, 16.0, 0.15);
                    self.burst(Look::Spark, palette::ICE, at, 2, 12.0..30.0, 2.0);
                }
                Event::Pulsed { radius } => {
                    self.add(Look::Ring, palette::PLAYER, ship, Vec2::ZERO, radius, 0.45);
                    self.add(
                        Look::Flash,
                        palette::PLAYER.with_alpha(0.4),
                        ship,
                        Vec2::ZERO,
                        1.5 * radius,
                        0.3,
                    );
                }
                Event::Upgraded(_) => self.burst(Look::Star, palette::GOLD, ship, 14, 50.0..110.0, 10.0),
                Event::OpenedCrate => self.burst(Look::Star, palette::XP, ship, 18, 40.0..130.0, 10.0),
                Event::Hurt => {
                    self.burst(Look::Spark, palette::DANGER, ship, 12, 30.0..80.0, 4.0);
                    self.start_shake(tick, 7.0, 0.3);
                }
                Event::Died => self.blow_up(tick, ship, palette::PLAYER),
                Event::Arrived(_) | Event::Fired(_) | Event::BossFired | Event::Collected => {}
            }
        }
    }

    fn wreck(&mut self, at: Vec2, radius: f32, color: Color, pieces: u32) {
        self.add(Look::Flash, palette::FIRE, at, Vec2::ZERO, 3.4 * radius, 0.35);
        self.add(Look::Ring, color, at, Vec2::ZERO, 1.7 * radius, 0.3);
        self.burst(Look::Spark, palette::GOLD, at, pieces, radius..3.5 * radius, 2.5);
        for _ in 0..pieces {
            let look = Look::Shard(self.rng.u32() as usize);
            self.burst(look, color, at, 1, radius..3.0 * radius, 2.1 * radius.sqrt());
        }
    }

    fn blow_up(&mut self, tick: &Tick, at: Vec2, color: Color) {
        self.wreck(at, 70.0, color, 36);
        self.add(Look::Ring, Color::WHITE, at, Vec2::ZERO, 260.0, 0.8);
        self.add(Look::Flash, color, at, Vec2::ZERO, 240.0, 0.9);
        self.start_shake(tick, 14.0, 0.7);
    }

    fn burst(&mut self, look: Look, color: Color, from: Vec2, count: u32, reach: Range<f32>, radius: f32) {
        for _ in 0..count {
            let distance = self.rng.range(reach.clone());
            let travel = self.rng.direction() * distance;
            self.add(look, color, from, travel, radius, 0.3 + distance / 130.0);
        }
    }

    fn add(&mut self, look: Look, color: Color, from: Vec2, travel: Vec2, radius: f32, life: f32) {
        if self.particles.len() < MOST_PARTICLES {
            self.particles.push(Particle { look, color, from, travel, radius, born: self.now, life });
        }
    }

    fn start_shake(&mut self, tick: &Tick, reach: f32, seconds: f32) {
        if !tick.prefers_reduced_motion() {
            self.shake = Tween::new(tick, reach, 0.0, seconds).ease(ease::out_quad);
        }
    }

    /// How far the camera is knocked aside.
    pub fn shake(&self, ctx: &Context) -> Vec2 {
        let time = ctx.moment().time as f32;
        vec2(libm::sinf(71.0 * time), libm::sinf(53.0 * time)) * self.shake.at(ctx)
    }

    pub fn draw(&self, ctx: &mut Context, art: &Art) {
        let now = ctx.moment().time;
        for particle in &self.particles {
            let age = ((now - particle.born) as f32 / particle.life).clamp(0.0, 1.0);
            let (spread, left) = (ease::out_cubic(age), 1.0 - age);
            let (sprite, size, alpha) = match particle.look {
                Look::Flash => (art.glow, Vec2::splat(0.6 + 0.4 * spread), left),
                Look::Ring => (art.ring, Vec2::splat(spread), left),
                Look::Spark => (art.square, vec2(1.0 + 3.0 * left, left), 1.0),
                Look::Star => (art.star, Vec2::splat(left), 1.0),
                Look::Shard(pick) => {
                    (art.shards[pick % art.shards.len()], Vec2::splat(2.0 - age), (3.0 * left).min(1.0))
                }
            };
            let is_shard = matches!(particle.look, Look::Shard(_));
            let spin = if is_shard { 0.2 * particle.travel.x * age } else { 0.0 };
            ctx.set_blend(if is_shard { Blend::SourceOver } else { Blend::Lighter });
            ctx.sprite(sprite, particle.from + particle.travel * spread)
                .turn(particle.travel.to_angle() + spin)
                .stretch(size * particle.radius / STAMP)
                .tint(particle.color)
                .alpha(alpha);
        }
        ctx.set_blend(Blend::SourceOver);
    }
}
