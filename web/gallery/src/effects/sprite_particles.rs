//! Sprite particles. Each plays a few frames over its life. Drag to move the fountain.

use glowkiln::prelude::*;

use crate::kit::{self, GROUND, Glade};

pub struct Demo {
    glade: Glade,
    particles: Particles,
    stars: Emitter,
}

impl Game for Demo {
    fn boot(boot: &mut Boot) -> Result<Self> {
        // Five frames of a star, each a pixel smaller than the last.
        let sheet = kit::paint(55, 11, |x, y| {
            let (across, down) = ((x % 11 - 5).abs() as f32, (y - 5).abs() as f32);
            let inside = ((5 - x / 11) as f32).sqrt() + 0.3 - across.sqrt() - down.sqrt();
            (inside > 0.0).then(|| kit::tone(&kit::FLAMES[2..], inside / 1.5))
        });
        let sheet = boot.atlas.add("stars", sheet)?;
        let stars = Emitter::sparks()
            .sprites(&boot.atlas.grid(sheet, 11, 11)?)
            .inks(&[])
            .size(1.0, 1.0)
            .gravity(vec2(0.0, 120.0))
            .speed(30.0..100.0)
            .life(0.8..1.6);
        Ok(Self {
            glade: Glade::new(boot, &kit::DUSK)?,
            particles: Particles::new(boot.seed(), 600),
            stars: stars.floor(GROUND).rate(40.0),
        })
    }

    fn update(&mut self, tick: &mut Tick) {
        self.particles.update(tick.dt);
        self.particles.stream(&self.stars, kit::finger(tick), tick.dt);
    }

    fn draw(&self, ctx: &mut Context) {
        self.glade.draw(ctx);
        self.particles.draw(ctx);
    }
}
