//! Depth haze. One pine, drawn in paler inks the further away it stands. Touch higher for thicker haze.

use glowkiln::prelude::*;

use crate::kit::{self, Glade};

pub struct Demo {
    glade: Glade,
    pine: Sprite,
    palette: Palette,
    thickness: f32,
}

impl Game for Demo {
    fn boot(boot: &mut Boot) -> Result<Self> {
        let palette = kit::palette();
        let pine = boot.atlas.add("pine", kit::pine(64).indexed(&palette))?;
        Ok(Self { glade: Glade::new(boot, &kit::DUSK)?, pine, palette, thickness: 0.0 })
    }

    fn update(&mut self, tick: &mut Tick) {
        self.thickness = 1.35 - kit::finger(tick).y / 128.0;
    }

    fn draw(&self, ctx: &mut Context) {
        self.glade.draw_backdrop(ctx);
        for (depth, spacing) in [(0.95, 13.0), (0.75, 21.0), (0.45, 37.0), (0.0, 83.0)] {
            ctx.set_palette(&self.palette.swap().hazed(kit::ink(kit::MAUVE), depth * self.thickness));
            let scroll = ctx.moment().time as f32 * (1.1 - depth) * 14.0;
            for tree in (scroll / spacing) as i32 - 2..((scroll + 230.0) / spacing) as i32 + 1 {
                let sunk = hash::unit(hash::cell(spacing as u32, tree, 0)) * 14.0 + depth * 14.0;
                ctx.sprite(self.pine, vec2(tree as f32 * spacing - scroll, kit::GROUND + sunk));
            }
        }
        self.glade.draw_ground(ctx);
    }
}
