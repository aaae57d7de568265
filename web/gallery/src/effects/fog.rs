//! Dithered fog. Two banks of one ink each, behind the trees and before them. Drag to turn the wind.

use glowkiln::prelude::*;

use crate::kit::{self, Glade};

pub struct Demo {
    glade: Glade,
    wind: Wind,
    far: Fog,
    near: Fog,
}

impl Game for Demo {
    fn boot(boot: &mut Boot) -> Result<Self> {
        let mut near = Fog::new(2, Wash::Dither(kit::ASH));
        (near.cover, near.strength) = (0.5, 0.75);
        Ok(Self {
            glade: Glade::new(boot, &kit::NIGHT)?,
            wind: Wind::default(),
            far: Fog::new(1, Wash::Dither(kit::SLATE)),
            near,
        })
    }

    fn update(&mut self, tick: &mut Tick) {
        kit::steer(&mut self.wind, tick);
    }

    fn draw(&self, ctx: &mut Context) {
        self.glade.draw_backdrop(ctx);
        self.far.draw(ctx, Rect::new(-16.0, 56.0, 224.0, 56.0), self.wind);
        self.glade.draw_props(ctx);
        self.glade.draw_ground(ctx);
        self.near.draw(ctx, Rect::new(-16.0, 70.0, 224.0, 46.0), self.wind);
    }
}
