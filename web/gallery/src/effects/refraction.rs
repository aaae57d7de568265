//! Refraction by rows. Each row of the scene slides by whole pixels. Drag across for rougher water.

use glowkiln::prelude::*;

use crate::kit;

pub struct Demo {
    reef: Sprite,
    roughness: f32,
}

impl Game for Demo {
    fn boot(boot: &mut Boot) -> Result<Self> {
        Ok(Self { reef: boot.atlas.add("reef", kit::reef())?, roughness: 0.0 })
    }

    fn update(&mut self, tick: &mut Tick) {
        self.roughness = kit::slider(tick);
    }

    fn draw(&self, ctx: &mut Context) {
        ctx.draw_image(self.reef, 0.0, 0.0);
        let ripple = Ripple { amplitude: 1.0 + 3.0 * self.roughness, wavelength: 26.0, ..Ripple::WATER };
        ripple.refract(ctx, ctx.screen().bounds());
    }
}
