//! Parallax layers. Far layers move less than the ground does. Touch to choose the way.

use glowkiln::prelude::*;

use crate::kit::{self, GROUND, Glade, Walker};

pub struct Demo {
    glade: Glade,
    walker: Walker,
}

impl Game for Demo {
    fn boot(boot: &mut Boot) -> Result<Self> {
        Ok(Self { glade: Glade::new(boot, &kit::DUSK)?, walker: Walker::new(boot)? })
    }

    fn update(&mut self, tick: &mut Tick) {
        let way = kit::touch(tick).map_or(self.walker.facing, |at| (at.x - 96.0).signum());
        self.walker.walk_to(self.walker.at + vec2(way, 0.0), tick.dt);
    }

    fn draw(&self, ctx: &mut Context) {
        ctx.set_camera(Camera::at(vec2(self.walker.at.x.round(), 64.0)));
        for (share, strip) in [(0.0, self.glade.sky), (0.15, self.glade.mountains), (0.45, self.glade.forest)]
        {
            Parallax::new(share).draw_strip(ctx, strip, 0.0);
        }
        let screen = (self.walker.at.x / 240.0).floor();
        for start in [screen - 1.0, screen, screen + 1.0].map(|screen| screen * 240.0) {
            for &(prop, x) in &self.glade.props {
                ctx.sprite(prop, vec2(start + x, GROUND));
            }
        }
        self.glade.draw_ground(ctx);
        self.walker.draw(ctx);
    }
}
