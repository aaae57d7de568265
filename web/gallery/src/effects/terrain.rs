//! Destructible terrain. Blasts throw debris, and whatever they cut off falls. Tap to blast.

use glowkiln::prelude::*;

use crate::kit::{self, Glade};

const BLASTS: [Vec2; 4] = [vec2(92.0, 84.0), vec2(104.0, 95.0), vec2(166.0, 74.0), vec2(131.0, 76.0)];

pub struct Demo {
    glade: Glade,
    terrain: Terrain,
}

impl Game for Demo {
    fn boot(boot: &mut Boot) -> Result<Self> {
        let mut ground = Picture::new(192, 128)?;
        ground.draw_picture(&kit::oak(2), vec2(10.0, 22.0))?;
        ground.draw_picture(&kit::arch(), vec2(124.0, 36.0))?;
        ground.draw_picture(&kit::cliff(), vec2(0.0, 86.0))?;
        let mut terrain = Terrain::new(boot.seed(), ground)?;
        terrain.scorch = Some(kit::INK);
        Ok(Self { glade: Glade::new(boot, &kit::DUSK)?, terrain })
    }

    fn update(&mut self, tick: &mut Tick) {
        let scripted = BLASTS.get(tick.steps() as usize / 25).copied().filter(|_| tick.steps() % 25 == 1);
        if let Some(at) = kit::tap(tick).or(scripted) {
            self.terrain.carve(at, 10.0);
        }
        self.terrain.step(tick.dt);
    }

    fn draw(&self, ctx: &mut Context) {
        self.glade.draw_backdrop(ctx);
        self.terrain.draw(ctx, Vec2::ZERO);
    }
}
