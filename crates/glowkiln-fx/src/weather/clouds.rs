//! Heaped clouds, painted once, that sail on the wind.

use glam::{Vec2, uvec2, vec2};
use glowkiln_draw::{Atlas, AtlasError, Context, Sprite};
use glowkiln_paint::{Color, Picture, Pixel, Rect, Rng, bayer};

use super::Wind;
use crate::InkRamp;
use crate::scatter::Scatter;

const SHAPES: u32 = 6;
const CELL: Vec2 = vec2(76.0, 30.0);
const LIGHT: Vec2 = vec2(0.4, -0.9);

/// A sky's worth of clouds, in two layers.
#[derive(Clone, Debug)]
pub struct Clouds {
    /// How many there are in each 100×100 units.
    pub density: f32,
    seed: u32,
    /// From the smallest to the largest.
    shapes: Vec<Sprite>,
}

impl Clouds {
    /// Paints them into the atlas under `name`, in `inks` from their undersides to their sunlit tops.
    pub fn new(atlas: &mut Atlas, name: &str, seed: u32, inks: &[Color]) -> Result<Self, AtlasError> {
        let (mut rng, inks, cell) = (Rng::new(seed.into()), InkRamp::new(inks), CELL.as_uvec2());
        let heaps: Vec<_> = (0..SHAPES).map(|shape| heap(&mut rng, 0.4 + 0.12 * shape as f32)).collect();
        let sheet = Picture::from_fn(cell.x, cell.y * SHAPES, |x, y| {
            let at = uvec2(x, y % cell.y).as_vec2() + 0.5;
            let level = light_on(&heaps[(y / cell.y) as usize], at);
            level.map_or(Pixel::CLEAR, |level| {
                inks.at(level + 0.1 * (bayer(x as i32, y as i32) - 0.5)).premultiplied()
            })
        });
        let sheet = atlas.add(name, sheet)?;
        Ok(Self { density: 5.0, seed, shapes: atlas.grid(sheet, cell.x, cell.y)? })
    }

    /// Draws those whose middles are within the rows of `band`. They go on across for ever.
    pub fn draw(&self, ctx: &mut Context, band: std::ops::Range<f32>, wind: Wind) {
        let (view, travel) = (ctx.visible().expanded(CELL.x / 2.0), wind.travel(ctx.moment().time));
        let area = view.intersection(Rect::new(view.x, band.start, view.width, band.end - band.start));
        for (layer, pace) in [(0, 0.2), (1, 0.4)] {
            let clouds = Scatter {
                seed: self.seed ^ layer,
                density: self.density / 2.0,
                offset: [travel * pace, 0.0],
            };
            clouds.each(area, &mut |at, traits| {
                ctx.sprite(self.shapes[(3 * layer + traits.0 % 3) as usize], at);
            });
        }
    }
}

/// The centres and radii of a cloud's puffs, the front ones first. `size` is 1 for the largest cloud.
fn heap(rng: &mut Rng, size: f32) -> Vec<(Vec2, f32)> {
    let rows = [(9, 1.0, 0.0), (5, 0.62, 6.0), (2, 0.22, 12.0)];
    let places = rows.into_iter().flat_map(|(count, reach, lift)| {
        (0..count).map(move |index| (reach * (2.0 * index as f32 / (count - 1) as f32 - 1.0), lift))
    });
    let puff = |(across, lift): (f32, f32)| {
        let radius = (9.5 - 6.0 * across.abs()) * rng.range(0.7..1.05) * size.sqrt();
        let from_base = vec2(across * 30.0 + rng.range(-2.5..2.5), -lift - rng.range(0.0..3.0)) * size;
        (vec2(CELL.x / 2.0, CELL.y - 3.0) + from_base, radius)
    };
    places.map(puff).collect()
}

fn light_on(puffs: &[(Vec2, f32)], at: Vec2) -> Option<f32> {
    puffs.iter().find_map(|&(center, radius)| {
        let within = (at - center) / radius * vec2(0.85, 1.0);
        let height = (CELL.y - at.y) / 12.0;
        (within.length() < 1.0).then(|| 0.18 + 0.42 * height.min(1.1) + 0.36 * within.dot(LIGHT))
    })
}
