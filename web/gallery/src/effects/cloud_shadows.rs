//! Cloud shadows. Whatever a cloud passes over steps one ink down its ramp. Drag to turn the wind.

use glowkiln::prelude::*;

use crate::kit;

const TREES: [Vec2; 4] = [vec2(150.0, 50.0), vec2(30.0, 60.0), vec2(176.0, 104.0), vec2(62.0, 124.0)];

pub struct Demo {
    meadow: Sprite,
    pine: Sprite,
    arch: Sprite,
    wind: Wind,
    shadows: CloudShadows,
}

impl Game for Demo {
    fn boot(boot: &mut Boot) -> Result<Self> {
        // Grass of one ink, so that only the clouds darken it.
        let grass = kit::meadow();
        let meadow = kit::paint(64, 64, |x, y| {
            grass.pixel(x as u32, y as u32).map(Pixel::color).filter(|&ink| ink != kit::MOSS)
        });
        Ok(Self {
            meadow: boot.atlas.add("meadow", meadow)?,
            pine: boot.atlas.add("pine", kit::pine(42))?,
            arch: boot.atlas.add("arch", kit::arch())?,
            wind: Wind::default(),
            shadows: CloudShadows::new(1, Wash::Steps(kit::palette(), -1)),
        })
    }

    fn update(&mut self, tick: &mut Tick) {
        kit::steer(&mut self.wind, tick);
    }

    fn draw(&self, ctx: &mut Context) {
        ctx.fill(kit::LEAF);
        ctx.fill(Pattern::new(self.meadow));
        ctx.sprite(self.arch, vec2(100.0, 84.0));
        for at in TREES {
            ctx.sprite(self.pine, at);
        }
        self.shadows.draw(ctx, self.wind);
    }
}
