//! Rain. Drops lean with the wind, splash on the bank and ring the water. Drag to turn the wind.

use glowkiln::prelude::*;

use crate::kit::{self, GROUND, Glade};

const FLOOD: Rect = Rect::new(0.0, GROUND + 4.0, 192.0, 30.0);
const BLUES: InkRamp =
    InkRamp::new(&[kit::MIDNIGHT, kit::NAVY, kit::NAVY, kit::OCEAN, kit::OCEAN, kit::AZURE, kit::ICE]);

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
        ctx.translate(0.0, -10.0);
        self.glade.draw(ctx);
        let rain = Rain { density: 90.0, ..Rain::default() };
        rain.draw_onto(ctx, self.wind, |_| GROUND);
        Water { reach: 2.0, ..Water::new(Wash::Reink(BLUES)) }.reflect(ctx, FLOOD);
        ctx.over_lit(|ctx| Rain { density: 110.0, ..rain }.draw_rings(ctx, FLOOD, |_| true));
    }
}
