//! Squash and stretch. A jump stretches the figure and a landing flattens it, by whole pixels. Tap to
//! jump.

use glowkiln::prelude::*;

use crate::kit::{self, GROUND, Glade, Walker};

const DUST: Emitter = Emitter::ring()
    .inks(&[kit::ASH, kit::MIST])
    .aim(-1.57, 3.2)
    .speed(30.0..70.0)
    .shape(EmitterShape::Ring(7.0))
    .size(3.0, 0.0)
    .count(8);

pub struct Demo {
    glade: Glade,
    walker: Walker,
    particles: Particles,
    squash: Squash,
    rise: f32,
}

impl Game for Demo {
    fn boot(boot: &mut Boot) -> Result<Self> {
        Ok(Self {
            glade: Glade::new(boot, &kit::DUSK)?,
            walker: Walker::new(boot)?,
            particles: Particles::new(boot.seed(), 600),
            squash: Squash::default(),
            rise: 0.0,
        })
    }

    fn update(&mut self, tick: &mut Tick) {
        self.squash.update(tick.dt);
        self.particles.update(tick.dt);
        let feet = &mut self.walker.at;
        if feet.y < GROUND || self.rise > 0.0 {
            self.rise -= 520.0 * tick.dt;
            *feet = feet.with_y((feet.y - self.rise * tick.dt).min(GROUND));
            if feet.y == GROUND {
                self.squash.start(0.45);
                self.particles.burst(&DUST, *feet);
            }
        } else if kit::poke(tick, 70).is_some() {
            self.rise = 190.0;
            self.squash.start(-0.4);
        }
    }

    fn draw(&self, ctx: &mut Context) {
        ctx.set_camera(Camera::at(vec2(56.0, 80.0)).zoom(2.0));
        self.glade.draw(ctx);
        self.particles.draw(ctx);
        let size = ctx.image_size(self.walker.sprite());
        ctx.sprite(self.walker.sprite(), self.walker.at).stretch(self.squash.scale(size));
    }
}
