//! Trails. Particles are laid along each move, so a fast thing leaves no gaps. Drag to lead the wisps.

use glowkiln::prelude::*;

use crate::kit::{self, Glade};

pub struct Demo {
    glade: Glade,
    particles: Particles,
    wisps: [Vec2; 2],
}

impl Game for Demo {
    fn boot(boot: &mut Boot) -> Result<Self> {
        Ok(Self {
            glade: Glade::new(boot, &kit::NIGHT)?,
            particles: Particles::new(boot.seed(), 600),
            wisps: [vec2(96.0, 56.0); 2],
        })
    }

    fn update(&mut self, tick: &mut Tick) {
        self.particles.update(tick.dt);
        let orbit = Vec2::from_angle(tick.time() as f32 * 5.0) * 30.0;
        for (wisp, (side, inks)) in self.wisps.iter_mut().zip([(1.0, kit::BLUES), (-1.0, kit::FLAMES)]) {
            let next = wisp.lerp(kit::finger(tick) + orbit * side, 0.3);
            self.particles.trail(&Emitter::wake().inks(&inks), *wisp, next, 1.0);
            self.particles.trail(&Emitter::new(&inks[2..]).speed(4.0..24.0), *wisp, next, 4.0);
            *wisp = next;
        }
    }

    fn draw(&self, ctx: &mut Context) {
        self.glade.draw(ctx);
        self.particles.draw(ctx);
    }
}
