//! Caustics. A looping net of light that tiles, kept to the water by a mask. Touch to move it.

use glowkiln::prelude::*;

use crate::kit::{self, Pond};

pub struct Demo {
    pond: Pond,
    caustics: Caustics,
    land: Sprite,
    offset: Vec2,
}

impl Game for Demo {
    fn boot(boot: &mut Boot) -> Result<Self> {
        let land = kit::paint(192, 128, |x, y| (!Pond::is_water(ivec2(x, y))).then_some(kit::INK));
        Ok(Self {
            pond: Pond::new(boot)?,
            caustics: Caustics::new(
                &mut boot.atlas,
                "caustics",
                1,
                &[kit::AZURE, kit::ICE, kit::ICE, kit::CREAM],
            )?,
            land: boot.atlas.add("land", land)?,
            offset: Vec2::ZERO,
        })
    }

    fn update(&mut self, tick: &mut Tick) {
        self.offset = kit::touch(tick).map_or(self.offset, Vec2::round);
    }

    fn draw(&self, ctx: &mut Context) {
        self.pond.draw_ground(ctx);
        let light = ctx.layer(ctx.size(), |ctx| {
            let net = self.caustics.pattern(ctx).offset(self.offset);
            ctx.fill(net);
            ctx.set_blend(Blend::DestinationOut);
            ctx.draw_image(self.land, 0.0, 0.0);
        });
        ctx.draw_image(light, 0.0, 0.0);
        self.pond.draw_props(ctx);
    }
}
