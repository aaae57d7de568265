//! Palette swaps. One slime in the atlas and one draw call: each gets its colours as it is drawn. Touch one to hit it.

use glowkiln::prelude::*;

use crate::kit::{self, Glade};

const SLIME: [&str; 12] = [
    "......aaaa......",
    "....aabccbaa....",
    "...abcddcccba...",
    "..abcdeedcccba..",
    "..abcdddccccba..",
    ".abcccccccccbba.",
    ".abccckcccckcba.",
    "abbccckcccckcbba",
    "abbcccccaacccbba",
    "abbbccccccccbbba",
    ".abbbbbbbbbbbba.",
    "..aaaaaaaaaaaa..",
];

pub struct Demo {
    glade: Glade,
    slime: Sprite,
    palette: Palette,
    finger: Vec2,
}

impl Game for Demo {
    fn boot(boot: &mut Boot) -> Result<Self> {
        let own = Palette::new(&[&kit::GREENS[..], &[kit::INK]].concat())?;
        let slime =
            IndexedPicture::from_rows(&own, "abcdek", &SLIME)?.to_picture().with_pivot(vec2(8.0, 12.0));
        let palette = kit::palette();
        let slime = boot.atlas.add("slime", slime.indexed(&palette))?;
        Ok(Self { glade: Glade::new(boot, &kit::DUSK)?, slime, palette, finger: Vec2::ZERO })
    }

    fn update(&mut self, tick: &mut Tick) {
        self.finger = kit::finger(tick);
    }

    fn draw(&self, ctx: &mut Context) {
        self.glade.draw(ctx);
        let ramps = [kit::GREENS, kit::BLUES, kit::FLAMES, kit::GREYS, kit::BROWNS];
        for (index, ramp) in ramps.into_iter().enumerate() {
            let hop = libm::sinf(ctx.moment().time as f32 * 4.0 + index as f32 * 2.0).max(0.0) * 14.0;
            let at = vec2(24.0 + 36.0 * index as f32, kit::GROUND + 2.0 - hop);
            let swap = self.palette.swap().replaced(&kit::GREENS.map(kit::ink), &ramp.map(kit::ink));
            let is_hit = (self.finger.x - at.x).abs() < 12.0;
            ctx.set_palette(&if is_hit { swap.silhouette(kit::ink(kit::CREAM)) } else { swap });
            ctx.sprite(self.slime, at).scale(2.0);
        }
    }
}
