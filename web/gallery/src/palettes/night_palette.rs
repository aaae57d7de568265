//! Day and night by palette. The daytime pictures, shown in the inks nearest to them by moonlight. Touch to wipe.

use glowkiln::prelude::*;

use crate::kit::{self, Glade};

pub struct Demo {
    glade: Glade,
    night: Swap,
    edge: f32,
}

impl Game for Demo {
    fn boot(boot: &mut Boot) -> Result<Self> {
        let glade = Glade::new(boot, &kit::DAY)?;
        let night = kit::index(boot, glade.sprites())?.swap().lit(Color::hex(0x5060a8));
        Ok(Self { glade, night, edge: 0.0 })
    }

    fn update(&mut self, tick: &mut Tick) {
        self.edge = kit::touch(tick).map_or(96.0 + 60.0 * libm::sinf(tick.time() as f32 - 1.5), |at| at.x);
    }

    fn draw(&self, ctx: &mut Context) {
        self.glade.draw(ctx);
        ctx.clip_rect(self.edge, 0.0, 192.0, 128.0);
        ctx.set_palette(&self.night);
        self.glade.draw(ctx);
    }
}
