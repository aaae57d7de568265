//! `swarm`, `rects`, `glow` and `blends`.

use glowkiln::prelude::*;

use crate::bodies::Bodies;

enum Scene {
    Swarm,
    Rects,
    Blended(&'static [Blend]),
}

pub struct Steady {
    scene: Scene,
    bodies: Bodies,
}

impl Game for Steady {
    fn boot(boot: &mut Boot) -> Result<Self> {
        use Blend::*;
        let scene = match boot.query("scene") {
            Some("rects") => Scene::Rects,
            Some("glow") => Scene::Blended(&[SourceOver, Lighter]),
            Some("blends") => Scene::Blended(&[SourceOver, Lighter, Multiply, DestinationOut]),
            _ => Scene::Swarm,
        };
        Ok(Self { scene, bodies: Bodies::new(boot)? })
    }

    fn update(&mut self, _: &mut Tick) {
        self.bodies.step();
    }

    fn draw(&self, ctx: &mut Context) {
        match self.scene {
            Scene::Swarm => {
                for body in self.bodies.iter() {
                    ctx.sprite(body.cell, body.at).turn(body.angle).tint(body.tint);
                }
            }
            Scene::Rects => {
                for body in self.bodies.iter() {
                    ctx.set_fill_style(body.tint);
                    ctx.fill_rect(body.at.x.floor(), body.at.y.floor(), 2.0, 2.0);
                }
            }
            Scene::Blended(blends) => {
                for (body, &blend) in self.bodies.iter().zip(blends.iter().cycle()) {
                    ctx.set_blend(blend);
                    ctx.sprite(body.cell, body.at).turn(body.angle).tint(body.tint);
                }
            }
        }
    }
}
