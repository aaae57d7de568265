//! Stateless particles. These fireworks are a function of time, with nothing to update. Drag across to
//! rewind them.

use glowkiln::prelude::*;

use crate::kit::{self, GROUND, Glade};

const SHELL: Emitter = Emitter::new(&[])
    .count(170)
    .speed(20.0..85.0)
    .drag(2.2)
    .gravity(vec2(0.0, 22.0))
    .life(1.0..1.9)
    .streaks(0.14);
const ROCKETS: [(Vec2, f32, &[Color]); 3] = [
    (vec2(46.0, 24.0), 0.6, &kit::BLUES),
    (vec2(156.0, 26.0), 0.9, &kit::VIOLETS),
    (vec2(94.0, 40.0), 1.1, &kit::FLAMES),
];

pub struct Demo {
    glade: Glade,
    time: f32,
}

impl Game for Demo {
    fn boot(boot: &mut Boot) -> Result<Self> {
        Ok(Self { glade: Glade::new(boot, &kit::NIGHT)?, time: 0.0 })
    }

    fn update(&mut self, tick: &mut Tick) {
        self.time = kit::touch(tick).map_or((self.time + tick.dt) % 3.2, |at| at.x / 60.0);
    }

    fn draw(&self, ctx: &mut Context) {
        self.glade.draw_backdrop(ctx);
        for (seed, (at, start, inks)) in (0..).zip(ROCKETS) {
            SHELL.inks(inks).draw_burst(ctx, seed, at, self.time - start);
        }
        self.glade.draw_props(ctx);
        self.glade.draw_ground(ctx);
        Emitter::sparks().floor(GROUND).draw_stream(ctx, 9, vec2(100.0, GROUND - 1.0), self.time.into());
    }
}
