//! Colour cycling. The falls and the pool are one still picture whose inks take turns. Touch for BlendShift.

use glowkiln::prelude::*;

use crate::kit::{self, AZURE, CREAM, Glade, ICE, NAVY, OCEAN};

const FALLS: Cycle = Cycle::new(0..=7, 14.0);
const RIPPLES: Cycle = Cycle::new(8..=15, 5.0);
const SPRAY: Cycle = Cycle::new(16..=19, 9.0).mode(CycleMode::PingPong);

pub struct Demo {
    glade: Glade,
    cliff: Sprite,
    water: Sprite,
    palette: Palette,
    blends: bool,
}

fn water_ink(x: i32, y: i32) -> Option<u8> {
    let chance = |seed: u32, x: i32, y: i32| (hash::cell(seed, x, y) % 64) as i32;
    let from_foot = ((x - 96).pow(2) + (4 * (y - 100)).pow(2)).isqrt();
    if from_foot + chance(1, x, y) / 6 < 30 {
        Some(16 + chance(2, x, y) as u8 % 4)
    } else if y >= 100 {
        Some(8 + ((from_foot + chance(3, x / 6, y) / 5) / 4 % 8) as u8)
    } else {
        (y > 30 && (x - 96).abs() < 11 + y / 16).then(|| (((y + chance(4, x, 0)) / 4) % 8) as u8)
    }
}

impl Game for Demo {
    fn boot(boot: &mut Boot) -> Result<Self> {
        let falls = [OCEAN, AZURE, AZURE, AZURE, ICE, ICE, CREAM, AZURE];
        let ripples = [NAVY, NAVY, NAVY, OCEAN, OCEAN, OCEAN, AZURE, OCEAN];
        let palette = Palette::new(&[&falls[..], &ripples, &[AZURE, ICE, CREAM, CREAM]].concat())?;
        let water = IndexedPicture::from_inks(&palette, 192, 128, |x, y| water_ink(x as i32, y as i32));
        let (water, cliff) = (boot.atlas.add("water", water)?, boot.atlas.add("cliff", kit::bricks())?);
        Ok(Self { glade: Glade::new(boot, &kit::DUSK)?, cliff, water, palette, blends: false })
    }

    fn update(&mut self, tick: &mut Tick) {
        self.blends = kit::touch(tick).is_some();
    }

    fn draw(&self, ctx: &mut Context) {
        self.glade.draw_backdrop(ctx);
        ctx.set_fill_style(Pattern::new(self.cliff));
        for (x, top, width) in
            [(48.0, 56.0, 96.0), (64.0, 32.0, 64.0), (72.0, 24.0, 10.0), (110.0, 24.0, 10.0)]
        {
            ctx.fill_rect(x, top, width, 100.0 - top);
        }
        self.glade.draw_props(ctx);
        let swap = [FALLS, RIPPLES, SPRAY].into_iter().fold(self.palette.swap(), |swap, cycle| {
            swap.cycled(if self.blends { cycle.blend_shift() } else { cycle }, ctx.moment().time)
        });
        ctx.set_palette(&swap);
        ctx.draw_image(self.water, 0.0, 0.0);
    }
}
