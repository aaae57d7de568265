//! Waterfall. Two sliding sheets, with churn and spray, over a pool that mirrors them. Touch to move
//! it.

use glowkiln::prelude::*;

use crate::kit::{self, Glade};

const POOL: Rect = Rect::new(0.0, 104.0, 192.0, 24.0);

pub struct Demo {
    glade: Glade,
    cliff: Sprite,
    fall: Waterfall,
    x: f32,
}

impl Game for Demo {
    fn boot(boot: &mut Boot) -> Result<Self> {
        Ok(Self {
            glade: Glade::new(boot, &kit::DUSK)?,
            cliff: boot.atlas.add("cliff", kit::cliff())?,
            fall: Waterfall::new(&mut boot.atlas, "fall", 1, &kit::BLUES)?,
            x: 80.0,
        })
    }

    fn update(&mut self, tick: &mut Tick) {
        self.x = kit::touch(tick).map_or(self.x, |at| at.x.round() - 15.0);
    }

    fn draw(&self, ctx: &mut Context) {
        ctx.saving(|ctx| {
            ctx.translate(0.0, -52.0);
            self.glade.draw_backdrop(ctx);
        });
        ctx.draw_image(self.cliff, 0.0, 30.0);
        ctx.set_fill_style(kit::NAVY);
        ctx.fill_rect(POOL.x, POOL.y, POOL.width, POOL.height);
        self.fall.draw(ctx, Rect::new(self.x, 33.0, 30.0, 71.0));
        // Only the pool's own ink turns to water, so the spray stays in front.
        let blues = InkRamp::new(&[kit::MIDNIGHT, kit::NAVY, kit::OCEAN, kit::OCEAN, kit::AZURE, kit::ICE]);
        Water { only_on: Some(kit::NAVY), ..Water::new(Wash::Reink(blues)) }.reflect(ctx, POOL);
    }
}
