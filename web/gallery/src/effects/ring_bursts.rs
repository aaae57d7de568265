//! Ring bursts. Evenly spaced particles slow by drag and shrink away. Tap for one.

use glowkiln::prelude::*;

use crate::kit::{self, Glade};

const RING: Emitter = Emitter::ring().speed(210.0..210.0).size(6.0, 0.6).life(0.9..1.0);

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
        if let Some(at) = kit::poke(tick, 30) {
            let inks = tick.rng.pick(&[kit::FLAMES, kit::BLUES]).copied().unwrap_or(kit::BLUES);
            self.particles.burst(&RING.inks(&inks), at);
            self.particles.burst(&RING.inks(&inks[2..]).speed(110.0..110.0).count(12), at);
            self.particles
                .burst(&Emitter::new(&inks).speed(20.0..170.0).drag(4.0).streaks(0.06).count(30), at);
        }
    }

    fn draw(&self, ctx: &mut Context) {
        self.glade.draw(ctx);
        self.particles.draw(ctx);
    }
}
