//! Doom fire. Heat rises from a source of any shape, and leans with the wind. Drag to carry a torch.

use glowkiln::prelude::*;

use crate::kit::{self, Glade};

const KILN: [&str; 7] = [
    "##..##.##.##....##...##",
    "##.##..##.##....###..##",
    "####...##.##....####.##",
    "###....##.##....##.####",
    "####...##.##....##..###",
    "##.##..##.##....##...##",
    "##..##.##.#####.##...##",
];

pub struct Demo {
    glade: Glade,
    fire: Fire,
    word: Sprite,
}

impl Game for Demo {
    fn boot(boot: &mut Boot) -> Result<Self> {
        let word = kit::paint(138, 42, |x, y| {
            (KILN[y as usize / 6].as_bytes()[x as usize / 6] == b'#').then_some(Color::WHITE)
        });
        let mut fire = Fire::new(1, 192, 128, &[&[kit::PEAT], &kit::FLAMES[..]].concat())?;
        fire.burn_shape(&word, ivec2(24, 61));
        fire.flame_height = 46.0;
        Ok(Self {
            glade: Glade::new(boot, &kit::NIGHT)?,
            fire,
            word: boot.atlas.add("word", word.tinted(kit::INK))?,
        })
    }

    fn update(&mut self, tick: &mut Tick) {
        if let Some(at) = kit::touch(tick) {
            self.fire.ignite(at, 5.0);
        }
        self.fire.wind = Wind::default().at(tick.time());
        self.fire.step();
    }

    fn draw(&self, ctx: &mut Context) {
        self.glade.draw_backdrop(ctx);
        self.fire.draw(ctx, Vec2::ZERO);
        ctx.draw_image(self.word, 24.0, 62.0);
        self.glade.draw_ground(ctx);
    }
}
