//! Clouds. Painted once from a seed, they sail by in two layers. Drag to turn the wind.

use glowkiln::prelude::*;

use crate::kit::{self, Glade};

pub struct Demo {
    glade: Glade,
    wind: Wind,
    clouds: Clouds,
}

impl Game for Demo {
    fn boot(boot: &mut Boot) -> Result<Self> {
        Ok(Self {
            glade: Glade::new(boot, &kit::DAY)?,
            wind: Wind::default(),
            clouds: Clouds::new(&mut boot.atlas, "clouds", 1, &[kit::ASH, kit::MIST, kit::CREAM])?,
        })
    }

    fn update(&mut self, tick: &mut Tick) {
        kit::steer(&mut self.wind, tick);
    }

    fn draw(&self, ctx: &mut Context) {
        ctx.draw_image(self.glade.sky, 0.0, 0.0);
        self.clouds.draw(ctx, 0.0..44.0, self.wind);
        ctx.draw_image(self.glade.mountains, 0.0, 0.0);
        ctx.draw_image(self.glade.forest, 0.0, 0.0);
        self.glade.draw_props(ctx);
        self.glade.draw_ground(ctx);
    }
}
