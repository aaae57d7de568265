//! Rising text. Numbers and words float up, darken and go. Tap for one.

use glowkiln::prelude::*;

use crate::kit::{self, Glade};

pub struct Demo {
    glade: Glade,
    text: RisingText,
}

impl Game for Demo {
    fn boot(boot: &mut Boot) -> Result<Self> {
        let mut text = RisingText::new(16);
        text.outline = Some(kit::INK);
        Ok(Self { glade: Glade::new(boot, &kit::DUSK)?, text })
    }

    fn update(&mut self, tick: &mut Tick) {
        self.text.update(tick.dt);
        if let Some(at) = kit::poke(tick, 12) {
            let (at, amount) = (at + tick.rng.direction() * 22.0, 5 + tick.rng.below(95));
            match tick.rng.below(3) {
                0 => self.text.add(format_args!("+{amount} HP"), at, &kit::GREENS[2..]),
                1 => self.text.add(format_args!("{amount}!"), at, &kit::FLAMES),
                _ => self.text.add(amount, at, &kit::BLUES[1..]),
            }
        }
    }

    fn draw(&self, ctx: &mut Context) {
        self.glade.draw(ctx);
        self.text.draw(ctx);
    }
}
