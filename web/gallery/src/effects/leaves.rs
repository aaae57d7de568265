//! Falling leaves. Each swings and tumbles on the wind. Drag to turn the wind.

use glowkiln::prelude::*;

use crate::kit::{self, GROUND, Glade};

pub struct Demo {
    glade: Glade,
    wind: Wind,
}

impl Game for Demo {
    fn boot(boot: &mut Boot) -> Result<Self> {
        Ok(Self { glade: Glade::new(boot, &kit::DUSK)?, wind: Wind::default() })
    }

    fn update(&mut self, tick: &mut Tick) {
        kit::steer(&mut self.wind, tick);
    }

    fn draw(&self, ctx: &mut Context) {
        self.glade.draw(ctx);
        Leaves { density: 24.0, ..Leaves::default() }.draw(
            ctx,
            Rect::new(0.0, 0.0, 192.0, GROUND),
            self.wind,
        );
    }
}
