//! Shore foam. Waves roll in to a shore of any shape. Touch to wade.

use glowkiln::prelude::*;

use crate::kit::{self, Pond, Walker};

pub struct Demo {
    pond: Pond,
    walker: Walker,
    foam: Foam,
}

impl Game for Demo {
    fn boot(boot: &mut Boot) -> Result<Self> {
        Ok(Self {
            pond: Pond::new(boot)?,
            walker: Walker::new(boot)?.standing_at(vec2(64.0, 50.0)),
            foam: Foam::new(boot.screen.bounds(), &[kit::ICE, kit::ICE, kit::CREAM], Pond::is_water)?,
        })
    }

    fn update(&mut self, tick: &mut Tick) {
        self.walker.walk_to(kit::touch(tick).unwrap_or(self.walker.at), tick.dt);
    }

    fn draw(&self, ctx: &mut Context) {
        self.pond.draw_ground(ctx);
        self.foam.draw(ctx);
        self.pond.draw_props(ctx);
        self.walker.draw(ctx);
    }
}
