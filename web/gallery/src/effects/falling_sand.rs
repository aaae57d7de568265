//! Falling sand. Sand heaps, water levels, and fire eats wood. Choose a matter along the top, and drag
//! to pour it.

use glowkiln::prelude::*;

use crate::kit::{self, Glade};

const BRUSHES: [(Matter, &str); 5] = [
    (Matter::Sand, "Sand"),
    (Matter::Water, "Water"),
    (Matter::Fire, "Fire"),
    (Matter::Wood, "Wood"),
    (Matter::Air, "Dig"),
];

pub struct Demo {
    glade: Glade,
    sand: Sand,
    chosen: usize,
}

impl Game for Demo {
    fn boot(boot: &mut Boot) -> Result<Self> {
        let mut sand = Sand::new(1, 192, 128)?;
        sand.fill(|IVec2 { x, y }| match (x, y) {
            (_, 122..) | (134..140, 92..) => Matter::Stone,
            (20..54, _) if (0..3).contains(&(y - 40 - x / 2)) => Matter::Stone,
            (88..122, _) if (0..3).contains(&(y - 100 + x / 2)) => Matter::Stone,
            (158..164, 70..) | (178..184, 70..) | (150..190, 62..70) => Matter::Wood,
            _ => Matter::Air,
        });
        Ok(Self { glade: Glade::new(boot, &kit::NIGHT)?, sand, chosen: 0 })
    }

    fn update(&mut self, tick: &mut Tick) {
        match kit::touch(tick) {
            Some(at) if at.y < 16.0 => self.chosen = (at.x as usize / 39).min(BRUSHES.len() - 1),
            Some(at) if BRUSHES[self.chosen].0 == Matter::Air => {
                for matter in [Matter::Sand, Matter::Water, Matter::Wood] {
                    self.sand.replace(at, 6.0, matter, Matter::Air);
                }
            }
            Some(at) => _ = self.sand.pour(at, 3.0, BRUSHES[self.chosen].0),
            None if tick.steps() < 420 => {
                self.sand.pour(vec2(36.0, 18.0), 1.6, Matter::Sand);
                self.sand.pour(vec2(104.0, 18.0), 1.9, Matter::Water);
                self.sand.pour(vec2(168.0, 84.0), 2.0, Matter::Fire);
            }
            None => {}
        }
        self.sand.step();
    }

    fn draw(&self, ctx: &mut Context) {
        self.glade.draw_backdrop(ctx);
        self.sand.draw(ctx, Vec2::ZERO);
        for (index, (_, name)) in BRUSHES.iter().enumerate() {
            ctx.set_fill_style(if index == self.chosen { kit::GOLD } else { kit::STONE });
            ctx.fill_text(name, 7.0 + 39.0 * index as f32, 11.0);
        }
    }
}
