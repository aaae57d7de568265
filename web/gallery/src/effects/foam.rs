//! Shore foam. Waves roll in to a shore of any shape. Drag across to hurry them.

use glowkiln::prelude::*;

use crate::kit::{self, Pond};

pub struct Demo {
    pond: Pond,
    foam: Foam,
}

impl Game for Demo {
    fn boot(boot: &mut Boot) -> Result<Self> {
        Ok(Self {
            pond: Pond::new(boot)?,
            foam: Foam::new(boot.screen.bounds(), &[kit::ICE, kit::ICE, kit::CREAM], Pond::is_water)?,
        })
    }

    fn update(&mut self, tick: &mut Tick) {
        if kit::touch(tick).is_some() {
            self.foam.speed = kit::slider(tick);
        }
    }

    fn draw(&self, ctx: &mut Context) {
        self.pond.draw_ground(ctx);
        self.foam.draw(ctx);
        self.pond.draw_props(ctx);
    }
}
