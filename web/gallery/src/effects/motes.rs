//! Dust motes. Specks hang in a shaft of light and twinkle. Drag to stir the air.

use glowkiln::prelude::*;

use crate::kit::{self, GROUND};

pub struct Demo {
    wall: Sprite,
    arch: Sprite,
    floor: Sprite,
    wind: Wind,
    rays: GodRays,
}

impl Game for Demo {
    fn boot(boot: &mut Boot) -> Result<Self> {
        let bricks = kit::bricks();
        let wall = kit::paint(32, 32, |x, y| {
            Some(kit::tone(&kit::VIOLETS[..3], f32::from(bricks.pixel(x as u32, y as u32)?.r) / 256.0))
        });
        Ok(Self {
            wall: boot.atlas.add("wall", wall)?,
            arch: kit::NIGHT.add(boot, "arch", kit::arch())?,
            floor: kit::NIGHT.add(boot, "floor", kit::flagstones())?,
            wind: Wind::default(),
            rays: GodRays::new(4, Wash::Steps(kit::palette(), 3)),
        })
    }

    fn update(&mut self, tick: &mut Tick) {
        kit::steer(&mut self.wind, tick);
    }

    fn draw(&self, ctx: &mut Context) {
        ctx.fill(Pattern::new(self.wall));
        ctx.set_fill_style(kit::INK);
        ctx.fill_round_rect(Rect::new(34.0, 60.0, 28.0, 60.0), 13.0);
        ctx.sprite(self.arch, vec2(48.0, GROUND));
        ctx.set_fill_style(Pattern::new(self.floor));
        ctx.fill_rect(0.0, GROUND, 192.0, 24.0);
        self.rays.draw(ctx, Rect::new(40.0, 0.0, 170.0, 150.0));
        ctx.over_lit(|ctx| {
            Motes { density: 130.0, ..Motes::default() }.draw(
                ctx,
                Rect::new(60.0, 0.0, 132.0, GROUND),
                self.wind,
            )
        });
    }
}
