//! Refraction by a map. A sliding map moves each pixel its own way. Drag across for rougher water.

use glowkiln::prelude::*;

use crate::kit;

pub struct Demo {
    reef: Sprite,
    swell: Displacement,
}

impl Game for Demo {
    fn boot(boot: &mut Boot) -> Result<Self> {
        Ok(Self { reef: boot.atlas.add("reef", kit::reef())?, swell: Displacement::new(1) })
    }

    fn update(&mut self, tick: &mut Tick) {
        self.swell.strength = 2.0 + 6.0 * kit::slider(tick);
    }

    fn draw(&self, ctx: &mut Context) {
        ctx.draw_image(self.reef, 0.0, 0.0);
        self.swell.refract(ctx, ctx.screen().bounds());
    }
}
