//! Bloom on the palette. The halos of what glows are dithered from the palette's own inks. Drag to move
//! the wisp.

use glowkiln::prelude::*;

use crate::kit::{self, GROUND, Glade};

pub struct Demo {
    glade: Glade,
    particles: Particles,
    bloom: PaletteBloom,
}

impl Game for Demo {
    fn boot(boot: &mut Boot) -> Result<Self> {
        Ok(Self {
            glade: Glade::new(boot, &kit::NIGHT)?,
            particles: Particles::new(boot.seed(), 600),
            bloom: PaletteBloom {
                bloom: Bloom { near: 1.0, far: 2.6, radius: 2.0 },
                palette: kit::palette(),
            },
        })
    }

    fn update(&mut self, tick: &mut Tick) {
        self.particles.update(tick.dt);
        let flame = Emitter::smoke().gravity(vec2(0.0, -110.0)).size(6.0, 1.0).life(0.3..0.7).rate(80.0);
        self.particles.stream(&flame.inks(&kit::FLAMES), vec2(74.0, GROUND - 22.0), tick.dt);
        self.particles.stream(&flame.inks(&kit::BLUES), kit::finger(tick) + vec2(0.0, 8.0), tick.dt);
    }

    fn draw(&self, ctx: &mut Context) {
        self.glade.draw(ctx);
        ctx.set_glow(1.0);
        self.particles.draw(ctx);
        self.bloom.draw(ctx);
    }
}
