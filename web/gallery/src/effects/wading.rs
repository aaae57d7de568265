//! Figures in water. Seen from above, each figure is mirrored under its own feet, and only where there
//! is water. Touch to walk.

use glowkiln::prelude::*;

use crate::kit::{self, Pond, Walker};

pub struct Demo {
    pond: Pond,
    walker: Walker,
    water: Water,
}

impl Game for Demo {
    fn boot(boot: &mut Boot) -> Result<Self> {
        Ok(Self {
            pond: Pond::new(boot)?,
            walker: Walker::new(boot)?.standing_at(vec2(56.0, 66.0)),
            water: Water {
                ripple: Ripple { amplitude: 1.3, ..Ripple::WATER },
                ..Water::new(Wash::Steps(kit::palette(), -1))
            },
        })
    }

    fn update(&mut self, tick: &mut Tick) {
        self.walker.walk_to(
            kit::touch(tick).unwrap_or(kit::finger(tick) * vec2(0.4, 0.8) + vec2(6.0, 16.0)),
            tick.dt,
        );
    }

    fn draw(&self, ctx: &mut Context) {
        self.pond.draw_ground(ctx);
        self.water.reflect_figures(
            ctx,
            |ctx| ctx.draw_image(self.pond.water, 0.0, 0.0),
            |ctx| {
                for &(prop, feet) in &self.pond.props {
                    ctx.sprite(prop, feet).flip_y();
                }
                ctx.sprite(self.walker.sprite(), self.walker.at).stretch(vec2(self.walker.facing, -1.0));
            },
        );
        self.pond.draw_props(ctx);
        self.walker.draw(ctx);
    }
}
