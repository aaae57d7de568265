//! Glints. Dashes of light swell and go, here in a path under the moon. Drag to move the path.

use glowkiln::prelude::*;

use crate::kit::{self, Glade};

const SEA: Rect = Rect::new(0.0, 82.0, 192.0, 46.0);

pub struct Demo {
    glade: Glade,
    path: f32,
}

impl Game for Demo {
    fn boot(boot: &mut Boot) -> Result<Self> {
        Ok(Self { glade: Glade::new(boot, &kit::NIGHT)?, path: 118.0 })
    }

    fn update(&mut self, tick: &mut Tick) {
        self.path = kit::touch(tick).map_or(self.path, |at| at.x);
    }

    fn draw(&self, ctx: &mut Context) {
        self.glade.draw_backdrop(ctx);
        ctx.set_fill_style(kit::NAVY);
        ctx.fill_rect(SEA.x, SEA.y, SEA.width, SEA.height);
        Glints::new(&[kit::OCEAN, kit::OCEAN, kit::AZURE]).draw(ctx, SEA, |_| true);
        let moonlit = |at: Vec2| (at.x - self.path).abs() < 8.0 + (at.y - SEA.y) * 0.5;
        Glints { seed: 1, density: 1300.0, ..Glints::default() }.draw(ctx, SEA, moonlit);
    }
}
