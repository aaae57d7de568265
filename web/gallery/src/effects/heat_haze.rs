//! Heat haze. The air above a fire shimmers by a pixel or two. Drag to move it.

use glowkiln::prelude::*;

use crate::kit::{self, GROUND, Glade};

pub struct Demo {
    glade: Glade,
    fire: Fire,
    logs: Sprite,
    x: f32,
}

impl Game for Demo {
    fn boot(boot: &mut Boot) -> Result<Self> {
        let mut fire = Fire::new(1, 64, 48, &kit::FLAMES)?;
        fire.set_source(|cell| f32::from(cell.y > 45 && (24..40).contains(&cell.x)));
        Ok(Self {
            glade: Glade::new(boot, &kit::DUSK)?,
            fire,
            logs: boot.atlas.add("logs", kit::logs())?,
            x: 128.0,
        })
    }

    fn update(&mut self, tick: &mut Tick) {
        self.x = kit::touch(tick).map_or(self.x, |at| at.x.round());
        self.fire.step();
    }

    fn draw(&self, ctx: &mut Context) {
        self.glade.draw(ctx);
        self.fire.draw(ctx, vec2(self.x - 32.0, GROUND - 50.0));
        ctx.sprite(self.logs, vec2(self.x, GROUND));
        Ripple { amplitude: 1.8, ..Ripple::HEAT }.haze(ctx, Rect::new(self.x - 22.0, 30.0, 44.0, 62.0));
    }
}
