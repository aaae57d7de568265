//! The four scenes, made of the calls that any game would use.

use glowkiln::prelude::*;

const DT: f32 = 1.0 / 60.0;
const INKS: [u32; 5] = [0x8e2440, 0xd6423c, 0xf5822e, 0xffd24a, 0xfff4dc];

pub enum Scene {
    Particles(Box<(Particles, Emitter)>),
    Fire(Box<Fire>),
    Sand(Box<Sand>),
    Fluid(Box<Fluid>),
}

impl Scene {
    pub fn new(name: &str) -> Result<Self> {
        let inks = INKS.map(Color::hex);
        Ok(match name {
            "particles" => {
                let cooling: [Color; 16] =
                    std::array::from_fn(|step| inks[0].mix(inks[3], (step as f32 + 0.5) / 16.0));
                let emitter =
                    Emitter::new(&cooling).shape(EmitterShape::Box(vec2(400.0, 100.0))).size(2.0, 2.0);
                let emitter =
                    emitter.speed(40.0..40.0).gravity(vec2(0.0, 50.0)).life(2.0..2.0).rate(10_000.0);
                Self::Particles(Box::new((Particles::new(1, 21_000), emitter)))
            }
            "fire" => Self::Fire(Box::new(Fire::new(1, 320, 180, &inks)?)),
            "fluid" => {
                let mut fluid = Fluid::new(128, 72, &inks)?;
                fluid.set_obstacles(|cell| (cell - ivec2(64, 30)).length_squared() < 64);
                Self::Fluid(Box::new(fluid))
            }
            "sand" => {
                let mut sand = Sand::new(1, 320, 180)?;
                sand.fill(|IVec2 { x, y }| match hash::cell(2, x, y) % 8 {
                    _ if y % 45 == 30 && (x + y / 45 * 40) % 80 < 24 => Matter::Stone,
                    0 | 1 if x < 160 => Matter::Sand,
                    0 | 1 => Matter::Water,
                    _ => Matter::Air,
                });
                Self::Sand(Box::new(sand))
            }
            _ => return Err(Error::new("the scenes are particles, fire, sand and fluid")),
        })
    }

    pub fn step(&mut self) {
        match self {
            Self::Particles(both) => {
                both.0.update(DT);
                both.0.stream(&both.1, vec2(320.0, 120.0), DT);
            }
            Self::Fire(fire) => fire.step(),
            Self::Sand(sand) => {
                // What reaches the bottom starts again from the top, so the world never rests.
                for (top, bottom) in (0..320).map(|x| (ivec2(x, 0), ivec2(x, 179))) {
                    if sand.get(bottom) != Matter::Air && sand.get(top) == Matter::Air {
                        sand.set(top, sand.get(bottom));
                        sand.set(bottom, Matter::Air);
                    }
                }
                sand.step();
            }
            Self::Fluid(fluid) => {
                fluid.add_dye(vec2(60.0, 64.0), 5.0, 0.3);
                fluid.push(vec2(60.0, 64.0), 5.0, vec2(0.0, -30.0));
                fluid.step(DT);
            }
        }
    }

    pub fn draw(&self, ctx: &mut Context) {
        match self {
            Self::Particles(both) => both.0.draw(ctx),
            Self::Fire(fire) => fire.draw(ctx, Vec2::ZERO),
            Self::Sand(sand) => sand.draw(ctx, Vec2::ZERO),
            Self::Fluid(fluid) => fluid.draw(ctx, Vec2::ZERO),
        }
    }
}
