//! Live particles, within a budget.

use glam::Vec2;
use glowkiln_draw::Context;
use glowkiln_paint::Rng;

use super::Emitter;
use super::emitter::Particle;
use super::kind::{Flight, Kind};

/// A budget's worth of this many takes 64 MiB, and is far more than a phone can draw.
const MAX_BUDGET: usize = 1 << 20;

struct KindInUse {
    kind: Kind,
    flight: Flight,
    has_particles: bool,
}

/// Particles of any number of kinds. Past its budget, each new one replaces the oldest.
pub struct Particles {
    /// The speed of the air along x, which particles with drag are drawn toward.
    pub wind: f32,
    /// Oldest first. Those before `first` were dropped, and go at the next update.
    all: Vec<Particle>,
    first: usize,
    budget: usize,
    kinds: Vec<KindInUse>,
    rng: Rng,
    last_dt: f32,
}

impl Particles {
    /// Room for `budget` particles, from 1 to about a million. All its memory is taken now.
    pub fn new(seed: u64, budget: usize) -> Self {
        let budget = budget.clamp(1, MAX_BUDGET);
        let (all, kinds) = (Vec::with_capacity(2 * budget), Vec::with_capacity(32));
        Self { wind: 0.0, all, first: 0, budget, kinds, rng: Rng::new(seed), last_dt: 0.0 }
    }

    /// Emits the emitter's [count](Emitter::count) at once.
    pub fn burst(&mut self, emitter: &Emitter, at: Vec2) {
        self.emit(emitter, emitter.count, at, at);
    }

    /// Emits `dt` seconds' worth at the emitter's [rate](Emitter::rate). Call it at each step.
    pub fn stream(&mut self, emitter: &Emitter, at: Vec2, dt: f32) {
        let count = emitter.rate * dt + self.rng.f32();
        self.emit(emitter, count as u32, at, at);
    }

    /// Emits one for about each `spacing` units of a move, along it, so that a fast thing leaves no gaps.
    pub fn trail(&mut self, emitter: &Emitter, from: Vec2, to: Vec2, spacing: f32) {
        let count = from.distance(to) / spacing + self.rng.f32();
        self.emit(emitter, count as u32, from, to);
    }

    fn emit(&mut self, emitter: &Emitter, count: u32, from: Vec2, to: Vec2) {
        let count = count.min(self.budget as u32);
        if count == 0 {
            return;
        }
        let kind = self.number_of(&emitter.kind);
        if self.all.len() + count as usize > 2 * self.budget {
            self.all.drain(..std::mem::take(&mut self.first));
        }
        for index in 0..count {
            let at = from + (to - from) * ((index + 1) as f32 / count as f32);
            self.all.push(Particle { kind, ..emitter.spawn(&mut self.rng, at, index) });
        }
        self.first = self.first.max(self.all.len().saturating_sub(self.budget));
    }

    fn number_of(&mut self, kind: &Kind) -> u32 {
        let known = self.kinds.iter().position(|known| known.kind == *kind);
        let index = known.or_else(|| self.kinds.iter().position(|known| !known.has_particles));
        let used = KindInUse { kind: *kind, flight: Flight::default(), has_particles: true };
        match index {
            Some(index) => self.kinds[index] = used,
            None => self.kinds.push(used),
        }
        index.unwrap_or(self.kinds.len() - 1) as u32
    }

    /// Moves and ages them by `dt` seconds.
    pub fn update(&mut self, dt: f32) {
        let dt = dt.max(0.0);
        self.last_dt = dt;
        for used in self.kinds.iter_mut().filter(|used| used.has_particles) {
            (used.flight, used.has_particles) = (used.kind.flight(dt, self.wind), false);
        }
        let (all, kinds) = (&mut self.all[..], &mut self.kinds[..]);
        let mut kept = 0;
        for index in std::mem::take(&mut self.first)..all.len() {
            let mut particle = all[index];
            particle.age += particle.ageing * dt;
            if particle.age < 1.0 {
                let used = &mut kinds[particle.kind as usize];
                used.has_particles = true;
                (particle.at, particle.velocity) = used.flight.of(particle.at, particle.velocity);
                if particle.at.y > particle.floor {
                    particle.at.y = particle.floor;
                    particle.velocity *= Vec2::new(used.kind.slide, -used.kind.bounce);
                }
                all[kept] = particle;
                kept += 1;
            }
        }
        self.all.truncate(kept);
    }

    /// Draws them, oldest first, between steps as the frame is. On a pixel grid they land on whole pixels.
    pub fn draw(&self, ctx: &mut Context) {
        let early = self.last_dt * (1.0 - ctx.moment().between_steps);
        ctx.saving(|ctx| {
            for particle in &self.all[self.first..] {
                let mut at = particle.at - particle.velocity * if particle.age > 0.0 { early } else { 0.0 };
                at.y = if at.y > particle.floor { particle.floor } else { at.y };
                self.kinds[particle.kind as usize].kind.draw(ctx, at, particle.velocity, particle.age);
            }
        });
    }

    /// Each one's place and velocity, oldest first.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (Vec2, Vec2)> {
        self.all[self.first..].iter().map(|particle| (particle.at, particle.velocity))
    }

    /// How many are alive.
    pub fn len(&self) -> usize {
        self.all.len() - self.first
    }

    /// Whether none is.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Removes them all.
    pub fn clear(&mut self) {
        self.first = self.all.len();
    }
}
