//! Sparks. They cool along a ramp, and bounce and slide on the ground. Tap or drag for more.

use glowkiln::prelude::*;

use crate::kit::{self, GROUND, Glade};

const SPARKS: Emitter = Emitter::sparks().life(0.6..1.6).floor(GROUND);

pub struct Demo {
    glade: Glade,
    particles: Particles,
}

impl Game for Demo {
    fn boot(boot: &mut Boot) -> Result<Self> {
        Ok(Self { glade: Glade::new(boot, &kit::NIGHT)?, particles: Particles::new(boot.seed(), 600) })
    }

    fn update(&mut self, tick: &mut Tick) {
        self.particles.update(tick.dt);
        self.particles.stream(&SPARKS, kit::finger(tick), tick.dt);
        if let Some(at) = kit::poke(tick, 40) {
            self.particles.burst(&SPARKS.count(70), at);
        }
    }

    fn draw(&self, ctx: &mut Context) {
        self.glade.draw(ctx);
        self.particles.draw(ctx);
    }
}
