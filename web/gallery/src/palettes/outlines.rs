//! Outlines. One pixel around any sprite, with nothing baked and no draw call. Touch something to pick it.

use glowkiln::prelude::*;

use crate::kit::{self, Glade, Walker};

pub struct Demo {
    glade: Glade,
    walker: Walker,
    finger: Vec2,
}

impl Game for Demo {
    fn boot(boot: &mut Boot) -> Result<Self> {
        Ok(Self { glade: Glade::new(boot, &kit::NIGHT)?, walker: Walker::new(boot)?, finger: Vec2::ZERO })
    }

    fn update(&mut self, tick: &mut Tick) {
        self.walker.update(tick);
        self.finger = kit::finger(tick);
    }

    fn draw(&self, ctx: &mut Context) {
        self.glade.draw_backdrop(ctx);
        for &(prop, x) in &self.glade.props {
            ctx.set_outline(if (x - self.finger.x).abs() < 14.0 { kit::GOLD } else { Color::CLEAR });
            ctx.sprite(prop, vec2(x, kit::GROUND));
        }
        self.glade.draw_ground(ctx);
        ctx.set_outline(kit::CREAM);
        self.walker.draw(ctx);
    }
}
