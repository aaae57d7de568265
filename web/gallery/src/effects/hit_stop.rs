//! Hit stop. A blow freezes the game for a moment, with its victim as a silhouette. Tap to strike.

use glowkiln::prelude::*;

use crate::kit::{self, GROUND, Glade, Walker};

const CHIPS: Emitter =
    Emitter::sparks().aim(0.0, 6.3).shape(EmitterShape::Ring(12.0)).speed(120.0..260.0).floor(GROUND);

pub struct Demo {
    glade: Glade,
    particles: Particles,
    flash: Flash,
    pillar: Sprite,
    walker: Walker,
}

impl Game for Demo {
    fn boot(boot: &mut Boot) -> Result<Self> {
        Ok(Self {
            glade: Glade::new(boot, &kit::DUSK)?,
            particles: Particles::new(boot.seed(), 600),
            flash: Flash::new(kit::CREAM),
            pillar: boot.atlas.add("target", kit::pillar(40))?,
            walker: Walker::new(boot)?,
        })
    }

    fn update(&mut self, tick: &mut Tick) {
        self.flash.update(tick);
        self.particles.update(tick.dt);
        self.walker.walk_to(vec2(56.0, GROUND), tick.dt);
        if kit::poke(tick, 88).is_some() {
            (self.walker.at.x, self.walker.facing) = (92.0, 1.0);
            self.particles.burst(&CHIPS, vec2(102.0, GROUND - 12.0));
            tick.hit_stop_with(&mut self.flash, 0.12);
        }
    }

    fn draw(&self, ctx: &mut Context) {
        self.glade.draw(ctx);
        self.flash.on(ctx, |ctx| _ = ctx.sprite(self.pillar, vec2(106.0, GROUND)));
        self.walker.draw(ctx);
        self.particles.draw(ctx);
    }
}
