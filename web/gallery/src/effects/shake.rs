//! Trauma shake. Blasts add trauma, and the camera jolts by whole pixels as it drains. Tap for one.

use glowkiln::prelude::*;

use crate::kit::{self, GROUND, Glade};

const BLAST: [Emitter; 3] = [
    Emitter::smoke().speed(10.0..90.0).aim(0.0, 6.3).drag(4.0).life(0.6..1.2).count(20),
    Emitter::ring().inks(&kit::FLAMES).speed(10.0..110.0).size(13.0, 0.0).life(0.2..0.6).count(40),
    Emitter::sparks().floor(GROUND),
];

pub struct Demo {
    glade: Glade,
    particles: Particles,
    shake: Shake,
}

impl Game for Demo {
    fn boot(boot: &mut Boot) -> Result<Self> {
        Ok(Self {
            glade: Glade::new(boot, &kit::DUSK)?,
            particles: Particles::new(boot.seed(), 600),
            shake: Shake::default(),
        })
    }

    fn update(&mut self, tick: &mut Tick) {
        self.shake.update(tick);
        self.particles.update(tick.dt);
        if let Some(at) = kit::poke(tick, 80) {
            self.shake.add(0.9);
            BLAST.iter().for_each(|emitter| self.particles.burst(emitter, at));
        }
    }

    fn draw(&self, ctx: &mut Context) {
        ctx.set_camera(Camera::at(vec2(96.0, 64.0) + self.shake.offset()));
        ctx.fill(kit::INDIGO);
        ctx.clip_rect(-8.0, 0.0, 208.0, 140.0);
        self.glade.draw(ctx);
        self.particles.draw(ctx);
    }
}
