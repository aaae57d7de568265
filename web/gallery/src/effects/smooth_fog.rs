//! Smooth fog. The same fog, blended, for games with no fixed palette. Drag to turn the wind.

use glowkiln::prelude::*;

use crate::kit::{self, Glade};

pub struct Demo {
    glade: Glade,
    wind: Wind,
    fog: Fog,
}

impl Game for Demo {
    fn boot(boot: &mut Boot) -> Result<Self> {
        Ok(Self {
            glade: Glade::new(boot, &kit::DUSK)?,
            wind: Wind::default(),
            fog: Fog::new(3, Wash::Smooth(Color::hex(0xf2c4c8))),
        })
    }

    fn update(&mut self, tick: &mut Tick) {
        kit::steer(&mut self.wind, tick);
    }

    fn draw(&self, ctx: &mut Context) {
        self.glade.draw(ctx);
        self.fog.draw(ctx, Rect::new(-16.0, 56.0, 224.0, 64.0), self.wind);
    }
}
