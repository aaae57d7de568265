//! One wind. Flames, smoke, grass, leaves and clouds all agree about it. Drag to turn it.

use glowkiln::prelude::*;

use crate::kit::{self, GROUND, Glade};

pub struct Demo {
    glade: Glade,
    wind: Wind,
    fire: Fire,
    logs: Sprite,
    particles: Particles,
    grass: Grass,
    clouds: Clouds,
}

impl Game for Demo {
    fn boot(boot: &mut Boot) -> Result<Self> {
        let mut fire = Fire::new(1, 64, 48, &kit::FLAMES)?;
        fire.set_source(|cell| f32::from(cell.y > 45 && (24..40).contains(&cell.x)));
        let mut grass = Grass::new(1, Rect::new(0.0, GROUND - 12.0, 192.0, 20.0), &kit::GREENS[1..])?;
        grass.sow(Rect::new(0.0, GROUND + 3.0, 192.0, 4.0), 220, 12.0);
        Ok(Self {
            glade: Glade::new(boot, &kit::DUSK)?,
            wind: Wind::new(26.0, 14.0),
            fire,
            logs: boot.atlas.add("logs", kit::logs())?,
            particles: Particles::new(boot.seed(), 600),
            grass,
            clouds: Clouds::new(&mut boot.atlas, "clouds", 2, &[kit::MAUVE, kit::ROSE, kit::CORAL])?,
        })
    }

    fn update(&mut self, tick: &mut Tick) {
        kit::steer(&mut self.wind, tick);
        let speed = self.wind.at(tick.time());
        (self.fire.wind, self.particles.wind) = (speed, speed);
        self.fire.step();
        self.particles.stream(&Emitter::smoke(), vec2(98.0, GROUND - 20.0), tick.dt);
        self.particles.update(tick.dt);
        self.grass.step(tick.dt, speed, &[]);
    }

    fn draw(&self, ctx: &mut Context) {
        self.glade.draw_backdrop(ctx);
        self.clouds.draw(ctx, 0.0..20.0, self.wind);
        self.glade.draw_props(ctx);
        self.glade.draw_ground(ctx);
        self.particles.draw(ctx);
        self.fire.draw(ctx, vec2(64.0, GROUND - 50.0));
        ctx.sprite(self.logs, vec2(96.0, GROUND));
        self.grass.draw(ctx);
        Leaves::default().draw(ctx, Rect::new(0.0, 0.0, 192.0, GROUND), self.wind);
    }
}
