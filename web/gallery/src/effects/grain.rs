//! Grain. Specks one ink darker come and go twelve times a second. Drag across for more.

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
            finishes: Finishes::new(Wash::Steps(kit::palette(), -1)),
        })
    }

    fn update(&mut self, tick: &mut Tick) {
        self.finishes.grain = 0.7 * kit::slider(tick);
    }

    fn draw(&self, ctx: &mut Context) {
        self.glade.draw(ctx);
        self.finishes.draw(ctx);
    }
}
