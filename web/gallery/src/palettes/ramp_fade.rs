//! Stepped fades. Each ink steps along its ramp, so no new colour appears. Touch to move the bright band.

use glowkiln::prelude::*;

use crate::kit::{self, Glade};

pub struct Demo {
    glade: Glade,
    palette: Palette,
    brightest: f32,
}

impl Game for Demo {
    fn boot(boot: &mut Boot) -> Result<Self> {
        let glade = Glade::new(boot, &kit::DUSK)?;
        Ok(Self { palette: kit::index(boot, glade.sprites())?, glade, brightest: 0.0 })
    }

    fn update(&mut self, tick: &mut Tick) {
        self.brightest = kit::finger(tick).x;
    }

    fn draw(&self, ctx: &mut Context) {
        for left in (0..192).step_by(16).map(|left| left as f32) {
            ctx.saving(|ctx| {
                ctx.clip_rect(left, 0.0, 16.0, 128.0);
                ctx.set_palette(
                    &self.palette.swap().faded(0.2 - (left + 8.0 - self.brightest).abs() / 220.0),
                );
                self.glade.draw(ctx);
            });
        }
    }
}
