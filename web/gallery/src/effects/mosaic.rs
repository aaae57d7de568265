//! Mosaic. The scene breaks into ever larger tiles. Drag across to scrub it.

use glowkiln::prelude::*;

use crate::kit::{self, Glade};

pub struct Demo {
    glade: Glade,
    transition: Transition,
    progress: f32,
}

impl Game for Demo {
    fn boot(boot: &mut Boot) -> Result<Self> {
        Ok(Self {
            glade: Glade::new(boot, &kit::DUSK)?,
            transition: Transition::mosaic().color(kit::INK),
            progress: 0.0,
        })
    }

    fn update(&mut self, tick: &mut Tick) {
        self.progress = kit::slider(tick);
    }

    fn draw(&self, ctx: &mut Context) {
        self.glade.draw(ctx);
        self.transition.draw(ctx, self.progress);
    }
}
