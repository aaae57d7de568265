//! A place: its map, its weather and its darkness.

use glowkiln::prelude::*;

use super::art::in_inks;
use super::tiling;
use super::weather::Weather;
use crate::world::terrain::{TILE, cell_at};

/// How far light soaks into rock.
const LIT_DEPTH: f32 = 15.0;

pub struct Place {
    pub map: TileMap,
    pub weather: Weather,
    /// What a camera may show: the map, and some sky above it.
    pub bounds: Rect,
    /// Whether it has a sky that is dark enough to show the halo of a flame.
    pub shows_halos: bool,
    lights: Lights,
    /// The layers before this one are the distance, which no lamp lights and no night darkens.
    wall: usize,
    rock: usize,
    glowing: usize,
    /// For each column of tiles, the y at which rain lands.
    skyline: Vec<f32>,
}

/// A small, steady light.
pub fn glimmer(at: Vec2) -> Lamp {
    Lamp::point(at, 34.0, Color::WHITE).strength(0.6).without_shadows()
}

impl Place {
    /// Reads a map that was required beforehand.
    pub fn read(boot: &mut Boot, url: &str, palette: &Palette) -> Result<Self> {
        let mut map = boot.map_with(url, |png| in_inks(&png, palette))?;
        tiling::dress(&mut map);
        let (sand, ledges, glowing) = (map.layer("sand")?, map.layer("ledges")?, map.layer("glowing")?);
        map.layers[sand].visible = false;
        let size = cell_at(map.bounds().max());

        let mut lights = Lights::new(Color::BLACK);
        let darkness = map.properties.int("darkness").unwrap_or(0).max(0) as u32;
        if darkness == 0 {
            lights.ambient = Color::WHITE;
        }
        lights.shading = Shading::stepped(palette, darkness + 1).dither(0.55);
        lights.brightest = 1.0;
        lights.walls = Walls::from_tiles(size.as_uvec2(), TILE, |cell| map.is_solid(cell));
        lights.walls.lit_depth = LIT_DEPTH;
        lights.lamps.extend(map.layers[glowing].objects.iter().map(|thing| glimmer(thing.bounds.center())));

        let sea = map.objects_of("water").map(|water| water.bounds.y).fold(map.bounds().bottom(), f32::min);
        let stops_rain = |cell| map.is_solid(cell) || !map.layers[ledges].tiles.get(cell).is_empty();
        let top =
            |x| (0..size.y).find(|&y| stops_rain(ivec2(x, y))).map_or(sea, |y| sea.min(y as f32 * TILE));
        let wall = map.layer("wall")?;
        let headroom = map.properties.number("headroom").unwrap_or(0.0);
        Ok(Self {
            bounds: Rect::between(vec2(0.0, -headroom), map.bounds().max()),
            glowing,
            skyline: (0..size.x).map(top).collect(),
            weather: Weather::new(boot, &map)?,
            shows_halos: darkness > 1 && wall > 0,
            lights,
            wall,
            rock: map.layer("rock")?,
            map,
        })
    }

    /// Draws the sky and the hills, and then whatever hangs `in_the_air` before them.
    pub fn draw_distance(&self, ctx: &mut Context, in_the_air: impl FnOnce(&mut Context)) {
        ctx.saving(|ctx| {
            ctx.set_glow(1.0);
            self.map.draw_layers(ctx, ..self.wall);
            in_the_air(ctx);
        });
    }

    /// Draws the land, with what lies `behind_the_rock`, and then `figures` that show even in the dark.
    pub fn draw_land(
        &self,
        ctx: &mut Context,
        behind_the_rock: impl FnOnce(&mut Context),
        figures: impl FnOnce(&mut Context),
    ) {
        self.map.draw_layers(ctx, self.wall..self.rock);
        behind_the_rock(ctx);
        self.map.draw_layers(ctx, self.rock..self.glowing);
        self.weather.draw_lit(ctx);
        ctx.saving(|ctx| {
            ctx.set_glow(1.0);
            self.map.draw_layers(ctx, self.glowing..);
            figures(ctx);
            self.weather.draw_glowing(ctx);
        });
    }

    /// Lights all that was drawn, and mirrors it in the water.
    pub fn finish(&self, ctx: &mut Context, lamps: &mut dyn Iterator<Item = Lamp>) {
        self.lights.draw_with(ctx, lamps);
        let ground = |x: f32| self.skyline.get((x / TILE) as usize).copied().unwrap_or(f32::MAX);
        self.weather.draw_water(ctx, ground);
    }
}
