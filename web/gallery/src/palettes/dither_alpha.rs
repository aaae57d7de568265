//! Dithered transparency. Trees thin out in sixteen steps as the walker passes behind them. Touch to walk.

use glowkiln::prelude::*;

use crate::kit::{self, Glade, Walker};

pub struct Demo {
    glade: Glade,
    walker: Walker,
    pine: Sprite,
}

impl Game for Demo {
    fn boot(boot: &mut Boot) -> Result<Self> {
        let pine = boot.atlas.add("near pine", kit::pine(84))?;
        Ok(Self { glade: Glade::new(boot, &kit::DAY)?, walker: Walker::new(boot)?, pine })
    }

    fn update(&mut self, tick: &mut Tick) {
        self.walker.update(tick);
    }

    fn draw(&self, ctx: &mut Context) {
        self.glade.draw(ctx);
        self.walker.draw(ctx);
        for x in [20.0, 96.0, 160.0] {
            ctx.set_dither_alpha(0.25 + ((self.walker.at.x - x).abs() / 50.0).min(0.75));
            ctx.sprite(self.pine, vec2(x, 132.0));
        }
    }
}
