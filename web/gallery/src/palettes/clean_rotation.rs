//! Clean rotation. On the right, lines stay whole and edges straight; on the left, plain rotation. Touch to turn them.

use glowkiln::prelude::*;

use crate::kit::{self, Glade};

const SWORD: [&str; 14] = [
    "...........kkk",
    "..........kcck",
    ".........kcmak",
    "........kcmak.",
    ".......kcmak..",
    "..kk..kcmak...",
    "..kgkkcmak....",
    "...kgkmak.....",
    "...kkgkk......",
    "..kbkkgk......",
    ".kbbk.kgk.....",
    "kgbk...kk.....",
    "kggk..........",
    ".kk...........",
];

pub struct Demo {
    glade: Glade,
    sword: Sprite,
    angle: f32,
}

impl Game for Demo {
    fn boot(boot: &mut Boot) -> Result<Self> {
        let palette = Palette::new(&[kit::INK, kit::CREAM, kit::MIST, kit::ASH, kit::GOLD, kit::SCARLET])?;
        let sword = boot.atlas.add("sword", IndexedPicture::from_rows(&palette, "kcmagb", &SWORD))?;
        Ok(Self { glade: Glade::new(boot, &kit::DAY)?, sword, angle: 0.0 })
    }

    fn update(&mut self, tick: &mut Tick) {
        self.angle = kit::touch(tick).map_or(self.angle + 0.3 * tick.dt, |at| at.x / 30.0);
    }

    fn draw(&self, ctx: &mut Context) {
        self.glade.draw_backdrop(ctx);
        self.glade.draw_ground(ctx);
        for (clean, x) in [(false, 48.0), (true, 144.0)] {
            ctx.set_clean_rotation(clean);
            ctx.sprite(self.sword, vec2(x, 56.0)).turn(self.angle).scale(4.0);
            for step in -2..=2 {
                ctx.sprite(self.sword, vec2(x + 18.0 * step as f32, 12.0))
                    .turn(self.angle + 0.2 * step as f32);
            }
        }
    }
}
