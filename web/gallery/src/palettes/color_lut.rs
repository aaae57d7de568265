//! Colour lookup table. A new colour for every colour, for pictures that are not indexed. Touch lower for less of it.

use glowkiln::prelude::*;

use crate::kit::{self, Glade, Walker};

pub struct Demo {
    glade: Glade,
    walker: Walker,
    autumn: ColorLut,
    amount: f32,
}

impl Game for Demo {
    fn boot(boot: &mut Boot) -> Result<Self> {
        let autumn = ColorLut::from_fn(|Color { r, g, b, .. }| {
            let greenness = g.saturating_sub(r.max(b));
            let turned =
                Color::rgb(r.saturating_add(greenness.saturating_mul(3)), g - greenness / 2, b - b / 5);
            turned.mix(kit::PEACH, 0.12)
        })?;
        Ok(Self { glade: Glade::new(boot, &kit::DAY)?, walker: Walker::new(boot)?, autumn, amount: 1.0 })
    }

    fn update(&mut self, tick: &mut Tick) {
        self.walker.update(tick);
        self.amount = kit::touch(tick).map_or(1.0, |at| 1.0 - at.y / 128.0);
    }

    fn draw(&self, ctx: &mut Context) {
        self.glade.draw(ctx);
        self.walker.draw(ctx);
        ctx.grade(&self.autumn, self.amount);
    }
}
