//! Smoke. Puffs swell, darken and dwindle, and drag carries them off on the wind. Drag to turn it.

use glowkiln::prelude::*;

use crate::kit::{self, GROUND, Glade};

const HEARTH: Vec2 = vec2(94.0, GROUND - 5.0);
const SMOKE: Emitter = Emitter::smoke()
    .inks(&[kit::SLATE, kit::STONE, kit::ASH, kit::MIST])
    .swelling(2.0, 11.0, 0.0)
    .life(2.0..4.0)
    .rate(22.0);
const FLAMES: Emitter = Emitter::smoke()
    .inks(&kit::FLAMES)
    .shape(EmitterShape::Line(vec2(10.0, 0.0)))
    .gravity(vec2(0.0, -90.0))
    .size(6.0, 1.0)
    .life(0.3..0.6)
    .rate(70.0);

pub struct Demo {
    glade: Glade,
    wind: Wind,
    particles: Particles,
    logs: Sprite,
}

impl Game for Demo {
    fn boot(boot: &mut Boot) -> Result<Self> {
        Ok(Self {
            glade: Glade::new(boot, &kit::DUSK)?,
            wind: Wind::default(),
            particles: Particles::new(boot.seed(), 600),
            logs: boot.atlas.add("logs", kit::logs())?,
        })
    }

    fn update(&mut self, tick: &mut Tick) {
        kit::steer(&mut self.wind, tick);
        self.particles.wind = self.wind.at(tick.time());
        self.particles.update(tick.dt);
        self.particles.stream(&SMOKE, HEARTH, tick.dt);
        self.particles.stream(&FLAMES, HEARTH, tick.dt);
    }

    fn draw(&self, ctx: &mut Context) {
        self.glade.draw(ctx);
        self.particles.draw(ctx);
        ctx.sprite(self.logs, HEARTH.with_y(GROUND));
    }
}
