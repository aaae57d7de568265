//! The net of light on the bed of shallow water, painted once as a loop that tiles.

use std::array::from_fn;

use glam::{IVec2, UVec2, Vec2, ivec2, uvec2, vec2};
use glowkiln_draw::{Atlas, AtlasError, Context, Pattern, Sprite};
use glowkiln_paint::{Color, Picture, Pixel, Rect, hash};

use crate::InkRamp;
use crate::scatter::Traits;
use crate::wave::{phase, wave};

const SIDE: u32 = 64;
const FRAMES: u32 = 16;
/// The net's cells across and down a tile.
const CELLS: [i32; 2] = [3, 4];
/// A bent pixel may lie one cell outside the tile, and looks one further.
const MARGIN: i32 = 2;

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
        let nets: Vec<_> = (0..FRAMES).map(|frame| Net::new(seed, frame as f32 / FRAMES as f32)).collect();
        let sheet = Picture::from_fn(4 * SIDE, FRAMES / 4 * SIDE, |x, y| {
            let light = nets[(y / SIDE * 4 + x / SIDE) as usize].light_at(uvec2(x, y) % SIDE);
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

/// One frame: the borders between circling points, bent by waves.
struct Net {
    /// How far each row is bent across, and each column down.
    bends: [Vec2; SIDE as usize],
    /// The point in each cell of the tile, and of `MARGIN` more all round.
    points: [[Vec2; (CELLS[0] + 2 * MARGIN) as usize]; (CELLS[1] + 2 * MARGIN) as usize],
}

impl Net {
    fn new(seed: u32, turns: f32) -> Self {
        let bend = |line: usize| {
            let waves = line as f32 / SIDE as f32 * 3.0;
            0.022 * vec2(wave(waves + turns), wave(waves - turns))
        };
        let point = |cell: IVec2| {
            let traits = Traits(hash::cell(seed, cell.x.rem_euclid(CELLS[0]), cell.y.rem_euclid(CELLS[1])));
            let circling = vec2(wave(turns + traits.unit(0)), wave(turns + traits.unit(1))) * 0.13;
            cell.as_vec2() + 0.2 + 0.6 * vec2(traits.unit(2), traits.unit(3)) + circling
        };
        let points = from_fn(|y| from_fn(|x| point(ivec2(x as i32, y as i32) - MARGIN)));
        Self { bends: from_fn(bend), points }
    }

    /// Above 0 on a thread, and near 1 where three meet.
    fn light_at(&self, pixel: UVec2) -> f32 {
        let bend = vec2(self.bends[pixel.y as usize].x, self.bends[pixel.x as usize].y);
        let at = (pixel.as_vec2() / SIDE as f32 + bend) * IVec2::from(CELLS).as_vec2();
        let first = (at.floor().as_ivec2() + MARGIN - 1).as_uvec2();
        // The bits of floats that are not negative are in their order, and quicker to compare.
        let mut least = [u32::MAX; 3];
        for row in &self.points[first.y as usize..][..3] {
            for point in &row[first.x as usize..][..3] {
                let (square, [a, b, c]) = (at.distance_squared(*point).to_bits(), least);
                least = [a.min(square), b.min(a.max(square)), c.min(b.max(square))];
            }
        }
        let [nearest, second, third] = least.map(|square| f32::from_bits(square).sqrt());
        let knot = (1.0 - (third - nearest) * 2.2).max(0.0);
        if second - nearest < 0.055 + 0.13 * knot * knot { 0.01 + knot } else { 0.0 }
    }
}
