//! Between levels. One call covers a level, boots the next and uncovers it. Tap to travel.

use glowkiln::prelude::*;

use crate::kit::{self, Glade};

pub struct Demo {
    transitions: [Transition; 5],
    glades: [Glade; 3],
}

struct Place {
    number: usize,
}

impl Game for Demo {
    fn boot(boot: &mut Boot) -> Result<Self> {
        boot.go_to(|_, _| Ok(Place { number: 0 }));
        let transitions = [
            Transition::iris(vec2(148.0, 84.0)),
            Transition::mosaic(),
            Transition::wipe(Vec2::X),
            Transition::palette_fade(&kit::palette()),
            Transition::dither(),
        ];
        let glades =
            [Glade::new(boot, &kit::DAY)?, Glade::new(boot, &kit::DUSK)?, Glade::new(boot, &kit::NIGHT)?];
        Ok(Self { transitions: transitions.map(|each| each.color(kit::INK).seconds(1.4)), glades })
    }
}

impl Level for Place {
    type Game = Demo;

    fn update(&mut self, demo: &mut Demo, tick: &mut Tick) {
        if kit::poke(tick, 150).is_some() {
            let number = self.number + 1;
            tick.go_to_with(demo.transitions[self.number % 5].clone(), move |_, _| Ok(Place { number }));
        }
    }

    fn draw(&self, demo: &Demo, ctx: &mut Context) {
        demo.glades[self.number % 3].draw(ctx);
    }
}
