//! `passes`: the boxes and lamps of `shadows`, lit in the one way that the address names, to time each alone.

use glowkiln::prelude::*;

use crate::WIDTH;
use crate::bodies::Bodies;
use crate::lamps::{AMBIENT, add_normals, boxes, shadowed_lamp};

const TILE: f32 = 16.0;

pub struct LightPasses {
    pass: String,
    bodies: Bodies,
    boxes: Vec<Rect>,
    lights: Lights,
    grid: LightGrid,
    sight: Visibility,
}

impl Game for LightPasses {
    fn boot(boot: &mut Boot) -> Result<Self> {
        let (pass, bodies) = (boot.query("pass").unwrap_or_default().to_owned(), Bodies::new(boot)?);
        let (boxes, mut lights) = (boxes(boot.seed() as u32), Lights::new(AMBIENT));
        boxes.iter().for_each(|&rect| lights.walls.add_rect(rect));
        let solid = |tile: IVec2| boxes.iter().any(|rect| rect.contains((tile.as_vec2() + 0.5) * TILE));
        let mut grid = LightGrid::new(uvec2(40, 23), TILE, 2, solid)?;
        match &*pass {
            "lamps" => lights.walls.clear(),
            "normals" => {
                add_normals(boot)?;
                lights.normals = Normals::Relief;
            }
            "stepped" => {
                let inks = (0..32)
                    .map(|ink| Color::hex(crate::TINTS[ink % 8]).mix(Color::BLACK, (ink / 8) as f32 / 4.0));
                lights.shading = Shading::stepped(&Palette::new(&inks.collect::<Vec<_>>())?, 4);
            }
            "sight" => grid.spread = Spread::Sight,
            _ => {}
        }
        Ok(Self { pass, bodies, boxes, lights, grid, sight: Visibility::default() })
    }

    fn update(&mut self, _: &mut Tick) {
        self.bodies.step();
        if self.pass.starts_with("still") && !self.lights.lamps.is_empty() {
            return;
        }
        let softness = if self.pass.ends_with("soft") { 4.0 } else { 0.0 };
        self.lights.lamps.clear();
        self.lights.lamps.extend(self.bodies.iter().map(|body| shadowed_lamp(body).soft(softness)));
        if self.pass == "field-soft" {
            self.lights.lamps.truncate(4);
        }
        self.grid.lamps.clone_from(&self.lights.lamps);
        for lamp in self.lights.lamps.iter().filter(|_| self.pass == "polygons") {
            self.sight.look(lamp.at, lamp.radius, &self.lights.walls);
        }
    }

    fn draw(&self, ctx: &mut Context) {
        let zoom = ctx.size().x / WIDTH as f32;
        ctx.scale(zoom, zoom);
        let draw_boxes = |ctx: &mut Context| {
            self.boxes.iter().for_each(|rect| ctx.fill_rect(rect.x, rect.y, rect.width, rect.height));
        };
        let draw_all = |ctx: &mut Context| {
            draw_boxes(ctx);
            for body in self.bodies.iter() {
                ctx.sprite(body.cell, body.at).scale(2.0).tint(body.tint);
            }
        };
        draw_all(ctx);
        match &*self.pass {
            "none" | "polygons" => {}
            "flood" | "sight" | "still-flood" => self.grid.draw(ctx),
            "field" => _ = DistanceField::new(ctx, u32::MAX, draw_boxes),
            "field-soft" => {
                let field = DistanceField::new(ctx, u32::MAX, draw_boxes);
                self.lights.draw_among(ctx, &field);
            }
            "cascades" => GlobalLight::default().draw(ctx, draw_all),
            "bounce" => GlobalLight { bounce: 1.0, ..GlobalLight::default() }.draw(ctx, draw_all),
            _ => self.lights.draw(ctx),
        }
    }
}
