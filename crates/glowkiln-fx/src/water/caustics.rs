//! The net of light on the bed of shallow water, painted once as a loop that tiles.

use glam::{Vec2, ivec2, uvec2, vec2};
use glowkiln_draw::{Atlas, AtlasError, Context, Pattern, Sprite};
use glowkiln_paint::{Color, Picture, Pixel, Rect, hash};

use crate::InkRamp;
use crate::scatter::Traits;
use crate::wave::{phase, wave};

const SIDE: u32 = 64;
const FRAMES: u32 = 16;
/// The net's cells across and down a tile.
const CELLS: [i32; 2] = [3, 4];

/// Sixteen frames, each 64 pixels square, that tile and loop.
#[derive(Clone, Debug)]
pub struct Caustics {
    /// Loops a second.
    pub speed: f32,
    frames: Vec<Sprite>,
}

impl Caustics {
    /// Paints them into the atlas under `name`. Threads take the darker `inks`, and knots the lighter.
    pub fn new(atlas: &mut Atlas, name: &str, seed: u32, inks: &[Color]) -> Result<Self, AtlasError> {
        let inks = InkRamp::new(inks);
        let sheet = Picture::from_fn(4 * SIDE, FRAMES / 4 * SIDE, |x, y| {
            let turns = (y / SIDE * 4 + x / SIDE) as f32 / FRAMES as f32;
            let light = light_at(seed, (uvec2(x, y) % SIDE).as_vec2() / SIDE as f32, turns);
            if light > 0.0 { inks.at(light).premultiplied() } else { Pixel::CLEAR }
        });
        let sheet = atlas.add(name, sheet)?;
        Ok(Self { speed: 0.55, frames: atlas.grid(sheet, SIDE, SIDE)? })
    }

    /// The frame for now, as a fill style for any shape.
    pub fn pattern(&self, ctx: &Context) -> Pattern {
        let frame = (phase(ctx.moment().time, self.speed) * FRAMES as f32) as usize;
        Pattern::new(self.frames[frame % self.frames.len()])
    }

    /// Fills `area` with them.
    pub fn draw(&self, ctx: &mut Context, area: Rect) {
        ctx.saving(|ctx| {
            ctx.set_fill_style(self.pattern(ctx));
            ctx.fill_rect(area.x, area.y, area.width, area.height);
        });
    }
}

/// The borders between circling points, bent by waves: above 0 on a thread, and near 1 where three meet.
fn light_at(seed: u32, at: Vec2, turns: f32) -> f32 {
    let bent = at + 0.022 * vec2(wave(at.y * 3.0 + turns), wave(at.x * 3.0 - turns));
    let at = bent * ivec2(CELLS[0], CELLS[1]).as_vec2();
    let mut distances: [f32; 9] = std::array::from_fn(|index| {
        let cell = at.floor().as_ivec2() + ivec2(index as i32 % 3 - 1, index as i32 / 3 - 1);
        let traits = Traits(hash::cell(seed, cell.x.rem_euclid(CELLS[0]), cell.y.rem_euclid(CELLS[1])));
        let circling = vec2(wave(turns + traits.unit(0)), wave(turns + traits.unit(1))) * 0.13;
        at.distance(cell.as_vec2() + 0.2 + 0.6 * vec2(traits.unit(2), traits.unit(3)) + circling)
    });
    distances.sort_unstable_by(f32::total_cmp);
    let knot = (1.0 - (distances[2] - distances[0]) * 2.2).max(0.0);
    let width = 0.055 + 0.13 * knot * knot;
    if distances[1] - distances[0] < width { 0.01 + knot } else { 0.0 }
}
