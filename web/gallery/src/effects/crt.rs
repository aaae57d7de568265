//! Picture tube. Curved glass, scanlines and a phosphor mask, at the screen's own resolution. Touch to
//! walk.

use glowkiln::prelude::*;

use crate::kit::{self, Glade, Walker};

pub struct Demo {
    glade: Glade,
    walker: Walker,
}

impl Game for Demo {
    fn boot(boot: &mut Boot) -> Result<Self> {
        Ok(Self { glade: Glade::new(boot, &kit::DUSK)?, walker: Walker::new(boot)? })
    }

    fn update(&mut self, tick: &mut Tick) {
        self.walker.update(tick);
    }

    fn draw(&self, ctx: &mut Context) {
        self.glade.draw(ctx);
        self.walker.draw(ctx);
        Crt::default().draw(ctx);
    }
}
