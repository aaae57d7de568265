//! Snow. Three layers of flakes sway down at different speeds. Drag to turn the wind.

use glowkiln::prelude::*;

use crate::kit::{self, Glade};

pub struct Demo {
    glade: Glade,
    wind: Wind,
}

impl Game for Demo {
    fn boot(boot: &mut Boot) -> Result<Self> {
        Ok(Self { glade: Glade::new(boot, &kit::NIGHT)?, wind: Wind::default() })
    }

    fn update(&mut self, tick: &mut Tick) {
        kit::steer(&mut self.wind, tick);
    }

    fn draw(&self, ctx: &mut Context) {
        self.glade.draw(ctx);
        Snow::default().draw(ctx, self.wind);
    }
}
