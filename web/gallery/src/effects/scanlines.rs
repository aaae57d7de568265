//! Scanlines. Every other row is one ink darker, in the same pass as a bulge and a vignette. Drag
//! across to bend the glass.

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
            finishes: Finishes {
                scanlines: 0.5,
                vignette: 0.8,
                ..Finishes::new(Wash::Steps(kit::palette(), -2))
            },
        })
    }

    fn update(&mut self, tick: &mut Tick) {
        self.finishes.curvature = 0.16 * kit::slider(tick);
    }

    fn draw(&self, ctx: &mut Context) {
        self.glade.draw(ctx);
        self.finishes.draw(ctx);
    }
}
