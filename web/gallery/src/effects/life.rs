//! Life. Any rule like Conway's, with dead cells cooling along a ramp. Drag to sow more.

use glowkiln::prelude::*;

use crate::kit;

pub struct Demo {
    life: Life,
}

impl Game for Demo {
    fn boot(boot: &mut Boot) -> Result<Self> {
        let mut life = Life::new(96, 64, "B3/S23", &kit::VIOLETS[1..8])?;
        life.afterglow = 12;
        life.sprinkle(&mut boot.rng, vec2(48.0, 32.0), 50.0, 0.3);
        Ok(Self { life })
    }

    fn update(&mut self, tick: &mut Tick) {
        if let Some(at) = kit::touch(tick).or(kit::poke(tick, 120)) {
            self.life.sprinkle(&mut tick.rng, at / 2.0, 5.0, 0.4);
        }
        if tick.steps().is_multiple_of(4) {
            self.life.step();
        }
    }

    fn draw(&self, ctx: &mut Context) {
        let screen = ctx.screen().bounds();
        ctx.draw_pixels_scaled(self.life.picture(), screen);
    }
}
