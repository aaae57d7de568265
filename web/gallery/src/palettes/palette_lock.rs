//! Palette lock. Smooth light, bloom and a thirty-ink scene, all turned into eight inks by one call. Touch to move the wisp.

use glowkiln::prelude::*;

use crate::kit::{self, Glade};

pub const INKS: [Color; 8] =
    [kit::INK, kit::MIDNIGHT, kit::INDIGO, kit::FERN, kit::MAUVE, kit::CLAY, kit::CORAL, kit::CREAM];

pub struct Demo {
    glade: Glade,
    palette: Palette,
    wisp: Vec2,
}

impl Game for Demo {
    fn boot(boot: &mut Boot) -> Result<Self> {
        Ok(Self { glade: Glade::new(boot, &kit::DUSK)?, palette: Palette::new(&INKS)?, wisp: Vec2::ZERO })
    }

    fn update(&mut self, tick: &mut Tick) {
        self.wisp = kit::finger(tick);
    }

    fn draw(&self, ctx: &mut Context) {
        self.glade.draw(ctx);
        ctx.set_glow(1.0);
        ctx.set_fill_style(kit::CREAM);
        ctx.fill_circle(self.wisp, 3.0);
        let falloff = Gradient::radial(self.wisp, 110.0).stop(0.0, kit::PEACH).stop(1.0, kit::VIOLET);
        let light = ctx.layer(ctx.size(), |ctx| ctx.fill(&falloff));
        ctx.light(Light::layer(light, ctx.screen().bounds()).gain(1.4).added(0.03));
        ctx.bloom(Bloom::default());
        ctx.lock_palette_dithered(&self.palette);
    }
}
