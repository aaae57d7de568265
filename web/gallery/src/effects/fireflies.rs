//! Fireflies. They wander and blink, and feed the glow layer, so bloom spreads them. Touch to walk.

use glowkiln::prelude::*;

use crate::kit::{self, Glade, Walker};

pub struct Demo {
    glade: Glade,
    walker: Walker,
}

impl Game for Demo {
    fn boot(boot: &mut Boot) -> Result<Self> {
        Ok(Self { glade: Glade::new(boot, &kit::NIGHT)?, walker: Walker::new(boot)? })
    }

    fn update(&mut self, tick: &mut Tick) {
        self.walker.update(tick);
    }

    fn draw(&self, ctx: &mut Context) {
        self.glade.draw(ctx);
        self.walker.draw(ctx);
        Fireflies { density: 44.0, ..Fireflies::default() }.draw(ctx, Rect::new(0.0, 48.0, 192.0, 56.0));
        ctx.bloom(Bloom { near: 2.2, far: 3.0, ..Bloom::default() });
    }
}
