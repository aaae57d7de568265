//! God rays. Shafts of light step what lies in them up its ramp. Drag to move the sun.

use glowkiln::prelude::*;

use crate::kit::{self, Glade};

pub struct Demo {
    glade: Glade,
    rays: GodRays,
}

impl Game for Demo {
    fn boot(boot: &mut Boot) -> Result<Self> {
        Ok(Self {
            glade: Glade::new(boot, &kit::NIGHT)?,
            rays: GodRays::new(1, Wash::Steps(kit::palette(), 2)),
        })
    }

    fn update(&mut self, tick: &mut Tick) {
        self.rays.slant = kit::touch(tick).map_or(self.rays.slant, |at| 1.0 - at.x / 96.0);
    }

    fn draw(&self, ctx: &mut Context) {
        self.glade.draw(ctx);
        self.rays.draw(ctx, Rect::new(0.0, 0.0, 192.0, 140.0));
    }
}
