//! Dithered vignette. The corners step down the palette's ramps. Drag across to close it in.

use glowkiln::prelude::*;

use crate::kit::{self, Glade};

pub struct Demo {
    glade: Glade,
    finishes: Finishes,
}

impl Game for Demo {
    fn boot(boot: &mut Boot) -> Result<Self> {
        Ok(Self {
            glade: Glade::new(boot, &kit::DUSK)?,
            finishes: Finishes::new(Wash::Steps(kit::palette(), -5)),
        })
    }

    fn update(&mut self, tick: &mut Tick) {
        self.finishes.vignette = 0.4 + 1.2 * kit::slider(tick);
    }

    fn draw(&self, ctx: &mut Context) {
        self.glade.draw(ctx);
        self.finishes.draw(ctx);
    }
}
