//! Any picture in inks. A painted planet in its nearest inks, and with an ordered dither. Touch to see it as painted.

use glowkiln::prelude::*;

use crate::kit::{self, Glade};

pub struct Demo {
    glade: Glade,
    painted: Sprite,
    indexed: [Sprite; 2],
    shows_painted: bool,
}

impl Game for Demo {
    fn boot(boot: &mut Boot) -> Result<Self> {
        let lit = Gradient::focused((-14.0, -14.0), (0.0, 0.0), 32.0);
        let lit =
            lit.stop(0.0, kit::CREAM).stop(0.3, kit::AMBER).stop(0.7, kit::WINE).stop(1.0, kit::MIDNIGHT);
        let halo =
            Gradient::radial((0.0, 0.0), 44.0).stop(0.7, kit::MAUVE).stop(1.0, kit::INDIGO.with_alpha(0.0));
        let planet = [Shape::circle(44.0).fill(halo), Shape::circle(32.0).fill(lit)].bake(1.0)?;
        let palette = kit::palette();
        let nearest = boot.atlas.add("nearest", planet.indexed(&palette))?;
        let dithered = boot.atlas.add("dithered", planet.indexed_dithered(&palette))?;
        let (glade, painted) = (Glade::new(boot, &kit::NIGHT)?, boot.atlas.add("painted", planet)?);
        Ok(Self { glade, painted, indexed: [nearest, dithered], shows_painted: false })
    }

    fn update(&mut self, tick: &mut Tick) {
        self.shows_painted = kit::touch(tick).is_some();
    }

    fn draw(&self, ctx: &mut Context) {
        ctx.draw_image(self.glade.sky, 0.0, 0.0);
        for (planet, x) in self.indexed.into_iter().zip([48.0, 144.0]) {
            ctx.sprite(if self.shows_painted { self.painted } else { planet }, vec2(x, 46.0));
        }
        ctx.fill(Pattern::new(self.glade.forest));
        self.glade.draw_ground(ctx);
    }
}
