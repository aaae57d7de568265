//! Reflections. A strip of water mirrors what is above it, one step darker and with a ripple. Touch to
//! walk.

use glowkiln::prelude::*;

use crate::kit::{self, GROUND, Glade, Walker};

const LAKE: Rect = Rect::new(0.0, GROUND + 2.0, 192.0, 48.0);
const GLINTS: Glints = Glints { density: 40.0, ..Glints::new(&[kit::ROSE, kit::PEACH]) };

pub struct Demo {
    glade: Glade,
    walker: Walker,
    water: Water,
}

impl Game for Demo {
    fn boot(boot: &mut Boot) -> Result<Self> {
        Ok(Self {
            glade: Glade::new(boot, &kit::DUSK)?,
            walker: Walker::new(boot)?,
            water: Water { reach: 1.5, ..Water::new(Wash::Steps(kit::palette(), -1)) },
        })
    }

    fn update(&mut self, tick: &mut Tick) {
        self.walker.update(tick);
    }

    fn draw(&self, ctx: &mut Context) {
        ctx.translate(0.0, -26.0);
        self.glade.draw(ctx);
        self.walker.draw(ctx);
        self.water.reflect(ctx, LAKE);
        ctx.over_lit(|ctx| GLINTS.draw(ctx, LAKE, |_| true));
    }
}
