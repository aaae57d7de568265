//! Grass. Gusts cross it in waves, and it parts for whoever walks through. Touch to walk.

use glowkiln::prelude::*;

use crate::kit::{self, GROUND, Glade, Walker};

pub struct Demo {
    glade: Glade,
    walker: Walker,
    behind: Grass,
    before: Grass,
}

impl Game for Demo {
    fn boot(boot: &mut Boot) -> Result<Self> {
        let area = Rect::new(0.0, GROUND - 28.0, 192.0, 40.0);
        let mut behind = Grass::new(1, area, &kit::GREENS[..4])?;
        behind.sow(Rect::new(-8.0, GROUND, 200.0, 2.0), 300, 26.0);
        let mut before = Grass::new(2, area, &kit::GREENS[1..])?;
        before.sow(Rect::new(-8.0, GROUND + 2.0, 200.0, 8.0), 420, 17.0);
        Ok(Self { glade: Glade::new(boot, &kit::DUSK)?, walker: Walker::new(boot)?, behind, before })
    }

    fn update(&mut self, tick: &mut Tick) {
        self.walker.update(tick);
        let wind = Wind::default().at(tick.time());
        self.behind.step(tick.dt, wind, &[self.walker.at]);
        self.before.step(tick.dt, wind, &[self.walker.at]);
    }

    fn draw(&self, ctx: &mut Context) {
        self.glade.draw(ctx);
        self.behind.draw(ctx);
        self.walker.draw(ctx);
        self.before.draw(ctx);
    }
}
