//! Emitter shapes. A line, a box, a disc and a ring, sharing a budget that drops the oldest. Drag
//! across to change the rate.

use glowkiln::prelude::*;

use crate::kit::{self, Glade};

const SHAPES: [(EmitterShape, &[Color]); 4] = [
    (EmitterShape::Line(vec2(26.0, -30.0)), &kit::FLAMES),
    (EmitterShape::Box(vec2(28.0, 28.0)), &kit::BLUES),
    (EmitterShape::Disc(15.0), &kit::GREENS),
    (EmitterShape::Ring(15.0), &kit::VIOLETS),
];

pub struct Demo {
    glade: Glade,
    particles: Particles,
}

impl Game for Demo {
    fn boot(boot: &mut Boot) -> Result<Self> {
        Ok(Self { glade: Glade::new(boot, &kit::NIGHT)?, particles: Particles::new(boot.seed(), 1600) })
    }

    fn update(&mut self, tick: &mut Tick) {
        self.particles.update(tick.dt);
        for (place, (shape, inks)) in (0..).zip(SHAPES) {
            let emitter =
                Emitter::new(inks).shape(shape).speed(0.0..4.0).gravity(vec2(0.0, -26.0)).size(2.0, 1.0);
            let at = vec2(28.0 + 45.0 * place as f32, 44.0);
            self.particles.stream(&emitter.rate(100.0 + 600.0 * kit::slider(tick)), at, tick.dt);
        }
    }

    fn draw(&self, ctx: &mut Context) {
        self.glade.draw(ctx);
        self.particles.draw(ctx);
    }
}
